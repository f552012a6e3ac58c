// A pattern that nearly holds. The player finds what spoils it.

import { html } from "lit/html.js";
import { engine } from "../../engine/client.js";
import { newGame } from "../../game/game.js";
import { seedOf } from "../../game/lessons.js";
import { squareName } from "../../grid/names.js";
import { recordPart } from "../../store/course.js";
import { choosingTool } from "./choosing.js";
import { stage } from "./stage.js";
import { firstSeed, leave, nextSeed, route } from "./ways.js";

/**
 * @import { Shape } from "../../../dist/engine.js"
 * @import { Card, Tool } from "../../play/types.js"
 * @import { App, Screen, Visit } from "../feature.js"
 * @import { Subject } from "./subject.js"
 */

/** @type {(app: App, subject: Subject, visit: Visit) => Promise<Screen | null>} */
export async function nearMissScreen(app, { lesson }, visit) {
  if (lesson.reference) return null;
  const { t, settings } = app;
  const {
    params: [, seed = seedOf(lesson)],
  } = visit;
  return stage(app, visit, async (call) => {
    const request = { technique: lesson.technique, seed };
    const style = { coordinates: settings.coordinates };
    const { position, step, spoiler, shapes, claim, flaw } = await engine.call(
      "nearMiss",
      [request, style],
      call,
    );
    // A naked single has only the one square, so the question is the digit.
    const asksDigit = step.technique === "naked-single";
    /** @type {Shape[]} */
    const exposed = [
      ...shapes.filter(({ kind }) => !asksDigit || kind !== "digit"),
      { kind: "squares", cells: [spoiler.cell], role: "broken" },
      { kind: "mark", ...spoiler, role: "fin" },
    ];
    const sought = step.technique === "hidden-single" ? "place" : "square";
    let asking = t(`near-miss-ask-${asksDigit ? "digit" : sought}`);
    /** @type {number[]} */
    let tried = [];
    let ending = "";

    /** @param {string} title */
    function end(title) {
      ending = title;
      recordPart(app.store.records, lesson, "near-miss");
      session.say(`${title}\n${flaw}`);
    }

    /** @type {(isRight: boolean, otherwise: string) => void} */
    function answer(isRight, otherwise) {
      if (ending) return;
      if (isRight) return end(t("near-miss-found"));
      asking = otherwise;
      session.say(asking);
    }

    /** @param {number} cell */
    function chooseSquare(cell) {
      tried = [cell];
      answer(cell === spoiler.cell, t(`near-miss-not-${sought}`, { square: squareName(cell, settings) }));
    }

    /** @type {Tool} */
    const keys = {
      id: "answer",
      press(_, digit) {
        if (digit > 0) answer(digit === spoiler.digit, t("near-miss-not-digit", { digit }));
      },
    };
    const tool = asksDigit ? keys : choosingTool(chooseSquare);

    /** @returns {Card} */
    const question = () => ({
      title: t("course-near-miss"),
      body: () => html`<p>${claim} <b>${asking}</b></p>`,
      view: { shapes, selected: tried },
      tool: asksDigit ? tool : undefined,
      next: { label: t("near-miss-show"), run: () => end(t("near-miss-shown")) },
    });

    const another = () => app.replace(route("near-miss", lesson.id, nextSeed(seed)));
    const drills = () => app.replace(route("drill", lesson.id, firstSeed()));
    /** @returns {Card} */
    const solution = () => ({
      title: ending,
      text: flaw,
      body: () => html`<p>${t(`teach-${lesson.id}-trap`)}</p>`,
      view: { shapes: exposed },
      actions: [leave(app), { label: t("near-miss-another"), run: another }],
      next: { label: t("course-go-drills"), run: drills },
    });

    /** @returns {Card} */
    function base() {
      const card = ending ? solution() : question();
      const view = { candidates: position.candidates, ...card.view };
      return { kind: "course", away: true, actions: [leave(app)], ...card, view };
    }
    const session = app.newSession({ game: newGame(position), tools: [tool], base, endless: true });
    session.said = `${claim} ${asking}`;
    return session;
  });
}
