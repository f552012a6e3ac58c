// Where the page is, for the links and codes that lead back to it.

export const pageAddress = () => location.href.split(/[?#]/)[0];

/** Whether that address means nothing on another device. */
export const isLocalAddress = () => /^(|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
