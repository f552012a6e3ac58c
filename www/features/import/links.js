// Opening Hence's own links.

import { html, nothing } from "lit/html.js";
import { engine } from "../../engine/client.js";
import { annotationsOf, isAnnotated } from "../../game/annotations.js";
import { keepCaption } from "../../game/captions.js";
import { readExtras } from "../../game/link.js";
import { proofCard } from "../../play/hints.js";

/**
 * @import { Style } from "../../../dist/engine.js"
 * @import { App } from "../feature.js"
 */

/** More characters than this above a proof would leave a phone no room for its words. */
const LONGEST_HEADING = 120;

/**
 * Shows the game in a link's notation and coordinates, until the reader chooses others. Their settings are untouched.
 * @type {(app: App, style: Style) => void}
 */
function borrowStyle(app, style) {
  const { notation, coordinates } = app.settings;
  const isUnchanged = () => app.settings.notation === notation && app.settings.coordinates === coordinates;
  app.session.host.settings = () => (isUnchanged() ? { ...app.settings, ...style } : app.settings);
  app.redraw();
}

/** @type {(app: App, fragment: string) => Promise<void>} */
export async function openLink(app, fragment) {
  const { t } = app;
  const { pencil, caption, style } = readExtras(fragment);
  const { position, step } = await engine.call("fromLink", [fragment]);
  keepCaption({ position, step }, caption);
  // Beside marks made by hand, the candidates are only what a hint's earlier steps struck, and belong to the proof.
  const onPaper = pencil.marks ? { ...position, candidates: null } : position;
  const puzzle = { position: onPaper, pencil, origin: { kind: "shared" } };
  const warning = isAnnotated(pencil) ? t("link-unchecked") : "";
  if (!step && !caption && !warning) {
    const before = app.session;
    await app.admit(puzzle);
    return void (app.session !== before && borrowStyle(app, style));
  }
  // A proof or a diagram is something to read, so the address keeps it until a move is made.
  app.showGame({ ...app.freshGame(puzzle), repeat: true });
  app.keepAddress(fragment);
  borrowStyle(app, style);
  const { session } = app;
  const body = () => (warning ? html`<p class="muted">${warning}</p>` : nothing);
  const captionCard = { title: t("link-diagram"), text: caption, body };
  if (!step) return session.show(captionCard);
  /** @param {string} title */
  const showProof = (title) =>
    session.work(t("working-step"), async () => ({
      ...(await proofCard(session, position, step)),
      title,
      view: annotationsOf(pencil),
    }));
  const heading = [caption, warning].filter(Boolean).join("\n");
  if (heading.length <= LONGEST_HEADING) await showProof(heading);
  else session.show({ ...captionCard, next: { label: t("proof-show-why"), run: () => showProof(warning) } });
}
