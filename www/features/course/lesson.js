// A lesson's page: why it works, how to look for it, and the way into its parts.

import { html, nothing } from "lit/html.js";
import { board } from "../../board/board.js";
import { CHAPTERS, lessonOf } from "../../game/lessons.js";
import { columnOf, rowOf } from "../../grid/geometry.js";
import { rowName, squareName } from "../../grid/names.js";
import { proofView, shapesOf } from "../../proof/lines.js";
import { DRILLS_A_LESSON, lessonStanding, recordPuzzles } from "../../store/course.js";
import { countedGames } from "../../store/scores.js";
import { buttons, menu } from "../../ui/buttons.js";
import { exampleOf } from "./subject.js";
import { ASIDE, firstSeed, playPuzzle, route, toNextLesson } from "./ways.js";

/**
 * @import { App, Screen, Visit } from "../feature.js"
 * @import { Subject } from "./subject.js"
 */

/** @param {string} text */
const paragraphs = (text) => text.split("\n").map((line) => html`<p>${line}</p>`);

/** @param {string} text */
const steps = (text) => html`<ol>${text.split("\n").map((line) => html`<li>${line}</li>`)}</ol>`;

/** How to read a square's name. @type {(app: App, cell: number) => unknown} */
function squareNames({ t, settings }, cell) {
  const [square, row] = [squareName(cell, settings), rowName(rowOf(cell), settings.coordinates)];
  return html`<p>${t("course-square-names", { square, row, column: columnOf(cell) + 1 })}</p>`;
}

/** Tells one who came from a hint why the title is not the hint's. @type {(app: App, subject: Subject) => unknown} */
function hintName({ t }, { lesson, entry, title }) {
  if (title === entry.name || lessonOf(lesson.technique) !== lesson) return nothing;
  return html`<p class="muted hint-name">${t("course-hint-name", { technique: entry.name })}</p>`;
}

/**
 * The lesson's parts in order, each with what the main button says while it is the next to do.
 * @type {(app: App, subject: Subject) => { label: string, note: string, go: string, isDone: boolean, run: () => void }[]}
 */
function partsOf(app, subject) {
  const { t } = app;
  const { lesson, entry } = subject;
  const standing = lessonStanding(app.store.records, lesson);
  /** @type {(name: string, isDone: boolean, run: () => void, note?: string) => ReturnType<typeof partsOf>[number]} */
  const part = (name, isDone, run, note = isDone ? t("course-done") : "") => ({
    ...{ label: t(`course-${name}`), go: t(`course-go-${name}`) },
    ...{ note, isDone, run },
  });
  const example = part("example", standing.example, () => app.open(route("example", lesson.id)));
  if (!entry.drill) return [example];
  const nearMiss = part("near-miss", standing["near-miss"], () => app.open(route("near-miss", lesson.id)));
  const count = t("course-drills-count", { done: standing.drills, total: DRILLS_A_LESSON });
  const drill = () => app.open(route("drill", lesson.id, firstSeed()));
  return [
    example,
    ...(lesson.reference ? [] : [nearMiss]),
    part("drills", standing.done, drill, standing.done ? undefined : count),
    part("puzzle", standing.puzzle, () => playPuzzle(app, subject)),
  ];
}

/** @type {(app: App, subject: Subject, visit: Visit) => Promise<Screen>} */
export async function lessonScreen(app, subject, { params, signal }) {
  const { t, store } = app;
  const { lesson, entry, title } = subject;
  const isAside = params[1] === ASIDE;
  recordPuzzles(store.records, await countedGames(store));

  /** @type {unknown} */
  let figure = html`<div class="board-room"></div>`;
  app.attempt(async () => {
    const { position, step, explanation } = await exampleOf(app, lesson, { signal });
    const { coordinates } = app.settings;
    const view = { ...proofView(position, explanation), shapes: shapesOf(explanation, 0), coordinates };
    const [{ title: shown }] = explanation.views;
    const isFirstChapter = CHAPTERS[0].lessons.includes(lesson);
    figure = html`${board({ ...view, label: t("course-example") }, t)}
      <figcaption>${shown ? html`<b>${shown}</b>` : nothing} ${explanation.conclusion.text}
        ${isFirstChapter ? squareNames(app, step.placements[0].cell) : nothing}</figcaption>`;
  });

  const print = entry.drill && {
    label: t("course-print"),
    run: () => app.open(`print/drills/${lesson.technique}`),
  };
  const why = lesson.reference ? entry.lesson : t(`teach-${lesson.id}-why`);
  const how = lesson.reference ? paragraphs(t(`spot-${lesson.id}`)) : steps(t(`teach-${lesson.id}-how`));
  const body = () => html`<article class="course-lesson">
    <section>
      ${hintName(app, subject)}<h3>${t("course-why")}</h3><div class="prose">${paragraphs(why)}</div>
    </section>
    <figure>${figure}</figure>
    <section>
      <h3>${t("course-how")}</h3><div class="prose">${how}</div>
      ${menu(t("course-practise"), [...(isAside ? [] : partsOf(app, subject)), print])}
    </section>
  </article>`;

  /** @returns {import("../../ui/buttons.js").Actions} */
  function ways() {
    if (isAside) return [{ label: t("course-frame-back"), primary: true, run: () => app.close() }];
    const next = partsOf(app, subject).find(({ isDone }) => !isDone);
    const onward = toNextLesson(app, lesson);
    const isDone = lessonStanding(store.records, lesson).done;
    const main = next ? { label: next.go, run: next.run } : onward;
    return [next && isDone && onward, { ...main, primary: true }];
  }
  const footer = () => html`<div class="onward">${buttons(ways())}</div>`;

  return { dialog: { title, body, footer, size: "wide" } };
}
