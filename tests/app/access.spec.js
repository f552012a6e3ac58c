import { readdirSync } from "node:fs";
import { accessibilityFaults } from "../support/test.js";
import { focusFaults, isFocusLost } from "./focus-faults.js";
import { faultsAt } from "./layout-faults.js";
import { SCREENS, walk } from "./screens.js";
import { stateFaults } from "./state-faults.js";
import { expect, puzzle, test } from "./support.js";

const FEATURES = new URL("../../www/features/", import.meta.url);

/** A card changes its form with the height that it has. A dialog only scrolls. */
const CARD_SIZES = "568x320 844x390 1024x768 768x1024 412x783 390x720 375x553 320x568";
const DIALOG_SIZES = "568x320 320x568";

test("every route of every feature is among the screens", async () => {
  const folders = readdirSync(FEATURES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const manifests = await Promise.all(
    folders.map(({ name }) => import(new URL(`${name}/manifest.js`, FEATURES))),
  );
  const routes = manifests.flatMap((manifest) => manifest.default.routes ?? []);
  const reached = Object.values(SCREENS).flatMap((steps) => steps.flatMap(({ route }) => route ?? []));
  expect(new Set(reached)).toEqual(new Set(routes));
});

test.describe("every screen", () => {
  test.use({ reducedMotion: "reduce" });
  // Reaching the screens takes as long as any check, so one walk makes them all.
  test("fits, passes axe in light and dark, keeps its states in forced colours, and works by keyboard", async ({
    app,
    page,
  }) => {
    test.setTimeout(600_000);
    for await (const { name, isFirst, mayLeave } of walk(app)) {
      const expectNone = (faults, what) => expect.soft(faults, `${name}: ${what}`).toEqual([]);
      const isDialog = (await app.dialog.count()) > 0;
      if (!isFirst) expect.soft(await isFocusLost(page), `${name}: the focus is lost`).toBe(false);

      expectNone(await faultsAt(page, "844x390 320x568", 200), "large text");
      expectNone(await faultsAt(page, `${isDialog ? DIALOG_SIZES : CARD_SIZES} 1280x800`), "layout");
      await page.emulateMedia({ colorScheme: "dark" });
      expectNone(await accessibilityFaults(page, { runOnly: ["color-contrast"] }), "in the dark");
      await page.emulateMedia({ forcedColors: "active" });
      expectNone(await page.evaluate(stateFaults), "forced colours");
      await page.emulateMedia({ colorScheme: "light", forcedColors: "none" });

      expectNone(await faultsAt(page, "360x640"), "layout");
      expectNone(await accessibilityFaults(page), "axe");
      expectNone(await focusFaults(page), "keyboard");
      if (!isDialog || !mayLeave) continue;
      const address = page.url();
      await page.keyboard.press("Escape");
      await expect(page, `${name}: Esc leaves`).not.toHaveURL(address);
      expect.soft(await isFocusLost(page), `${name}: Esc loses the focus`).toBe(false);
    }
  });
});

test("each screen of the menu is reached and left by keyboard alone", async ({ app, page }) => {
  await app.open(puzzle("easy").givens);
  const tabTo = async (target) => {
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  const opener = page.getByRole("button", { name: "Menu", exact: true });
  for (const name of ["Course", "Progress", "Games", "Settings", "Help", "Share", "Print"]) {
    await tabTo(opener);
    await page.keyboard.press("Enter");
    await tabTo(app.dialog.getByRole("button", { name: new RegExp(`^${name}`) }));
    await page.keyboard.press("Enter");
    await expect(app.dialog).toHaveAccessibleName(new RegExp(name, "i"));
    await expect(page.locator("dialog :focus")).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(app.dialog).toHaveCount(0);
  }
});

test.describe("with reduced motion", () => {
  test.use({ colorScheme: "dark", reducedMotion: "reduce" });
  test("the finish keeps still, and a print has only the grid and its name, in black on white", async ({
    app,
    page,
  }) => {
    const { givens, solution } = puzzle("hard");
    await app.openAt({ givens, digits: solution, candidates: null });
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("button")).toHaveCount(0);
    await expect(page.getByRole("grid")).toBeVisible();
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  });
});
