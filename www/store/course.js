// How far the player has come in the course, and where each technique stands.
//
// The record `drills` is release 1's: `solved` and `unaided`, each a count by technique. The record `course` is flat,
// so that two tabs or a backup merge field by field:
//   at, skipped                           the lesson in hand, and how many chapters the placement test passed over
//   LESSON/example, /near-miss, /puzzle   true once done
//   LESSON/drills                         how many were solved
//   TECHNIQUE/helped, /reviewed           when a drill last needed help, and when a review last cleared it
//   TECHNIQUE/reviewed/GAME               how many hints a review cleared of a game that was still in play

import { CHAPTERS, LESSONS, lessonOf } from "../game/lessons.js";

/**
 * @import { Lesson } from "../game/lessons.js"
 * @import { Records } from "./records.js"
 * @typedef {"example" | "near-miss" | "puzzle"} Part
 * @typedef {{ id: string, origin: { lesson?: string }, techniques: string[], finishedAt: number | null }} Played
 */

export const DRILLS_A_LESSON = 3;

/** @param {unknown} value */
const count = (value) => Math.max(0, Math.floor(Number(value))) || 0;

/** @type {(records: Records, technique: string) => { solved: number, unaided: number }} */
export function drillScore(records, technique) {
  const { solved, unaided } = records.fields("drills");
  return { solved: count(solved?.[technique]), unaided: count(unaided?.[technique]) };
}

/** @type {(records: Records, lesson: Lesson) => Record<Part | "done", boolean> & { drills: number }} */
export function lessonStanding(records, { id, technique, exercise }) {
  const fields = records.fields("course");
  /** @param {Part} part */
  const has = (part) => fields[`${id}/${part}`] === true;
  // Drills that were solved before there was a course count towards their technique's lesson.
  const earlier = !exercise && lessonOf(technique).id === id ? drillScore(records, technique).solved : 0;
  const drills = Math.max(count(fields[`${id}/drills`]), earlier);
  const parts = { example: has("example"), "near-miss": has("near-miss"), puzzle: has("puzzle") };
  return { ...parts, drills, done: drills >= DRILLS_A_LESSON };
}

/** @type {(records: Records, lesson: Lesson, part: Part) => void} */
export const recordPart = (records, { id }, part) => records.set("course", { [`${id}/${part}`]: true });

/** @type {(records: Records, technique: string, unaided: boolean) => void} */
export function recordScore(records, technique, unaided) {
  const score = drillScore(records, technique);
  const tallies = records.get("drills", { solved: {}, unaided: {} });
  records.set("drills", {
    solved: { ...tallies.solved, [technique]: score.solved + 1 },
    unaided: { ...tallies.unaided, [technique]: score.unaided + Number(unaided) },
  });
}

/** @type {(records: Records, lesson: Lesson, unaided: boolean) => void} */
export function recordDrill(records, lesson, unaided) {
  records.set("course", { [`${lesson.id}/drills`]: lessonStanding(records, lesson).drills + 1 });
  if (!lesson.exercise) recordScore(records, lesson.technique, unaided);
}

/**
 * Notes the lessons' puzzles that are finished, so that they stay done if their games are deleted.
 * @type {(records: Records, games: Played[]) => void}
 */
export function recordPuzzles(records, games) {
  for (const { origin, finishedAt } of games) {
    const lesson = origin.lesson && finishedAt !== null && lessonOf(origin.lesson);
    if (lesson && !lessonStanding(records, lesson).puzzle) recordPart(records, lesson, "puzzle");
  }
}

/** @type {(game: Played, technique: string) => number} */
const hintsIn = ({ techniques }, technique) => techniques.filter((each) => each === technique).length;

/** @type {(records: Records, technique: string) => void} */
export const recordHelp = (records, technique) =>
  records.set("course", { [`${technique}/helped`]: Date.now() });

/**
 * Hints carry no date, so those of a game that can still take more are counted.
 * @type {(records: Records, games: Played[], technique: string) => void}
 */
export function recordReview(records, games, technique) {
  const cleared = games
    .filter((game) => game.finishedAt === null && hintsIn(game, technique) > 0)
    .map((game) => [`${technique}/reviewed/${game.id}`, hintsIn(game, technique)]);
  records.set("course", { [`${technique}/reviewed`]: Date.now(), ...Object.fromEntries(cleared) });
}

/**
 * Whether a technique has needed help, in a game or a drill, since it was last reviewed.
 * @type {(records: Records, games: Played[], technique: string) => boolean}
 */
export function isDue(records, games, technique) {
  const fields = records.fields("course");
  const reviewed = count(fields[`${technique}/reviewed`]);
  /** @param {Played} game */
  const asksAgain = (game) =>
    (game.finishedAt ?? Infinity) > reviewed &&
    hintsIn(game, technique) > count(fields[`${technique}/reviewed/${game.id}`]);
  return count(fields[`${technique}/helped`]) > reviewed || games.some(asksAgain);
}

/**
 * Where a technique stands, for a page of progress. `games` are the store's summaries.
 * @param {Records} records
 * @param {Played[]} games
 * @param {string} technique
 */
export function techniqueStanding(records, games, technique) {
  const lesson = lessonOf(technique);
  return {
    lesson,
    ...drillScore(records, technique),
    learnt: lessonStanding(records, lesson).done,
    hints: games.reduce((sum, game) => sum + hintsIn(game, technique), 0),
    due: isDue(records, games, technique),
  };
}

/** @param {Records} records */
export const courseProgress = (records) => ({
  done: LESSONS.filter((lesson) => lessonStanding(records, lesson).done).length,
  total: LESSONS.length,
});

/** How many chapters the placement test passed over. @param {Records} records */
export const skippedChapters = (records) =>
  Math.min(count(records.fields("course").skipped), CHAPTERS.length - 1);

/**
 * The first lesson not done from the one in hand on, or else any that was left behind. Nothing once all are done.
 * @type {(records: Records) => Lesson | undefined}
 */
export function nextLesson(records) {
  const { at } = records.fields("course");
  const place = LESSONS.findIndex(({ id }) => id === at);
  const unskipped = CHAPTERS.slice(skippedChapters(records)).flatMap(({ lessons }) => lessons);
  const order = [...(place < 0 ? [] : LESSONS.slice(place)), ...unskipped];
  return order.find((lesson) => !lessonStanding(records, lesson).done);
}

/** @type {(records: Records, lesson: Lesson) => void} */
export function takeUp(records, lesson) {
  if (!lesson.reference) records.set("course", { at: lesson.id });
}

/** @type {(records: Records, chapters: number) => void} */
export const skipChapters = (records, chapters) =>
  records.set("course", { skipped: chapters, at: CHAPTERS[chapters].lessons[0].id });

/** @param {Records} records */
export function resetCourse(records) {
  records.clear("course");
  records.clear("drills");
}
