// The files of dist/site.

import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { ELEMENT_WORDS } from "../../www/embed/first-words.js";
import { PAGE_WORDS } from "../../www/shell/first-words.js";
import { bundleWorker, FIRST_PARTS, quick } from "./bundle.js";
import { chunkFile, hash, reach, script } from "./link.js";
import { endWith, mainPage, readPage } from "./pages.js";

/**
 * @import { Chunk } from "./bundle.js"
 * @typedef {{ chunks: Map<string, Chunk>, assets: Map<string, string | Buffer> }} Bundle
 */

/** Asks Chromium to compile every function as the script arrives, off the main thread. */
const EAGER = "//# allFunctionsCalledOnLoad\n";

/** The English catalogues that come inside a page's script, to spare it a round of requests. */
const FIRST_WORDS = {
  app: [...FIRST_PARTS.map((part) => `engine/${part}`), ...PAGE_WORDS.map((part) => `page/${part}`)],
  embed: ELEMENT_WORDS.map((part) => `page/${part}`),
  frame: ELEMENT_WORDS.map((part) => `page/${part}`),
};

/** @param {Chunk} chunk The language of a catalogue other than English. */
const languageOf = ({ sources }) => /\/locales\/(?!en\/)([\w-]+)\//.exec(sources.join())?.[1];

/** @param {string} id Whether a chunk is the copy of an asset, which only a page without a service worker needs. */
const isCopy = (id) => id.startsWith("_copy_");

/**
 * @param {Bundle} bundle
 * @returns {Promise<Map<string, string | Buffer>>} By address within the site.
 */
export async function hostedFiles({ chunks, assets }) {
  /** @type {Map<string, string | Buffer>} */
  const site = new Map();
  /** @type {Map<string, string>} Where each asset and chunk is. */
  const paths = new Map();

  /** @type {(name: string, contents: string | Buffer) => string} */
  function addHashed(name, contents) {
    const path = `assets/${name.replace(/\.\w+$/, "")}-${hash(contents)}${extname(name)}`;
    site.set(path, contents);
    return path;
  }

  /** @param {string} id */
  function pathOf(id) {
    const chunk = /** @type {Chunk} */ (chunks.get(id));
    const name = [languageOf(chunk), `${id.replace(/^_/, "")}.js`].filter(Boolean).join("/");
    if (!paths.has(id)) paths.set(id, addHashed(name, chunkFile(chunk)));
    return /** @type {string} */ (paths.get(id));
  }

  /** @type {(entry: keyof typeof FIRST_WORDS, home: string) => string} */
  function scriptFor(entry, home) {
    const all = reach(chunks, [entry], "ever");
    const isFirst = (/** @type {string} */ id) =>
      FIRST_WORDS[entry].some((part) => chunks.get(id)?.sources.join().includes(`/locales/en/${part}.ftl`));
    const holds = reach(chunks, [entry, ...all.filter(isFirst)], "now");
    const isAbsent = (/** @type {string} */ id) => !holds.includes(id);
    const later = all
      .filter(isAbsent)
      .map((id) => [id, [pathOf(id), ...reach(chunks, [id], "now").slice(1).filter(isAbsent)]]);
    const direct = [...assets.keys()].sort().map((name) => [name, [paths.get(name)]]);
    return EAGER + script(chunks, { entry, holds, home, files: Object.fromEntries([...direct, ...later]) });
  }

  for (const [name, contents] of assets) paths.set(name, addHashed(name, contents));

  // embed.js keeps its name, because other people's pages point at it. A query that changes with the contents
  // keeps the article clear of stale copies.
  const embed = scriptFor("embed", ".");
  const embedUrl = `embed.js?v=${hash(embed)}`;
  const [app, frame] = /** @type {const} */ (["app", "frame"]).map((entry) =>
    addHashed(`${entry}.js`, scriptFor(entry, "..")),
  );
  const preloads = [
    `<link rel="preload" as="fetch" crossorigin href="${paths.get("wasm-lean-hence.wasm")}">`,
    `<script defer src="${app}"></script>`,
  ];
  site.set("./", endWith(mainPage(), "head", preloads.join("\n")));
  site.set(embedUrl, embed);
  site.set("frame.html", readPage("www/embed/frame.html").replace("frame.js", frame));
  const article = quick
    ? readPage("www/article/article.html")
    : await (await import("./article.js")).illustratedArticle((svg) => addHashed("diagram.svg", svg));
  site.set("article.html", article.replace('"embed.js"', `"${embedUrl}"`));
  site.set("article.css", readPage("www/article/article.css"));
  for (const name of readdirSync("www/public")) site.set(name, readFileSync(`www/public/${name}`));

  const copies = [...chunks.keys()].filter(isCopy).map((id) => paths.get(id));
  const pictures = [...site.keys()].filter((path) => path.startsWith("assets/diagram-"));
  site.set("sw.js", await serviceWorker(site, [...copies, ...pictures]));
  return site;
}

/** @type {(site: Map<string, string | Buffer>, unneeded: unknown[]) => Promise<string>} */
function serviceWorker(site, unneeded) {
  /** @type {Record<string, string[]>} */
  const languages = {};
  const always = [];
  for (const path of [...site.keys()].sort()) {
    const tag = /^assets\/([\w-]+)\//.exec(path)?.[1];
    if (tag) languages[tag] = [...(languages[tag] ?? []), path];
    else if (!unneeded.includes(path)) always.push(path);
  }
  return bundleWorker("www/shell/service-worker.js", {
    FILES: JSON.stringify(always),
    LANGUAGES: JSON.stringify(languages),
    VERSION: JSON.stringify(hash(...always.map((path) => site.get(path) ?? ""))),
  });
}
