/** @param {string} tag Such as `es-419` or `zh_CN.UTF-8`. */
const languageOf = (tag) => tag.toLowerCase().split(/[-_.]/)[0];

/**
 * The first wanted tag that is offered, or whose language is, or else English. `Locale::negotiate` does the same in Rust.
 * @type {(wanted: readonly string[], offered: string[]) => string}
 */
export function matchLocale(wanted, offered) {
  for (const tag of wanted) {
    const match =
      offered.find((each) => each.toLowerCase() === tag.toLowerCase()) ??
      offered.find((each) => languageOf(each) === languageOf(tag));
    if (match) return match;
  }
  return "en";
}
