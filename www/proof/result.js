// What a step does, in a line short enough for a phone.

import { squareName } from "../grid/names.js";

/**
 * @import { Step, Style } from "../../dist/engine.js"
 * @import { Translator } from "../i18n/translator.js"
 */

/** Of digits and squares together. */
const MOST_NAMED = 4;

/** @type {(step: Pick<Step, "placements" | "eliminations">, style: Style, t: Translator) => string} */
export function resultOf({ placements: [placed], eliminations }, style, t) {
  if (placed) return t("proof-result-place", { digit: placed.digit, square: squareName(placed.cell, style) });
  const digits = [...new Set(eliminations.map(({ digit }) => digit))].sort();
  const squares = [...new Set(eliminations.map(({ cell }) => squareName(cell, style)))];
  const count = eliminations.length;
  // Two lists say that every square loses every digit.
  const isListed = digits.length * squares.length === count && digits.length + squares.length <= MOST_NAMED;
  return isListed
    ? t("proof-result-remove", { digits: t.list(digits), squares: t.list(squares) })
    : t("proof-result-count", { count });
}
