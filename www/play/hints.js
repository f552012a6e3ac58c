// The hint button: from asking the engine, through the stages of a proof, to applying it.

import { engine } from "../engine/client.js";
import { hasHandMarks, positionOf } from "../game/sheet.js";
import { Player } from "../proof/player.js";
import { findHint } from "./hint-search.js";
import { withOtherForm } from "./other-form.js";
import { outcome } from "./phrases.js";
import { trouble } from "./trouble.js";

/**
 * @import { PaperHint, Position, Step } from "../../dist/engine.js"
 * @import { CallOptions } from "../engine/lane.js"
 * @import { Move } from "../game/moves.js"
 * @import { Session } from "./session.js"
 * @import { Card } from "./types.js"
 */

/** @type {(session: Session, move: Move & Pick<Step, "placements" | "eliminations">) => void} */
function conclude(session, move) {
  const cell = move.placements.at(-1)?.cell;
  if (cell !== undefined && !session.hand.brush) session.hand.choose(cell);
  const said = session.t("said-applied", { outcome: outcome(session, move) });
  session.play(move, said);
  // The player may have struck the same marks already, and then there was no move to put the card away.
  if (session.opened) {
    session.show(null);
    session.say(said);
  }
}

/**
 * Plays the conclusions of some steps as one move. Striking a candidate writes them all in, so it first asks about any
 * marks made by hand.
 * @type {(session: Session, steps: Step[]) => void}
 */
export function applySteps(session, steps) {
  const placements = steps.flatMap((step) => step.placements);
  const eliminations = steps.flatMap((step) => step.eliminations);
  const apply = () => conclude(session, { kind: "step", placements, eliminations });
  if (eliminations.length > 0 && hasHandMarks(session.sheet)) session.show(marksOffer(session, apply));
  else apply();
}

/** @type {(session: Session, apply: () => void) => Card["next"]} */
const lastAction = (session, apply) =>
  session.state === "playing"
    ? { label: session.t("apply"), run: apply }
    : { label: session.t("done"), run: () => session.show(null) };

/**
 * A card that plays a proof, and then offers to apply it.
 * @type {(session: Session, position: Position, step: Step, staged?: boolean) => Promise<Card & { player: Player }>}
 */
export async function proofCard(session, position, step, staged) {
  const { t } = session;
  const { settings, onChange, onShare } = session.host;
  const card = {
    player: await Player.open({ position, step, settings, t, onChange, staged }),
    onShare: onShare && (() => onShare(position, step)),
    next: lastAction(session, () => applySteps(session, [step])),
  };
  return withOtherForm(session, { position, step, card }, (other) => proofCard(session, position, other));
}

/**
 * Asks before the candidates are written in. Marks made by hand may be unfinished, so they count as
 * eliminations only if the player says so.
 * @type {(session: Session, resume: () => void) => Card}
 */
export function marksOffer(session, resume) {
  const { t } = session;
  /** @param {"fill-marks" | "trust-marks"} kind */
  const choose = (kind) => () => {
    session.play({ kind });
    resume();
  };
  const own = hasHandMarks(session.sheet);
  return {
    title: t("marks-offer-title"),
    text: t(own ? "marks-offer-own" : "marks-offer-none"),
    actions: [own && { label: t("marks-offer-trust"), run: choose("trust-marks") }],
    next: { label: t("marks-offer-fill"), run: choose("fill-marks") },
  };
}

/** @type {(session: Session) => Card} */
const nothingLeft = ({ t }) => ({ title: t("nothing-left-title"), text: t("nothing-left-text") });

/**
 * A card that plays a run on a grid without candidates, and then offers its digit.
 * @type {(session: Session, hint: PaperHint, staged: boolean) => Promise<Card>}
 */
async function paperCard(session, { parts, writing }, staged) {
  const { t } = session;
  const { settings, onChange, onShare } = session.host;
  const retell = () => findHint(session, {}).then((found) => ("parts" in found ? found.parts : parts));
  const player = await Player.openRun(parts, { settings, t, onChange, staged, retell });
  return {
    player,
    onShare: onShare && (() => onShare(player.levels[0].position, player.levels[0].step)),
    next: lastAction(session, () => conclude(session, { kind: "paper", ...writing })),
  };
}

/**
 * Offers all the candidates for a run that is too long to hold, or the run all the same.
 * @type {(session: Session, hint: PaperHint, resume: () => void) => Card}
 */
function longRunOffer(session, hint, resume) {
  const { t } = session;
  const offer = marksOffer(session, resume);
  const run = () => session.work(t("working-hint"), () => paperCard(session, hint, false));
  return {
    ...offer,
    title: t("proof-run-too-long"),
    actions: [...(offer.actions ?? []), { label: t("proof-run-anyway"), run }],
  };
}

/** @param {Session} session */
export function askHint(session) {
  const again = () => askHint(session);
  session.work(session.t("working-hint"), async (call) => {
    const found = await findHint(session, call);
    if ("parts" in found)
      return found.tooLong ? longRunOffer(session, found, again) : paperCard(session, found, true);
    if (found.kind === "solved") return nothingLeft(session);
    if (found.kind !== "step") return (await trouble(session, again, call)) ?? stuck(session);
    const position = positionOf(session.sheet);
    const card = await proofCard(session, position, found.step, true);
    const needsMarks = card.player.explanation.needsMarks || found.step.eliminations.length > 0;
    return needsMarks && !position.candidates ? marksOffer(session, again) : card;
  });
}

/** @type {(session: Session) => Card} */
export const stuck = (session) => ({
  title: session.t("stuck-title"),
  text: session.t(session.game.allowMany ? "stuck-many" : "stuck-text"),
  next: { label: session.t("trial"), run: () => askTrial(session) },
});

/**
 * Runs a search from the present position, unless a mistake or a broken puzzle must be seen to first.
 * @type {(session: Session, label: string, search: (position: Position, call: CallOptions) => Promise<Card | null>) => void}
 */
export function ask(session, label, search) {
  const again = () => ask(session, label, search);
  session.work(label, async (call) =>
    session.state === "finished"
      ? nothingLeft(session)
      : ((await trouble(session, again, call)) ?? search(positionOf(session.sheet), call)),
  );
}

/** @param {Session} session */
export const askTrial = (session) =>
  ask(session, session.t("working-trial"), async (position, call) =>
    proofCard(session, position, await engine.call("trialAndError", [position, session.options], call)),
  );
