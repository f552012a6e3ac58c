// The `walkthrough` mode: each proof on the way to the solution.

import { html } from "lit/html.js";
import { ICONS, icon } from "../ui/icons.js";
import { walk } from "./path.js";
import { diagramScene, proofScene } from "./proofs.js";
import { slider } from "./slider.js";

/** @import { Context, Scene, Subject } from "./types.js" */

/**
 * It shows as soon as its first step is found, and the others are added as they come.
 * @type {(context: Context) => Promise<Scene>}
 */
export async function walkthroughScene(context) {
  const path = walk(context.position, context.options);
  /** @type {Subject[]} Once the way is known, the last is the solution. */
  const stops = [];
  const isKnown = () => !stops[stops.length - 1].step;

  async function extend() {
    const { value, done } = await path.next();
    stops.push(value);
    return !done;
  }

  /** @param {number} index */
  async function open(index) {
    const { position, step } = stops[index];
    const scene = step
      ? proofScene(context, { position, step })
      : diagramScene({ ...context, position, pencil: {} });
    return { index, scene: await scene };
  }

  await extend();
  let shown = await open(0);
  let wanted = 0;
  context.attempt(async () => {
    while (await extend()) context.onChange();
    context.onChange();
  });

  /** @param {number} index */
  const go = (index) =>
    context.attempt(async () => {
      if (!stops[index]) return;
      wanted = index;
      const opened = await open(index);
      if (wanted !== index) return;
      shown = opened;
      context.onChange();
      context.emit("move", stops[index].position);
      if (!stops[index].step) context.emit("finish", stops[index].position);
    });

  function stepper() {
    const t = context.t();
    const last = stops.length - 1;
    const step = shown.index + 1;
    const counted = isKnown()
      ? t("embed-step", { step, steps: last })
      : t("embed-step-so-far", { step, steps: last + 1 });
    return html`<div class="steps" aria-busy=${!isKnown()}>
      <button aria-label=${t("embed-previous-step")} aria-disabled=${wanted === 0}
        @click=${() => go(wanted - 1)}>${icon(ICONS.back)}</button>
      ${slider(stops[shown.index].step ? counted : t("embed-solved"), wanted, last, go)}
      <button class="primary" aria-label=${t("embed-next-step")} aria-disabled=${wanted === last}
        @click=${() => go(wanted + 1)}>${icon(ICONS.forward)}</button>
    </div>`;
  }

  const solved = () =>
    html`<p class="message" role="status">${context.t()("embed-solved-in", { steps: shown.index })}</p>`;
  return {
    board: () => shown.scene.board(),
    panel: () => [stepper(), shown.scene.panel?.() ?? solved()],
    controls: () => shown.scene.controls?.(),
    printed: () => shown.scene.printed(),
    subject: () => shown.scene.subject(),
    key: (event) => shown.scene.key?.(event) ?? false,
    refresh: () => shown.scene.refresh?.(),
  };
}
