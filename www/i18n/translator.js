// The page's words in one language. Each part of the catalogue loads when it is first needed.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { matchLocale } from "./match.js";
import { Problem } from "./problem.js";

/**
 * @import { Args } from "./problem.js"
 *
 * @typedef {object} Extras
 * @property {string} locale
 * @property {(...parts: string[]) => Promise<void>} load Adds files of `locales/<locale>/page`, by name.
 * @property {() => string[]} parts Those that have been asked for.
 * @property {(id: string) => boolean} has
 * @property {(items: (string | number)[], type?: Intl.ListFormatType) => string} list
 * @property {(error: unknown) => string} error The sentence for whatever was thrown.
 *
 * @typedef {((id: string, args?: Args) => string) & Extras} Translator
 */

const FILES = import.meta.glob("../../locales/*/page/*.ftl", { query: "?raw", import: "default" });

export const LOCALES = [...new Set(Object.keys(FILES).map((path) => path.split("/")[3]))];

/**
 * The language to use for a reader who knows these, best first.
 * @param {readonly string[]} wanted
 */
export const chooseLocale = (wanted) => matchLocale(wanted, LOCALES);

/** @type {Map<string, Translator>} */
const translators = new Map();

/**
 * @param {string} locale One of `LOCALES`.
 * @returns {Translator}
 */
function create(locale) {
  // Dates and numbers follow the reader's own country, where that has this language.
  const regional = navigator.languages.find((tag) => tag.startsWith(`${locale}-`)) ?? locale;
  const bundle = new FluentBundle(regional, { useIsolating: false });
  /** @type {Map<string, Promise<void>>} */
  const parts = new Map();

  /** @param {string} part */
  async function fetchPart(part) {
    try {
      const text = await FILES[`../../locales/${locale}/page/${part}.ftl`]();
      bundle.addResource(new FluentResource(/** @type {string} */ (text)));
    } catch (error) {
      parts.delete(part);
      throw error;
    }
  }

  /** @type {(id: string, args?: Args) => string} */
  function t(id, args) {
    const pattern = bundle.getMessage(id)?.value;
    if (pattern) return bundle.formatPattern(pattern, args, []);
    // Reported as uncaught, so that any test which meets it fails, while the page goes on.
    reportError(new Error(`No message ${id} in ${locale}`));
    return id;
  }

  /** @type {Extras} */
  const extras = {
    locale,
    async load(...names) {
      for (const name of names) if (!parts.has(name)) parts.set(name, fetchPart(name));
      await Promise.all(names.map((name) => parts.get(name)));
    },
    parts: () => [...parts.keys()],
    has: (id) => bundle.hasMessage(id),
    list: (items, type = "conjunction") =>
      new Intl.ListFormat(locale === "en" ? "en-GB" : locale, { type }).format(items.map(String)),
    error(error) {
      if (error instanceof Problem) return t(error.id, error.args);
      const message = String(/** @type {Error} */ (error)?.message ?? error);
      return message.replace(/^\p{Ll}(?=\p{Ll}*\s)/u, (first) => first.toUpperCase());
    },
  };
  return Object.assign(t, extras);
}

/** @type {(locale: string, ...parts: string[]) => Promise<Translator>} */
export async function translator(locale, ...parts) {
  const t = translators.get(locale) ?? create(locale);
  translators.set(locale, t);
  await t.load(...parts);
  return t;
}
