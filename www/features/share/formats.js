// What each format for other programs is given, and what it cannot hold.

import { isAnnotated } from "../../game/annotations.js";
import { CELLS, digitAt, unseen } from "../../grid/geometry.js";

/**
 * @import { Format, Position, Step } from "../../../dist/engine.js"
 * @import { Pencil } from "../../game/sheet.js"
 * @typedef {{ id: string, args?: Record<string, number> }} Loss A message.
 */

/** @type {Record<Format, { givens?: boolean, marks?: boolean }>} */
const HOLDS = {
  line: {},
  grid: {},
  marks: { marks: true },
  sukaku: { marks: true },
  hodoku: { givens: true, marks: true },
  sudokuwiki: { givens: true, marks: true },
};

export const FORMATS = /** @type {Format[]} */ (Object.keys(HOLDS));

/** The open squares in which nothing is written by hand. @type {(digits: string, marks: number[]) => number[]} */
export const unmarked = (digits, marks) => CELLS.filter((cell) => !digitAt(digits, cell) && !marks[cell]);

/**
 * The position with the marks made by hand as its candidates. No format can say that a square is not marked yet.
 * @type {(position: Position, pencil: Pencil) => Position}
 */
export function withHandMarks(position, { marks }) {
  const { digits } = position;
  if (!marks) return position;
  const candidates = CELLS.map((cell) => (digitAt(digits, cell) ? 0 : marks[cell] || unseen(digits, cell)));
  return { ...position, candidates };
}

/** @type {(format: Format, position: Position, pencil: Pencil, step?: Step) => Loss[]} */
export function losses(format, { digits, givens, candidates }, pencil, step) {
  const holds = HOLDS[format];
  const marks = holds.marks && pencil.marks;
  const count = marks ? unmarked(digits, marks).length : 0;
  const hasSeen = marks && CELLS.some((cell) => marks[cell] & ~unseen(digits, cell));
  return [
    Boolean(step) && { id: "export-loses-proof" },
    !holds.givens && digits !== givens && { id: "export-loses-givens" },
    !holds.marks && Boolean(candidates || pencil.marks) && { id: "export-loses-marks" },
    count > 0 && { id: "export-fills-marks", args: { count } },
    Boolean(hasSeen) && { id: "export-drops-seen" },
    Boolean(pencil.notes) && { id: "export-loses-notes" },
    isAnnotated(pencil) && { id: "export-loses-annotations" },
  ].filter((loss) => loss !== false);
}
