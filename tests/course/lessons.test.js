import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "../../dist/engine.js";
import { DIGITS_IN_TEXT, relabelled } from "../../www/features/course/relabel.js";
import { CHAPTERS, LESSONS, lessonOf, seedOf } from "../../www/game/lessons.js";
import { LEVELS } from "../../www/game/levels.js";
import { bit } from "../../www/grid/geometry.js";
import { catalogueOf, messagesIn } from "../locales/catalogue.js";

const engine = await createEngine();
const techniques = engine.techniques().map(({ id }) => id);
const words = new Set([...catalogueOf("en").values()].flatMap(messagesIn).map(({ id }) => id.name));
const requestOf = (lesson) => ({ technique: lesson.technique, seed: seedOf(lesson) });

test("every technique opens a lesson or a reference entry that has its words", () => {
  const entries = [...LESSONS, ...techniques.map(lessonOf)];
  const wanted = entries.flatMap(({ id, reference }) =>
    reference ? [`spot-${id}`] : ["why", "how", "trap"].map((part) => `teach-${id}-${part}`),
  );
  wanted.push(...CHAPTERS.map(({ id }) => `chapter-${id}`));
  const rare = engine.techniques().filter(({ id }) => lessonOf(id).reference);
  wanted.push(...rare.map(({ family }) => `family-${family}`));
  wanted.push(...LEVELS.flatMap(({ id }) => [`level-${id}`, `level-${id}-needs`]));
  assert.deepEqual(
    wanted.filter((id) => !words.has(id)),
    [],
  );
});

test("every worked example is a sound step of its lesson's technique, and short enough to follow", () => {
  for (const lesson of LESSONS) {
    const { position, step } = relabelled(lesson.id, engine.drill(requestOf(lesson)));
    assert.equal(step.technique, lesson.technique);
    assert.equal(engine.verify(position, step).valid, true, lesson.id);
    assert.equal(engine.check(engine.apply(position, step)).solvable, true, lesson.id);
    assert(engine.explain(position, step).size <= 10, lesson.id);
  }
});

test("an example has the digits that its lesson's text speaks of", () => {
  const texts = messagesIn(catalogueOf("en").get("page/lessons.ftl"));
  for (const lesson of LESSONS.filter(({ id }) => id !== "rules")) {
    const { value } = texts.find(({ id }) => id.name === `teach-${lesson.id}-why`);
    const named = new Set(value.elements.flatMap((element) => element.value.match(/\d/g) ?? []));
    const wanted = DIGITS_IN_TEXT[lesson.id] ?? [];
    assert.deepEqual([...named].map(Number).sort(), wanted, lesson.id);
    const { position, step } = relabelled(lesson.id, engine.drill(requestOf(lesson)));
    const { opening, conclusion } = engine.explain(position, step);
    for (const digit of wanted) assert.match(opening.text, new RegExp(` ${digit}\\b`), lesson.id);
    if (lesson.id.endsWith("wing") && wanted.length > 0)
      assert.match(conclusion.text, new RegExp(`cannot be ${wanted.at(-1)}\\.$`), lesson.id);
  }
});

test("every near miss is false only for its spoiler, and would remove the solution", () => {
  for (const lesson of LESSONS) {
    const { position, step, spoiler, claim, flaw } = engine.nearMiss(requestOf(lesson));
    const { solution, solvable } = engine.check(position);
    assert(solvable && !engine.verify(position, step).valid, lesson.id);
    const isRight = ({ cell, digit }) => solution[cell] === String(digit);
    assert(step.eliminations.some(isRight) || !step.placements.every(isRight), lesson.id);
    assert.match(`${claim} ${flaw}`, /^This seems to .*r\dc\d\. It overlooks .*r\dc\d/, lesson.id);
    const candidates = [...(position.candidates ?? Array(81).fill(0x1ff))];
    candidates[spoiler.cell] &= ~bit(spoiler.digit);
    assert.equal(engine.verify({ ...position, candidates }, step).valid, true, lesson.id);
  }
});

test("a lesson's puzzle needs its technique, and nothing from a later lesson", () => {
  for (const { id, technique } of LESSONS) {
    const used = engine.solve(engine.generate({ technique, seed: id })).steps.map((step) => step.technique);
    assert.equal(
      Math.max(...used.map((each) => techniques.indexOf(each))),
      techniques.indexOf(technique),
      id,
    );
  }
});

test("the median rating rises from each of New's levels to the next", () => {
  const medians = LEVELS.map(({ id, request }) => {
    // A band fixes its ratings, so a few puzzles show its median. A level has a wide spread.
    const seeds = [...Array(request.level ? 41 : id === "monster" ? 1 : 3).keys()];
    const ratings = seeds.map((seed) => engine.rate(engine.generate({ ...request, seed })).explainer);
    return ratings.sort((a, b) => a - b)[seeds.length >> 1];
  });
  assert(
    medians.every((median, index) => index === 0 || median > medians[index - 1]),
    String(medians),
  );
});

test("a request that cannot be met says why", () => {
  const refuses = (request, code, message) =>
    assert.throws(() => engine.generate({ ...request, seed: 1 }), { code, message });
  refuses({ technique: "trial-and-error" }, "no-puzzle", /no puzzle was found/);
  refuses({ explainer: { least: 13 } }, "no-puzzle", /wider/);
  refuses({ explainer: { least: 5, most: 4 } }, "argument", /lowest rating/);
  refuses({ explainer: { lest: 5 } }, "argument", /lest/);
  refuses({ technique: "aic", explainer: {} }, "argument", /not both/);
});
