import { preferences } from "./preferences.js";
import { techniques } from "./techniques.js";

export { default as styles } from "./settings.css?inline";

/** @type {import("../feature.js").Feature["routes"]} */
export const routes = { settings: preferences, techniques };
