// The layout in other languages. access.spec.js looks at it in English.

import { faultsAt } from "./layout-faults.js";
import { walk } from "./screens.js";
import { expect, puzzle, test } from "./support.js";

/** German has the longest words, and Chinese the tallest lines. */
const LOCALES = (process.env.HENCE_LOCALES ?? "de,zh-Hans").split(",");

for (const locale of LOCALES) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, reducedMotion: "reduce" });
    test("on every screen the words are in view and whole, and nothing overlaps", async ({ app, page }) => {
      test.setTimeout(480_000);
      for await (const { name } of walk(app)) {
        const faults = [
          ...(await faultsAt(page, "320x568", 200)),
          ...(await faultsAt(page, (await app.dialog.count()) ? "320x568" : "844x390 390x750 320x568")),
        ];
        expect.soft(faults, name).toEqual([]);
      }
    });
  });
}

test("a hint moves neither the grid nor its button", async ({ app, page }) => {
  await app.open(puzzle("easy").givens);
  for (const size of ["320x568", "390x750", "844x390", "1280x800"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    const places = () => Promise.all([page.getByRole("grid").boundingBox(), app.hintButton.boundingBox()]);
    const before = await places();
    for (let stage = 0; stage < 4; stage++) {
      await app.hint();
      expect(await places()).toEqual(before);
    }
  }
});
