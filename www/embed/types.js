// What the element and its modes expect of each other.

/**
 * @import { Position, Step, Style } from "../../dist/engine.js"
 * @import { CallOptions } from "../engine/lane.js"
 * @import { Pencil } from "../game/sheet.js"
 * @import { Translator } from "../i18n/translator.js"
 *
 * @typedef {{ position: Position, step?: Step | null, pencil?: Pencil }} Subject
 *
 * @typedef {object} Surroundings
 * @property {string | null} technique
 * @property {string | null} storageKey
 * @property {() => Translator} t
 * @property {() => Required<Style>} settings
 * @property {CallOptions & { signal: AbortSignal }} options
 * @property {() => void} onChange
 * @property {(action: () => Promise<void>) => void} attempt Runs an action, and shows in place what goes wrong.
 * @property {(name: "move" | "finish", position: Position) => void} emit
 *
 * @typedef {Subject & Surroundings} Context What a scene is made from.
 *
 * @typedef {object} Scene
 * @property {() => unknown} board
 * @property {() => unknown} [panel]
 * @property {() => unknown} [controls] They share the last row with the link to the full page.
 * @property {() => unknown} printed All of it at once, with no controls.
 * @property {() => Subject} subject What the full page should open.
 * @property {(event: KeyboardEvent) => boolean} [key]
 * @property {() => unknown} [refresh] Called when the notation, the coordinates or the language change.
 * @property {string[]} [styles]
 */

export {};
