/** @type {import("../feature.js").Manifest} */
export default {
  load: () => import("./index.js"),
  words: ["course", "lessons", "new"],
  routes: ["course", "reference", "lesson", "example", "near-miss", "drill", "review", "placement"],
  commands: {
    course: { route: "course", menus: { main: 10 } },
    "continue-course": { menus: { main: 11 }, when: ({ store }) => store.records.fields("course").at },
    learn: { route: "course", menus: { welcome: 50 } },
    lesson: {},
    review: {},
  },
};
