// Every way that a puzzle arrives as text: pasted, dropped, picked from a file, or in the page's address.

import { html, nothing } from "lit/html.js";
import { engine } from "../../engine/client.js";
import { fragmentIn } from "../../game/link.js";
import { CHAIN_TERM } from "../../grid/names.js";
import { Problem } from "../../i18n/problem.js";
import { isBackup } from "../../store/backup.js";
import { buttons } from "../../ui/buttons.js";
import { form, submitButton } from "../../ui/fields.js";
import { pickFile } from "../../ui/transfer.js";
import { openLink } from "./links.js";

/**
 * @import { Position } from "../../../dist/engine.js"
 * @import { CallOptions } from "../../engine/lane.js"
 * @import { App, Feature } from "../feature.js"
 * @typedef {{ title: string, kind: string }} Source
 */

/** The reader's own limit, checked here so that a larger file is never loaded. */
const MAX_MEGABYTES = 64;
/** A backup of 10,000 long games is larger than any list of puzzles. */
const MAX_BACKUP_MEGABYTES = 400;

/** @type {(app: App, input: string | Uint8Array, source: Source, call: CallOptions) => Promise<void>} */
async function parse(app, input, { title, kind }, call) {
  const parsed = await engine.call("parse", [input], call).catch((error) => {
    if (error.position || error.name === "AbortError") return /** @type {{ position?: Position }} */ (error);
    throw new Problem("import-refused", { cause: app.t.error(error) });
  });
  if (call.signal?.aborted) return;
  if (!("positions" in parsed))
    return parsed.position && app.admit({ position: parsed.position, title, origin: { kind } });
  const entries = parsed.positions.map((position, index) => ({ position, ...parsed.entries[index] }));
  if (entries.length > 1 || parsed.skipped.length > 0)
    return app.run("add-collection", {
      title,
      entries,
      reasons: parsed.skipped.map((error) => app.t.error(error)),
    });
  const [{ position, name, marks, notes }] = entries;
  const pencil = { ...(marks && { marks }), ...(notes && { notes }) };
  return app.admit({ position, pencil, title: name || title, origin: { kind } });
}

/** @type {(app: App, input: string | Uint8Array, source: Source) => Promise<void>} */
function read(app, input, source) {
  app.notify(null);
  return app.onShow.work(app.t("working-reading"), async (call) => {
    await app.attempt(() => parse(app, input, source, call));
    return null;
  });
}

/** A link, or a row of any layout of a grid. */
const PUZZLE = /:\/\/|[\d.]{18}|-{6}|([\d.]{1,9}[\s|,]{1,20}){8}[\d.]|^[\d.]{9}$/m;

/** @param {string} text */
const mayHoldChain = (text) => text.length < 20_000 && /[=+]/.test(text) && CHAIN_TERM.test(text);

/** Whether a text is a chain to check on this puzzle, with no puzzle of its own. @param {string} text */
const isChain = (text) => mayHoldChain(text) && !PUZZLE.test(text);

/** @type {Feature["commands"]} */
export const commands = {
  async "open-text"(app, /** @type {string} */ text) {
    if (isBackup(text)) return app.run("restore", text);
    if (isChain(text)) return app.run("paste-chain", text);
    const fragment = fragmentIn(text);
    if (fragment) return openLink(app, fragment);
    const before = app.session;
    await read(app, text, { title: "", kind: "pasted" });
    if (app.session !== before && mayHoldChain(text)) await app.run("post-chain", text);
  },

  async "open-file"(app, /** @type {File} */ file) {
    if (file.type.startsWith("image/")) return app.run("read-picture", file);
    const holdsGames = isBackup(await file.slice(0, 200).text());
    const limit = holdsGames ? MAX_BACKUP_MEGABYTES : MAX_MEGABYTES;
    if (file.size > limit * 2 ** 20) throw new Problem("import-too-large", { name: file.name, limit });
    if (holdsGames) return app.run("restore", await file.text());
    return read(app, new Uint8Array(await file.arrayBuffer()), { title: file.name, kind: "file" });
  },

  "open-address"(app, /** @type {string} */ fragment) {
    // A link that fails would otherwise fail again at every reload.
    app.keepAddress("");
    if (fragment.startsWith("h=")) return openLink(app, fragmentIn(`#${fragment}`) ?? fragment);
    const value = new URLSearchParams(fragment.replaceAll("+", "%2B")).get("p") ?? "";
    // Told that it is a link, the reader drops a full stop that ended the sentence around it.
    const text = /^[\d.]{81}[.,;:!?)\]]+$/.test(value) ? `#p=${value}` : value;
    return read(app, text, { title: "", kind: "shared" });
  },
};

/** @type {Feature["routes"]} */
export const routes = {
  open(app) {
    const { t } = app;
    const choose = { label: t("import-choose"), run: () => pickFile((file) => app.run("open-file", file)) };
    const fields = html`<p>${t("import-help")}</p>
      <textarea name="text" aria-label=${t("import-field")} rows="9" spellcheck="false" wrap="off" autofocus></textarea>
      ${matchMedia("(hover: hover)").matches ? html`<p class="muted">${t("import-keys")}</p>` : nothing}
      <div class="row">${submitButton(t("import-open"))}${buttons([choose])}</div>`;
    return {
      dialog: {
        title: t("import-title"),
        body: () => form(({ text }) => app.run("open-text", text), fields),
      },
    };
  },
};
