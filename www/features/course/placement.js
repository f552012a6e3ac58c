// The placement test. Each question halves the chapters in which the player may belong, so four are enough.

import { html } from "lit/html.js";
import { CHAPTERS } from "../../game/lessons.js";
import { skipChapters } from "../../store/course.js";
import { buttons } from "../../ui/buttons.js";
import { ignoreSecondClick } from "../../ui/double-click.js";
import { attempt } from "./attempt.js";
import { exerciseOf } from "./exercises.js";
import { stage } from "./stage.js";
import { openLesson, route } from "./ways.js";

/** @import { App, Screen, Visit } from "../feature.js" */

/** The chapter that is asked about, when these are the first and the last that are still possible. */
const middleOf = (/** @type {number} */ first, /** @type {number} */ last) =>
  Math.floor((first + last - 1) / 2);

/**
 * Which question it is that asks about a chapter.
 * @type {(chapter: number, first?: number, last?: number) => number}
 */
function questionNumber(chapter, first = 0, last = CHAPTERS.length - 1) {
  const middle = middleOf(first, last);
  if (chapter === middle) return 1;
  return (
    1 +
    (chapter < middle ? questionNumber(chapter, first, middle) : questionNumber(chapter, middle + 1, last))
  );
}

/** @type {(app: App, index: number) => Screen} */
function result(app, index) {
  const { t } = app;
  const { id, lessons } = CHAPTERS[index];
  const title = t(`chapter-${id}`);
  // A newcomer who closes the result has not taken the test for nothing.
  if (!app.store.records.fields("course").at) skipChapters(app.store.records, index);
  function start() {
    skipChapters(app.store.records, index);
    openLesson(app, lessons[0]);
  }
  const body = () =>
    html`<p class="prose">${t("placement-result", { number: index + 1, title })}</p>
      <p class="muted">${t("placement-result-note")}</p>`;
  const go = { label: t("course-start", { lesson: title }), primary: true, run: start };
  const footer = () => html`<div class="onward">${buttons([go])}</div>`;
  return { dialog: { title: t("placement-title"), body, footer } };
}

/**
 * The route has the first and the last chapter that are still possible, and a seed.
 * @type {(app: App, visit: Visit) => Promise<Screen | null>}
 */
export async function placementScreen(app, visit) {
  const { t } = app;
  const [first, last] = visit.params.map(Number);
  const {
    params: [, , seed = "1"],
  } = visit;
  if (!CHAPTERS[first] || !CHAPTERS[last] || first > last) return null;
  if (first === last) return result(app, first);
  const middle = middleOf(first, last);
  const technique = CHAPTERS[middle].test;
  /** @type {(label: string, first: number, last: number) => import("../../ui/buttons.js").Action} */
  const narrow = (label, first, last) => ({
    label,
    run() {
      ignoreSecondClick();
      app.replace(route("placement", first, last, seed));
    },
  });
  const occasion = {
    title: t("drill-title-test", { number: questionNumber(middle) }),
    actions: [],
    pass: narrow(t("placement-pass"), first, middle),
    onRight: () => ({ next: narrow(t("placement-next"), middle + 1, last) }),
  };
  return stage(app, visit, async (call) =>
    attempt(app, await exerciseOf(app, { technique }, seed, call), occasion),
  );
}
