// Taking a position out of Hence, for people or for other programs.

import { shareScreen } from "./share.js";

export { default as styles } from "./share.css?inline";

/** @type {import("../feature.js").Feature["routes"]} */
export const routes = { share: shareScreen };
