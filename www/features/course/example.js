// The worked example: one sentence to a frame, with the picture growing as the argument does.

import { html } from "lit/html.js";
import { newGame } from "../../game/game.js";
import { proofView, shapesOf, shapesOfLines } from "../../proof/lines.js";
import { recordPart } from "../../store/course.js";
import { stage } from "./stage.js";
import { exampleOf } from "./subject.js";
import { firstSeed, leave, route } from "./ways.js";

/**
 * @import { Explanation } from "../../../dist/engine.js"
 * @import { Shape } from "../../board/shapes.js"
 * @import { App, Screen, Visit } from "../feature.js"
 * @import { Subject } from "./subject.js"
 */

/** @param {{ text: string }[]} lines */
const textsOf = (lines) => lines.map(({ text }) => text).filter(Boolean);

/**
 * Each has its sentence, and the earlier ones of the same case.
 * @type {(explanation: Explanation) => { text: string, earlier?: string[], shapes: Shape[] }[]}
 */
function framesOf(explanation) {
  const { nudge, opening, views, conclusion } = explanation;
  const moves = views.flatMap(({ lines }) =>
    lines.map((line, index) => ({
      text: line.text,
      earlier: textsOf([opening, ...lines.slice(0, index)]),
      shapes: shapesOfLines([opening, ...lines.slice(0, index + 1)], line),
    })),
  );
  // The opening names the houses that the nudge showed, and a beginner cannot yet find them by number.
  const houses = shapesOfLines([nudge]).filter(({ kind }) => kind === "house");
  const opened = shapesOfLines([opening]);
  const frames = [
    { text: nudge.text, shapes: shapesOfLines([nudge]) },
    {
      text: opening.text,
      shapes: opened.some(({ kind }) => kind === "house") ? opened : [...houses, ...opened],
    },
    ...moves,
    {
      text: conclusion.text,
      earlier: textsOf([opening, ...(views.length === 1 ? views[0].lines : [])]),
      shapes: shapesOf(explanation, views.length - 1),
    },
  ];
  return frames.filter(({ text }) => text);
}

/** @type {(app: App, subject: Subject, visit: Visit) => Promise<Screen>} */
export const exampleScreen = async (app, { lesson, entry, title }, visit) =>
  stage(app, visit, async (call) => {
    const { t } = app;
    const { position, explanation } = await exampleOf(app, lesson, call);
    const frames = framesOf(explanation);
    let shown = 0;

    /** @param {number} index */
    function show(index) {
      shown = index;
      if (index === frames.length - 1) recordPart(app.store.records, lesson, "example");
      session.say(frames[index].text);
    }

    function onward() {
      if (shown + 1 < frames.length) return { label: t("course-frame-next"), run: () => show(shown + 1) };
      if (!entry.drill) return { label: t("done"), run: () => app.close() };
      const [part, next] = lesson.reference
        ? ["drills", route("drill", lesson.id, firstSeed())]
        : ["near-miss", route("near-miss", lesson.id)];
      return { label: t(`course-go-${part}`), run: () => app.replace(next) };
    }

    const base = () => ({
      kind: "course",
      away: true,
      title: t("course-frame", { lesson: title, number: shown + 1, total: frames.length }),
      body: () => html`<div class="earlier">${frames[shown].earlier?.map((text) => html`<p>${text}</p>`)}</div>
        <p>${frames[shown].text}</p>`,
      view: { ...proofView(position, explanation), shapes: frames[shown].shapes },
      actions: [leave(app), shown > 0 && { label: t("course-frame-back"), run: () => show(shown - 1) }],
      next: onward(),
    });
    const session = app.newSession({ game: newGame(position), base, endless: true });
    session.said = `${base().title}\n${frames[0].text}`;
    return session;
  });
