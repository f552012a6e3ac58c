// Folding, filtering and ordering lists of steps.

/**
 * @import { Gain, Step } from "../../../dist/engine.js"
 * @typedef {{ cell: number, digit: number, technique: string }} Filter -1, 0 and "" let anything through.
 */

/** Singles, locked candidates and subsets: what forums call the basics. */
export const BASIC_FAMILIES = ["singles", "locked", "subsets"];

/**
 * The indices of the steps, with each run of routine ones together.
 * @type {(steps: Step[], isRoutine: (step: Step) => boolean) => number[][]}
 */
export function folded(steps, isRoutine) {
  /** @type {number[][]} */
  const groups = [];
  for (const [index, step] of steps.entries()) {
    if (index > 0 && isRoutine(step) && isRoutine(steps[index - 1])) groups[groups.length - 1].push(index);
    else groups.push([index]);
  }
  return groups;
}

/**
 * Whether one of the step's conclusions is about that square and digit.
 * @type {(step: Step, filter: Filter) => boolean}
 */
export const passes = (step, { cell, digit, technique }) =>
  (!technique || step.technique === technique) &&
  [...step.placements, ...step.eliminations].some(
    (each) => (cell < 0 || each.cell === cell) && (!digit || each.digit === digit),
  );

/** @type {(gain?: Gain) => number} */
const progressOf = (gain) => (gain ? gain.removed * 2 + Number(gain.finishes === "singles") : 0);

/** The count of truths in a proof, without the wait for its explanation. @type {(step: Step) => number} */
export const sizeOf = ({ basis, branches = [] }) =>
  branches
    .flatMap(({ steps, breaks }) => [breaks ? 1 : 0, ...steps.map(sizeOf)])
    .reduce((sum, size) => sum + size, basis.length);

/**
 * Steps that leave only singles come first, then those that clear the most. Among equals the smallest proof leads.
 * @type {(gains: Map<Step, Gain>) => (a: Step, b: Step) => number}
 */
export const mostProgress = (gains) => (a, b) =>
  progressOf(gains.get(b)) - progressOf(gains.get(a)) || sizeOf(a) - sizeOf(b);
