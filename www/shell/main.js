// Starts the page.

import { setLocale } from "../engine/client.js";
import { chooseLocale, translator } from "../i18n/translator.js";
import { PLAY_STYLES } from "../play/view.js";
import { readSettings } from "../store/settings.js";
import { Store } from "../store/store.js";
import dialogCss from "../ui/dialog.css?inline";
import { adopt } from "../ui/theme.js";
import cardsCss from "./cards.css?inline";
import { connect } from "./events.js";
import { PAGE_WORDS } from "./first-words.js";
import { workOffline } from "./offline.js";
import pageCss from "./page.css?inline";
import { localeFor, Page } from "./page.js";
import { draw } from "./view.js";

const PATIENCE_MS = 5000;

/** @param {Page} page */
function offerUpdates(page) {
  workOffline({
    onUpdate(apply) {
      const isNews = !page.update;
      page.update = apply;
      if (isNews && !page.notice) page.notify({ text: page.t("update-ready") });
      page.redraw();
    },
  });
}

/** English comes with this script, so it serves if another language cannot be downloaded. @param {string} locale */
const wordsIn = (locale) => translator(locale, ...PAGE_WORDS).catch(() => translator("en", ...PAGE_WORDS));

/** A browser takes as long to ready its first date as to draw the page, so that is done while storage answers. */
const prepareDates = () => setTimeout(() => new Intl.DateTimeFormat().format(0));

/** Storage that never answers would leave the page blank, so after a while the page says so. @param {Store} store */
async function openStore(store) {
  const note = document.createElement("p");
  note.setAttribute("role", "alert");
  const waiting = setTimeout(async () => {
    document.body.append(note);
    note.textContent = (await wordsIn(chooseLocale(navigator.languages)))("storage-unread");
  }, PATIENCE_MS);
  await store.open();
  clearTimeout(waiting);
  note.remove();
}

async function start() {
  prepareDates();
  adopt(document, ...PLAY_STYLES, cardsCss, pageCss, dialogCss);
  const store = new Store();
  /** @type {import("../store/store.js").News[]} What the store found before there was a page to say so. */
  const early = [];
  const opening = new AbortController();
  store.listen(
    (news) => (news.kind === "unreadable" || news.kind === "split") && early.push(news),
    opening.signal,
  );
  await openStore(store);
  const locale = localeFor(readSettings(store.records));
  const page = new Page(store, await wordsIn(locale));
  setLocale(page.t.locale);
  await page.arrive();
  opening.abort();
  for (const news of early) store.tell(news);
  page.draw = draw;
  page.redraw();
  connect(page);
  offerUpdates(page);
}

start();
