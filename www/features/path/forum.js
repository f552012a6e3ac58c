// A path as the text of a forum post.

import { engine } from "../../engine/client.js";
import { outcome } from "../../play/phrases.js";
import { positionBefore } from "../../play/runs.js";
import { folded } from "./grouping.js";

/**
 * @import { Step } from "../../../dist/engine.js"
 * @import { Run } from "../../play/runs.js"
 * @import { App } from "../feature.js"
 * @import { Namer } from "./namer.js"
 */

/** What stands for a run of steps that are folded away. @type {(app: App, namer: Namer, steps: Step[]) => string} */
export const routineName = ({ t }, namer, steps) =>
  t(steps.every(namer.isSingle) ? "path-singles" : "path-basics", { count: steps.length });

/**
 * The marks grid where the routine steps run out, then each other step in Eureka, as forums write them.
 * @type {(app: App, namer: Namer, run: Run, how: { isRoutine: (step: Step) => boolean, solved: boolean }) => Promise<string>}
 */
export async function forumPost(app, namer, run, { isRoutine, solved }) {
  const { steps } = run;
  const first = Math.max(
    0,
    steps.findIndex((step) => !isRoutine(step)),
  );
  const groups = folded(steps, isRoutine).filter(([index]) => index >= first);
  const lines = [];
  let number = 0;
  for (const indices of groups) {
    const group = indices.map((index) => steps[index]);
    const [step] = group;
    if (isRoutine(step)) {
      const isEnd = solved && indices === groups.at(-1) && number > 0;
      const ending = group.every(namer.isSingle) ? "stte" : "btte";
      lines.push(isEnd ? ending : routineName(app, namer, group));
      continue;
    }
    const { title, eureka } = await namer.explain(step, () => positionBefore(run, indices[0]));
    lines.push(`${++number}. ${title}: ${eureka ?? outcome(app.session, step, Infinity)}`);
  }
  const grid = await engine.call("format", [positionBefore(run, first), "marks"]);
  return [`[code]${run.position.givens}`, "", `${grid.trimEnd()}[/code]`, "", ...lines, ""].join("\n");
}
