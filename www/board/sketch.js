// The player's own drawing. It is all in one pen, with no arrowheads and no fills, so that it never passes for a proof.

import { bit, digitAt } from "../grid/geometry.js";
import { circle, outline, pair } from "./figures.js";
import { corner, digitSpot, pencilSpot, SIDE, SQUARE } from "./layout.js";
import { closestEnds, distance, obstaclesOf, pointAt, route } from "./router.js";

/**
 * @import { Drawing, Node } from "../grid/drawing.js"
 * @import { Figure, Path } from "./figures.js"
 * @import { Point, Spot } from "./layout.js"
 * @import { BoardView } from "./picture.js"
 * @import { Curve, Obstacle } from "./router.js"
 * @typedef {{ under: Figure[], over: Figure[] }} Sketch Below and above the digits.
 */

const PEN = "violet";
const LABEL_SIZE = 13;
const VERDICT_RADIUS = 6.2;

/**
 * The candidates with those that the drawing names, since a link to an unwritten mark would say nothing.
 * @type {(view: BoardView, candidates: number[]) => number[]}
 */
export function withDrawnMarks({ drawing, anchor }, candidates) {
  if (!drawing && !anchor) return candidates;
  const marks = [...candidates];
  const nodes = [
    ...(drawing?.links ?? []).flatMap(({ from, to }) => [from, to]),
    ...(anchor ? [anchor] : []),
  ];
  for (const { cells, digit } of nodes) for (const cell of cells) marks[cell] |= bit(digit);
  for (const { cell, digit } of drawing?.rings ?? []) marks[cell] |= bit(digit);
  return marks;
}

/**
 * A strong link is a double line, like the `=` that writes it, and a weak one is dotted.
 * @type {(curve: Curve, strong: boolean, fails: boolean) => Path[]}
 */
function linkPaths([start, ...controls], strong, fails) {
  const d = `M${pair(start)}C${controls.map(pair)}`;
  const stroke = fails ? "bad" : PEN;
  if (!strong) return [{ d, stroke, width: 2.6, dash: "0.1 5", link: "weak" }];
  return [
    { d, stroke, width: 4.6, link: "strong" },
    { d, stroke: "paper", width: 1.8 },
  ];
}

/**
 * The place for a link's verdict: on the link and near its middle, or else beside it, clear of the marks.
 * @type {(curve: Curve, obstacles: Obstacle[]) => Point}
 */
function clearPlace(curve, obstacles) {
  const [start, , , end] = curve;
  const length = distance(start, end) || 1;
  const across = { x: (end.y - start.y) / length, y: (start.x - end.x) / length };
  const places = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74].flatMap((t) => {
    const { x, y } = pointAt(curve, t);
    return [0, 5, -5, 10, -10, 15, -15].map((aside) => {
      const at = { x: x + across.x * aside, y: y + across.y * aside };
      const beyond = Math.max(0, VERDICT_RADIUS - Math.min(at.x, at.y, SIDE - at.x, SIDE - at.y));
      const covered = obstacles.reduce(
        (sum, each) => sum + each.weight * Math.max(0, each.r + VERDICT_RADIUS - distance(at, each)),
        beyond,
      );
      return { at, cost: covered * 10 + Math.abs(aside) + Math.abs(t - 0.5) * 10 };
    });
  });
  return places.reduce((best, place) => (place.cost < best.cost ? place : best)).at;
}

/** A tick or a cross. @type {(middle: Point, holds: boolean) => Path[]} */
function verdict(middle, holds) {
  const { x, y } = middle;
  const sign = holds
    ? `M${pair({ x: x - 3.4, y })}l2.4 2.8l4.2-5.4`
    : `M${pair({ x: x - 3, y: y - 3 })}l6 6m0-6l-6 6`;
  return [
    { d: circle(middle, VERDICT_RADIUS), fill: holds ? "good" : "bad", stroke: "paper" },
    { d: sign, stroke: "paper", width: 1.7 },
  ];
}

/**
 * A box round each of a node's marks. Ties run from corner to corner, clear of the marks between.
 * @type {(spots: Spot[]) => Path}
 */
