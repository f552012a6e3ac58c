// The modes that stand still: `step` shows one proof, and `diagram` a grid with whatever its author has put on it.

import { nothing } from "lit/html.js";
import { board, stillBoard } from "../board/board.js";
import { annotationsOf, isAnnotated } from "../game/annotations.js";
import { proofControls, proofPanel, proofVoice } from "../proof/panel.js";
import { Player } from "../proof/player.js";
import { loadWhole, printedProof } from "../proof/print.js";
import { firstStep } from "./path.js";

/**
 * @import { BoardView } from "../board/picture.js"
 * @import { Stop } from "./path.js"
 * @import { Context, Scene } from "./types.js"
 */

/** @type {(context: Context, view: BoardView) => unknown} */
const readOnly = ({ settings, t }, view) =>
  board({ ...view, coordinates: settings().coordinates, label: t()("embed-diagram") }, t());

/** @type {(context: Context) => Promise<Scene>} */
export async function diagramScene(context) {
  const { position, pencil = {}, settings } = context;
  const view = { ...position, ...pencil, candidates: position.candidates ?? pencil.marks };
  return {
    board: () => readOnly(context, view),
    printed: () => stillBoard({ ...view, coordinates: settings().coordinates }),
    subject: () => ({ position, pencil }),
  };
}

/** @type {(context: Context, stop: Stop) => Promise<Scene>} */
export async function proofScene(context, stop) {
  const { settings, onChange, t } = context;
  // The author drew on the grid that the element was given, and on no later one.
  const pencil = stop.position === context.position ? (context.pencil ?? {}) : {};
  const annotations = annotationsOf(pencil);
  const player = await Player.open({ ...stop, settings, t: t(), onChange });
  /** @type {import("../proof/print.js").Whole | undefined} It takes a call for each inner proof, so the screen does not wait. */
  let whole;
  const loadPrint = () =>
    context.attempt(async () => {
      whole = await loadWhole({ ...stop, settings, t: t() });
      onChange();
    });
  const drawn = () => stillBoard({ ...stop.position, ...annotations, coordinates: settings().coordinates });
  loadPrint();
  return {
    board: () => readOnly(context, { ...stop.position, ...player.view(), ...annotations }),
    panel: () => [proofPanel(player), proofVoice(player)],
    controls: () => proofControls(player),
    printed: () => [isAnnotated(pencil) || !whole ? drawn() : nothing, whole && printedProof(whole, t())],
    subject: () => ({ ...stop, pencil }),
    key: (event) => player.key(event),
    async refresh() {
      await player.refresh(t());
      loadPrint();
    },
  };
}

/** @type {(context: Context) => Promise<Scene>} */
export async function stepScene(context) {
  const { position, step, technique, options } = context;
  return proofScene(context, step ? { position, step } : await firstStep(position, technique, options));
}
