// The player's own arguments: drawing a chain, having it checked, and following cases by hand.

import { showAids } from "./aids.js";
import { drawTool } from "./draw-tool.js";
import { chainDialog, drawPosted, pasteChain } from "./eureka.js";
import { labelDialog } from "./label.js";
import { openWhatIf, whatIfScreen } from "./what-if.js";
import css from "./workbench.css?inline";

/** @import { Feature } from "../feature.js" */

export const styles = css;

/** @type {Feature["tools"]} */
export const tools = { draw: drawTool };

/** @type {Feature["commands"]} */
export const commands = {
  "what-if": openWhatIf,
  aids: ({ onShow }) => showAids(onShow),
  "paste-chain": pasteChain,
  "post-chain": drawPosted,
};

/** @type {Feature["routes"]} */
export const routes = {
  "what-if": whatIfScreen,
  chain: (app, { data }) => ({ dialog: chainDialog(app, data) }),
  label: (app, { params }) => labelDialog(app, Number(params[0])),
};
