// What a writer pastes into a page. The link in each carries the position, the proof and a version.

import { wrapped } from "./diagram.js";
import { escaped, tag } from "./markup.js";

/**
 * @typedef {{ src: string, alt: string, width: number, height: number }} Picture
 * @typedef {Record<string, string | undefined>} Attributes
 */

const FRAME_WIDTH = 440;
/** The element's height at that width, by its mode, and what a caption or a warning adds. */
const FRAME_HEIGHTS = { diagram: 480, other: 810, line: 23 };
const LINE_EMS = 26;
/** Markdown takes all that follows a tag for HTML, up to the next blank line. */
const END = "\n\n";

/**
 * What an element holds for readers without JavaScript. Each branch is a picture of its own, so that they stack in
 * a narrow column. Markdown would end the markup at a blank line, so the text has no line ends of its own.
 * @type {(pictures: Picture[], text: string, lang?: string) => string}
 */
export function fallback(pictures, text, lang) {
  const style = `width:${pictures.length > 1 ? 290 : FRAME_WIDTH}px;max-width:100%;height:auto`;
  const images = pictures.map((picture) => tag("img", { loading: "lazy", style, ...picture }));
  const lines = escaped(text).replaceAll("\n", "&#10;");
  const words = `${tag("span", { lang, style: "display:block;white-space:pre-wrap" })}${lines}</span>`;
  return [...images, ...(text ? [words] : [])].join("\n");
}

/**
 * The script comes first, so that the element has its size from the start. Markdown leaves alone what is in a `div`.
 * @type {(attributes: Attributes, contents: string, script?: string) => string}
 */
export const elementSnippet = (attributes, contents, script) =>
  [
    "<div>",
    ...(script ? [`${tag("script", { src: script })}</script>`] : []),
    tag("hence-sudoku", attributes),
    contents,
    "</hence-sudoku>",
    "</div>",
  ].join("\n") + END;

/**
 * @param {string} link The frame's page, with a fragment.
 * @param {Attributes} attributes More of the element's, to add to that.
 * @param {{ title: string, captions: string[] }} words
 */
export function frameSnippet(link, attributes, { title, captions }) {
  const fields = Object.entries(attributes).flatMap(([name, value]) => (value ? `&${name}=${value}` : []));
  const lines = captions.reduce((sum, text) => sum + wrapped(text, LINE_EMS).length, 0);
  const height =
    FRAME_HEIGHTS[attributes.mode === "diagram" ? "diagram" : "other"] + lines * FRAME_HEIGHTS.line;
  // On a dark page a browser paints a frame white, which would show at the element's round corners.
  const style = "display:block;max-width:100%;margin:16px 0;border:0;border-radius:12px";
  const looks = { width: FRAME_WIDTH, height, style, loading: "lazy" };
  return `${tag("iframe", { src: link + fields.join(""), title, ...looks })}</iframe>${END}`;
}
