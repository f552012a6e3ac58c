// A lesson's drills, and the review of techniques that needed help.

import { lessonOf } from "../../game/lessons.js";
import {
  DRILLS_A_LESSON,
  drillScore,
  isDue,
  lessonStanding,
  recordDrill,
  recordHelp,
  recordReview,
  recordScore,
} from "../../store/course.js";
import { countedGames } from "../../store/scores.js";
import { ignoreSecondClick } from "../../ui/double-click.js";
import { attempt } from "./attempt.js";
import { exerciseOf } from "./exercises.js";
import { stage } from "./stage.js";
import { subjectsOf } from "./subject.js";
import { lookUp, nextSeed, noteSolved, playPuzzle, route, toNextLesson, unsolvedSeed } from "./ways.js";

/**
 * @import { Played } from "../../store/course.js"
 * @import { App, Catalogue, Screen, Visit } from "../feature.js"
 * @import { Sequel } from "./attempt.js"
 * @import { Subject } from "./subject.js"
 */

/** @type {(app: App, subject: Subject, visit: Visit) => Promise<Screen | null>} */
export async function drillScreen(app, subject, visit) {
  const { t } = app;
  const { records } = app.store;
  const { lesson, entry } = subject;
  const seed = unsolvedSeed(app, lesson, visit.params[1] ?? "1");
  if (!entry.drill) return null;
  const { drills, done } = lessonStanding(records, lesson);
  function another() {
    ignoreSecondClick();
    app.replace(route("drill", lesson.id, nextSeed(seed)));
  }
  const next = { label: t("drill-next"), run: another };

  /** @type {(unaided: boolean) => Sequel} */
  function onRight(unaided) {
    noteSolved(app, lesson, seed);
    recordDrill(records, lesson, unaided);
    if (done) {
      const text = lesson.exercise ? "" : t("course-drills-solved", drillScore(records, lesson.technique));
      return { text, next };
    }
    const standing = lessonStanding(records, lesson);
    if (!standing.done)
      return { text: t("course-drills-count", { done: standing.drills, total: DRILLS_A_LESSON }), next };
    const puzzle = { label: t("course-go-puzzle"), run: () => playPuzzle(app, subject) };
    return { text: t("drill-lesson-done"), actions: [toNextLesson(app, lesson)], next: puzzle };
  }

  const facts = { number: drills + 1, total: DRILLS_A_LESSON };
  const occasion = {
    title: t(done ? "drill-title-more" : "drill-title", facts),
    actions: [
      { label: t("course-lesson"), run: () => lookUp(app, lesson) },
      { label: t("drill-skip"), run: another },
    ],
    guided: drills === 0,
    onRight,
    onHelp: lesson.exercise ? undefined : () => recordHelp(records, lesson.technique),
  };
  return stage(app, visit, async (call) => attempt(app, await exerciseOf(app, lesson, seed, call), occasion));
}

/**
 * The techniques to review, easiest first.
 * @type {(app: App, catalogue: Catalogue, games: Played[]) => Subject[]}
 */
export function dueSubjects(app, catalogue, games) {
  const due = catalogue.filter(({ id, drill }) => drill && isDue(app.store.records, games, id));
  const subjects = subjectsOf(
    app,
    catalogue,
    due.map(({ id }) => lessonOf(id)),
  );
  return subjects.map((subject) => ({ ...subject, title: subject.entry.name }));
}

/** @type {(app: App, subject: Subject, visit: Visit) => Promise<Screen | null>} */
export async function reviewScreen(app, { lesson, entry }, visit) {
  const { t } = app;
  const { records } = app.store;
  const { technique } = lesson;
  const seed = unsolvedSeed(app, lesson, visit.params[1] ?? "1");
  if (!entry.drill) return null;
  const games = await countedGames(app.store);

  /** The others come first, so that a technique which needed help again has a rest. */
  async function goOn() {
    ignoreSecondClick();
    const due = dueSubjects(app, await app.techniques(), games);
    const place = due.findIndex((subject) => subject.lesson.technique === technique);
    const next = due[place + 1] ?? due[0];
    if (next) app.replace(route("review", next.lesson.id, nextSeed(seed)));
    else app.close();
  }
  const next = { label: t("placement-next"), run: () => app.attempt(goOn) };

  function drop() {
    recordReview(records, games, technique);
    next.run();
  }

  /** @type {(unaided: boolean) => Sequel} */
  function onRight(unaided) {
    noteSolved(app, lesson, seed);
    recordScore(records, technique, unaided);
    if (unaided) recordReview(records, games, technique);
    return { text: t(unaided ? "review-cleared" : "review-kept"), next };
  }

  const occasion = {
    title: t("review-due"),
    actions: [
      { label: t("course-lesson"), run: () => lookUp(app, lesson) },
      { label: t("review-drop"), run: drop },
    ],
    onRight,
  };
  return stage(app, visit, async (call) =>
    attempt(app, await exerciseOf(app, { technique }, seed, call), occasion),
  );
}
