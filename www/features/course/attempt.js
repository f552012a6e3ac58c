// One go at an exercise: the task, Hint, Check, and what is said of the answer.

import { html } from "lit/html.js";
import { newGame } from "../../game/game.js";
import { lessonOf } from "../../game/lessons.js";
import { candidates, candidatesAt } from "../../game/sheet.js";
import { bit, digitAt } from "../../grid/geometry.js";
import { proofCard } from "../../play/hints.js";
import { present } from "../../ui/buttons.js";
import { leave, lookUp } from "./ways.js";

/**
 * @import { Move } from "../../game/moves.js"
 * @import { Session } from "../../play/session.js"
 * @import { Card } from "../../play/types.js"
 * @import { Action, Actions } from "../../ui/buttons.js"
 * @import { App } from "../feature.js"
 * @import { Exercise, Marking } from "./exercises.js"
 *
 * @typedef {{ text?: string, actions?: Actions, next: Action }} Sequel
 *
 * @typedef {object} Occasion What the exercise is set for.
 * @property {string} title
 * @property {Actions} actions Offered beside the task, until there is an answer.
 * @property {(unaided: boolean) => Sequel} onRight Called once.
 * @property {() => void} [onHelp] A hint was taken, or an answer was wrong.
 * @property {Action} [pass] Makes it a test: there are no hints, and this stands in for one and follows a wrong answer.
 * @property {boolean} [guided] Whether the task also says where to look.
 */

/** @type {(session: Session, move: Move) => boolean} */
function isAllowed(
  {
    game: {
      sheets: [start],
    },
  },
  move,
) {
  if (!("cells" in move) || move.kind === "colour") return true;
  if (move.cells.some((cell) => digitAt(start.digits, cell))) return false;
  const isStriking = move.kind === "mark" && start.complete;
  return !isStriking || move.cells.some((cell) => candidatesAt(start, cell) & bit(move.digit));
}

/** @type {(app: App, exercise: Exercise, occasion: Occasion) => Session} */
export function attempt(app, exercise, { title, actions, onRight, onHelp, pass, guided }) {
  const { t } = app;
  const { position } = exercise;
  const nudge = guided ? exercise.nudge : undefined;
  let isHelped = false;
  /** @type {Card | undefined} */
  let verdict;

  function noteHelp() {
    isHelped = true;
    onHelp?.();
  }

  const again = { label: t("drill-try-again"), run: () => session.show(null) };
  const hint = {
    label: t("hint"),
    run: () =>
      session.work(t("working-step"), async () => {
        noteHelp();
        const card = await exercise.hint(session);
        // The task has said where to look already.
        if (nudge) card.player?.advance();
        return { ...card, next: again };
      }),
  };

  /** @param {NonNullable<Card["view"]>["shapes"]} more */
  function viewWith(more = []) {
    const view = exercise.view(session);
    return { ...view, shapes: [...(view.shapes ?? []), ...more] };
  }

  /**
   * The card that ends the attempt. The grid stays as the player left it, and takes no more moves.
   * @param {Card} card
   */
  function conclude(card) {
    const view = { candidates: candidates(session.sheet), ...card.view };
    verdict = { ...card, view, away: true, actions: [leave(app), ...(card.actions ?? [])] };
    // The search's own card is put away first, and that clears what is said.
    setTimeout(() => session.say([card.title, card.text].join("\n")));
    return null;
  }

  /** @param {Marking} marking */
  function praise({ step, shapes }) {
    const { text, actions = [], next } = onRight(!isHelped);
    const why = step && {
      label: t("drill-show-why"),
      run: () =>
        session.work(t("working-step"), async () => ({
          ...(await proofCard(session, position, step)),
          next,
        })),
    };
    const view = viewWith(shapes);
    return conclude({ kind: "right", title: t("drill-right"), text, view, actions: [why, ...actions], next });
  }

  /** @type {(marking: Marking) => Card | null} */
  function correct({ verdict, text, shapes }) {
    const card = { title: t(`drill-${verdict}`), text, view: viewWith(shapes) };
    if (verdict === "partial")
      return { ...card, actions: [!pass && hint], next: { ...again, label: t("placement-next") } };
    if (pass) return conclude({ ...card, next: { ...pass, label: t("placement-next") } });
    noteHelp();
    function retry() {
      exercise.retract?.(session);
      again.run();
    }
    return { ...card, actions: [hint], next: { ...again, run: retry } };
  }

  const check = {
    label: t("drill-check"),
    run: () =>
      session.work(t("working-checking"), async (call) => {
        const marking = await exercise.mark(session, call);
        return marking.verdict === "right" ? praise(marking) : correct(marking);
      }),
  };

  const wording = nudge?.task ?? exercise.task;

  /** Its actions are links beside the title, since a small phone has no room for a row of them. @returns {Card} */
  function task() {
    const isAnswered = exercise.isAnswered(session);
    const links = present([...(isAnswered ? [pass ?? hint] : actions), leave(app)]).map(
      ({ label, run }) => html`<button class="link" @click=${run}>${label}</button>`,
    );
    return {
      body: () => html`<div class="task"><h2>${title}</h2>${links}</div><p>${wording}</p>`,
      view: viewWith(nudge?.shapes),
      next: isAnswered ? check : (pass ?? hint),
    };
  }

  /** @type {Session} */
  const session = app.newSession({
    game: newGame(position),
    tools: exercise.tools,
    endless: true,
    onLesson: (technique) => lookUp(app, lessonOf(technique)),
    allows: (move) => !verdict && isAllowed(session, move),
    base: () => verdict ?? task(),
  });
  session.said = `${title}\n${wording}`;
  if (exercise.cell !== undefined) session.hand.choose(exercise.cell);
  return session;
}
