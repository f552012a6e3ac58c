// `npm run bench -- --waits`: what a player waits for and has to read, in the built wasm.

import { sizeOf } from "../www/features/path/grouping.js";

/** @import { Engine, Position } from "../dist/engine.js" */

const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "expert", "evil", "extreme"]);

/** @param {number[]} values */
function spread(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (/** @type {number} */ share) => sorted[Math.floor(share * (sorted.length - 1))];
  const rounded = (/** @type {number} */ share) => Number(at(share).toPrecision(3));
  return { count: values.length, median: rounded(0.5), "9 in 10": rounded(0.9), most: rounded(1) };
}

/**
 * Calls `work`, and adds its time to `times`.
 * @type {<T>(times: number[], work: () => T) => T}
 */
function timed(times, work) {
  const started = performance.now();
  const result = work();
  times.push(performance.now() - started);
  return result;
}

/** @param {Engine} engine @param {number} seeds */
export function generationRows(engine, seeds) {
  const rows = LEVELS.map((level) => {
    /** @type {number[]} */
    const times = [];
    for (let seed = 0; seed < seeds; seed++) timed(times, () => engine.generate({ level, seed }));
    return [`ms to generate ${level}`, spread(times)];
  });
  return Object.fromEntries(rows);
}

/** Plays each puzzle by hints alone. @param {Engine} engine @param {Position[]} puzzles */
export function hintRows(engine, puzzles) {
  /** @type {number[]} */
  const times = [];
  const paths = puzzles.map((position) => {
    const sizes = [0];
    for (;;) {
      const hint = timed(times, () => engine.hint(position));
      if (hint.kind !== "step" || hint.step.technique === "trial-and-error")
        return { sizes, proved: hint.kind === "solved" };
      sizes.push(sizeOf(hint.step));
      position = engine.apply(position, hint.step);
    }
  });
  return {
    "finished by proofs": { count: paths.filter(({ proved }) => proved).length },
    "ms for a hint": spread(times),
    "a puzzle's largest proof": spread(paths.map(({ sizes }) => Math.max(...sizes))),
    // Node gives no view of the module's own memory, which this bounds.
    "MB in the whole process": { most: Math.round(process.resourceUsage().maxRSS / 1000) },
  };
}
