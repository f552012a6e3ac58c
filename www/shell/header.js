// The top of the page: its name, whether the game is saved, the clock and the menus.

import { html, nothing } from "lit/html.js";
import { clock } from "../i18n/clock.js";
import { toolButton } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { isWelcome } from "./status.js";

/** @import { Page } from "./page.js" */

const PAUSE = "M9 7v10M15 7v10";
const RESUME = "M8 6l10 6-10 6z";

/** A state, and so always on show. @param {Page} page */
function saveState(page) {
  const { t, store } = page;
  const { isFailing } = store;
  const open = () => page.open("saving");
  if (isFailing)
    return html`<button class="state failing" data-saved="false" @click=${open}>${t("not-saved")}</button>`;
  if (!page.table.isKept)
    return isWelcome(page.session) ? html`<span class="state">${t("tagline")}</span>` : nothing;
  const isSaved = store.state === "saved";
  return html`<button class="state" data-saved=${isSaved} @click=${open}>${t(isSaved ? "saved" : "saving")}</button>`;
}

/** @param {Page} page */
const updateOffer = (page) =>
  page.update
    ? html`<button class="state update" @click=${() => page.run("update")}>${page.t("update")}</button>`
    : nothing;

/** @param {Page} page */
function timer({ t, session, onShow, settings }) {
  const isPaused = session.state === "paused";
  if (!settings.timer || onShow !== session || session.game.finishedAt !== null) return nothing;
  if (isWelcome(session) && !isPaused) return nothing;
  const label = t(isPaused ? "resume" : "pause");
  return html`<button class="plain timer" title=${label} @click=${() => session.pause(!isPaused)}>
    <time></time><span class="sr">${label}</span>${icon(isPaused ? RESUME : PAUSE)}
  </button>`;
}

/** The clock changes every second, so it is drawn apart from the rest. @param {Page} page */
export function drawClock({ session }) {
  const time = document.querySelector("header time");
  if (time) time.textContent = clock(session.game.seconds);
}

/** @param {Page} page */
export const header = (page) =>
  html`<header>
    <div class="name">
      <h1>Hence</h1>
      <div class="states">${saveState(page)}${updateOffer(page)}</div>
    </div>
    ${timer(page)}${page.actions("header").map((action) => toolButton(action))}
  </header>`;
