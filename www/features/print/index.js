// Sheets to print: the game, new puzzles, part of a list, or drills.

import { html, nothing, render } from "lit/html.js";
import { LEVELS } from "../../game/levels.js";
import { levelName } from "../../game/titles.js";
import { isLocalAddress } from "../../ui/address.js";
import { buttons } from "../../ui/buttons.js";
import { checkbox, form, select, withControl } from "../../ui/fields.js";
import { prepare } from "./entries.js";
import { pages } from "./pages.js";
import { SOURCES } from "./sources.js";

export { default as styles } from "./print.css?inline";

/**
 * @import { App, Feature } from "../feature.js"
 * @import { Entry } from "./entries.js"
 * @import { Layout } from "./pages.js"
 * @import { Choice, Source } from "./sources.js"
 * @typedef {Layout & Choice & { count: number }} Order
 */

const COUNTS = [1, 2, 4, 6, 8, 12, 24, 48];
const PER_PAGE = [1, 2, 4, 6];
const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)\b/;

/** @type {(app: App, source: Source) => Order} */
function firstOrder({ store }, { title, task = "", isOne, needsMarks = false }) {
  const paper = LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4";
  const last = store.records.get("print", {
    paper,
    perPage: 4,
    key: true,
    codes: false,
    level: LEVELS[1].id,
  });
  return {
    ...last,
    paper: last.paper === "letter" ? "letter" : "a4",
    perPage: PER_PAGE.includes(last.perPage) ? last.perPage : 4,
    ...{ title, task, marks: needsMarks, work: false, first: 1, count: 4 },
    ...(isOne && { count: 1, perPage: 1, key: false }),
  };
}

/** @type {(app: App, source: Source, order: Order, set: (fields: Partial<Order>) => void) => unknown} */
function fields({ t }, { asks, isOne, work }, order, set) {
  /** @param {number[]} values */
  const numbers = (values) => values.map((value) => ({ value, label: `${value}` }));
  const levels = LEVELS.map(({ id }) => ({ value: id, label: levelName(id, t) }));
  const papers = /** @type {const} */ (["a4", "letter"]).map((value) => ({
    value,
    label: t(`print-paper-${value}`),
  }));
  const first = html`<label class="field"><span>${t("print-first")}</span>
    <input inputmode="numeric" size="6" value="1" @input=${withControl(({ value }) => set({ first: Number(value) || 1 }))} />
  </label>`;
  /** @param {boolean} isOn */
  const showWork = (isOn) => set({ work: isOn, ...(work?.hasMarks && { marks: isOn }) });
  return html`<label class="field print-title"><span>${t("print-title")}</span>
      <input maxlength="80" value=${order.title} @input=${withControl(({ value }) => set({ title: value }))} />
    </label>
    ${asks === "level" ? select(t("print-level"), levels, order.level, (level) => set({ level })) : nothing}
    ${asks === "first" ? first : nothing}
    ${isOne ? nothing : select(t("print-count"), numbers(COUNTS), order.count, (count) => set({ count }))}
    ${isOne ? nothing : select(t("print-per-page"), numbers(PER_PAGE), order.perPage, (perPage) => set({ perPage }))}
    ${select(t("print-paper"), papers, order.paper, (paper) => set({ paper }))}
    ${work ? checkbox(t("print-work"), order.work, showWork) : nothing}
    ${checkbox(t("print-marks"), order.marks, (marks) => set({ marks }))}
    ${checkbox(t("print-key"), order.key, (key) => set({ key }))}
    ${checkbox(t("print-codes"), order.codes, (codes) => set({ codes }))}
    ${order.codes && isLocalAddress() ? html`<p class="muted">${t("print-local")}</p>` : nothing}`;
}

/**
 * While the dialog is open, its pages are what the browser prints, however it is asked.
 * @type {(draw: () => unknown, signal: AbortSignal) => () => void}
 */
function takeOverPrinting(draw, signal) {
  const holder = Object.assign(document.createElement("div"), { className: "printout" });
  document.body.append(holder);
  const fill = () => render(draw(), holder);
  addEventListener("beforeprint", fill, { signal });
  signal.addEventListener("abort", () => holder.remove());
  return () => {
    fill();
    print();
  };
}

/** @type {Feature["routes"]} */
export const routes = {
  async print(app, { params: [kind, id], signal }) {
    const { t, store } = app;
    if (!Object.hasOwn(SOURCES, kind)) return null;
    if (kind === "puzzle" && app.onShow.state === "paused") return null;
    const source = await SOURCES[kind](app, id);
    if (signal.aborted) return null;
    const order = firstOrder(app, source);
    /** @type {Entry[]} */
    let entries = [];
    /** @type {AbortController | null} */
    let making = null;
    /** Whether Print was pressed while the puzzles were still being made. */
    let isWanted = false;

    async function make() {
      making?.abort();
      const mine = new AbortController();
      making = mine;
      const call = { signal: mine.signal };
      try {
        while (entries.length < order.count) {
          const item = await source.item(entries.length, order, call);
          const entry = item && (await prepare(app, item, call));
          if (!entry || mine.signal.aborted) break;
          entries.push(entry);
          app.redraw();
        }
      } catch (error) {
        if (!mine.signal.aborted) app.notify({ text: t.error(error) });
      }
      if (making === mine) {
        making = null;
        if (isWanted && !signal.aborted) submit();
      }
      app.redraw();
    }
    /** @param {Partial<Order>} changed */
    function set(changed) {
      Object.assign(order, changed);
      const { paper, perPage, key, codes, level } = order;
      store.records.set("print", source.isOne ? { paper, codes } : { paper, perPage, key, codes, level });
      if (["level", "first", "work"].some((name) => name in changed)) entries = [];
      if (!making || entries.length === 0) make();
      app.redraw();
    }
    signal.addEventListener("abort", () => making?.abort());
    make();

    const all = () => pages(app, entries.slice(0, order.count), order);
    const printAll = takeOverPrinting(() => all().map((page) => page()), signal);
    function submit() {
      isWanted = making !== null;
      if (!making && entries.length > 0) printAll();
    }
    const body = () =>
      html`<div class="printing">
        ${form(submit, fields(app, source, order, set))}
        <div class="preview" aria-hidden="true" inert>${all()[0]?.()}</div>
      </div>`;
    const footer = () =>
      html`${buttons([{ label: t("command-print"), run: submit, primary: true }])}
        <span class="muted" role="status">
          ${making ? t("print-making", { done: entries.length, count: order.count }) : t("print-pages", { count: all().length })}
        </span>`;
    return { dialog: { title: t("command-print"), body, footer, size: "wide" } };
  },
};
