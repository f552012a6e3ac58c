// The parts of a playable puzzle, for the page and the element to arrange.

import { html, nothing } from "lit/html.js";
import boardCss from "../board/board.css?inline";
import { board } from "../board/board.js";
import { proofControls, proofPanel, proofVoice } from "../proof/panel.js";
import proofCss from "../proof/proof.css?inline";
import { buttons, iconButton, present, toolButton } from "../ui/buttons.js";
import { ICONS } from "../ui/icons.js";
import { progressBar } from "../ui/progress.js";
import { boardView } from "./board-view.js";
import { advance, nextAction } from "./hint-button.js";
import { askTrial } from "./hints.js";
import { pickSquare } from "./input.js";
import keypadCss from "./keypad.css?inline";
import { keypad } from "./keypad.js";
import playCss from "./play.css?inline";

/**
 * @import { BoardView } from "../board/picture.js"
 * @import { Action } from "../ui/buttons.js"
 * @import { Session } from "./session.js"
 * @import { Task } from "./tasks.js"
 * @import { Card } from "./types.js"
 *
 * @typedef {object} Surroundings
 * @property {unknown} [notice] Stands above the card.
 * @property {Action} [tools] A button beside Undo and Redo.
 * @property {boolean} [busy] Whether the host is loading something that was asked for.
 */

/** What a session's root must adopt. */
export const PLAY_STYLES = [boardCss, proofCss, keypadCss, playCss];

/** @type {(session: Session, view?: Partial<BoardView>) => unknown} */
export const playBoard = (session, view) =>
  board({ ...boardView(session), ...view }, session.t, (pick) => pickSquare(session, pick));

/** @type {(session: Session, task: Task) => Card} */
const waiting = (session, { label, progress }) => ({
  title: label,
  body: () => progressBar(label, progress),
  actions: [{ label: session.t("cancel"), run: () => session.show(null) }],
});

/** @type {(session: Session, card: Card, close: unknown, end: unknown) => unknown} */
function words(session, { title, text, body, player, away }, close, end) {
  const { host, t } = session;
  if (!player) {
    return html`<div class="words" tabindex="0" role="group" aria-label=${t("messages")}>
      ${close}${title ? html`<h2>${title}</h2>` : nothing}${text ? html`<p>${text}</p>` : nothing}${body?.()}
    </div>`;
  }
  const { onLesson } = host;
  return html`${title ? html`<small class="caption">${title}</small>` : nothing}
    ${proofPanel(player, {
      onLesson: onLesson && (() => onLesson(player.levels[0].step.technique)),
      onTrial: away ? undefined : () => askTrial(session),
      corner: close,
      end,
    })}`;
}

/** @type {(session: Session, card: Card, isOpen: boolean) => unknown} */
function cardPanel(session, card, isOpen) {
  const { t, tasks } = session;
  const canClose = card === session.opened;
  const close = canClose ? iconButton(t("close"), ICONS.close, () => session.show(null)) : nothing;
  const actions = card.player && card.player.stage !== "proof" ? [] : present(card.actions);
  const hasRow = card.controls || actions.length > 0;
  const row = hasRow ? html`<div class="actions">${card.controls?.()}${buttons(actions)}</div>` : nothing;
  // A proof's words have all the room, so what else can be done with it comes at their end.
  const [within, under] = card.player && !card.controls ? [row, nothing] : [nothing, row];
  return html`<div class="card ${isOpen ? "open" : ""}" data-kind=${card.kind ?? nothing}>
    ${words(session, card, close, within)}${under}
    <div class="sr" role="status">${tasks.current?.slow ? card.title : session.said}</div>
    ${proofVoice(card.player)}
  </div>`;
}

/**
 * The main button, with Undo and Redo or, while a proof is read, the buttons that play it.
 * @type {(session: Session, card: Card, surroundings: Surroundings) => unknown}
 */
function bar(session, { player, onShare }, { tools, busy }) {
  const { t, game, state } = session;
  const isPaused = state === "paused";
  const undo = { label: t("undo"), icon: ICONS.undo, run: () => session.undo() };
  const redo = { label: t("redo"), icon: ICONS.redo, run: () => session.redo() };
  const reading = player?.stage === "proof" && [
    proofControls(player),
    onShare ? toolButton({ label: t("share"), icon: ICONS.share, run: onShare }) : nothing,
  ];
  const writing = [
    toolButton(undo, isPaused || game.played === 0),
    toolButton(redo, isPaused || game.played === game.moves.length),
    tools ? toolButton(tools, isPaused) : nothing,
  ];
  return html`<div class="bar">
    <div class="bar-tools">${reading || writing}</div>
    <button class="primary" data-hint aria-busy=${Boolean(busy || session.tasks.current)}
      @click=${() => advance(session)}>${nextAction(session).label}</button>
  </div>`;
}

/**
 * The card, the keypad and the main button. It fills its parent, and the words have first claim on the height.
 * @type {(session: Session, surroundings?: Surroundings) => unknown}
 */
export function playSide(session, surroundings = {}) {
  const task = session.tasks.current;
  const card = task?.slow ? waiting(session, task) : session.card;
  const isOpen = Boolean(task?.slow) || card === session.opened;
  const isReading = card.away || card.player?.stage === "proof" || session.state !== "playing";
  let keys = isOpen ? "spare" : "needed";
  if (isReading) keys = "none";
  if (card.tool) keys = card.player ? "spare" : "needed";
  return html`<div class="side" data-keys=${keys}>
    ${surroundings.notice}${cardPanel(session, card, isOpen)}
    ${keys === "none" ? nothing : keypad(session)}${bar(session, card, surroundings)}
  </div>`;
}
