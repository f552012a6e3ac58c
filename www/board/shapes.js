// Turns the shapes of a proof into figures. Every role has a form of its own as well as a colour.

import { digitAt } from "../grid/geometry.js";
import { circle, outline, pair, polygon, slash } from "./figures.js";
import { hatchPaths } from "./hatching.js";
import { digitSpot, MARK_RADIUS, markSpot, squaresOf } from "./layout.js";
import { closestEnds, distance, obstaclesOf } from "./router.js";

/**
 * @import { Ray, Shape as EngineShape } from "../../dist/engine.js"
 * @import { Arrow } from "./arrows.js"
 * @import { Figure, Path } from "./figures.js"
 * @import { Spot } from "./layout.js"
 * @import { Colour } from "../ui/palette.js"
 * @import { Obstacle } from "./router.js"
 *
 * @typedef {EngineShape | Ray & { kind: "ray" }} Shape
 * @typedef {{ shape: Shape, layer: number, figures: Figure[], slot?: string }} Part Of the parts
 *   with one `slot`, which style the same digit, only one is drawn.
 * @typedef {object} Layout
 * @property {Part[]} parts
 * @property {number[]} marks The candidates that are left to be drawn plainly, as masks.
 * @property {Arrow[]} arrows Their curves are chosen apart, since that is slow.
 * @property {Obstacle[]} obstacles
 */

export const LAYER = { wash: 0, outline: 1, arrow: 2, badge: 3 };
export const MARK_SIZE = 15.5;

/** @type {Record<string, Omit<Path, "d"> & { inset?: number }>} */
const AREAS = {
  base: { fill: "gold", tint: 0.2, stroke: "warm", width: 2, inset: 1.5 },
  cover: { fill: "accent", tint: 0.09, stroke: "accent", width: 1.6, dash: "7 5", inset: 3 },
  focus: { fill: "gold", tint: 0.36 },
  fin: { fill: "violet", tint: 0.15, stroke: "violet", width: 2, dash: "1 4", inset: 3 },
  deadly: { fill: "violet", tint: 0.13, stroke: "violet", width: 2, dash: "10 4 1 4", inset: 2.5 },
  broken: { fill: "bad", tint: 0.13, stroke: "bad", width: 3.5, inset: 1 },
};
/** @type {(typeof AREAS)[string]} In a chain, outlined houses would drown the arrows. */
const HOUSE_OF_A_LINK = { fill: "gold", tint: 0.13 };
/** @type {Colour[]} */
const SET_COLOURS = ["good", "violet", "warm", "accent"];

/** @type {Record<string, { ink: Colour, weight?: number, badge: (spot: Spot) => Path[] }>} */
const MARKS = {
  on: { ink: "on-accent", badge: (at) => [{ d: circle(at, MARK_RADIUS), fill: "accent" }] },
  off: { ink: "ink", badge: (at) => [{ d: circle(at, 8.3), fill: "paper", stroke: "warm", width: 1.6 }] },
  key: { ink: "ink", badge: (at) => [{ d: polygon(at, 11.4, 4, 0.5), fill: "gold", stroke: "warm" }] },
  fin: { ink: "on-accent", badge: (at) => [{ d: polygon(at, 10.4, 6), fill: "violet" }] },
  struck: { ink: "ink", weight: 400, badge: (at) => [{ d: slash(at, 7), stroke: "bad", width: 1.8 }] },
  remove: {
    ink: "ink",
    weight: 400,
    badge: (at) => [
      { d: circle(at, 8.8), fill: "paper" },
      { d: circle(at, 8.8), fill: "bad", tint: 0.2, stroke: "bad", width: 1.8 },
      { d: slash(at, 8.5), stroke: "bad", width: 1.3 },
    ],
  },
  place: {
    ink: "on-accent",
    badge: (at) => [
      { d: circle(at, 11.2), fill: "paper", stroke: "good" },
      { d: circle(at, 9), fill: "good" },
    ],
  },
};

/** @type {Record<string, { ink: Colour, badge: (spot: Spot) => Path[] }>} */
const DIGITS = {
  assumed: {
    ink: "accent",
    badge: (at) => [{ d: circle(at, 18.5), fill: "wash", stroke: "accent", width: 1.8 }],
  },
  forced: { ink: "good", badge: (at) => [{ d: circle(at, 18), fill: "good", tint: 0.13 }] },
  placed: {
    ink: "good",
    badge: (at) => [{ d: circle(at, 21.5) + circle(at, 18.5), stroke: "good", width: 1.4 }],
  },
};

/** Where marks go in a square that a large digit fills, if their own place is under it. */
const CORNER_FOR = [0, 1, 3, 3, 1, 9, 9, 7, 7, 9];

/**
 * A band that ties the marks of a group together, each to the nearest of those before it.
 * @type {(spots: Spot[], role: string) => Path[]}
 */
function band(spots, role) {
  const d = spots.map((spot, index) => {
    const [nearest = spot] = spots.slice(0, index).sort((a, b) => distance(a, spot) - distance(b, spot));
    return `M${pair(nearest)}L${pair(spot)}`;
  });
  return [
    { d: d.join(""), stroke: role === "on" ? "accent" : "warm", width: 22 },
    { d: d.join(""), stroke: role === "on" ? "wash" : "paper", width: 19.5 },
  ];
}

