// What can be chosen in Share, what is chosen at first, and what is remembered.

import { isAnnotated } from "../../game/annotations.js";
import { captionOf, keepCaption } from "../../game/captions.js";

/**
 * @import { Format } from "../../../dist/engine.js"
 * @import { Records } from "../../store/records.js"
 * @import { Subject } from "./subject.js"
 *
 * @typedef {object} Choices
 * @property {(typeof FORMS)[number]} form
 * @property {string} caption
 * @property {boolean} annotations Whether the player's colours and drawing go along.
 * @property {string} theme
 * @property {boolean} stacked
 * @property {"post" | Format} format Of the text: for people, or for another program.
 * @property {string} mode The element's.
 * @property {boolean} iframe
 */

export const FORMS = /** @type {const} */ (["link", "picture", "text", "embed"]);
/** Most blogs have one look, whatever the reader's device prefers, so `auto` is not the first. */
export const THEMES = ["light", "dark", "auto"];
export const MODES = ["play", "diagram", "walkthrough"];

/** @type {(records: Records, subject: Subject) => Choices} */
export function firstChoices(records, subject) {
  const last = records.get("share", { form: "", theme: "", iframe: false });
  const mode = isAnnotated(subject.pencil) ? "diagram" : "play";
  return {
    form: FORMS.find((form) => form === last.form) ?? FORMS[0],
    caption: captionOf(subject),
    annotations: true,
    theme: THEMES.includes(last.theme) ? last.theme : THEMES[0],
    stacked: false,
    format: "post",
    mode: subject.step ? "step" : mode,
    iframe: last.iframe,
  };
}

/**
 * A post has many diagrams of one form and one look. A caption belongs to its own diagram.
 * @type {(records: Records, subject: Subject, changed: Partial<Choices>) => void}
 */
export function remember(records, subject, changed) {
  if (changed.caption !== undefined) keepCaption(subject, changed.caption);
  const lasting = Object.entries(changed).filter(([name]) => ["form", "theme", "iframe"].includes(name));
  if (lasting.length > 0) records.set("share", Object.fromEntries(lasting));
}
