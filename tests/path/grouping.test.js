import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "../../dist/engine.js";
import { mostProgress, sizeOf } from "../../www/features/path/grouping.js";

const engine = await createEngine();
const { position } = engine.drill({ technique: "xy-wing", seed: "workbench" });
const { steps } = engine.steps(position, { techniques: ["contradiction", "cell-forcing", "aic", "xy-wing"] });

test("a proof's size is the one that the engine gives", () => {
  assert.ok(steps.some(({ branches }) => branches?.length > 1));
  for (const step of steps) assert.equal(sizeOf(step), engine.explain(position, step).size);
});

test("one-step solutions lead, the smallest proof first", () => {
  const gains = new Map(engine.gains(position, steps).map((gain, index) => [steps[index], gain]));
  const finishing = steps.filter((step) => gains.get(step).finishes === "singles").map(sizeOf);
  assert.ok(new Set(finishing).size > 1);
  assert.deepEqual(
    steps.toSorted(mostProgress(gains)).slice(0, finishing.length).map(sizeOf),
    finishing.toSorted((a, b) => a - b),
  );
});
