// What the page and dist/engine.js share in putting the engine's messages into words.

import { matchLocale } from "../i18n/match.js";

/** @typedef {(value: any) => any} Render */

/** The language and the name of a file such as `locales/de/engine/hints.ftl`. @param {string} path */
export function nameOf(path) {
  const [locale, , file] = path.split("/").slice(-3);
  return { locale, part: file.replace(".ftl", "") };
}

/**
 * The best language of those that have files.
 * @param {string | readonly string[]} wanted
 * @param {string[]} paths
 */
export function negotiate(wanted, paths) {
  const offered = [...new Set(paths.map((path) => nameOf(path).locale))];
  const tags = [wanted].flat().filter((tag) => typeof tag === "string");
  return matchLocale(tags, offered);
}

/**
 * Writes the `message` of one of the engine's errors, in place. Its `id` and `args` stay for programs.
 * @type {(error: any, render: Render) => any}
 */
export function wordError(error, render) {
  if (typeof error?.id !== "string" || !error.code) return error;
  const { id, args = {}, ...fields } = error;
  return Object.assign(error, render(fields), { message: render({ id, args }) });
}
