import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { createEngine } from "../../dist/engine.js";
import { negotiate } from "../../www/engine/catalogues.js";

const lessons = async (locale) => (await createEngine({ locale })).techniques().map(({ lesson }) => lesson);

test("a tag falls back to its language, then to the next tag, then to English", () => {
  const files = ["en", "de", "pt-BR"].map((tag) => `locales/${tag}/engine/hints.ftl`);
  const chosen = ["de-AT", "PT", ["tlh", "de"], "tlh", "", "not a tag", [7]].map((tags) =>
    negotiate(tags, files),
  );
  assert.deepEqual(chosen, ["de", "pt-BR", "de", "en", "en", "en", "en"]);
});

test("every region and script of a language gets its catalogue, as on the command line", () => {
  const files = ["en", "es", "pt-BR", "zh-Hans"].map((tag) => `locales/${tag}/engine/hints.ftl`);
  const chosen = ["es-419", "es-u-nu-latn", "pt-PT", "zh-CN", "zh-TW", "zh_CN.UTF-8", ["en-GB", "es"]].map(
    (tags) => negotiate(tags, files),
  );
  assert.deepEqual(chosen, ["es", "es", "pt-BR", "zh-Hans", "zh-Hans", "zh-Hans", "en"]);
});

test("each engine keeps its own language", async () => {
  const english = await lessons(undefined);
  assert.deepEqual(await lessons("tlh"), english);
  for (const tag of readdirSync("locales").filter((name) => /^(?!en$)[a-z]{2}\b/.test(name)))
    assert.notDeepEqual(await lessons(tag), english, tag);
});

test("an error is its message both as words and as data", async () => {
  const engine = await createEngine();
  const empty = { digits: ".".repeat(81) };
  for (const call of [() => engine.rate(empty), () => engine.hint({}), () => engine.hint(Number.NaN)]) {
    assert.throws(
      call,
      ({ message, id, args }) => / /.test(message) && /^[\w-]+$/.test(id) && args instanceof Object,
    );
  }
});
