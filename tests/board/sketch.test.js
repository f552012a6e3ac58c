import assert from "node:assert/strict";
import { test } from "node:test";
import { digitSpot, markSpot } from "../../www/board/layout.js";
import { picture } from "../../www/board/picture.js";
import { NO_DRAWING } from "../../www/grid/drawing.js";
import { EMPTY_GRID, everySquare, withDigit } from "../../www/grid/geometry.js";
import { shapesOfLines } from "../../www/proof/lines.js";

const figures = (view) => picture({ digits: EMPTY_GRID, givens: EMPTY_GRID, ...view }).flat();
const BLANK = new Set(figures({}).map((figure) => JSON.stringify(figure)));
/** What a view draws beyond an empty grid. */
const added = (view) => figures(view).filter((figure) => !BLANK.has(JSON.stringify(figure)));
const drawn = (drawing, view) => added({ ...view, drawing: { ...NO_DRAWING, ...drawing } });
const colourless = (list) =>
  JSON.stringify(list, (key, value) => (key === "fill" || key === "stroke" ? Boolean(value) : value));
const node = (digit, ...cells) => ({ cells, digit });
const link = { from: node(5, 0, 1), to: node(5, 7), strong: true };
const marked = (digit, ...cells) =>
  everySquare(0).map((_, cell) => (cells.includes(cell) ? 1 << (digit - 1) : 0));

test("links, verdicts, sets and rings differ from each other and from a proof's, even without colour", () => {
  const links = [true, false].flatMap((strong) =>
    [undefined, true, false].map((holds) => ({ ...link, strong, holds })),
  );
  const pictures = [
    ...links.map((each) => drawn({ links: [each] })),
    ...[true, false].map((solid) => added({ shapes: [{ kind: "arrow", ...link, solid }] })),
    drawn({ sets: [{ cells: [0, 1] }] }),
    added({ shapes: [{ kind: "squares", cells: [0, 1], role: "set" }] }),
    drawn({ rings: [{ cell: 0, digit: 5 }] }),
    added({ shapes: [{ kind: "mark", cell: 0, digit: 5, role: "off" }] }),
    added({ anchor: node(5, 0) }),
  ];
  assert.equal(new Set(pictures.map(colourless)).size, pictures.length);
  assert.ok(
    pictures
      .slice(0, links.length)
      .flat()
      .every((figure) => !figure.arrow),
  );
});

test("a drawing writes the marks that it names", () => {
  const glyphs = drawn({ links: [link], rings: [{ cell: 40, digit: 2 }] }).flatMap(
    (figure) => figure.glyphs ?? [],
  );
  assert.deepEqual(
    glyphs.map(({ text }) => text),
    [5, 5, 5, 2],
  );
});

test("any link can be drawn: to itself, within a square, from a bent group, or to a filled square", () => {
  const ends = [node(5, 0), node(6, 0), node(5, 0, 1, 9), node(5, 0, 0), node(3, 80)];
  const links = ends.flatMap((from) => ends.map((to) => ({ from, to, strong: false, holds: false })));
  const list = drawn({ links }, { digits: withDigit(EMPTY_GRID, 80, 3), notes: marked(1, 1) });
  assert.equal(list.filter((figure) => figure.link).length, links.length);
  assert.ok(list.every(({ d = "" }) => !/NaN|undefined|Infinity/.test(d)));
});

test("the tick on a short link covers no candidate", () => {
  const candidates = everySquare(0).with(40, 0b11011).with(41, 0b11011);
  const marks = [40, 41].flatMap((cell) => [1, 2, 4, 5].map((digit) => markSpot(cell, digit)));
  for (const to of [node(2, 40), node(5, 40), node(1, 41)]) {
    const links = [{ from: node(1, 40), to, strong: false, holds: true }];
    const tick = drawn({ links }, { candidates }).find(
      ({ stroke, width }) => stroke === "paper" && width === 1.7,
    );
    const [left, y] = tick.d.match(/[\d.]+/g).map(Number);
    assert.ok(
      marks.every((mark) => Math.hypot(mark.x - left - 3.4, mark.y - y) > 12),
      JSON.stringify(to),
    );
  }
});

test("an answer hides the marks that were struck from its square", () => {
  const struck = { kind: "mark", cell: 40, digit: 2, role: "struck" };
  const answer = { kind: "digit", cell: 40, digit: 8, role: "placed" };
  const texts = (...shapes) => added({ shapes }).flatMap(({ glyphs = [] }) => glyphs.map(({ text }) => text));
  assert.deepEqual([texts(struck), texts(struck, answer)], [[2], [8]]);
});

test("a label is one piece of text, and stays on the board", () => {
  for (const cell of [0, 80]) {
    const [tag, { glyphs }] = drawn({ labels: [{ cell, text: "<b>&pivot</b>" }] });
    assert.deepEqual(
      glyphs.map(({ text }) => text),
      ["<b>&pivot</b>"],
    );
    const [left, , width] = tag.d.match(/-?[\d.]+/g).map(Number);
    assert.ok(left >= 0 && left + width <= 541, tag.d);
  }
});

test("the aids find the two-candidate squares and each strong link once", () => {
  const paths = (view) => added(view).filter(({ d }) => d);
  const pieces = (view) => paths(view)[0]?.d.match(/M/g).length ?? 0;
  assert.equal(
    pieces({ pairs: true, candidates: everySquare(0).with(0, 3).with(1, 7).with(2, 1).with(9, 5) }),
    2,
  );
  assert.equal(pieces({ strongLinks: [4], candidates: marked(4, 0, 1) }), 1);
  assert.equal(pieces({ strongLinks: [4], candidates: marked(4, 0, 4, 8) }), 0);
  assert.equal(pieces({ strongLinks: [4], candidates: marked(4, 0, 4, 40) }), 2);
});

test("each highlighted digit has a shape of its own", () => {
  const looks = [[1], [2, 1], [2, 3, 1], [2, 3, 4, 1]].map((highlights) =>
    added({ highlights, candidates: marked(1, 40) }),
  );
  assert.equal(new Set(looks.map(colourless)).size, looks.length);
});

test("cross-hatching is a line that breaks for digits, in place of a tint", () => {
  const digits = withDigit(withDigit(EMPTY_GRID, 8, 5), 4, 7);
  const shapes = shapesOfLines([
    { shapes: [{ kind: "house", house: 18, role: "base" }] },
    { shapes: [{ kind: "house", house: 0, role: "cover" }], rays: [{ from: 8, to: 0, house: 0, digit: 5 }] },
  ]);
  assert.deepEqual(
    shapes.map(({ kind }) => kind),
    ["house", "ray"],
  );
  const [, beam, crosses] = added({ digits, shapes }).filter(({ stroke }) => stroke === "accent");
  const stops = beam.d.match(/[ML][\d.]+/g).map((stop) => Number(stop.slice(1)));
  assert.deepEqual(stops, [digitSpot(8).x - 21, digitSpot(4).x + 17, digitSpot(4).x - 17, 6]);
  assert.equal(crosses.d.match(/M/g).length, 6);
});

test("an arrow keeps its curve while others come and go, and can wait to be routed", () => {
  const arrows = [0, 1].map(() => ({ kind: "arrow", from: node(5, 30), to: node(5, 34), solid: true }));
  const curves = (view) =>
    figures(view)
      .filter(({ arrow }) => arrow)
      .map(({ d }) => d);
  assert.deepEqual(curves({ shapes: arrows, routedOnly: true }), []);
  const [, second] = curves({ shapes: arrows });
  assert.deepEqual(curves({ shapes: [arrows[1]], routedOnly: true }), [second]);
});
