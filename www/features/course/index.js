// The course: its map, its lessons and their parts, review, and the placement test.

import { lessonOf } from "../../game/lessons.js";
import { nextLesson, recordPuzzles } from "../../store/course.js";
import { countedGames } from "../../store/scores.js";
import css from "./course.css?inline";
import { drillScreen, reviewScreen } from "./drills.js";
import { exampleScreen } from "./example.js";
import { lessonScreen } from "./lesson.js";
import { mapScreen, referenceScreen } from "./map.js";
import { nearMissScreen } from "./near-miss.js";
import { placementScreen } from "./placement.js";
import { subjectOf } from "./subject.js";
import { firstSeed, openLesson, route } from "./ways.js";

/**
 * @import { App, Feature, Screen, Visit } from "../feature.js"
 * @import { Subject } from "./subject.js"
 */

export const styles = css;

/**
 * A route whose first segment is a lesson. One that names none, as an old address may, leaves at once.
 * @param {(app: App, subject: Subject, visit: Visit) => Promise<Screen | null>} screen
 */
const ofLesson = (screen) => async (/** @type {App} */ app, /** @type {Visit} */ visit) => {
  const subject = subjectOf(app, await app.techniques(), lessonOf(visit.params[0]));
  return subject ? screen(app, subject, visit) : null;
};

/** @type {Feature["routes"]} */
export const routes = {
  course: mapScreen,
  reference: referenceScreen,
  lesson: ofLesson(lessonScreen),
  example: ofLesson(exampleScreen),
  "near-miss": ofLesson(nearMissScreen),
  drill: ofLesson(drillScreen),
  review: ofLesson(reviewScreen),
  placement: placementScreen,
};

/** @type {Feature["commands"]} */
export const commands = {
  lesson: (app, /** @type {string} */ technique) => app.open(route("lesson", lessonOf(technique).id)),
  review: (app, /** @type {string} */ technique) =>
    app.open(route("review", lessonOf(technique).id, firstSeed())),

  async "continue-course"(app) {
    const { records, games } = app.store;
    recordPuzzles(records, await countedGames({ games, records }));
    openLesson(app, nextLesson(records));
  },
};
