// Typing in a puzzle, mending one that arrived broken, and correcting the game in play.

import { engine } from "../../engine/client.js";
import { digest } from "../../game/digest.js";
import { candidates, puzzleOf } from "../../game/sheet.js";
import { countFilled, everySquare } from "../../grid/geometry.js";
import { diagnosis, FEWEST_GIVENS } from "../../play/trouble.js";
import { BLANK, checked, END } from "./draft.js";
import { Editor } from "./editor.js";

/**
 * @import { Card } from "../../play/types.js"
 * @import { App, Feature, Puzzle, Screen } from "../feature.js"
 * @import { Draft } from "./draft.js"
 *
 * @typedef {object} Job
 * @property {Draft} draft
 * @property {string} title The card's, while the grid is empty or untouched.
 * @property {string} help What to do with the tool for givens.
 * @property {string} done The main button's label.
 * @property {(draft: Draft, allowMany: boolean) => unknown} use
 * @property {(draft: Draft) => void} keep Stores the draft, in case the tab is lost.
 * @property {boolean} [isBroken] Whether to begin by saying what is wrong.
 */

/** @type {(app: App, job: Job, signal: AbortSignal) => Screen} */
function openEditor(app, { draft, title, done, help, use, keep, isBroken }, signal) {
  const { t } = app;
  const cancel = { label: t("cancel"), run: () => app.close() };

  /** @type {{ givens?: string, view?: Card["view"] }} What was wrong stays marked until a given changes. */
  let diagnosed = {};

  /** @type {(mayFinish: boolean) => Promise<void>} */
  const check = (mayFinish) =>
    editor.session.work(t("working-checking"), async (call) => {
      const { givens } = editor.draft;
      const { solutions } = await engine.call("check", [puzzleOf(givens)], call);
      if (solutions === 1) {
        if (mayFinish) await use(editor.draft, false);
        return null;
      }
      const card = await diagnosis(editor.session, { givens, solutions }, call);
      diagnosed = { givens, view: card.view };
      const [suspect] = card.view?.flagged ?? [];
      if (suspect !== undefined) editor.moveTo(suspect);
      const anyway = { label: t("editor-anyway"), run: () => app.attempt(() => use(editor.draft, true)) };
      return {
        ...card,
        actions: [solutions > 1 && countFilled(givens) >= FEWEST_GIVENS && anyway, !mayFinish && cancel],
        next: { label: t("editor-correct"), run: () => editor.session.show(null) },
      };
    });

  const edits = [
    { label: t("editor-remove"), run: () => editor.remove() },
    { label: t("editor-insert"), run: () => editor.insert() },
    { label: t("editor-clear"), run: () => editor.edit(BLANK) },
  ];

  function advice() {
    const { id } = editor.session.hand.tool;
    if (id !== "given") return t(`editor-help-${id}`);
    return editor.draft.caret === END ? t("editor-at-end") : help;
  }

  /** @returns {Card} */
  function base() {
    const { game } = editor.session;
    const count = countFilled(editor.draft.givens);
    return {
      kind: "editor",
      title: count > 0 && game.played > 0 ? t("editor-givens", { count }) : title,
      text: advice(),
      view: diagnosed.givens === editor.draft.givens ? diagnosed.view : undefined,
      actions: [...edits, cancel],
      next: { label: done, run: () => check(true) },
    };
  }

  const editor = new Editor(app, draft, base, keep);
  editor.clicked = document.activeElement;
  /** @param {Event} event */
  const notePress = ({ target }) => {
    editor.clicked = /** @type {Element} */ (target).closest("button");
  };
  addEventListener("pointerdown", notePress, { signal });
  editor.session.said = advice();
  if (isBroken) check(false);
  return { session: editor.session };
}

/** @type {(draft: Draft) => Pick<Puzzle, "position" | "pencil">} */
const puzzleIn = ({ givens, digits, marks }) => ({
  position: { givens, digits, candidates: null },
  pencil: marks.some(Boolean) ? { marks } : {},
});

/**
 * An editor whose draft is kept in a record until it becomes a game.
 * @type {(app: App, record: string, puzzle: Partial<Puzzle>) => Pick<Job, "draft" | "keep" | "use" | "done">}
 */
const drafting = (app, record, puzzle) => ({
  draft: checked(app.store.records.get(record, BLANK)),
  done: app.t("editor-play"),
  keep: (draft) => app.store.records.set(record, draft),
  async use(draft, allowMany) {
    const { position } = puzzle;
    const isAsItCame = position?.givens === draft.givens && position.digits === draft.digits;
    const typed = puzzleIn(draft);
    await app.start({
      ...puzzle,
      position: isAsItCame ? position : typed.position,
      pencil: { ...puzzle.pencil, ...typed.pencil },
      allowMany,
    });
    app.store.records.clear(record);
  },
});

/** @type {(app: App) => Pick<Job, "title" | "help">} */
const correcting = ({ t }) => ({ title: t("correct-puzzle"), help: t("editor-help-correct") });

/** @type {Feature["commands"]} */
export const commands = {
  mend(app, /** @type {Puzzle} */ puzzle) {
    const { givens, digits } = puzzle.position;
    app.store.records.set("mending", {
      givens,
      digits,
      marks: puzzle.pencil?.marks ?? everySquare(0),
      caret: 0,
    });
    app.home();
    app.open("mend", puzzle);
  },
};

/** @type {Feature["routes"]} */
export const routes = {
  type(app, { signal }) {
    const { t } = app;
    const job = drafting(app, "draft", { origin: { kind: "typed" } });
    return openEditor(app, { ...job, title: t("editor-title"), help: t("editor-help-given") }, signal);
  },

  mend(app, { data, signal }) {
    const job = drafting(app, "mending", data ?? { origin: { kind: "pasted" } });
    return openEditor(app, { ...job, ...correcting(app), isBroken: true }, signal);
  },

  correct(app, { signal }) {
    const { session, t } = app;
    const { records } = app.store;
    if (session.state !== "playing") return null;
    const { givens, digits, complete } = session.sheet;
    const marks = complete ? everySquare(0) : candidates(session.sheet);
    /** @type {Job["use"]} */
    const use = (draft, allowMany) => {
      const hasNewMarks = String(draft.marks) !== String(marks);
      app.home();
      if (draft.givens !== givens || allowMany) session.amend({ ...session.game, allowMany, level: null });
      session.play({
        kind: "rewrite",
        givens: draft.givens,
        digits: draft.digits,
        ...(hasNewMarks && { marks: draft.marks }),
      });
      if (complete && (hasNewMarks || draft.givens !== givens))
        app.notify({
          text: t("editor-marks-reset"),
          action: { label: t("undo"), run: () => session.undo() },
        });
    };
    // The edits outlast a reload, but neither leaving the editor nor a change to the game.
    const of = digest([session.game.id, givens, digits, marks]);
    const draft =
      records.fields("correcting").of === of
        ? checked(records.get("correcting", BLANK))
        : { givens, digits, marks, caret: session.hand.cursor };
    /** @type {Job["keep"]} */
    const keep = (edited) => records.set("correcting", { ...edited, of });
    // A new language closes every screen only to open it again.
    signal.addEventListener("abort", () => app.t === t && records.clear("correcting"));
    const job = { draft, use, keep, done: t("done"), isBroken: !session.game.allowMany };
    return openEditor(app, { ...job, ...correcting(app) }, signal);
  },
};
