// The steps by which screens.js reaches a screen. None has words of its own, so they serve in every language.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { filesUnder } from "../locales/catalogue.js";
import { engine, expect } from "./support.js";

const bundles = new Map();

function bundleOf(locale) {
  if (!bundles.has(locale)) {
    bundles.set(locale, new FluentBundle(locale, { useIsolating: false }));
    for (const text of filesUnder(`locales/${locale}/page`, ".ftl").values())
      bundles.get(locale).addResource(new FluentResource(text));
  }
  return bundles.get(locale);
}

/** Matches a text that starts with this message in the page's language, whatever its arguments. */
async function startingWith({ page }, id) {
  const bundle = bundleOf(await page.evaluate(() => document.documentElement.lang));
  const message = bundle.getMessage(id);
  if (!message) throw new Error(`No message ${id}`);
  const escaped = bundle.formatPattern(message.value, {}, []).replace(/[.*+?^$()|[\]\\]/g, "\\$&");
  return new RegExp(`^${escaped.replace(/\{.*?\}/g, ".*").replace(/\s/g, "\\s")}`);
}

/** Presses buttons in turn, each by the id of its message. */
export const press =
  (...ids) =>
  async (app) => {
    const within = app.page.locator("dialog[open], body:not(:has(dialog[open]))");
    for (const id of ids) {
      await app.use(within.getByRole("button", { name: await startingWith(app, id) }).first());
      await app.settled();
    }
  };

export const click = (selector) => async (app) => {
  await app.use(app.page.locator(selector).first());
  await app.settled();
};

export const key = (name) => async (app) => {
  await app.page.keyboard.press(name);
  await app.settled();
};

export const square = (cell) => (app) => app.square(cell);

export const enter =
  ({ cell, digit }) =>
  (app) =>
    app.enter(cell, digit);

export const hint = (presses) => (app) => app.hint(presses);

export const paste = (text) => async (app) => {
  await app.paste(text);
  await app.settled();
};

export const sees = (selector) => (app) => expect(app.page.locator(selector).first()).toBeVisible();

/** Waits until the top screen is that of this route. */
export function isOn(route) {
  const step = async (app) => {
    await expect(app.page).toHaveURL(new RegExp(`#/${route}(/|$)`));
    await app.settled();
  };
  return Object.assign(step, { route });
}

/** A step that needs no dialog which the screen before left open. */
export const fresh = (step) => Object.assign(step, { isFresh: true });

async function setAddress(app, fragment) {
  await app.page.evaluate((fragment) => {
    location.hash = fragment;
  }, fragment);
  await app.settled();
}

export function go(address) {
  const [route] = address.split("/");
  const step = async (app) => {
    await setAddress(app, `/${address}`);
    await isOn(route)(app);
  };
  return Object.assign(fresh(step), { route });
}

export const linked = (position, step) =>
  fresh(async (app) => {
    await setAddress(app, engine.toLink(position, step));
    await app.shows(position.digits);
    if (step) await sees(".proof")(app);
  });
