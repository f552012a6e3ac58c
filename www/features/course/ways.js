// The ways from one screen of the course to the next.

import { engine } from "../../engine/client.js";
import { newId } from "../../game/game.js";
import { lessonAfter } from "../../game/lessons.js";
import { lessonStanding, takeUp } from "../../store/course.js";

/**
 * @import { Lesson } from "../../game/lessons.js"
 * @import { Action } from "../../ui/buttons.js"
 * @import { App } from "../feature.js"
 * @import { Subject } from "./subject.js"
 */

/** The engine gives different positions for seeds that count up, so a run of drills has no repeats. */
export const firstSeed = () => `${newId().slice(-4)}-1`;

/** @param {string} seed */
export const nextSeed = (seed) => seed.replace(/\d*$/, (number) => String(Number(number) + 1));

/** @type {(app: App, lesson: Lesson, seed: string) => void} */
export const noteSolved = ({ store }, { id }, seed) => store.records.set("page", { solved: `${id}/${seed}` });

/**
 * A reload brings back the route of a drill that has been solved, and then its run goes on after the last that was.
 * @type {(app: App, lesson: Lesson, seed: string) => string}
 */
export function unsolvedSeed({ store }, { id }, seed) {
  const { solved } = store.records.get("page", { solved: "" });
  const [last, asked] = [solved, `${id}/${seed}`].map((each) => /^(.*?)(\d*)$/s.exec(each) ?? []);
  const isSolved = last[1] === asked[1] && Number(last[2]) >= Number(asked[2]);
  return isSolved ? nextSeed(solved.slice(id.length + 1)) : seed;
}

/** @type {(name: string, ...params: (string | number)[]) => string} */
export const route = (name, ...params) => [name, ...params.map(encodeURIComponent)].join("/");

/**
 * Opens the course's map, with a lesson over it if there is one.
 * @type {(app: App, lesson?: Lesson) => void}
 */
export function openLesson(app, lesson) {
  app.home();
  app.open("course");
  if (!lesson) return;
  takeUp(app.store.records, lesson);
  app.open(route("lesson", lesson.id));
}

/** Marks the route of a lesson that is only being looked up. Its plain route may be open under the drill already. */
export const ASIDE = "aside";

/**
 * Opens a lesson's text over an exercise, which stays as it is.
 * @type {(app: App, lesson: Lesson) => void}
 */
export const lookUp = (app, lesson) => app.open(route("lesson", lesson.id, ASIDE));

/** @type {(app: App, lesson: Lesson) => Action} */
export function toNextLesson(app, lesson) {
  const next = lessonAfter(lesson);
  return { label: app.t(next ? "course-go-next" : "course-all"), run: () => openLesson(app, next) };
}

/** @type {(app: App) => Action} */
export const leave = (app) => ({ label: app.t("course-leave"), run: () => app.close() });

/**
 * Starts a game. Until a lesson's puzzle is finished its seed stays the same, so that the same game opens again.
 * @type {(app: App, subject: Subject) => Promise<void>}
 */
export function playPuzzle(app, { lesson, title }) {
  const { t, store } = app;
  const seed = lessonStanding(store.records, lesson).puzzle ? firstSeed() : lesson.id;
  app.home();
  return app.session.work(t("working-generating"), async (call) => {
    await app.start({
      position: await engine.call("generate", [{ technique: lesson.technique, seed }], call),
      title: t("course-puzzle-title", { lesson: title }),
      origin: { kind: "lesson", lesson: lesson.id },
    });
    return null;
  });
}
