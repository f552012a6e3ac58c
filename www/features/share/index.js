// Taking a position out of Hence, for people or for other programs.

import { copy } from "../../ui/transfer.js";
import { shareScreen } from "./share.js";
import { prepare } from "./subject.js";

export { default as styles } from "./share.css?inline";

/** @type {import("../feature.js").Feature["routes"]} */
export const routes = { share: shareScreen };

/** @type {import("../feature.js").Feature["commands"]} */
export const commands = {
  async "copy-grid"(app) {
    await copy(prepare(app.session).then(({ grid }) => grid));
    app.notify({ text: app.t("share-grid-copied") });
  },
};
