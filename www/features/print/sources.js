// Where the puzzles of a print come from.

import { engine } from "../../engine/client.js";
import { isAnnotated } from "../../game/annotations.js";
import { LEVELS } from "../../game/levels.js";
import { pencilOf, positionOf, puzzleOf } from "../../game/sheet.js";
import { levelName, titleOf } from "../../game/titles.js";
import { Problem } from "../../i18n/problem.js";
import { findCollection, readEntries } from "../../store/collections.js";

/**
 * @import { Position, Step, Technique } from "../../../dist/engine.js"
 * @import { CallOptions } from "../../engine/lane.js"
 * @import { Pencil } from "../../game/sheet.js"
 * @import { App } from "../feature.js"
 *
 * @typedef {object} Item
 * @property {Position} position
 * @property {string} label
 * @property {Pencil} [pencil]
 * @property {Step} [step] The answer to a drill.
 *
 * @typedef {{ level: string, first: number, work: boolean }} Choice
 * @typedef {object} Source
 * @property {string} title
 * @property {string} [task] What to do, where that is not to solve the puzzle.
 * @property {"level" | "first"} [asks] What else must be chosen.
 * @property {boolean} [isOne]
 * @property {boolean} [needsMarks]
 * @property {{ hasMarks: boolean }} [work] What the player has written, if anything.
 * @property {(index: number, choice: Choice, call: CallOptions) => Promise<Item | undefined>} item
 */

/** Consecutive seeds give different puzzles, even from a bank. */
const firstSeed = () => 1 + Math.floor(Math.random() * 999_000);

/** @type {Record<string, (app: App, id: string) => Source | Promise<Source>>} */
export const SOURCES = {
  puzzle({ onShow: { game, sheet }, t }) {
    const blank = { position: puzzleOf(sheet.givens), label: "" };
    const worked = { position: positionOf(sheet), pencil: pencilOf(sheet), label: "" };
    const hasMarks = sheet.complete || Boolean(worked.pencil.marks || worked.pencil.notes);
    const hasWork = hasMarks || isAnnotated(worked.pencil) || sheet.digits !== sheet.givens;
    // The other titles say only when and how a game arrived, which is nothing to a reader of the sheet.
    const isNamed = game.title || ["generated", "daily"].includes(game.origin.kind);
    return {
      title: isNamed ? titleOf(game, t) : t("print-default-title"),
      isOne: true,
      work: hasWork ? { hasMarks } : undefined,
      item: async (_, { work }) => (work ? worked : blank),
    };
  },

  new({ t }) {
    const start = firstSeed();
    return {
      title: t("print-default-title"),
      asks: "level",
      async item(index, { level }, call) {
        const { id, request } = LEVELS.find((each) => each.id === level) ?? LEVELS[0];
        const seed = String(start + index);
        const position = await engine.call("generate", [{ ...request, seed }], call);
        return { position, label: t("title-generated", { level: levelName(id, t), seed }) };
      },
    };
  },

  async collection({ store, t }, id) {
    const collection = await findCollection(store, id);
    if (!collection) throw new Problem("print-list-gone");
    const entries = await readEntries(store, id);
    return {
      title: collection.title,
      asks: "first",
      async item(index, { first }) {
        const start = entries.findIndex(({ number }) => number >= first);
        const entry = start < 0 ? undefined : entries[start + index];
        return (
          entry && {
            position: entry.position,
            pencil: { marks: entry.marks, notes: entry.notes },
            label: entry.name || t("print-number", { number: String(entry.number) }),
          }
        );
      },
    };
  },

  async drills(app, id) {
    const { t } = app;
    const name = (await app.techniques()).find((entry) => entry.id === id)?.name ?? id;
    const start = firstSeed();
    const technique = /** @type {Technique} */ (id);
    return {
      title: t("print-drills-title", { name }),
      task: t("print-drills-task", { name }),
      needsMarks: true,
      async item(index, _, call) {
        const { position, step } = await engine.call("drill", [{ technique, seed: start + index }], call);
        return { position, step, label: t("print-number", { number: String(index + 1) }) };
      },
    };
  },
};
