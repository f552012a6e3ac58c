// The captions that came with links or were written in Share, for as long as the page is open.

/** @type {Map<string, string>} */
const captions = new Map();

/**
 * A caption speaks of one step, or else of a grid, whatever is marked or drawn on it.
 * @typedef {{ position: import("../../dist/engine.js").Position, step?: import("../../dist/engine.js").Step | null }} Subject
 * @param {Subject} subject
 */
const keyOf = ({ position, step }) =>
  JSON.stringify([position.digits, step?.technique, step?.placements, step?.eliminations]);

/** @param {Subject} subject */
export const captionOf = (subject) => captions.get(keyOf(subject)) ?? "";

/** @type {(subject: Subject, caption: string) => void} */
export function keepCaption(subject, caption) {
  captions.set(keyOf(subject), caption);
}
