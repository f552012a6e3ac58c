import assert from "node:assert/strict";
import { test } from "node:test";
import { CHAPTERS, LESSONS, lessonOf } from "../../www/game/lessons.js";
import * as course from "../../www/store/course.js";
import { Records } from "../../www/store/records.js";

/** Records whose changes never leave the outbox. */
function recordsWith(first = {}) {
  const changes = new Map(Object.entries(first));
  const outbox = {
    changes: () => [...changes].map(([id, data]) => ({ id, data })),
    put: (_, id, data) => changes.set(id, data),
  };
  return new Records(null, outbox, () => {});
}

function finish(records, lesson) {
  for (let drill = 0; drill < course.DRILLS_A_LESSON; drill++) course.recordDrill(records, lesson, true);
}

test("release 1's drill scores are kept, and count towards their lesson", () => {
  const records = recordsWith({ drills: { solved: { pointing: 2, aic: "junk" }, unaided: { pointing: 1 } } });
  course.recordDrill(records, lessonOf("pointing"), false);
  const { solved, unaided, learnt } = course.techniqueStanding(records, [], "pointing");
  assert.deepEqual([solved, unaided, learnt], [3, 1, true]);
  assert.equal(course.techniqueStanding(records, [], "aic").solved, 0);
});

test("the course goes on from the lesson in hand, then returns to those left behind but not skipped", () => {
  const records = recordsWith();
  assert.equal(course.nextLesson(records).id, "rules");
  course.skipChapters(records, CHAPTERS.length - 1);
  course.takeUp(records, LESSONS.at(-1));
  assert.equal(course.nextLesson(records), LESSONS.at(-1));
  finish(records, LESSONS.at(-1));
  assert.equal(course.nextLesson(records), CHAPTERS.at(-1).lessons[0]);
  for (const lesson of CHAPTERS.at(-1).lessons) finish(records, lesson);
  assert.equal(course.nextLesson(records), undefined);
  course.resetCourse(records);
  assert.equal(course.nextLesson(records).id, "rules");
});

test("a hint makes its technique due until it is reviewed, and only a later hint does so again", () => {
  const records = recordsWith();
  const game = (id, hints, finishedAt = null) => ({
    id,
    techniques: Array(hints).fill("x-wing"),
    finishedAt,
  });
  const isDue = (...games) => course.isDue(records, games, "x-wing");
  const before = [game("open", 1), game("old", 2, 1)];
  assert.deepEqual([isDue(...before), course.isDue(records, before, "aic")], [true, false]);
  course.recordReview(records, before, "x-wing");
  const later = Date.now() + 1;
  assert.equal(isDue(...before), false);
  assert.equal(isDue(game("open", 1, later)), false);
  assert.equal(isDue(game("open", 2)), true);
  assert.equal(isDue(game("new", 1, later)), true);
});
