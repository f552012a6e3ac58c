// A lesson with its words, and the positions that the engine sets for it.

import { engine } from "../../engine/client.js";
import { seedOf } from "../../game/lessons.js";
import { explain } from "../../proof/player.js";
import { relabelled } from "./relabel.js";

/**
 * @import { Position, Step } from "../../../dist/engine.js"
 * @import { CallOptions } from "../../engine/lane.js"
 * @import { Lesson } from "../../game/lessons.js"
 * @import { App, Catalogue } from "../feature.js"
 * @typedef {{ lesson: Lesson, title: string, entry: Catalogue[number] }} Subject
 */

/** @type {(app: App, catalogue: Catalogue, lesson: Lesson) => Subject | undefined} */
export function subjectOf({ t }, catalogue, lesson) {
  const entry = catalogue.find(({ id }) => id === lesson.technique);
  const own = `teach-${lesson.id}-title`;
  return entry && { lesson, entry, title: t.has(own) ? t(own) : entry.name };
}

/** @type {(app: App, catalogue: Catalogue, lessons: Lesson[]) => Subject[]} */
export const subjectsOf = (app, catalogue, lessons) =>
  lessons.flatMap((lesson) => subjectOf(app, catalogue, lesson) ?? []);

/**
 * A step in sentences, whichever notation the player reads hints in.
 * @type {(app: App, position: Position, step: Step) => ReturnType<typeof explain>}
 */
export const inSentences = ({ settings: { coordinates }, t }, position, step) =>
  explain(position, step, { coordinates }, t.locale);

/** @type {(app: App, lesson: Lesson, call: CallOptions) => Promise<{ position: Position, step: Step, explanation: Awaited<ReturnType<typeof explain>> }>} */
export async function exampleOf(app, lesson, call) {
  const request = { technique: lesson.technique, seed: seedOf(lesson) };
  const { position, step } = relabelled(lesson.id, await engine.call("drill", [request], call));
  const explanation = await inSentences(app, position, step);
  const marked = { ...position, candidates: explanation.candidates };
  if (lesson.exercise !== "marks") return { position, step, explanation };
  return { position: marked, step, explanation: await inSentences(app, marked, step) };
}
