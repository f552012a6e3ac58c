// The whole page, drawn from its state.

import { html, nothing, render } from "lit/html.js";
import { playBoard, playSide } from "../play/view.js";
import { noticeBar } from "../ui/notice.js";
import { PALETTE } from "../ui/palette.js";
import { noteFocus } from "./focus.js";
import { drawClock, header } from "./header.js";

/** @import { Page } from "./page.js" */

const TOOLS =
  "M4 8h9M19 8h1M4 16h1M11 16h9M13 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M5 16a3 3 0 1 0 6 0 3 3 0 0 0-6 0";

/** @param {Page} page */
function drawDocument({ settings: { theme }, t }) {
  const root = document.documentElement;
  if (root.lang !== t.locale) {
    root.lang = t.locale;
    document.title = t("page-title");
  }
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  const isDark = theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
  document.querySelector("[name=theme-color]")?.setAttribute("content", PALETTE.page[Number(isDark)]);
}

/** @param {Page} page */
export function draw(page) {
  const keepFocus = noteFocus();
  const { t, onShow: session, screens } = page;
  const { dialog } = screens;
  const dismiss = () => page.notify(null);
  const tools = { label: t("tools"), icon: TOOLS, run: () => page.open("tools") };
  const side = playSide(session, {
    notice: noticeBar(dialog ? null : page.notice, t, dismiss),
    tools: session === page.session ? tools : undefined,
    busy: page.isBusy,
  });
  const isSolved = session.state === "finished" && !session.card.away;
  drawDocument(page);
  render(
    html`${header(page)}<main class=${isSolved ? "solved" : nothing}>${playBoard(session)}${side}</main>`,
    document.body,
  );
  drawClock(page);
  page.modal.draw(dialog, t, noticeBar(page.notice, t, dismiss));
  keepFocus();
}
