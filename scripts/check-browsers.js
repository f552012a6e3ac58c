// Fails when a script or style sheet of www/ uses something that the oldest supported browsers lack, by MDN's data.
// The bundler lowers syntax by itself. This looks at names, so it passes a member that some older interface has too.

import { readdirSync, readFileSync } from "node:fs";
import { fail } from "./commands.js";
import { FLOOR, tooNewInScript, tooNewInStyles } from "./compatibility.js";

/** What the page can do without: it tests for these, or only looks a little better with them. */
const OPTIONAL = [
  "ClipboardItem",
  "break-after",
  "break-before",
  "canShare",
  "contain-intrinsic-block-size",
  "content-visibility",
  "forced-color-adjust",
  "getWeekInfo",
  "imageSmoothingQuality",
  "overflow-anchor",
  "page",
  "print-color-adjust",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
  "word-break",
];

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

const files = readdirSync("www", { recursive: true, encoding: "utf8" }).map((file) => `www/${file}`);
const scripts = files.filter((file) => file.endsWith(".js"));
const ownCode = [...scripts, "dist/engine.d.ts"].map(read).join("\n");

const faults = [
  ...scripts.map((file) => ({ file, found: tooNewInScript(read(file), ownCode) })),
  ...files
    .filter((file) => file.endsWith(".css"))
    .map((file) => ({ file, found: tooNewInStyles(read(file)) })),
].flatMap(({ file, found }) =>
  found
    .filter(({ name }) => !OPTIONAL.includes(name.split(":")[0]))
    .map(({ name, needs }) => `${file}: ${name} needs ${needs}`),
);

const stated = `Chrome ${FLOOR.chrome}, Firefox ${FLOOR.firefox} or Safari ${FLOOR.safari}`;
if (!read("docs/hosting.md").includes(stated)) faults.push(`docs/hosting.md does not say: ${stated}`);
if (faults.length > 0) fail(faults.join("\n"));
console.log(`Nothing is too new for ${stated}.`);
