// The buttons that take a form out of the page.

import { Problem } from "../../i18n/problem.js";
import { copy, download } from "../../ui/transfer.js";
import { png } from "./diagram.js";

/**
 * @import { Actions } from "../../ui/buttons.js"
 * @import { App } from "../feature.js"
 * @import { Diagram } from "./diagram.js"
 */

/** @type {(app: App, write: () => Promise<void>) => Promise<void>} */
const copying = (app, write) =>
  app.attempt(async () => {
    await write();
    app.notify({ text: app.t("copied") });
  });

/** Safari copies only within a press, so it is handed the picture before that is made. @param {Diagram} picture */
async function copyPicture(picture) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png(picture) })]);
  } catch {
    throw new Problem("share-no-copy");
  }
}

/** @type {(app: App, picture: Diagram, name: string) => Actions} */
export function pictureActions(app, picture, name) {
  const files = { PNG: () => png(picture), SVG: () => new Blob([picture.svg], { type: "image/svg+xml" }) };
  return [
    { label: app.t("copy"), primary: true, run: () => copying(app, () => copyPicture(picture)) },
    ...Object.entries(files).map(([type, make]) => ({
      label: app.t("share-save", { type }),
      run: () => app.attempt(async () => download(`${name}.${type.toLowerCase()}`, await make())),
    })),
  ];
}

/** Hands a link to the device's own list of apps. Closing that list is no fault. @param {string} url */
const send = (url) =>
  navigator.share({ url }).catch((error) => {
    if (error.name !== "AbortError") throw new Problem("share-no-send");
  });

/** @type {(app: App, text: string, form: string, name: string) => Actions} */
export function textActions(app, text, form, name) {
  const { t } = app;
  function copyText() {
    // For a browser that will not copy it.
    document.querySelector("dialog")?.querySelector("textarea")?.select();
    return copy(text);
  }
  const canSend = form === "link" && navigator.canShare?.({ url: text });
  return [
    { label: t("copy"), primary: true, run: () => copying(app, copyText) },
    canSend && { label: t("share-send"), run: () => app.attempt(() => send(text)) },
    form === "text" && { label: t("export-save"), run: () => download(`${name}.txt`, new Blob([text])) },
  ];
}
