// Every kind of card and dialog, for the tests that look at them all.

import { drawPicture, dropPicture } from "./pictures.js";
import { click, enter, fresh, go, hint, isOn, key, linked, paste, press, sees, square } from "./steps.js";
import { engine, positionOf, puzzle, quietMistake, stalled, test, withDigit } from "./support.js";

const hard = puzzle("hard");
const mistake = quietMistake(hard);
const stall = stalled(hard);
const marked = engine.apply(stall, engine.hint(stall).step);

const example = (technique) => engine.drill({ technique, seed: "1" });
const proofOf = (technique) => linked(example(technique).position, example(technique).step);

const { position: bench, step: wing } = example("xy-wing");
const [chain] = wing.chains;
const fork = { cell: chain[0].cells[0], digit: chain[0].digit };
const given = bench.givens.search(/\d/);
const drawTo = ({ cells: [cell], digit }) => [
  (app) => app.squares.nth(cell).focus(),
  key("ArrowLeft"),
  key("ArrowRight"),
  key(`${digit}`),
];

const fish = example("x-wing");
const sound = fish.position.candidates.findIndex(Boolean);
const wrongStrike = { cell: sound, digit: engine.check(fish.position).solution[sound] };

const picture = (options) => async (app) => dropPicture(app, await drawPicture(app.page, options));

function refuseWrites() {
  const refuse = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  Storage.prototype.setItem = refuse;
  IDBObjectStore.prototype.put = refuse;
}

/** A name, and the steps that reach it from the screen before. */
export const SCREENS = {
  "first screen": [(app) => app.open()],
  "candidate tip": [press("tool-mark")],
  "colour tip": [press("tool-colour")],
  "held digit": [press("tool-digit"), (app) => app.key(5)],
  "where to look": [hint()],
  "single's proof": [hint(2)],
  rating: [linked(positionOf(hard.givens)), sees(".chart")],
  "step of the chart": [click(".chart"), sees(".stepper")],
  "checked grid": [key("Escape"), enter(mistake), press("tools", "command-check-grid")],
  mistake: [hint()],
  refusal: [hint(), paste(hard.givens.slice(1)), sees(".notice")],
  paused: [press("dismiss"), key("p")],
  "hint on paper": [linked(stall), hint(3)],
  why: [key("Escape"), press("tools", "command-why")],
  "why's proof": [square(stall.digits.indexOf(".")), hint(), sees(".proof")],
  "marks made by hand": [
    key("Escape"),
    key("Shift+Digit1"),
    press("tools", "command-available"),
    sees(".card.open"),
  ],
  rectangle: [proofOf("hidden-rectangle")],
  forcing: [proofOf("cell-forcing")],
  "inner proof": [proofOf("nested-forcing"), press("proof-open-inner"), sees(".proof-notice")],
  finish: [
    linked({ ...positionOf(hard.givens), digits: withDigit(hard.solution, hard.open[0], ".") }),
    hint(4),
    sees(".helped"),
  ],
  "finished game in review": [key("Control+z")],
  "broken puzzle": [
    paste(withDigit(hard.givens, mistake.cell, mistake.digit)),
    isOn("mend"),
    sees(".card.open"),
  ],
  "several solutions": [
    paste(".".repeat(27) + hard.solution.slice(27)),
    sees(".card.open .actions > :nth-child(2)"),
  ],
  "type in": [go("type")],
  picture: [picture({ givens: hard.givens }), isOn("picture"), sees(".photo")],
  "square of a picture": [square(hard.givens.search(/\d/))],
  corners: [picture({}), isOn("corners"), sees(".corners")],

  draw: [linked(bench), press("tool-draw")],
  "chain begun": [...chain.slice(0, 2).flatMap(drawTo), sees("[data-kind=draw-going]")],
  "link that fails": [...drawTo(chain.at(-1)), sees("[data-kind=draw-failing]")],
  "chain with a flaw": [paste("(4=6)r5c5 - (6=7)r5c0"), isOn("chain"), sees(".flaw")],
  "sound chain": [fresh(paste(engine.explain(bench, wing).eureka)), sees("[data-kind=draw] h2")],
  label: [key("l"), square(fork.cell), isOn("label")],
  highlights: [go("tools"), press("command-aids", "aids-pairs"), (app) => app.key(fork.digit)],
  "what if": [hint(), press("tool-digit", "tools", "command-what-if"), isOn("what-if")],
  "what if, a candidate": [enter(fork)],
  "what if, cases": [square(fork.cell), hint(), sees(".cases"), hint()],
  "what if, a refusal": [enter({ cell: given, digit: 1 }), sees("[data-kind=what-if-refused]")],

  menu: [linked(marked), press("command-menu"), isOn("menu")],
  "correct the givens": [go("correct")],
  tools: [go("tools")],
  new: [go("new")],
  famous: [go("famous")],
  paste: [go("open"), sees("textarea")],
  games: [go("games"), sees(".list .row")],
  "games, one renamed and one deleted": [
    click(".list > :last-child .plain:last-child"),
    press("game-rename"),
    sees(".list input"),
  ],
  saving: [go("saving"), sees(".prose")],
  settings: [go("settings")],
  techniques: [go("techniques"), sees(".list .row")],
  help: [go("help")],
  "rating explained": [go("rating")],
  path: [go("path"), sees(".steps")],
  "step of a path": [click(".steps summary"), click(".step"), sees(".stepper")],
  available: [go("available"), sees(".step")],

  course: [go("course")],
  reference: [go("reference")],
  lesson: [go("lesson/x-wing"), sees("dialog .board")],
  example: [go("example/x-wing"), hint(2)],
  "near miss": [go("near-miss/x-wing")],
  "near miss shown": [hint()],
  drill: [go("drill/x-wing/1")],
  "wrong answer": [enter(wrongStrike), hint(), sees(".card.open")],
  "right answer": [
    key("Escape"),
    key("Control+z"),
    ...fish.step.eliminations.map(enter),
    hint(),
    sees("[data-kind=right]"),
  ],
  review: [go("review/x-wing/1")],
  placement: [go("placement/0/8/1")],
  "placement's result": [go("placement/3/3")],
  progress: [go("progress"), sees(".calendar")],
  "reset of progress": [press("progress-reset")],

  "share a link": [go("share"), sees("textarea")],
  "share a picture": [press("share-form-picture")],
  "share text": [press("share-form-text")],
  "share for another program": [({ dialog }) => dialog.locator("select").selectOption({ index: 1 })],
  "share an embed": [press("share-form-embed")],
  "print the game": [go("print/puzzle"), sees(".paper")],
  "print new puzzles": [go("print/new"), sees(".paper")],
  list: [fresh(paste(`${hard.givens}\n`.repeat(40))), isOn("collection"), sees(".collection")],
  "print a list": [press("collection-print"), sees(".paper")],
  "not saved": [
    linked(positionOf(puzzle("easy").givens)),
    ({ page }) => page.evaluate(refuseWrites),
    hint(4),
    sees(".state.failing"),
  ],
};

/** Goes to each screen in turn, and yields its name. `mayLeave` says that the next can do without its dialog. */
export async function* walk(app) {
  const screens = Object.entries(SCREENS);
  for (const [index, [name, steps]] of screens.entries()) {
    await test.step(name, async () => {
      for (const step of steps) await step(app);
    });
    yield { name, isFirst: index === 0, mayLeave: Boolean(screens[index + 1]?.[1][0].isFresh) };
  }
}