function nodePath(spots) {
  const corners = spots.map(({ x, y, r }) => pair({ x: x - r + 1, y: y - r }));
  const boxes = spots.map(({ r }, index) => `M${corners[index]}h${2 * r - 2}v${2 * r}h${2 - 2 * r}z`);
  const ties = corners.slice(1).map((to, index) => `M${corners[index]}L${to}`);
  return { d: [...boxes, ...ties].join(""), stroke: PEN, width: 1.2 };
}

/**
 * A tag at the foot of its square. Where marks are in the way it hangs lower, and points up.
 * @type {(label: Drawing["labels"][number], marks: number) => Figure[]}
 */
function labelFigures({ cell, text }, marks) {
  // There is no font to measure with. Scripts past this point in Unicode are about square.
  const ems = [...text].reduce((sum, letter) => sum + (/[MW\u1100-\u{10ffff}]/u.test(letter) ? 1 : 0.62), 0);
  const half = (ems * LABEL_SIZE) / 2 + 3;
  const x = Math.min(Math.max(corner(cell).x + SQUARE / 2, half), SIDE - half);
  const hangs = marks >= bit(7);
  const y = Math.min(corner(cell).y + SQUARE + (hangs ? 2 : -9), SIDE - 6);
  const pointer = `M${pair({ x: corner(cell).x + 21, y: y - 12 })}l3.5 5h-7z`;
  const d = `M${pair({ x: x - half, y: y - 7 })}h${Math.round(2 * half)}v14h${-Math.round(2 * half)}z`;
  return [
    { d, fill: "paper", stroke: PEN, width: 0.8 },
    { d: hangs ? pointer : "", fill: PEN },
    { glyphs: [{ x, y, text }], size: LABEL_SIZE, fill: PEN, weight: 600 },
  ];
}

/** The links of the last drawing that was laid out. Most redraws change something else. */
let last = { key: "", curves: /** @type {Curve[]} */ ([]), places: /** @type {Point[]} */ ([]) };

/**
 * @param {BoardView} view
 * @param {number[]} marks The candidates on show.
 * @returns {Sketch}
 */
export function sketch({ drawing, anchor, digits, notes }, marks) {
  const { links = [], sets = [], rings = [], labels = [] } = drawing ?? {};
  /** @param {Node} node */
  const spots = ({ cells, digit }) =>
    cells.map((cell) => (digitAt(digits, cell) ? digitSpot(cell) : pencilSpot(cell, digit, notes?.[cell])));
  const ends = links.map(({ from, to }) => closestEnds(spots(from), spots(to)));
  const key = ends.length > 0 ? JSON.stringify([ends, digits, marks]) : last.key;
  if (key !== last.key) {
    const obstacles = obstaclesOf(digits, marks);
    const curves = route(ends, obstacles);
    last = { key, curves, places: curves.map((curve) => clearPlace(curve, obstacles)) };
  }
  const { curves, places } = last;

  /** @type {Path[]} */
  const anchored = anchor ? [{ ...nodePath(spots(anchor)), fill: "gold", tint: 0.6, width: 2.2 }] : [];
  /** @type {(ring: Drawing["rings"][number]) => Path} */
  const ringPath = ({ cell, digit }) => {
    const [spot] = spots({ cells: [cell], digit });
    return { d: circle(spot, spot.r + 1.5), stroke: PEN, width: 2 };
  };
  /** @type {(set: Drawing["sets"][number], index: number) => Path} */
  const setPath = ({ cells }, index) => ({
    d: outline(cells, 2 + (index % 2)),
    stroke: PEN,
    width: 2.2,
    dash: "14 6",
  });
  return {
    under: [
      ...sets.map(setPath),
      ...links.flatMap(({ strong, holds }, index) => linkPaths(curves[index], strong, holds === false)),
      ...links.flatMap(({ from, to }) => [from, to].map(spots).map(nodePath)),
      ...anchored,
      ...rings.map(ringPath),
    ],
    over: [
      ...links.flatMap(({ holds }, index) => (holds === undefined ? [] : verdict(places[index], holds))),
      ...labels.filter(({ text }) => text).flatMap((label) => labelFigures(label, marks[label.cell])),
    ],
  };
}
