import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../support/test.js";
import { failingStorage, saveState } from "./storage.js";
import { App, expect, PHONE, puzzle, test, withDigit } from "./support.js";

const { givens, solution, open } = puzzle("easy");
const [first, second] = open;
const afterOne = withDigit(givens, first, solution[first]);
const afterTwo = withDigit(afterOne, second, solution[second]);

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

for (const [input, device] of Object.entries({ touch: PHONE, keyboard: {} })) {
  test.describe(`by ${input}`, () => {
    test.use({ ...device, serviceWorkers: "allow" });
    test("a game goes on, undo intact, when the server and the tab are lost", async ({
      app,
      page,
      host,
      context,
      hasTouch,
    }) => {
      await app.open(givens);
      if (hasTouch) await app.enter(first, solution[first]);
      else
        for (const key of [...Array(first + 1).fill("ArrowRight"), solution[first]])
          await page.keyboard.press(key);
      await installed(page);
      await host.close();
      await page.close();
      const again = new App(await context.newPage(), hasTouch);
      await again.open();
      await again.shows(afterOne);
      await (hasTouch ? again.press("Undo") : again.page.keyboard.press("Control+z"));
      await again.shows(givens);
      await (hasTouch ? again.hint() : again.page.keyboard.press("h"));
      await expect(again.card).toContainText("Where to look");
    });
  });
}

const backUp = async (app, ...way) => {
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.press(...way)]);
  return JSON.parse(readFileSync(await download.path(), "utf8"));
};

test.describe("once installed", () => {
  test.use({ serviceWorkers: "allow" });
  test("an update stays on offer, never risks unsaved moves, and keeps the game", async ({
    app,
    page,
    host,
    context,
  }, { outputDir }) => {
    const fill = await failingStorage(context, host.url);
    await app.open(givens);
    await app.enter(first, solution[first]);
    await installed(page);
    cpSync(join(DIST, "site"), join(outputDir, "site"), { recursive: true });
    const edit = (name, change) =>
      writeFileSync(join(outputDir, "site", name), change(readFileSync(join(DIST, "site", name), "utf8")));
    edit("index.html", (text) => text.replace("<head>", '<head><meta name="next">'));
    edit("sw.js", (text) => text.replace(/(?<=["`])[\da-f]{8,}(?=["`])/g, "$&0"));
    host.root = outputDir;
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(app.notice).toContainText("A new version");
    await fill(true);
    await app.enter(second, solution[second]);
    await app.paste("another notice");
    await app.press("Update");
    await expect(app.dialog).toContainText("updating now would lose");
    await fill(false);
    await app.press("Close");
    await page.getByRole("button", { name: "Update" }).click();
    await expect(page.locator("meta[name=next]")).toBeAttached();
    await app.shows(afterTwo);
    await app.press("Undo");
    await app.shows(afterOne);
  });
});

test("the page can be installed, and asks for lasting storage only where it says why", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await app.open(givens);
  await app.enter(first, 1);
  await app.press("Saved");
  expect(await page.evaluate(() => window.askedToPersist)).toBeUndefined();
  await app.press("Ask the browser");
  await expect(app.dialog).toContainText("has agreed");
  const { errors, data, url } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons)
    expect((await page.request.get(new URL(src, url).href)).ok()).toBe(true);
});

test("two tabs keep step on one game and its hints, and a link never replaces it", async ({
  app,
  context,
}) => {
  await app.open(givens);
  await app.enter(first, solution[first]);
  await app.hint();
  const other = new App(await context.newPage());
  await other.open();
  await other.enter(second, solution[second]);
  await other.hint();
  await app.shows(afterTwo);
  await other.open(puzzle("medium").givens);
  await app.press("Undo");
  const { games } = await backUp(other, "Menu", "Games", "Back up");
  expect(games.map(({ helped }) => helped.length).sort()).toEqual([0, 2]);
  await other.dialog.locator(".list .row:not(:has-text('open now')) button").first().click();
  await other.shows(afterOne);
});

test("storage that never answers is named, and the page is not left blank", async ({ page }) => {
  await page.addInitScript(() => {
    const silent = Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
    IDBFactory.prototype.open = () => silent;
  });
  await page.clock.install();
  await page.goto("./");
  await page.clock.runFor(6000);
  await expect(page.getByRole("alert")).toContainText("could not be read just now");
});

test("with storage blocked it plays, and says that it cannot save", async ({ page, host }) => {
  host.pages["/frame.html"] =
    `<iframe sandbox="allow-scripts" width="900" height="700" src="site/#p=${givens}"></iframe>`;
  await page.goto("/frame.html");
  const app = new App(page.frames()[1]);
  await expect(app.notice).toContainText("not letting Hence save");
  await app.enter(first, solution[first]);
  await app.shows(afterOne);
  await expect(saveState(app.page)).toHaveText("Not saved");
  await app.press("Menu", "Settings", "Close", "Hint");
  await expect(app.card).toContainText("Where to look");
});

test("with storage full it says so for as long as that lasts, and a backup has the game", async ({
  app,
  page,
  context,
  host,
}) => {
  const fill = await failingStorage(context, host.url);
  await app.open(givens);
  await expect(saveState(page)).toHaveText("Saved");
  await fill(true);
  await app.enter(first, solution[first]);
  await expect(app.notice).toContainText("Storage is full");
  await app.enter(second, solution[second]);
  await expect(saveState(page)).toHaveText("Not saved");
  const file = await backUp(app, "Not saved", "Download a backup");
  expect(file.games[0].digits).toBe(afterTwo);
  await app.paste(JSON.stringify({ ...file, games: [{ ...file.games[0], title: "Another" }] }));
  await expect(app.notice).toContainText("No game was added");
  await fill(false);
  await expect(saveState(page)).toHaveText("Saved");
  await page.reload();
  await app.shows(afterTwo);
});

test("release 1's game opens with its undo, and its damaged data is reported and kept", async ({
  app,
  page,
  host,
}) => {
  host.pages["/blank.html"] = "<p>";
  await page.goto("/blank.html");
  const save = readFileSync(new URL("../game/save-v1.json", import.meta.url), "utf8");
  const old = {
    "hence:current": "fixture1",
    "hence:game:fixture1": save,
    "hence:game:x": '{"version":1,"mov',
  };
  await page.evaluate((old) => Object.assign(localStorage, old) && null, old);
  await app.open();
  await app.shows(JSON.parse(save).digits);
  await expect(app.notice).toContainText("could not be read");
  await app.press("Undo");
  await app.says(1, /empty/);
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(old);
});

test("games are renamed, go out to a file and come back pasted, and their titles stay text", async ({
  app,
  page,
}) => {
  await app.open(givens);
  await app.enter(first, solution[first]);
  await app.press("Menu", "Games", "Rename");
  await page.keyboard.type("<img src=x>\n");
  const backup = JSON.stringify(await backUp(app, "Back up"));
  await app.dialog.getByRole("button", { name: /^Delete/ }).dblclick();
  await expect(app.dialog.getByRole("button", { name: "Undo" })).toHaveCount(1);
  await expect(saveState(page)).toHaveCount(0);
  await app.chooseFile("Import", "games.json", backup.slice(0, -9));
  await expect(app.notice).toContainText("damaged or cut short");
  await app.paste(backup);
  await expect(app.notice).toHaveText("Added 1 game.");
  await app.press("<img src=x>");
  await expect(app.card.getByRole("heading")).toHaveText("<img src=x>");
  await app.press("Undo");
  await app.shows(givens);
});
