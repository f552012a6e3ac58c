import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "./server.js";

export { expect };

export const DIST = fileURLToPath(new URL("../../dist/", import.meta.url));

/**
 * Playwright's `test`, with all of dist/ served as `host`. The base address is the built site, in a
 * folder of that host, so `page.goto("./#p=…")` opens the app. An uncaught error in the page fails the test.
 */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await serve(DIST);
    await use(host);
    await host.close();
  },
  baseURL: ({ host }, use) => use(`${host.url}site/`),
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** What axe-core finds wrong with the page as it stands, a line for each rule. `options` are axe's own. */
export async function accessibilityFaults(page, options = {}) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async (options) => (await window.axe.run({ resultTypes: ["violations"], ...options })).violations,
    options,
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join("; ")}`);
}
