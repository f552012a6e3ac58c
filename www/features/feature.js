// What a feature is, and what the shell gives it. A feature is a folder with a small `manifest.js`, which
// the shell always has, and an `index.js`, which it loads on first use. It imports no other feature: it
// runs their commands and opens their routes.

/**
 * @import { Engine, Options, Position } from "../../dist/engine.js"
 * @import { Details, Game } from "../game/game.js"
 * @import { Translator } from "../i18n/translator.js"
 * @import { Session } from "../play/session.js"
 * @import { Host, Tool } from "../play/types.js"
 * @import { Settings } from "../store/settings.js"
 * @import { Store } from "../store/store.js"
 * @import { Action } from "../ui/buttons.js"
 * @import { Dialog } from "../ui/dialog.js"
 * @import { Notice } from "../ui/notice.js"
 */

/**
 * @typedef {"header" | "welcome" | "ask" | "check" | "grid" | "main" | "puzzle" | "new" | "ready" | "bring"} Menu
 *
 * @typedef {object} Command Its label is the message `command-<id>`, with `command-<id>-note` under it if there is one.
 * @property {Partial<Record<Menu, number>>} [menus] Its place in each menu that lists it, the lowest first.
 * @property {string} [route] Opens this route, in place of running a function.
 * @property {(app: App) => void} [now] Runs within the press itself, as a file chooser must, in place of a function that is loaded.
 * @property {string} [icon]
 * @property {string} [key] A letter that runs it while the game is on show, unless the tool in hand takes that letter.
 * @property {(app: App) => unknown} [when] Whether it is listed now.
 *
 * @typedef {object} Manifest
 * @property {() => Promise<Feature>} load
 * @property {string[]} [words] The parts of the catalogue that it needs.
 * @property {string[]} [routes] The first segment of each of its routes.
 * @property {Record<string, Command>} [commands]
 * @property {{ id: string, label: string }[]} [tools] Added to the game's row of tools.
 *
 * @typedef {object} Visit
 * @property {string[]} params The route's later segments.
 * @property {any} data What `open` was given. A reload loses it.
 * @property {AbortSignal} signal Aborts when the screen is left.
 *
 * @typedef {{ dialog?: Dialog, session?: Session }} Screen A session stands in for the game.
 *
 * @typedef {object} Feature
 * @property {Record<string, (app: App, visit: Visit) => Screen | null | Promise<Screen | null>>} [routes] Null leaves at once.
 * @property {Record<string, (app: App, argument?: any) => unknown>} [commands]
 * @property {Record<string, (app: App) => Tool>} [tools]
 * @property {string} [styles] CSS, adopted when the feature loads.
 */

/**
 * @typedef {Details & { position: Position }} Puzzle
 * @typedef {ReturnType<Engine["techniques"]>} Catalogue
 *
 * @typedef {object} App
 * @property {Translator} t Read it afresh each time: the language can change.
 * @property {Store} store
 * @property {Settings} settings
 * @property {(fields: Partial<Settings>) => void} changeSettings
 * @property {Session} session The game's.
 * @property {Session} onShow The game's, or the one that stands in for it.
 * @property {() => Options} hintOptions
 * @property {() => Promise<Catalogue>} techniques
 * @property {() => Promise<import("../../dist/engine.js").Rating | null>} rating Of the game's puzzle.
 * @property {() => void} redraw
 *
 * @property {(route: string, data?: unknown) => void} open Puts a screen over those that are open. Back closes it.
 * @property {(route: string, data?: unknown) => void} replace Puts a screen in place of the top one.
 * @property {() => void} close Closes the top screen.
 * @property {() => void} uncover Closes the dialogs that cover the grid on show.
 * @property {() => void} home Closes them all.
 * @property {(fragment: string) => void} keepAddress Keeps a link in the page's address until the game is saved.
 *
 * @property {(id: string, argument?: unknown) => Promise<void>} run Runs any feature's command, and says why if it fails.
 * @property {(menu: Menu, isWhole?: boolean) => Action[]} actions A whole menu also has those that do not apply just now.
 * @property {(notice: Notice | null) => void} notify
 * @property {(action: () => unknown) => Promise<void>} attempt Runs something that may fail, and says why if it does.
 *
 * @property {(puzzle: Puzzle) => Promise<void>} start Opens a puzzle, or the game of it that there already is.
 * @property {(puzzle: Puzzle) => Promise<void>} admit Starts a puzzle, or opens it for correction if it is broken.
 * @property {(puzzle: Puzzle) => Game} freshGame
 * @property {(game: Game) => void} openGame Puts a game on the page, closes every screen and saves.
 * @property {(game: Game) => void} showGame The same, but the game is not saved until a move is made.
 * @property {(host: Pick<Host, "game"> & Partial<Host>) => Session} newSession One with the page's words, settings and tools.
 * @property {Tool[]} addedTools The tools that features add, such as Draw.
 * @property {(() => void) | null} update Starts the new version of the site, if one is waiting.
 */

/** The `when` of a command that needs a game in play. @param {App} app */
export const inPlay = ({ session }) => session.state === "playing";
