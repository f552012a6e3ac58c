// What is said and shown in What if. The sentences about the grid are the engine's.

import { html, nothing } from "lit/html.js";
import { stillBoard } from "../../board/board.js";
import { squaresOf } from "../../board/layout.js";
import { bit, digitAt } from "../../grid/geometry.js";
import { squareName } from "../../grid/names.js";
import { hasRoom } from "../../play/room.js";
import { iconButton } from "../../ui/buttons.js";
import { ICONS } from "../../ui/icons.js";

/**
 * @import { Case } from "../../../dist/engine.js"
 * @import { BoardView } from "../../board/picture.js"
 * @import { Card } from "../../play/types.js"
 * @import { Action } from "../../ui/buttons.js"
 * @import { Stage, WhatIf } from "./what-if.js"
 */

/** The arrows of earlier moves would bury the grid. */
const MOVES_WITH_ARROWS = 4;
const HOUSES = Array.from({ length: 27 }, (_, house) => house);

/** @param {WhatIf} whatIf */
const exit = (whatIf) =>
  iconButton(whatIf.session.t("command-back-to-game"), ICONS.close, () => whatIf.leave());

/** @type {(whatIf: WhatIf) => Card} */
export function choosingCard(whatIf) {
  const { digit, refusal, session } = whatIf;
  const { t, hand, settings } = session;
  const cell = hand.cursor;
  const facts = { square: squareName(cell, settings), digit };
  const card = {
    kind: refusal ? "what-if-refused" : "what-if",
    title: t("command-what-if"),
    body: () => exit(whatIf),
  };
  if (!digit) {
    const isChosen = hand.selected.length > 0;
    const run = () => (isChosen ? whatIf.start({ options: { cell } }) : session.tool.press?.(session, 0));
    const text = refusal || t(isChosen ? "what-if-square" : "what-if-choose", facts);
    return { ...card, text, next: { label: t("what-if-each-candidate"), run } };
  }
  /** @param {boolean} on */
  const suppose = (on) => ({
    label: t(on ? "what-if-suppose" : "what-if-suppose-not", facts),
    run: () => whatIf.start({ assume: { cell, digit, on } }),
  });
  const houses = HOUSES.filter((house) => squaresOf(house).includes(cell)).map((house, kind) => ({
    label: t(`what-if-${["row", "column", "box"][kind]}`),
    run: () => whatIf.start({ options: { house, digit } }),
  }));
  return {
    ...card,
    text: refusal || t("what-if-candidate", facts),
    view: { highlight: digit },
    actions: [suppose(false), ...houses],
    next: suppose(true),
  };
}

/** @type {WeakMap<Case, Pick<BoardView, "digits" | "candidates" | "shapes">>} The board lays out a list of shapes once. */
const views = new WeakMap();

/** @param {Case} shown */
function viewOf(shown) {
  const known = views.get(shown);
  if (known) return known;
  const { position, moves } = shown;
  const told = moves.flatMap(({ shapes }, index) =>
    index < moves.length - MOVES_WITH_ARROWS ? shapes.filter(({ kind }) => kind === "digit") : shapes,
  );
  const shapes = [...told, ...shown.shapes];
  const candidates = [...(position.candidates ?? [])];
  for (const shape of shapes)
    if (shape.kind === "mark" && !digitAt(position.digits, shape.cell))
      candidates[shape.cell] |= bit(shape.digit);
  const view = { digits: position.digits, candidates, shapes };
  views.set(shown, view);
  return view;
}

/**
 * A button for each case, with a picture of its grid where there is room.
 * @type {(whatIf: WhatIf, stage: Stage) => unknown}
 */
function tabs(whatIf, { split, followed, shown }) {
  const { sheet, settings, t } = whatIf.session;
  const isOnSquare = "options" in split && "cell" in split.options;
  const buttons = followed.cases.map((each, index) => {
    const { digits, shapes = [] } = viewOf(each);
    const small = {
      digits,
      givens: sheet.givens,
      coordinates: settings.coordinates,
      shapes: shapes.filter(({ kind }) => kind === "digit"),
    };
    const option = isOnSquare ? `${each.assume.digit}` : squareName(each.assume.cell, settings);
    const title = t("what-if-tab", { option });
    const label = each.state === "broken" ? t("what-if-broken-case", { title }) : nothing;
    return html`<button data-state=${each.state} aria-label=${label} aria-pressed=${index === shown} @click=${() => whatIf.show(index)}>
      ${followed.cases.length <= 3 ? stillBoard(small) : nothing}
      <span>${title}</span>
    </button>`;
  });
  return html`<div class="cases" role="group" aria-label=${followed.title}>${buttons}</div>`;
}

/** What can be done next, the most useful first. @type {(whatIf: WhatIf, stage: Stage) => Action[]} */
function actionsOf(whatIf, { followed: { cases, step }, shown }) {
  const { t } = whatIf.session;
  const { next, state, assume } = cases[shown];
  const open = cases.findIndex((each) => each.state === "open");
  return [
    ...(step ? [{ label: t("what-if-make-step"), run: () => whatIf.finish(step) }] : []),
    ...(state === "solved" && assume.on
      ? [{ label: t("what-if-adopt", { digit: assume.digit }), run: () => whatIf.adopt(assume) }]
      : []),
    ...(next ? [{ label: t("what-if-suggest"), run: () => whatIf.suggest(1) }] : []),
    ...(next && !step && hasRoom()
      ? [{ label: t("what-if-play-out"), run: () => whatIf.suggest(Infinity) }]
      : []),
    ...(!next && open >= 0 ? [{ label: t("what-if-next-case"), run: () => whatIf.show(open) }] : []),
    { label: t("what-if-restart"), run: () => whatIf.restart() },
  ];
}

/** @type {(whatIf: WhatIf, stage: Stage) => Card} */
export function casesCard(whatIf, stage) {
  const { refusal } = whatIf;
  const { title, cases, summary, step } = stage.followed;
  const shown = cases[stage.shown];
  const isAlone = cases.length === 1;
  const [next, ...actions] = actionsOf(whatIf, stage);
  const view = viewOf(shown);
  // A phone has room for one sentence: the refusal, or else the agreement, or else the news of this case.
  const news = shown.state === "open" ? (shown.moves.at(-1)?.text ?? shown.status) : shown.status;
  const text = refusal || (step && !isAlone ? summary : news);
  const more = [shown.status, summary].filter((sentence) => sentence && sentence !== text);
  const moves = shown.moves.map((move) => move.text).filter((sentence) => sentence !== text);
  return {
    kind: refusal ? "what-if-refused" : "what-if",
    title: isAlone ? title : shown.title,
    text,
    body: () =>
      html`${exit(whatIf)}<div class="more">
        ${more.map((sentence) => html`<p>${sentence}</p>`)}
        ${moves.length > 0 ? html`<ol>${shown.moves.map((move) => html`<li>${move.text}</li>`)}</ol>` : nothing}
      </div>`,
    controls: isAlone ? undefined : () => tabs(whatIf, stage),
    view: { ...view, highlight: 0, flagged: [] },
    actions,
    next,
  };
}
