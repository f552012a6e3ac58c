// Gives a lesson's example the digits that its text speaks of. Exchanging digits changes nothing else in a sudoku.

import { bit, DIGITS, digitsIn } from "../../grid/geometry.js";

/** @import { Position, Step } from "../../../dist/engine.js" */

/**
 * The digits of each `teach-LESSON-why` that names any, in every language. One that is removed or placed comes last.
 * @type {Record<string, number[]>}
 */
export const DIGITS_IN_TEXT = {
  "hidden-single": [5],
  "naked-pair": [3, 8],
  "hidden-pair": [3, 8],
  "naked-triple": [1, 2, 3],
  "xy-wing": [1, 2, 3],
  "w-wing": [4, 7],
  "xyz-wing": [1, 2, 3],
  "unique-rectangle": [2, 6],
  "xy-chain": [5],
};

/** The digits that a pattern is made of, with those that it removes or places last. @type {(position: Position, step: Step) => number[]} */
function digitsOf({ candidates }, { basis, deadly = [], placements, eliminations }) {
  const used = [
    ...basis.flatMap((truth) => ("digit" in truth ? truth.digit : digitsIn(candidates?.[truth.cell] ?? 0))),
    ...deadly.flatMap(({ digits }) => digits),
  ];
  /** @param {number} digit */
  const isSettled = (digit) => Number([...placements, ...eliminations].some((each) => each.digit === digit));
  return DIGITS.filter((digit) => used.includes(digit)).sort((a, b) => isSettled(a) - isSettled(b));
}

/** @type {(lesson: string, example: { position: Position, step: Step }) => { position: Position, step: Step }} */
export function relabelled(lesson, { position, step }) {
  const wanted = DIGITS_IN_TEXT[lesson];
  if (!wanted) return { position, step };
  const [from, to] = [digitsOf(position, step).slice(-wanted.length), wanted].map((first) => [
    ...new Set([...first, ...DIGITS]),
  ]);
  /** @param {number} digit */
  const renamed = (digit) => to[from.indexOf(digit)];
  /** @param {string} grid */
  const inGrid = (grid) => grid.replace(/[1-9]/g, (digit) => String(renamed(Number(digit))));
  /** @param {number} mask */
  const inMask = (mask) => digitsIn(mask).reduce((sum, digit) => sum | bit(renamed(digit)), 0);
  /** @type {(key: string, value: any) => unknown} */
  const inStep = (key, value) =>
    key === "digit" ? renamed(value) : key === "digits" ? value.map(renamed).sort() : value;
  const { givens, digits, candidates } = position;
  return {
    position: { givens: inGrid(givens), digits: inGrid(digits), candidates: candidates?.map(inMask) ?? null },
    step: JSON.parse(JSON.stringify(step), inStep),
  };
}
