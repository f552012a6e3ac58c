import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createEngine } from "../../dist/engine.js";
import { FORMATS, losses, withHandMarks } from "../../www/features/share/formats.js";
import { fragmentIn, readExtras, writeLink } from "../../www/game/link.js";
import { puzzleOf } from "../../www/game/sheet.js";
import { PUZZLES } from "../support/puzzles.js";
import { CAPTION, PENCIL } from "./support.js";

const engine = await createEngine();
const position = puzzleOf(PUZZLES.easy);
const extras = { pencil: PENCIL, caption: CAPTION, style: { notation: "signs", coordinates: "a1" } };
const link = writeLink(engine.toLink(position), extras);

test("a link carries all that is written on the grid, and the engine still reads it", () => {
  assert.deepEqual(readExtras(link), extras);
  assert.deepEqual(engine.fromLink(link).position, position);
  assert.equal(writeLink("h=1.A", { style: { notation: "words", coordinates: "rc" } }), "h=1.A");
});

test("a link with a drawing of version 1 opens whole", () => {
  const kept = readFileSync(new URL("drawing-v1.txt", import.meta.url), "utf8");
  assert.deepEqual(readExtras(fragmentIn(kept)), extras);
});

test("a link is found whatever punctuation is around it, and nothing else is taken for one", () => {
  const marked = writeLink("h=1.Ab-_", { pencil: { marks: PENCIL.marks } });
  for (const [before, after] of [
    ["", "."],
    ["(", ")."],
    ["<", ">"],
    ["「", "」。"],
    [" ", "%29\n"],
    ["", "&"],
  ]) {
    for (const fragment of [link, marked]) {
      const found = fragmentIn(`${before}https://example.org/#${fragment}${after}`);
      assert.equal(found, fragment.replace(/\.$/, ""));
      assert.deepEqual(readExtras(found), readExtras(fragment));
    }
  }
  assert.equal(fragmentIn(link.replaceAll("&", "&amp;")), link);
  for (const text of ["", PUZZLES.easy, "width=3", `See #${link} and more`])
    assert.equal(fragmentIn(text), undefined);
});

test("a drawing that is cut short, out of range or too new is refused by name", () => {
  const drawn = new URLSearchParams(link).get("d");
  const forged = (data) => `1.${Buffer.from(JSON.stringify(data)).toString("base64url")}`;
  const bad = [
    ...Array.from({ length: drawn.length - 1 }, (_, length) => drawn.slice(0, length + 1)),
    drawn.replace("1.", "2."),
    forged(["", [], [], [[1, 10, [0], 1, [1]]], [], [], []]),
    forged(["", [[0, 7]], [], [], [], [], []]),
    forged(["", [], [], [], [[81]], [], []]),
    forged(["x".repeat(301), [], [], [], [], [], []]),
    forged({}),
  ];
  for (const text of bad) assert.throws(() => readExtras(`h=1.A&d=${text}`), { id: "link-drawing-damaged" });
});

test("each format holds what Share says that it does, marks made by hand among it", () => {
  const played = {
    ...position,
    digits: engine.check(position).solution.slice(0, 18) + position.digits.slice(18),
  };
  const cell = played.digits.indexOf(".", 27);
  const [allowed] = withHandMarks(played, { marks: Array(81).fill(0) }).candidates.slice(cell);
  const pencil = {
    marks: Array(81)
      .fill(0)
      .with(cell, allowed & (allowed - 1)),
    notes: PENCIL.notes,
  };
  for (const format of FORMATS) {
    const { positions, entries } = engine.parse(engine.format(withHandMarks(played, pencil), format));
    const said = losses(format, played, pencil).map(({ id }) => id);
    const marks = positions[0].candidates ?? entries?.[0].marks;
    assert.equal(positions[0].givens !== played.givens, said.includes("export-loses-givens"), format);
    assert.equal(marks?.[cell] !== pencil.marks[cell], said.includes("export-loses-marks"), format);
    assert.equal(Boolean(marks), said.includes("export-fills-marks"), format);
    assert.ok(said.includes("export-loses-notes"));
    assert.deepEqual(losses(format, position, {}), []);
  }
});
