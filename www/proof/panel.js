// The words of a proof, and the controls that play it.

import { html, nothing } from "lit/html.js";
import { iconButton } from "../ui/buttons.js";
import { ICONS, icon } from "../ui/icons.js";
import { following, showConclusion } from "./follow.js";
import { runSummary } from "./player.js";

/**
 * @import { Line } from "./lines.js"
 * @import { Player } from "./player.js"
 *
 * @typedef {object} Extras
 * @property {() => void} [onLesson]
 * @property {() => void} [onTrial]
 * @property {unknown} [end] Follows the argument, and scrolls with it.
 * @property {unknown} [corner] Stays in the top corner as the words scroll.
 */

/** Moves further on than this from the one in hand are laid out only as they come into view. */
const NEAR_MOVES = 4;

/**
 * Keeps the focus in the panel if the control that had it is gone once the panel is redrawn.
 * @type {(action: () => unknown) => (event: Event) => Promise<void>}
 */
const acting = (action) => async (event) => {
  const control = /** @type {Element} */ (event.currentTarget);
  const words = /** @type {HTMLElement | null} */ (control.closest(".proof-words"));
  await action();
  requestAnimationFrame(() => control.isConnected || words?.focus({ preventScroll: true }));
};

/** @type {(player: Player, line: Line) => (event: PointerEvent) => void} */
const pointing = (player, line) => (event) => {
  if (event.pointerType !== "touch") player.point(event.type === "pointerleave" ? null : line);
};

/** @type {(player: Player, line: Line, kind: string) => unknown} */
function paragraph(player, line, kind) {
  const point = pointing(player, line);
  const whole = () => player.show(player.level.grid, null);
  return (
    line.text &&
    html`<p class=${kind} @pointermove=${point} @pointerleave=${point} @click=${whole}>${line.text}</p>`
  );
}

/** @type {(player: Player, line: Line, index: number) => unknown} */
function move(player, line, index) {
  const { t } = player;
  const { grid, move: present } = player.level;
  const point = pointing(player, line);
  const inner = html`<button class="proof-link" aria-label=${t("proof-open-inner", { move: index + 1 })}
    @click=${acting(() => player.enter(line))}>${t("proof-why")}</button>`;
  return html`<li class=${index > (present ?? Infinity) ? "ahead" : ""} ?data-far=${index > (present ?? 0) + NEAR_MOVES}
    aria-current=${index === present ? "step" : "false"} @pointermove=${point} @pointerleave=${point}>
    <button @click=${() => player.show(grid, index === present ? null : index)}>${line.text}</button>
    ${line.inner || line.proof ? inner : nothing}
  </li>`;
}

/** A chain as solvers write it, folded away. One press selects it all. @param {Player} player */
function forForums({ t, level }) {
  const { eureka, kind, conclusion } = level.explanation;
  if (!eureka || kind === "pattern" || conclusion.text === eureka) return nothing;
  return html`<details class="proof-aside"><summary>${t("proof-eureka")}</summary><code>${eureka}</code></details>`;
}

/** @type {(player: Player, extras: Extras) => unknown} */
function argument(player, { onTrial }) {
  const { t } = player;
  const { explanation, subject, grid } = player.level;
  const { opening, views, conclusion, aside, tooLong, size } = explanation;
  const tabs = views.map(
    ({ title }, index) =>
      html`<button aria-pressed=${index === grid} @click=${() => player.show(index, null)}>${title}</button>`,
  );
  const trial =
    onTrial && html`<button class="proof-link" @click=${onTrial}>${t("proof-use-trial")}</button>`;
  const warning = html`<p class="proof-notice">${t("proof-too-long", { size })} ${trial}</p>`;
  const grids = html`<div class="proof-grids" role="group" aria-label=${t("proof-grids")}>${tabs}</div>`;
  // In a run, a number would be taken for that of a step.
  const isNumbered = !("marks" in subject) && player.lines.length > 1;
  const moves = player.lines.map((line, index) => move(player, line, index));
  const argued = player.lines.filter((line) => !line.isFootnote).length;
  const footnotes = html`<p class="proof-subhead">${t("proof-grounds")}</p>
    <ol class="proof-aside">${moves.slice(argued)}</ol>`;
  return html`${tooLong && player.levels.length === 1 ? warning : nothing}
    ${player.premises.map(({ text }) => html`<p class="proof-notice">${t("proof-premise", { premise: text })}</p>`)}
    ${paragraph(player, opening, "")}
    ${views.length > 1 ? grids : nothing}
    <ol class=${isNumbered ? "numbered" : ""}>${moves.slice(0, argued)}</ol>
    ${paragraph(player, conclusion, "proof-conclusion")}
    ${argued < moves.length ? footnotes : nothing}
    ${aside ? paragraph(player, aside, "proof-aside") : nothing}
    ${forForums(player)}`;
}

