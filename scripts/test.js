// `npm test`: sets up, then runs every check. `npm test -- lint node` runs only the stages named.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fail, run } from "./commands.js";
import { setUpBrowsers, setUpLinters, setUpPackages } from "./setup.js";

const nodeTests = () =>
  readdirSync("tests", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => join("tests", file));

const named = process.argv.slice(2);
/** @param {string} stage */
const isWanted = (stage) => named.length === 0 || named.includes(stage);

/** @type {Promise<unknown[]> | undefined} The build's exit status. */
let building;

function startBuild() {
  building ??= once(spawn(process.execPath, ["scripts/build.js"], { stdio: "inherit" }), "exit");
  return building;
}

/** @type {Record<string, () => void | Promise<void>>} */
const STAGES = {
  lint() {
    setUpLinters();
    run("npx", ["biome", "ci"]);
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
  },
  rust() {
    // The build keeps only one core busy, so it starts now.
    if (isWanted("build")) startBuild();
    run("cargo", ["test", "--locked", "--workspace", "--exclude=xtask", "--exclude=hence-wasm"]);
  },
  async build() {
    const [status] = await startBuild();
    if (status !== 0) fail("This failed: npm run build");
  },
  size: () => run(process.execPath, ["scripts/check-size.js"]),
  // After the build, which generates the engine's types.
  types: () => run("npx", ["tsc"]),
  floor: () => run(process.execPath, ["scripts/check-browsers.js"]),
  async node() {
    // The package tests open what they install.
    await setUpBrowsers();
    run(process.execPath, ["--test", ...nodeTests()]);
  },
  async browser() {
    await setUpBrowsers();
    run("npx", ["playwright", "test"]);
  },
};

const unknown = named.find((name) => !Object.hasOwn(STAGES, name));
if (unknown) fail(`There is no stage "${unknown}". The stages are: ${Object.keys(STAGES).join(", ")}.`);

setUpPackages();
for (const [name, stage] of Object.entries(STAGES)) {
  if (!isWanted(name)) continue;
  console.log(`\n== ${name}`);
  await stage();
}
console.log("\nAll checks passed.");