/**
 * Lays out shapes over a grid.
 * @param {Shape[]} shapes
 * @param {string} digits
 * @param {number[]} candidates
 * @returns {Layout}
 */
export function layOut(shapes, digits, candidates) {
  const large = new Map(shapes.flatMap((shape) => (shape.kind === "digit" ? [[shape.cell, shape]] : [])));
  const marks = candidates.map((mask, cell) => (large.has(cell) ? 0 : mask));
  /** @type {Part[]} */
  const parts = [];
  /** @type {Obstacle[]} */
  const obstacles = [];

  /** @type {(shape: Shape, layer: number, figures: Figure[], slot?: string) => void} */
  const add = (shape, layer, figures, slot) => parts.push({ shape, layer, figures, slot });

  /** @type {(cell: number, digit: number) => Spot} */
  const spotOf = (cell, digit) => {
    const filled = large.get(cell)?.digit ?? digitAt(digits, cell);
    return filled === digit ? digitSpot(cell) : markSpot(cell, filled ? CORNER_FOR[digit] : digit);
  };

  /** @type {(shape: Shape, cells: number[], style: (typeof AREAS)[string]) => void} */
  const addArea = (shape, cells, { fill, tint, inset, ...line }) => {
    add(shape, LAYER.wash, [{ d: outline(cells), fill, tint }]);
    if (line.stroke) add(shape, LAYER.outline, [{ d: outline(cells, inset), ...line }]);
  };

  /** @type {(shape: Shape, cell: number, digit: number, role: string) => void} */
  const addMark = (shape, cell, digit, role) => {
    const at = spotOf(cell, digit);
    const { ink, weight = 700, badge } = MARKS[role];
    if (role === "key" && large.has(cell)) return;
    // The rings round an answer leave no room for what its square has lost.
    if (role === "struck" && large.get(cell)?.role === "placed") return;
    if (at.r === MARK_RADIUS) {
      marks[cell] &= ~(1 << (digit - 1));
      obstacles.push({ ...at, r: 11, weight: 3 });
      add(
        shape,
        LAYER.badge,
        [...badge(at), { glyphs: [{ ...at, text: digit }], size: 15, fill: ink, weight }],
        pair(at),
      );
    } else if (role === "remove" || role === "struck") {
      add(shape, LAYER.badge, [{ d: slash(at, 17), stroke: "bad", width: 2.5 }]);
    } else if (!large.has(cell)) {
      add(shape, LAYER.outline, [{ d: circle(at, 21), stroke: "warm", width: 2 }]);
    }
  };

  const arrows = shapes.filter((shape) => shape.kind === "arrow");
  let sets = 0;
  for (const shape of shapes) {
    if (shape.kind === "house") {
      const quiet = shape.role === "base" && arrows.length > 2;
      addArea(shape, squaresOf(shape.house), quiet ? HOUSE_OF_A_LINK : AREAS[shape.role]);
    } else if (shape.kind === "squares" && shape.role === "set") {
      const colour = SET_COLOURS[sets % SET_COLOURS.length];
      addArea(shape, shape.cells, {
        fill: colour,
        tint: 0.13,
        stroke: colour,
        width: 2,
        inset: 2 + (sets++ % 2),
      });
    } else if (shape.kind === "squares") {
      addArea(shape, shape.cells, AREAS[shape.role]);
    } else if (shape.kind === "mark") {
      addMark(shape, shape.cell, shape.digit, shape.role);
    } else if (shape.kind === "group") {
      const spots = shape.cells.map((cell) => spotOf(cell, shape.digit));
      if (spots.length > 1) add(shape, LAYER.outline, band(spots, shape.role));
      for (const cell of shape.cells) addMark(shape, cell, shape.digit, shape.role);
    } else if (shape.kind === "digit") {
      const at = digitSpot(shape.cell);
      const { ink, badge } = DIGITS[shape.role];
      const glyphs = [{ ...at, text: shape.digit }];
      obstacles.push({ ...at, r: 21, weight: 2 });
      add(shape, LAYER.badge, [...badge(at), { glyphs, size: 30, fill: ink, weight: 700 }], pair(at));
    }
  }

  const asked = shapes.flatMap((shape) =>
    shape.kind === "house" && shape.role === "base" ? squaresOf(shape.house) : [],
  );
  const styled = new Set(shapes.flatMap((shape) => ("cell" in shape ? [shape.cell] : [])));
  const bare = asked.filter((cell) => !digitAt(digits, cell) && !candidates[cell] && !styled.has(cell));
  for (const ray of shapes.filter((shape) => shape.kind === "ray"))
    add(ray, LAYER.arrow, hatchPaths(ray, digits, bare));

  /** @param {{ cells: number[], digit: number }} node */
  const spots = ({ cells, digit }) => cells.map((cell) => spotOf(cell, digit));
  return {
    parts,
    marks,
    arrows: arrows.map((shape) => ({ shape, ...closestEnds(spots(shape.from), spots(shape.to)) })),
    obstacles: arrows.length > 0 ? [...obstacles, ...obstaclesOf(digits, marks)] : [],
  };
}
