import assert from "node:assert/strict";
import { test } from "node:test";
import { catalogueOf, filesUnder, messagesIn } from "./catalogue.js";

const ids = [...catalogueOf("en")]
  .filter(([path]) => path.startsWith("page/"))
  .flatMap(([, entries]) => messagesIn(entries).map(({ id }) => id.name));
const source = ["www", "scripts/site"]
  .flatMap((folder) => [...filesUnder(folder, ".js").values()])
  .join("\n");

test("every message that the page names is in the catalogue, once", () => {
  const named = [...source.matchAll(/(?:\bt|new Problem)\(\s*"([\w-]+)"/g)].map(([, id]) => id);
  assert.deepEqual(
    named.filter((id) => !ids.includes(id)),
    [],
  );
  assert.deepEqual(
    ids.filter((id, index) => ids.indexOf(id) !== index),
    [],
  );
});

test("every message of the page's catalogue is used", () => {
  const literals = new Set([...source.matchAll(/"([\w-]+)"/g)].map(([, id]) => id));
  const patterns = [...source.matchAll(/`([a-z][\w-]*-\$\{[^`]*)`/g)].map(
    ([, template]) =>
      new RegExp(
        `^${template
          .replace(/\$\{[^}]*\}/g, "\0")
          .replace(/[^\w\0-]/g, "\\$&")
          .replaceAll("\0", ".+")}$`,
      ),
  );
  assert.deepEqual(
    ids.filter((id) => !literals.has(id) && !patterns.some((pattern) => pattern.test(id))),
    [],
  );
});
