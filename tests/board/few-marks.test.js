import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "../../dist/engine.js";
import { withFewMarks } from "../../www/proof/lines.js";

const engine = await createEngine();

test("a contradiction of singles brings candidates only to the squares that it names", () => {
  const { givens } = engine.generate({ level: "expert", seed: "5" });
  const entered = { givens, digits: `7${givens.slice(1)}`, candidates: null };
  const techniques = ["full-house", "hidden-single", "naked-single", "contradiction"];
  const { position, steps } = engine.why(entered, { cell: 0, digit: 7 }, undefined, { techniques });
  const [step] = steps;
  const told = engine.explain(position, step);
  const { candidates } = withFewMarks(told, position, step);
  const marks = told.views[0].lines.flatMap(({ shapes }) => shapes).filter(({ kind }) => kind === "mark");
  assert.ok(marks.length > 0);
  for (const { cell } of marks) assert.equal(candidates[cell], told.candidates[cell]);
  assert.ok(candidates.filter(Boolean).length < told.candidates.filter(Boolean).length / 2);
  assert.equal(withFewMarks(told, { ...position, candidates: told.candidates }, step), told);
});
