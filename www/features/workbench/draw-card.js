// What is said beside a drawing: how to draw, why a link fails, or what the chain removes.

import { html } from "lit/html.js";
import { hasHandMarks, positionOf } from "../../game/sheet.js";
import { marksOffer, proofCard } from "../../play/hints.js";
import { outcome } from "../../play/phrases.js";
import { ICONS } from "../../ui/icons.js";
import { copy } from "../../ui/transfer.js";
import { answerOf } from "./checker.js";
import { nodeWords, penOf } from "./pen.js";

/**
 * @import { ChainVerdict, Step } from "../../../dist/engine.js"
 * @import { Session } from "../../play/session.js"
 * @import { Card } from "../../play/types.js"
 * @import { App } from "../feature.js"
 */

/**
 * The player's own step, which takes its chain off the grid and counts as no hint.
 * @type {(session: Session, step: Step) => void}
 */
function apply(session, step) {
  const { sheet, t } = session;
  if (hasHandMarks(sheet) && step.eliminations.length > 0) return session.show(marksOffer(session, () => {}));
  const { placements, eliminations } = step;
  const drawing = { ...sheet.drawing, links: [], sets: [] };
  session.play(
    { kind: "step", placements, eliminations, drawing },
    t("said-applied", { outcome: outcome(session, step) }),
  );
}

/** @type {(app: App, session: Session, verdict: ChainVerdict, step: Step, ending?: string) => Card} */
function soundCard(app, session, verdict, step, ending) {
  const { t, host } = session;
  const eureka = verdict.eureka && ending ? `${verdict.eureka}; ${ending}` : verdict.eureka;
  const position = positionOf(session.sheet);
  const canApply = host.allows?.({ kind: "step", ...step }) !== false;
  const next = canApply ? { label: t("apply"), run: () => apply(session, step) } : undefined;
  const explain = () =>
    session.work(t("working-step"), async () => {
      const card = await proofCard(session, position, step);
      return { ...card, help: "", next: next ?? { label: t("done"), run: () => session.show(null) } };
    });
  const copyEureka = async () => {
    await copy(eureka ?? "");
    app.notify({ text: t("draw-copied") });
  };
  return {
    title: verdict.name ?? "",
    text: t("draw-result", { outcome: outcome(session, step) }),
    body: () => html`<p class="eureka">${eureka}</p>`,
    view: {
      shapes: [
        ...step.eliminations.map((mark) => /** @type {const} */ ({ kind: "mark", ...mark, role: "remove" })),
        ...step.placements.map((mark) => /** @type {const} */ ({ kind: "mark", ...mark, role: "place" })),
      ],
    },
    actions: [
      { label: t("draw-explain"), run: explain },
      Boolean(eureka) && { label: t("draw-copy"), run: () => app.attempt(copyEureka) },
      host.onShare && { label: t("share"), icon: ICONS.share, run: () => host.onShare?.(position, step) },
    ],
    ...(next && { next }),
  };
}

/** @type {(session: Session, verdict: ChainVerdict) => Card} */
function unfinishedCard(session, { links, flaw, at }) {
  const { t } = session;
  const failing = links.filter(({ holds }) => !holds);
  if (failing.length === 0 && at) return { text: flaw ?? "", kind: "draw-refused" };
  if (failing.length === 0) return { title: links.at(-1)?.reason, text: flaw ?? "", kind: "draw-going" };
  const rows = failing.map(({ from, to, reason }) => {
    const [{ digit, squares }, other] = [nodeWords(session, from), nodeWords(session, to)];
    const link = t("draw-link", { digit, squares, other: other.digit, others: other.squares });
    return html`<p><small>${link}</small> ${reason}</p>`;
  });
  return {
    title: t("draw-failing", { count: failing.length }),
    ...(failing.length === 1 ? { text: failing[0].reason } : { body: () => rows }),
    kind: "draw-failing",
  };
}

/** @type {(session: Session) => Card} */
function helpCard(session) {
  const { t, sheet } = session;
  const { nib, line, isGrouping } = penOf(session);
  const { anchor, strong } = line;
  const fill = () =>
    hasHandMarks(sheet) ? session.show(marksOffer(session, () => {})) : session.play({ kind: "fill-marks" });
  const canFill = !sheet.complete && session.host.allows?.({ kind: "fill-marks" }) !== false;
  let text = t(`draw-help-${isGrouping ? "group" : nib}`);
  if (anchor && !isGrouping)
    text = t(strong ? "draw-from-strong" : "draw-from-weak", nodeWords(session, anchor));
  return {
    // On a phone the keys have only pictures.
    title: nib === "link" && !isGrouping ? undefined : t(`draw-key-${isGrouping ? "group" : nib}`),
    kind: "draw-help",
    text,
    body: () => html`<p class="keys-help">${t("draw-help-keys")}</p>`,
    actions: [canFill && { label: t("command-fill-marks"), run: fill }],
  };
}

/** @type {(app: App, session: Session) => Card} */
function cardFor(app, session) {
  const { verdict, ending, failure, isStale } = answerOf(session);
  const { nib, isGrouping, line } = penOf(session);
  if (failure) return { title: session.t("failed"), text: failure };
  if (verdict?.step && !isStale) return soundCard(app, session, verdict, verdict.step, ending);
  const last = session.sheet.drawing.links.at(-1);
  const isStarting = line.anchor && line.anchor !== last?.to;
  if (!verdict || verdict.step || nib !== "link" || isGrouping || isStarting) return helpCard(session);
  return unfinishedCard(session, verdict);
}

/**
 * On a grid such as a drill's, the host keeps its shapes and its main button until there is a chain to apply,
 * and its whole card once it takes no more moves.
 * @type {(app: App, session: Session) => Card | undefined}
 */
export function drawCard(app, session) {
  const { host, sheet } = session;
  if (host.allows?.({ kind: "draw", drawing: sheet.drawing }) === false) return undefined;
  const { next, view } = (session !== app.session && host.base?.()) || {};
  return { kind: "draw", next, view, ...cardFor(app, session) };
}
