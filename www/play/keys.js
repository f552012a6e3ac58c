/**
 * @typedef {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">} Key
 * @typedef {{ action: "enter", digit: number, kind: "mark" | "note" | null }
 *   | { action: "erase" | "undo" | "redo" | "hint" | "help" | "mode" | "pause" | "escape" }
 * } Command `kind` is null where no modifier overrides the keypad's mode.
 */

/** @type {Record<string, Exclude<Command["action"], "enter"> | undefined>} */
const PLAIN = {
  delete: "erase",
  backspace: "erase",
  0: "erase",
  escape: "escape",
  "?": "help",
  h: "hint",
  m: "mode",
  p: "pause",
};

/** In lower case. On a layout without Latin letters, it goes by where the key is. @param {Pick<Key, "key" | "code">} event */
export const nameOfKey = ({ key, code }) =>
  (/^[ -~]+$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/**
 * What a key press asks for, on any keyboard layout.
 * @param {Key} event
 * @returns {Command | null}
 */
export function commandFor({ key, code, shiftKey, ctrlKey, metaKey, altKey }) {
  const control = ctrlKey || metaKey;
  // Shift and layouts such as AZERTY hide the digit from `key`, but not from `code`.
  const digit = Number(/^[1-9]$/.test(key) ? key : /^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]);
  if (digit) {
    // Windows turns Shift with the number pad into a cursor key, and hides the Shift.
    const shift = shiftKey || (code.startsWith("Numpad") && key !== String(digit));
    return { action: "enter", digit, kind: control || altKey ? "note" : shift ? "mark" : null };
  }
  const name = nameOfKey({ key, code });
  if (control && name === "z") return { action: shiftKey ? "redo" : "undo" };
  if (control && name === "y") return { action: "redo" };
  const action = control || altKey ? undefined : PLAIN[code === "Digit0" && key !== "?" ? 0 : name];
  return action ? { action } : null;
}
