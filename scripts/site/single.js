// dist/hence.html and dist/embed.js, which each hold all that they need.

import { readFileSync } from "node:fs";
import { reach, script } from "./link.js";
import { endWith, mainPage } from "./pages.js";

/** @import { Bundle } from "./hosted.js" */

const ENGINE_WORKER = "engine-worker.js";

/**
 * The lean module is left out, since the full one is there from the start.
 * @type {(bundle: Bundle, entry: string) => string}
 */
function wholeScript({ chunks }, entry) {
  const holds = reach(chunks, [entry], "ever").filter((id) => !id.includes("wasm-lean"));
  return script(chunks, { entry, holds });
}

/** @param {Bundle} bundle */
export function singlePage(bundle) {
  // Inside a script element, these would end it or hide its end.
  const code = wholeScript(bundle, "app").replace(/<(?=\/script|!--)/gi, "\\x3c");
  const icon = `data:image/svg+xml;base64,${readFileSync("www/public/icon.svg", "base64")}`;
  const page = mainPage()
    .replace(/<link rel="(manifest|apple-touch-icon)"[^>]*>/g, "")
    .replace(/"(\.\/)?icon\.svg"/g, `"${icon}"`);
  return endWith(page, "body", `<script>${code}</script>`);
}

/**
 * On a server it does nothing. Where a policy forbids blobs, it is started as its own worker.
 * @param {Bundle} bundle
 */
export const singleElement = (bundle) => `if(typeof document=="object"){
${wholeScript(bundle, "embed")}}else if(globalThis.name=="${ENGINE_WORKER}"){
${bundle.assets.get(ENGINE_WORKER)}}
`;