/**
 * The buttons that play a proof back and forwards.
 * @param {Player} player
 */
export function proofControls(player) {
  const { t } = player;
  const { explanation, move } = player.level;
  if (player.stage !== "proof" || explanation.views.flatMap((view) => view.lines).length < 2) return nothing;
  return html`<div class="proof-controls">
    ${iconButton(t("proof-previous"), ICONS.back, () => player.back())}
    <span>${move === null ? t("proof-all") : `${move + 1}/${player.lines.length}`}</span>
    ${iconButton(t("proof-next"), ICONS.forward, () => player.forward())}
  </div>`;
}

/** Which step of a run this is, with a way back to the one before. @param {Player} player */
function placeInRun(player) {
  const { t, part, parts } = player;
  const back = acting(() => player.showPart(part - 1));
  return html`<span class="proof-place">
    ${part > 0 ? iconButton(t("proof-previous-part"), ICONS.back, back) : nothing}
    ${t("proof-part", { step: part + 1, steps: parts.length })}
  </span>`;
}

/** @type {(player: Player, extras: Extras) => unknown} */
function heading(player, { onLesson }) {
  const { stage, levels, parts, t } = player;
  if (stage === "nudge") return html`<strong>${t("proof-where")}</strong>`;
  const { title, summary } = player.level.explanation;
  const isOuter = levels.length === 1;
  const isRun = isOuter && parts.length > 1;
  const lesson = html`<button class="proof-link" @click=${onLesson}>${t("proof-lesson")}</button>`;
  return html`<strong>${title}</strong>
    ${isRun && stage === "proof" ? placeInRun(player) : nothing} ${onLesson && isOuter ? lesson : nothing}
    ${stage === "proof" && !isRun ? html`<small>${summary}</small>` : nothing}`;
}

/** Where to look. Once the technique is named, what is new comes first. @param {Player} player */
function nudge(player) {
  const { nudge, summary } = player.level.explanation;
  if (player.stage === "nudge") return html`<p>${nudge.text}</p>`;
  const run = runSummary(player);
  return html`<p>${summary} <span class="proof-aside">${nudge.text}</span></p>${run ? html`<p>${run}</p>` : nothing}`;
}

/** Stands in for the conclusion while that is out of sight, and leads to it. @param {Player} player */
function result(player) {
  if (player.stage !== "proof" || player.level.move !== null) return nothing;
  /** @param {Event} event */
  function show({ currentTarget }) {
    const words = /** @type {HTMLElement} */ (/** @type {Element} */ (currentTarget).previousElementSibling);
    showConclusion(words);
    words.focus({ preventScroll: true });
  }
  // Tab would scroll to the conclusion on its way here, and this would vanish with the focus.
  return html`<button class="proof-result" tabindex="-1" @click=${show}><span>${player.result}</span>${icon(ICONS.down)}</button>`;
}

/**
 * Fills its parent, and scrolls inside it. The heading scrolls too, so that a long sentence has all the room.
 * @param {Player} player
 * @param {Extras} extras
 */
export function proofPanel(player, extras = {}) {
  const { stage, levels, t } = player;
  const leave = acting(() => player.leave());
  const { corner = nothing } = extras;
  return html`<div class="proof" data-stage=${stage}>
    <div class="proof-words" tabindex="0" role="group" aria-label=${t("proof-argument")} ${following(player)}>
      ${corner === nothing ? nothing : html`<div class="proof-corner">${corner}</div>`}
      <div class="proof-head">
        ${levels.length > 1 ? iconButton(t("proof-outer"), ICONS.undo, leave) : nothing}
        <div class="proof-title">${heading(player, extras)}</div>
      </div>
      ${stage === "proof" ? [argument(player, extras), extras.end] : nudge(player)}
    </div>
    ${result(player)}
  </div>`;
}

/** Reads a proof aloud as it plays. Keep it on the page: a region that arrives with its words is often not read. @param {Player} [player] */
export const proofVoice = (player) => html`<div class="sr" aria-live="polite">${player?.announcement}</div>`;
