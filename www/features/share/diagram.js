// Boards as one SVG file that needs no style sheet, script or font file.

import { rounded } from "../../board/figures.js";
import { EXTENT, MARGIN, SIDE } from "../../board/layout.js";
import { baseline, picture } from "../../board/picture.js";
import { Problem } from "../../i18n/problem.js";
import { PALETTE } from "../../ui/palette.js";
import { escaped, tag } from "./markup.js";

/**
 * @import { Figure, Run } from "../../board/figures.js"
 * @import { BoardView } from "../../board/picture.js"
 * @typedef {{ title: string, view: BoardView }} Board
 * @typedef {{ svg: string, width: number, height: number }} Diagram
 */

const PADDING = 12;
const HEADING = 36;
const LINE = 27;
const FONTS = "system-ui,Segoe UI,Roboto,Helvetica,Arial,sans-serif";

/** @type {(figure: Figure, shade: number) => string} */
function written(figure, shade) {
  const fill = figure.fill && PALETTE[figure.fill][shade];
  if ("d" in figure) {
    const { d, tint, stroke, width, dash } = figure;
    const line = {
      stroke: stroke && PALETTE[stroke][shade],
      "stroke-width": width,
      "stroke-dasharray": dash,
    };
    return tag("path", { d, fill, "fill-opacity": tint, ...line }, "/>");
  }
  // An element for each digit, because many drawing programs cannot place a list of them.
  const digits = figure.glyphs.map(
    ({ x, y, text }) =>
      `${tag("text", { x: rounded(x), y: rounded(y + baseline(figure)) })}${escaped(text)}</text>`,
  );
  const font = {
    "font-size": figure.size,
    "font-weight": figure.weight,
    "font-style": figure.italic && "italic",
  };
  return `${tag("g", { fill, ...font })}${digits.join("")}</g>`;
}

/**
 * A rough width for a character, in ems: the picture is made without the font that will show it.
 * @param {string} char
 */
function emsOf(char) {
  if (char >= "\u2e80") return 1.05;
  if (/[\p{Lu}@%mwжмфшщыю]/u.test(char)) return 0.76;
  return /[\d\p{Script=Cyrillic}]/u.test(char) ? 0.63 : 0.53;
}

/** Breaks text into lines, at spaces where it has them. @type {(text: string, ems: number) => string[]} */
export function wrapped(text, ems) {
  const widthOf = (/** @type {string} */ part) => [...part].reduce((sum, char) => sum + emsOf(char), 0);
  const lines = [""];
  for (const [word] of text.matchAll(/[^\s\u2e80-\u{10ffff}]{1,24}\s*|\S[、。，]?\s*/gu)) {
    if (widthOf(lines.at(-1) + word.trimEnd()) > ems) lines.push("");
    lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

/** @type {(caption: string, warning: string, width: number, top: number) => Run[]} */
function footerLines(caption, warning, width, top) {
  /** @type {(text: string, style: Omit<Run, "glyphs">) => { text: string, style: Omit<Run, "glyphs"> }[]} */
  const lines = (text, style) =>
    wrapped(text, (width - 4 * PADDING) / style.size).map((text) => ({ text, style }));
  return [
    ...lines(caption, { size: 20, fill: "ink", weight: 400 }),
    ...lines(warning, { size: 16, fill: "violet", weight: 400, italic: true }),
  ].map(({ text, style }, index) => ({
    ...style,
    glyphs: [{ x: width / 2, y: top + (index + 0.3) * LINE, text }],
  }));
}

/**
 * The boards side by side, each under its own title if it has one.
 * @param {string} title
 * @param {Board[]} boards
 * @param {object} [looks]
 * @param {boolean} [looks.dark]
 * @param {boolean} [looks.stacked] One board under another, for a narrow column.
 * @param {string} [looks.caption]
 * @param {string} [looks.warning] Says that a drawing has not been checked.
 * @returns {Diagram}
 */
export function diagram(title, boards, { dark = false, stacked = false, caption = "", warning = "" } = {}) {
  const shade = Number(dark);
  const heading = boards.some((board) => board.title) ? HEADING : 0;
  const columns = stacked ? 1 : Math.min(boards.length, boards.length === 4 ? 2 : 3);
  const [across, down] = [EXTENT + 2 * PADDING, EXTENT + 2 * PADDING + heading];
  const [width, foot] = [columns * across, Math.ceil(boards.length / columns) * down];
  const grids = boards.map((board, index) => {
    const x = (index % columns) * across + PADDING + MARGIN / 2;
    const y = Math.floor(index / columns) * down + PADDING + MARGIN / 2 + heading;
    const glyphs = heading ? [{ x: SIDE / 2, y: -heading, text: board.title }] : [];
    /** @type {Figure[]} */
    const figures = [{ glyphs, size: 20, fill: "ink", weight: 600 }, ...picture(board.view).flat()];
    return `<g transform="translate(${x} ${y})">${figures.map((figure) => written(figure, shade)).join("")}</g>`;
  });
  const footer = footerLines(caption, warning, width, foot).map((line) => written(line, shade));
  const height = foot + footer.length * LINE + (footer.length > 0 ? PADDING : 0);
  const root = tag("svg", {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: "img",
    fill: "none",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "text-anchor": "middle",
    "font-family": FONTS,
  });
  const sheet = tag("rect", { width, height, fill: PALETTE.paper[shade] }, "/>");
  return {
    svg: `${root}<title>${escaped(title)}</title>${sheet}${[...grids, ...footer].join("")}</svg>`,
    width,
    height,
  };
}

/** @param {{ svg: string }} diagram */
export const dataUrl = ({ svg }) => `data:image/svg+xml;base64,${btoa(svg)}`;

const PNG_SCALE = 2;

/** @type {(picture: Diagram) => Promise<Blob | null>} */
async function rastered(picture) {
  const image = Object.assign(new Image(), { src: dataUrl(picture) });
  await image.decode();
  const size = { width: picture.width * PNG_SCALE, height: picture.height * PNG_SCALE };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {Diagram} picture */
export async function png(picture) {
  const file = await rastered(picture).catch(() => null);
  if (!file) throw new Problem("share-no-png");
  return file;
}
