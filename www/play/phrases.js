// Squares and conclusions in words, for cards and screen readers. The words of a proof come from the engine.

import { contents } from "../board/spoken.js";
import { candidates } from "../game/sheet.js";
import { clashes } from "../grid/geometry.js";
import { squareName } from "../grid/names.js";

/**
 * @import { Step } from "../../dist/engine.js"
 * @import { Sheet } from "../game/sheet.js"
 * @import { Translator } from "../i18n/translator.js"
 * @import { Preferences } from "./types.js"
 * @typedef {{ t: Translator, settings: Preferences }} Speaker A session, or the page.
 */

const MOST_LISTED = 5;

/**
 * A list that ends in "and 7 more" if it is long.
 * @type {(t: Translator, items: string[], type?: Intl.ListFormatType, most?: number) => string}
 */
export function shortList(t, items, type, most = MOST_LISTED) {
  if (items.length <= most) return t.list(items, type);
  const shown = items.slice(0, most - 1);
  return t.list([...shown, t("list-more", { count: items.length - shown.length })], type);
}

/**
 * Sentences one after another, spaced as the language spaces them. Those that do not apply can be left in as false.
 * @type {(t: Translator, sentences: (string | false)[]) => string}
 */
export const paragraph = (t, sentences) =>
  sentences.filter((each) => each !== false).reduce((first, second) => t("two-sentences", { first, second }));

/** @type {(speaker: Speaker, cells: number[]) => string} */
export const squareNames = ({ t, settings }, cells) =>
  shortList(
    t,
    cells.map((cell) => squareName(cell, settings)),
  );

/** @type {(speaker: Speaker, step: Pick<Step, "placements" | "eliminations">, most?: number) => string} */
export function outcome({ t, settings }, { placements, eliminations }, most) {
  /** @param {{ cell: number, digit: number }} candidate */
  const named = ({ cell, digit }) => ({ square: squareName(cell, settings), digit });
  const items = [
    ...placements.map((each) => t("outcome-is", named(each))),
    ...eliminations.map((each) => t("outcome-is-not", named(each))),
  ];
  return shortList(t, items, "conjunction", most);
}

/**
 * What a screen reader is told once squares have been written in.
 * @type {(speaker: Speaker, sheet: Sheet, cells: number[]) => string}
 */
export function describeSquares({ t, settings }, sheet, cells) {
  if (cells.length !== 1) return t("said-changed", { count: cells.length });
  const flagged = settings.clashes === false ? [] : clashes(sheet.digits);
  const view = { ...sheet, candidates: candidates(sheet), flagged };
  return [squareName(cells[0], settings), ...contents(view, cells[0], t)].reduce((first, second) =>
    t("two-phrases", { first, second }),
  );
}
