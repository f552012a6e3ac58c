// The map of the course, and the list of reference entries.

import { html, nothing } from "lit/html.js";
import { CHAPTERS, lessonOf } from "../../game/lessons.js";
import {
  courseProgress,
  drillScore,
  lessonStanding,
  nextLesson,
  skippedChapters,
  takeUp,
} from "../../store/course.js";
import { countedGames } from "../../store/scores.js";
import { buttons, menu } from "../../ui/buttons.js";
import { ICONS, icon } from "../../ui/icons.js";
import { progressBar } from "../../ui/progress.js";
import { dueSubjects } from "./drills.js";
import { subjectsOf } from "./subject.js";
import { firstSeed, route } from "./ways.js";

/**
 * @import { Chapter } from "../../game/lessons.js"
 * @import { App, Catalogue, Screen } from "../feature.js"
 * @import { Subject } from "./subject.js"
 */

const MOST_NAMED = 3;

/** @type {(app: App, subject: Subject) => void} */
function open(app, { lesson }) {
  takeUp(app.store.records, lesson);
  app.open(route("lesson", lesson.id));
}

/** @type {(app: App, subject: Subject) => string} */
function scoreLine({ t, store }, { lesson }) {
  const score = drillScore(store.records, lesson.technique);
  const isOwn = lessonOf(lesson.technique).id === lesson.id;
  return isOwn && score.solved > 0 ? t("course-drills-solved", score) : "";
}

/** @type {(app: App, subject: Subject, isNext: boolean) => unknown} */
function stop(app, subject, isNext) {
  const { done } = lessonStanding(app.store.records, subject.lesson);
  const score = scoreLine(app, subject);
  return html`<li class=${done ? "done" : nothing} aria-current=${isNext ? "step" : nothing}>
    <button @click=${() => open(app, subject)}>
      <i>${done ? icon(ICONS.tick) : nothing}</i>
      <span>${subject.title} ${done ? html`<span class="sr">${app.t("course-done")}</span>` : nothing}
        ${score ? html`<small>${score}</small>` : nothing}</span>
    </button>
  </li>`;
}

/** @type {(app: App, catalogue: Catalogue, chapter: Chapter, index: number) => unknown} */
function chapterView(app, catalogue, { id, lessons }, index) {
  const { t, store } = app;
  const next = nextLesson(store.records);
  const done = lessons.filter((lesson) => lessonStanding(store.records, lesson).done).length;
  const isSkipped = done === 0 && index < skippedChapters(store.records);
  const progress = { done, total: lessons.length };
  return html`<details class="chapter" ?open=${lessons.some((lesson) => lesson === next)}>
    <summary>
      <b>${t("course-chapter", { number: index + 1, title: t(`chapter-${id}`) })}</b>
      <small class=${done === lessons.length ? "done" : nothing}>
        ${isSkipped ? t("course-chapter-skipped") : t("course-chapter-progress", progress)}
      </small>
      ${icon(ICONS.down)}
    </summary>
    <ol>${subjectsOf(app, catalogue, lessons).map((subject) => stop(app, subject, subject.lesson === next))}</ol>
  </details>`;
}

/** @type {(app: App, due: Subject[]) => import("../../ui/buttons.js").Action} */
function review(app, due) {
  const { t } = app;
  const titles = due.slice(0, MOST_NAMED).map(({ title }) => title);
  if (due.length > MOST_NAMED) titles.push(t("list-more", { count: due.length - MOST_NAMED }));
  return {
    label: t("review-due"),
    note: t("review-due-note", { lessons: t.list(titles) }),
    run: () => app.open(route("review", due[0].lesson.id, firstSeed())),
  };
}

/** @type {(app: App) => Promise<Screen>} */
export async function mapScreen(app) {
  const { t, store } = app;
  const [catalogue, games] = await Promise.all([app.techniques(), countedGames(store)]);
  const placement = {
    label: t("placement-title"),
    note: t("placement-note"),
    run: () => app.open(route("placement", 0, CHAPTERS.length - 1, firstSeed())),
  };
  const reference = {
    label: t("course-reference"),
    note: t("course-reference-note"),
    run: () => app.open("reference"),
  };
  const isNew = () => !store.records.fields("course").at;

  function body() {
    const progress = courseProgress(store.records);
    const label = t("course-progress", progress);
    const due = dueSubjects(app, catalogue, games);
    return html`<div class="course-map">
      <p class="muted">${nextLesson(store.records) ? label : t("course-finished")}</p>
      ${progressBar(label, progress)}
      ${menu("", [isNew() && placement, due.length > 0 && review(app, due)])}
      <div class="chapters">${CHAPTERS.map((chapter, index) => chapterView(app, catalogue, chapter, index))}</div>
      ${menu("", [reference, !isNew() && placement])}
    </div>`;
  }

  function footer() {
    const lesson = nextLesson(store.records);
    const [subject] = subjectsOf(app, catalogue, lesson ? [lesson] : []);
    if (!subject) return buttons([{ ...reference, primary: true }]);
    const label = t(isNew() ? "course-start" : "course-continue", { lesson: subject.title });
    return buttons([{ label, primary: true, run: () => open(app, subject) }]);
  }

  return {
    dialog: { title: t("course-title"), body, footer: () => html`<div class="onward">${footer()}</div>` },
  };
}

/** @type {(app: App) => Promise<Screen>} */
export async function referenceScreen(app) {
  const catalogue = await app.techniques();
  const lessons = catalogue.map(({ id }) => lessonOf(id)).filter(({ reference }) => reference);
  const subjects = subjectsOf(app, catalogue, lessons);
  /** @param {Subject} subject */
  const choice = (subject) => ({
    label: subject.title,
    note: scoreLine(app, subject),
    run: () => open(app, subject),
  });
  /** @param {string} family */
  const section = (family) =>
    menu(app.t(`family-${family}`), subjects.filter(({ entry }) => entry.family === family).map(choice));
  const families = [...new Set(subjects.map(({ entry }) => entry.family))];
  return { dialog: { title: app.t("course-reference"), body: () => families.map(section) } };
}
