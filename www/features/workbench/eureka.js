// A chain that comes as text: it is checked, and drawn on the grid.

import { html, nothing } from "lit/html.js";
import { engine } from "../../engine/client.js";
import { positionOf } from "../../game/sheet.js";
import { Problem } from "../../i18n/problem.js";
import { chooseTool, toolOf } from "../../play/input.js";
import { form, submitButton } from "../../ui/fields.js";
import { answerOf, endingOf, keepVerdict } from "./checker.js";
import { penOf } from "./pen.js";
import { firstChain } from "./post.js";

/**
 * @import { ChainVerdict } from "../../../dist/engine.js"
 * @import { Session } from "../../play/session.js"
 * @import { Dialog } from "../../ui/dialog.js"
 * @import { App } from "../feature.js"
 * @typedef {{ text: string, verdict: ChainVerdict }} Unread A text with a flaw.
 */

/**
 * Draws a chain in place of the links that are there, if it can be read.
 * @type {(session: Session, text: string) => Promise<Unread | undefined>}
 */
async function draw(session, text) {
  const tool = toolOf(session, "draw");
  if (!tool || session.state !== "playing") throw new Problem("chain-not-here");
  const { coordinates } = session.settings;
  const { sheet } = session;
  const verdict = await engine.call("checkChain", [positionOf(sheet), text, { coordinates }]);
  if (verdict.links.length === 0) return { text, verdict };
  const links = verdict.links.map(({ from, to, strong }) => ({ from, to, strong }));
  const sets = verdict.sets.map((cells) => ({ cells }));
  const ending = await endingOf(positionOf(sheet), verdict);
  const isCurrent = session.sheet === sheet;
  session.play({ kind: "draw", drawing: { ...session.sheet.drawing, links, sets } });
  if (isCurrent) keepVerdict(session, { verdict, ending, text });
  penOf(session).choose("link");
  penOf(session).lift();
  session.show(null);
  chooseTool(session, tool);
  session.say(verdict.name ?? verdict.flaw ?? "");
}

/** @type {(app: App, text: string) => Promise<void>} */
export async function pasteChain(app, text) {
  const unread = await draw(app.onShow, text);
  // It may have come through Paste, whose dialogs would hide it.
  app.uncover();
  if (unread) app.open("chain", unread);
}

/**
 * Draws the first chain of a post whose grid has just been opened. Nobody asked for it, so it replaces no links, and
 * text that is no chain is passed over.
 * @type {(app: App, post: string) => Promise<void>}
 */
export async function drawPosted({ session }, post) {
  const chain = firstChain(post);
  if (chain && session.state === "playing" && session.sheet.drawing.links.length === 0)
    await draw(session, chain);
}

const chainField = () =>
  /** @type {HTMLTextAreaElement | null} */ (document.querySelector("textarea[name=chain]"));

/** Selects the flaw in the field. The engine counts characters, and a field UTF-16 units. @param {Unread} unread */
function pointAtFlaw({ text, verdict: { at } }) {
  const field = chainField();
  /** @param {number} count */
  const units = (count) => [...text].slice(0, count).join("").length;
  field?.focus();
  if (at) field?.setSelectionRange(units(at.start), units(at.end));
}

/** @type {(app: App, pasted?: Unread) => Dialog} */
export function chainDialog(app, pasted) {
  const { t, onShow: session } = app;
  const { text, verdict } = pasted ?? answerOf(session);
  const first = text ?? verdict?.eureka ?? "";
  let unread = text !== undefined && verdict?.flaw ? { text, verdict } : undefined;
  requestAnimationFrame(() => (unread ? pointAtFlaw(unread) : chainField()?.select()));
  /** @param {Record<string, string>} values */
  const submit = ({ chain }) =>
    app.attempt(async () => {
      unread = await draw(session, chain.replaceAll("\r\n", "\n"));
      if (unread) pointAtFlaw(unread);
      else app.close();
    });
  const fields = () =>
    html`<p>${t("chain-help")}</p>
      <textarea name="chain" aria-label=${t("chain-field")} rows="5" spellcheck="false" autocapitalize="off"
        placeholder="(4=7)r5c5 - (7)r6c4 = (7)r6c8 - (7=4)r4c8" .value=${first} autofocus></textarea>
      <p class="flaw" role="alert">${unread?.verdict.flaw ?? nothing}</p>
      <div class="row">${submitButton(t("chain-draw"))}</div>`;
  return { title: t("command-chain"), body: () => form(submit, fields()), size: "beside" };
}
