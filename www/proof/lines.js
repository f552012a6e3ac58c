// An explanation's lines as the board draws them, and as they read on a grid without candidates.

/**
 * @import { Explanation, Line as EngineLine, Part, Position, Step } from "../../dist/engine.js"
 * @import { BoardView } from "../board/picture.js"
 * @import { Shape } from "../board/shapes.js"
 *
 * @typedef {object} Extras
 * @property {Part} [proof] The reason for something that the player's marks show.
 * @property {boolean} [fleeting] Whether it is drawn only while it is in hand, since it would bury the pattern.
 * @property {boolean} [isFootnote] Whether it says where marks come from, after the conclusion.
 * @typedef {EngineLine & Extras} Line
 */

/** @type {WeakMap<Line, Shape[]>} The board knows a shape by its identity. */
const known = new WeakMap();

/** A line's shapes. Cross-hatching stands in for the tints of the same houses. @param {Line} line */
export function lineShapes(line) {
  const { shapes, rays = [] } = line;
  if (rays.length === 0) return shapes;
  /** @param {Shape} shape */
  const isHatched = (shape) =>
    shape.kind === "house"
      ? shape.role === "cover" && rays.some(({ house }) => house === shape.house)
      : shape.kind === "mark" && rays.some(({ from }) => from === shape.cell);
  /** @type {Shape[]} */
  const drawn = known.get(line) ?? [
    ...shapes.filter((shape) => !isHatched(shape)),
    ...rays.map((ray) => ({ kind: /** @type {const} */ ("ray"), ...ray })),
  ];
  known.set(line, drawn);
  return drawn;
}

/** @type {(lines: Line[], inHand?: Line | null) => Shape[]} */
export const shapesOfLines = (lines, inHand) =>
  lines.filter((line) => !line.fleeting || line === inHand).flatMap(lineShapes);

/**
 * The shapes of one grid of a proof, whole.
 * @type {(explanation: Explanation, grid: number) => Shape[]}
 */
export const shapesOf = ({ opening, views, conclusion }, grid) =>
  shapesOfLines([opening, ...(views[grid]?.lines ?? []), conclusion]);

/**
 * The grid that a proof is drawn on. It shows marks only if the argument or the position has them.
 * @type {(position: Position, explanation: Explanation) => BoardView}
 */
export const proofView = ({ digits, givens, candidates }, explanation) => ({
  digits,
  givens,
  ...((explanation.needsMarks || candidates) && { candidates: explanation.candidates }),
});

/** @type {Step["technique"][]} */
export const SINGLES = ["full-house", "hidden-single", "naked-single"];

/**
 * A contradiction of singles follows from the digits, so a grid without candidates gains them only where it looks.
 * @type {(explanation: Explanation, position: Position, step: Step) => Explanation}
 */
export function withFewMarks(explanation, position, { technique, branches = [] }) {
  const isBySingles = branches.every(({ steps }) => steps.every((step) => SINGLES.includes(step.technique)));
  if (position.candidates || technique !== "contradiction" || !isBySingles) return explanation;
  const named = explanation.views
    .flatMap(({ lines }) => lines.flatMap(({ shapes }) => shapes))
    .flatMap((shape) => ("cell" in shape ? shape.cell : "cells" in shape ? shape.cells : []));
  const candidates = explanation.candidates.map((mask, cell) => (named.includes(cell) ? mask : 0));
  return { ...explanation, candidates };
}

/**
 * A step as one part of a hint without candidates: with only the marks that it needs, and where they come from.
 * @type {(explanation: Explanation, part: Part) => Explanation}
 */
export function onPaper(explanation, { step, grounds, marks }) {
  const told = { ...explanation, candidates: marks, aside: undefined, eureka: undefined };
  if (grounds.length === 0) return told;
  const opening = { text: "", shapes: [] };
  /** @param {(lines: Line[]) => Line[]} arrange */
  const views = (arrange) => explanation.views.map((view) => ({ ...view, lines: arrange(view.lines) }));
  if (step.basis.length !== 1 || step.branches || step.deadly) {
    // So many grounds would push the pattern itself out of sight, so they come after it.
    const footnotes = grounds.map((ground) => ({
      ...ground,
      isFootnote: true,
      fleeting: !ground.shapes.some((shape) => "role" in shape && shape.role === "struck"),
    }));
    return { ...told, views: views((lines) => [...lines, ...footnotes]) };
  }
  if (step.placements.length === 0)
    return { ...told, opening, views: views((lines) => [...grounds, explanation.opening, ...lines]) };
  /** @type {Line["shapes"]} */
  const shapes = step.placements.map((placed) => ({ kind: "digit", role: "placed", ...placed }));
  return { ...told, opening, views: views(() => grounds), conclusion: { ...explanation.conclusion, shapes } };
}
