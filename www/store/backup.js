// One file that holds all that is on the device, and the way back from it.

import * as v from "valibot";
import { historyOf, readSave } from "../game/save.js";
import { pencil, position } from "../game/schema.js";
import { Problem } from "../i18n/problem.js";
import { addCollection, listCollections, readEntries } from "./collections.js";
import { faultOf } from "./local.js";
import { unreadable } from "./release-1.js";
import { mergeRecord } from "./scores.js";
import { RELEASE_1 } from "./store.js";

/**
 * @import { Save } from "../game/save.js"
 * @import { Store } from "./store.js"
 *
 * @typedef {object} Restored
 * @property {number} added Games that are new here.
 * @property {number} known Games that were here already.
 * @property {number} collections
 * @property {{ number: number, problem: Problem }[]} damaged Games that could not be read, numbered from 1.
 * @property {number} damagedCollections
 */

const FORMAT = "hence-games";
const VERSION = 2;
/** Drafts, and what this device last had open or chosen. Any other record goes into backups. */
const LOCAL_RECORDS = ["page", "draft", "mending", "correcting", "what-if", "print", "share", "release-1"];

const COLLECTION = v.object({
  id: v.string(),
  title: v.string(),
  addedAt: v.number(),
  skipped: v.number(),
  reasons: v.array(v.string()),
  entries: v.array(
    v.object({
      position,
      number: v.number(),
      name: v.optional(v.string()),
      marks: pencil.entries.marks,
      notes: pencil.entries.notes,
    }),
  ),
});

/** @param {string} text The start of a file is enough. */
export const isBackup = (text) => new RegExp(`^\\W*format"\\s*:\\s*"${FORMAT}"`).test(text.slice(0, 200));

/** The text of the file. It includes whatever could not be read, as it was found. @param {Store} store */
export async function backUp(store) {
  const { records } = store;
  const names = records.names().filter((name) => !LOCAL_RECORDS.includes(name));
  const collections = [];
  for (const collection of await listCollections(store))
    collections.push({ ...collection, entries: await readEntries(store, collection.id) });
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    games: await store.games.everything(),
    records: Object.fromEntries(names.map((name) => [name, records.fields(name)])),
    collections,
    unreadable: { ...unreadable(store, RELEASE_1), ...store.outbox.unreadable() },
  });
}

/** @param {string} text */
function parse(text) {
  let file;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw new Problem("backup-damaged");
  }
  if (file?.version > VERSION) throw new Problem("backup-too-new");
  if (!Array.isArray(file?.games)) throw new Problem("backup-empty");
  return file;
}

/**
 * Adds what a backup holds to what is here, and replaces nothing. A damaged game does not stop the others.
 * @type {(store: Store, text: string) => Promise<Restored>}
 */
export async function restore(store, text) {
  const file = parse(text);
  /** @param {{ history: string, title: string }} game */
  const identity = ({ history, title }) => `${history} ${title}`;
  const here = new Set((await store.games.list()).map(identity));
  /** @type {Save[]} */
  const fresh = [];
  /** @type {Restored["damaged"]} */
  const damaged = [];
  for (const [index, data] of file.games.entries()) {
    try {
      const save = readSave(data);
      if (!here.has(identity({ ...save, history: historyOf(save) }))) fresh.push(save);
    } catch (problem) {
      damaged.push({ number: index + 1, problem: /** @type {Problem} */ (problem) });
    }
  }

  const offered = Array.isArray(file.collections) ? file.collections : [];
  const sound = offered.filter((/** @type {unknown} */ each) => v.is(COLLECTION, each));
  const kept = (await listCollections(store)).map(({ id }) => id);
  const collections = sound.filter((/** @type {{ id: string }} */ { id }) => !kept.includes(id));
  try {
    for (const { entries, ...collection } of collections)
      await addCollection(store, { ...collection, count: entries.length }, entries);
    if (fresh.length > 0) await store.games.add(fresh);
  } catch (error) {
    throw new Problem("backup-not-stored", { fault: faultOf(error) });
  }

  for (const [name, fields] of Object.entries({ progress: {}, ...file.records })) {
    if (fields?.constructor === Object && !LOCAL_RECORDS.includes(name))
      store.records.set(name, mergeRecord(name, store.records.fields(name), fields));
  }
  return {
    added: fresh.length,
    known: file.games.length - fresh.length - damaged.length,
    collections: collections.length,
    damaged,
    damagedCollections: offered.length - sound.length,
  };
}
