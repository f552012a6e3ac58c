import { accessibilityFaults } from "../support/test.js";
import { SCREENS } from "./screens.js";
import { expect, PHONE, puzzle, test } from "./support.js";

for (const [looks, settings] of Object.entries({
  "on a phone": PHONE,
  "in the dark": { colorScheme: "dark" },
})) {
  test.describe(looks, () => {
    test.use({ ...settings, reducedMotion: "reduce" });
    test("axe finds nothing on any screen", async ({ app, page }) => {
      test.slow();
      for (const [name, reach] of Object.entries(SCREENS)) {
        await reach(app);
        expect.soft(await accessibilityFaults(page), name).toEqual([]);
      }
    });
  });
}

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
