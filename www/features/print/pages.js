// The printed pages. The preview is the first of them.

import { html, nothing } from "lit/html.js";
import { encode } from "uqr";
import { board } from "../../board/board.js";

/**
 * @import { BoardView } from "../../board/picture.js"
 * @import { App } from "../feature.js"
 * @import { Entry } from "./entries.js"
 *
 * @typedef {object} Layout
 * @property {string} title
 * @property {string} task
 * @property {number} perPage
 * @property {"a4" | "letter"} paper
 * @property {boolean} marks
 * @property {boolean} key
 * @property {boolean} codes
 */

const ANSWERS_A_PAGE = 6;

/** @param {string} text */
function qrCode(text) {
  const { data, size } = encode(text, { border: 0 });
  const dark = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="code" viewBox="0 0 ${size} ${size}" aria-hidden="true"><path d=${dark.join("")} /></svg>`;
}

/** @type {<T>(items: T[], size: number) => T[][]} */
const inGroups = (items, size) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, page) =>
    items.slice(page * size, (page + 1) * size),
  );

/**
 * Each page is a function, so that one can be drawn without the rest.
 * @type {(app: App, entries: Entry[], layout: Layout) => (() => unknown)[]}
 */
export function pages({ t, settings }, entries, layout) {
  const { title, task, perPage, paper, marks, key, codes } = layout;
  /** @param {BoardView} [view] */
  const grid = (view) => (view ? board({ ...view, coordinates: settings.coordinates }, t) : nothing);
  /** @param {Entry} entry */
  const puzzle = ({ label, plain, marked, link }) =>
    html`<figure>
      ${grid(marks ? marked : plain)}
      <figcaption>
        <span>${label}${codes ? html`<small>${t("print-scan")}</small>` : nothing}</span>${codes ? qrCode(link) : nothing}
      </figcaption>
    </figure>`;
  const answers = entries.flatMap(({ label, answers }) => answers.map((answer) => ({ label, ...answer })));
  /** @param {(typeof answers)[number]} answer */
  const answer = ({ label, view, branch, text }) =>
    html`<figure>${grid(view)}<figcaption><span>${label} <i>${branch}</i><small>${text}</small></span></figcaption></figure>`;
  /** @type {(heading: string, note: string, count: number, hasCodes: boolean, figures: unknown[]) => unknown} */
  const page = (heading, note, count, hasCodes, figures) =>
    html`<section class="paper hence ${paper} ${hasCodes ? "coded" : ""}" data-theme="light" data-count=${count}>
      <div><h2>${heading}</h2>${note ? html`<p>${note}</p>` : nothing}<div class="figures">${figures}</div></div>
    </section>`;
  const keyTitle = title ? t("print-answers-to", { title }) : t("print-answers");
  return [
    ...inGroups(entries, perPage).map((group) => () => page(title, task, perPage, codes, group.map(puzzle))),
    ...inGroups(key ? answers : [], ANSWERS_A_PAGE).map(
      (group) => () => page(keyTitle, "", ANSWERS_A_PAGE, false, group.map(answer)),
    ),
  ];
}
