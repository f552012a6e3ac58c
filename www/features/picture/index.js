// A puzzle from a photo or a screenshot. Nothing leaves the device.

import { Problem } from "../../i18n/problem.js";
import { Checking } from "./checking.js";
import { cornersDialog } from "./corners.js";
import { dropPicture, keepPicture, keepReading, keptPicture, keptReading } from "./kept.js";
import { decode, read, rest, warmUp } from "./reading.js";

export { default as styles } from "./picture.css?inline";

/**
 * @import { Reading } from "../../engine/picture/types.js"
 * @import { App, Feature } from "../feature.js"
 */

/** @type {{ file: Blob, image: ImageData, reading?: Reading } | undefined} The picture in hand. */
let held;

/** @type {(app: App, file: Blob, corrected?: Reading, signal?: AbortSignal) => Promise<void>} */
async function take(app, file, corrected, signal) {
  warmUp();
  const image = await decode(file);
  let refusal;
  const reading =
    corrected ??
    (await read(image, undefined, signal).catch((error) => {
      if (!(error instanceof Problem)) throw error;
      refusal = error;
      return undefined;
    }));
  if (signal?.aborted) return;
  app.home();
  held = { file, image, reading };
  if (!corrected) keepPicture(file);
  app.open(reading ? "picture" : "corners");
  if (refusal) app.notify({ text: app.t.error(refusal) });
}

/** @type {(app: App, file: Blob, corrected?: Reading) => Promise<void>} */
function open(app, file, corrected) {
  app.notify(null);
  // The search shows its progress beside the grid, which a dialog would hide.
  app.uncover();
  return app.onShow.work(app.t("working-picture"), async ({ signal }) => {
    await app.attempt(() => take(app, file, corrected, signal));
    return null;
  });
}

/** @type {Feature["commands"]} */
export const commands = { "read-picture": (app, file) => open(app, file) };

/** After a reload, or when a picture has been shared to the page. @param {App} app */
async function reopen(app) {
  const file = await keptPicture();
  if (!file) throw new Problem("picture-missing");
  const corrected = await keptReading(file);
  app.attempt(() => open(app, file, corrected));
  return null;
}

let screensOpen = 0;

/** The picture goes when the last of its screens is left. @param {AbortSignal} signal */
function holdUntil(signal) {
  const mine = held;
  screensOpen++;
  signal.addEventListener("abort", () => {
    screensOpen--;
    setTimeout(() => {
      if (screensOpen > 0 || held !== mine) return;
      held = undefined;
      dropPicture();
      rest();
    });
  });
}

/** @type {Feature["routes"]} */
export const routes = {
  picture(app, { signal }) {
    if (!held?.reading) return reopen(app);
    holdUntil(signal);
    const picture = held;
    const checking = new Checking(app, held.image, held.reading, (corrected) => {
      picture.reading = corrected;
      keepReading(picture.file, corrected);
    });
    return { session: checking.session };
  },

  corners(app, { signal }) {
    if (!held) return reopen(app);
    holdUntil(signal);
    // Why no grid was found is no news once the picture has been put away.
    signal.addEventListener("abort", () => app.notify(null));
    const { file, image, reading } = held;
    const dialog = cornersDialog(app, image, reading?.corners, async (corners) => {
      const reading = await read(image, corners, signal);
      held = { file, image, reading };
      keepReading(file, reading);
      app.home();
      app.open("picture");
    });
    return { dialog };
  },
};
