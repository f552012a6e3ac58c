// A seeded random walk over the page, held against a model: a game is a list of grids and a place in it.

import { failingStorage, saveState } from "./storage.js";
import { App, expect, puzzle, test, withDigit } from "./support.js";

const STEPS = 70;
const { givens, open } = puzzle("hard");

/** Commands that finish this game or leave it for another, or the page for the printer. They have tests of their own. */
const LEAVING = /^(Do the basics|Start again|Print|Share)/;
/** Commands that make a move at once. */
const MOVING = /^(Fill in candidates|Clear candidates|Set a bookmark|Return to the bookmark)/;

function generator(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

const gridOf = (app) =>
  app.squares.evaluateAll((squares) => squares.map((square) => square.getAttribute("aria-label")).join("\n"));

class Walk {
  /** `kept` is the game as it stood when the page last said that it was saved. */
  game = { grids: [], played: 0, paused: false };
  kept = null;
  isFull = false;

  constructor(tabs, choose, fill) {
    Object.assign(this, { tabs, choose, fill, app: tabs[0] });
  }

  /** The grid on show is the next of the history, if it is a new one. */
  async moved(isAlways = false) {
    const { grids, played } = this.game;
    const grid = await gridOf(this.app);
    if (grid === grids[played] && !isAlways) return;
    this.game = { ...this.game, grids: [...grids.slice(0, played + 1), grid], played: played + 1 };
  }

  async write(keys) {
    const cell = this.choose(open.slice(0, 12));
    await this.app.square(cell);
    await this.app.page.keyboard.press(keys);
    return cell;
  }

  async toTheGame() {
    const { page, dialog, hintButton } = this.app;
    await this.app.settled();
    while (/#\//.test(page.url())) {
      await page.goBack();
      await this.app.settled();
    }
    await expect(dialog).toHaveCount(0);
    await hintButton.press("Escape");
  }

  async check() {
    const { app, game } = this;
    if (game.paused) await app.shows(".".repeat(81));
    else await expect.poll(() => gridOf(app)).toBe(game.grids[game.played]);
    await expect(saveState(app.page)).toHaveText(this.isFull ? /^(Saved|Not saved)$/ : "Saved");
    if ((await saveState(app.page).textContent()) === "Saved") this.kept = game;
  }
}

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const ANY_TIME = {
  async undo(walk) {
    await walk.app.hintButton.press("Control+z");
    if (!walk.game.paused) walk.game = { ...walk.game, played: Math.max(0, walk.game.played - 1) };
  },
  async redo(walk) {
    const { grids, played, paused } = walk.game;
    await walk.app.hintButton.press("Control+y");
    if (!paused) walk.game = { ...walk.game, played: Math.min(grids.length - 1, played + 1) };
  },
  async pause(walk) {
    await walk.app.hintButton.press("p");
    walk.game = { ...walk.game, paused: !walk.game.paused };
  },
  async reload(walk) {
    await walk.app.page.reload();
    walk.game = walk.kept;
  },
  async storage(walk) {
    walk.isFull = !walk.isFull;
    await walk.fill(walk.isFull);
  },
  async otherTab(walk) {
    if (!walk.isFull) walk.app = walk.tabs.find((tab) => tab !== walk.app);
  },
  async screen(walk) {
    await walk.app.press("Menu");
    const names = await walk.app.dialog.locator(".menu button").allInnerTexts();
    await walk.app.press(walk.choose(names.filter((name) => !LEAVING.test(name))).split("\n")[0]);
    await walk.toTheGame();
  },
};

const IN_PLAY = {
  async digit(walk) {
    const [before, digit] = [await walk.app.digits(), walk.choose(DIGITS)];
    const cell = await walk.write(`Digit${digit}`);
    await walk.app.shows(withDigit(before, cell, before[cell] === `${digit}` ? "." : digit));
    await walk.moved();
  },
  async pencil(walk) {
    await walk.write(`${walk.choose(["Shift", "Control"])}+Digit${walk.choose(DIGITS)}`);
    await walk.moved();
  },
  async erase(walk) {
    await walk.write("Delete");
    await walk.moved();
  },
  async hint(walk) {
    for (let press = 0; press < 20; press++) {
      await walk.app.hint();
      if ((await walk.app.hintButton.innerText()) === "Hint") break;
    }
    await walk.moved();
  },
  async tool(walk) {
    await walk.app.press("Tools");
    const names = await walk.app.dialog.locator(".menu button").allInnerTexts();
    const name = walk.choose(names.filter((each) => !LEAVING.test(each) && !/bookmark/.test(each)));
    await walk.app.press(name.split("\n")[0].replace("?", "\\?"));
    if (MOVING.test(name)) await walk.moved();
    await walk.toTheGame();
  },
};

for (const seed of [1, 2]) {
  test(`walk ${seed}: nothing is lost, and nothing untrue is shown`, async ({ app, context, host }) => {
    test.slow();
    const fill = await failingStorage(context, host.url);
    const other = new App(await context.newPage());
    for (const tab of [app, other]) {
      tab.page.on("dialog", (leaving) => leaving.accept());
      await tab.open(givens);
    }
    const walk = new Walk([app, other], generator(seed), fill);
    walk.game.grids.push(await gridOf(app));
    await walk.check();
    for (let step = 0; step < STEPS; step++) {
      const playing = [...Object.keys(IN_PLAY), "digit", "digit", "pencil"];
      const name = walk.choose([
        ...Object.keys(ANY_TIME),
        ...(walk.game.paused ? ["pause", "pause"] : playing),
      ]);
      await test.step(`${step}: ${name}`, async () => {
        await { ...ANY_TIME, ...IN_PLAY }[name](walk);
        await walk.check();
      });
    }
  });
}
