// The row of tools, and the keys of the one in hand.

import { html, nothing } from "lit/html.js";
import { remaining } from "../game/sheet.js";
import { DIGITS } from "../grid/geometry.js";
import { ICONS, icon } from "../ui/icons.js";
import { ERASER } from "./hand.js";
import { canHold, chooseTool, press } from "./input.js";

/** @import { Session } from "./session.js" */

const LONG_PRESS_MS = 500;
/** Only one key can be under a finger, so all keypads share this. */
const pressing = { timer: 0, long: false };

/**
 * A tap presses a key. A long press holds it as the brush, even while a square is chosen.
 * @type {(session: Session, key: number) => (event: PointerEvent) => void}
 */
const keyListener = (session, key) => (event) => {
  clearTimeout(pressing.timer);
  if (event.type === "click" && !(pressing.long && event.detail)) press(session, key);
  if (event.type !== "pointerdown") return;
  pressing.long = false;
  if (!canHold(session)) return;
  pressing.timer = window.setTimeout(() => {
    pressing.long = true;
    session.hand.hold(key);
    session.host.onChange();
  }, LONG_PRESS_MS);
};

/** @type {(session: Session, key: number, face: unknown, label?: string, spent?: boolean) => unknown} */
export function padKey(session, key, face, label, spent) {
  const listen = keyListener(session, key);
  return html`<button class=${spent ? "spent" : ""} data-key=${key} aria-label=${label ?? nothing}
    aria-pressed=${key === session.hand.brush ? "true" : nothing}
    @pointerdown=${listen} @pointerleave=${listen} @pointercancel=${listen} @click=${listen}>${face}</button>`;
}

/** @param {Session} session */
export function eraseKey(session) {
  const { t, tool } = session;
  if (!tool.eraser) return padKey(session, ERASER, icon(ICONS.erase), t("key-erase"));
  const word = t(tool.eraser);
  return padKey(session, ERASER, html`${icon("M5 13v5h14v-5")}<i>${word}</i>`, word);
}

/** It counts what is left only on a grid that is there to be filled. @type {(session: Session, digit: number) => unknown} */
function digitKey(session, digit) {
  if (session.host.endless) return padKey(session, digit, html`<b>${digit}</b>`);
  const left = remaining(session.sheet.digits, digit);
  const face = html`<b>${digit}</b><small data-left=${left || "✓"}></small>`;
  return padKey(session, digit, face, session.t("key-digit", { digit, left }), left === 0);
}

/** @param {Session} session */
function toolRow(session) {
  const { tools, hand, t } = session;
  if (tools.length < 2 || session.card.tool) return nothing;
  const choices = tools.map(
    (tool) =>
      html`<button aria-pressed=${tool === hand.tool} @click=${() => chooseTool(session, tool)}>
        ${t(tool.label ?? "")}
      </button>`,
  );
  return html`<div class="modes">${choices}</div>`;
}

/** It takes the form that fits the height which the words leave it. @param {Session} session */
export function keypad(session) {
  const { tool, t } = session;
  const row = toolRow(session);
  const keys = tool.pad?.(session) ?? [DIGITS.map((digit) => digitKey(session, digit)), eraseKey(session)];
  return html`<div class="keypad ${row === nothing ? "" : "with-modes"}" role="group" aria-label=${t("keypad")}>
    ${row}
    <div class="keys" data-mode=${tool.id}>${keys}</div>
  </div>`;
}
