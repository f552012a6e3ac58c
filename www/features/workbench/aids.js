// What an expert asks to see in the marks. It stays on the board, whatever the tool, until it is switched off.

import { html } from "lit/html.js";
import { DIGITS } from "../../grid/geometry.js";
import { ERASER } from "../../play/hand.js";
import { eraseKey } from "../../play/keypad.js";
import { toggled } from "./edits.js";

/**
 * @import { Session } from "../../play/session.js"
 * @import { Tool } from "../../play/types.js"
 * @typedef {{ digits: number[], pairs: boolean, links: boolean }} Aids
 */

/** @type {Aids} */
const NONE = { digits: [], pairs: false, links: false };
/** @type {WeakMap<Session, Aids>} */
const chosen = new WeakMap();

/** @param {Session} session */
const aidsOf = (session) => chosen.get(session) ?? NONE;

/**
 * With no digit lit, every digit's strong links are shown. Unfinished marks would show links that are not
 * there.
 * @type {NonNullable<Session["aids"]>}
 */
function view(session) {
  const { digits, pairs, links } = aidsOf(session);
  const linked = digits.length > 0 ? digits : DIGITS;
  return { highlights: digits, ...(session.sheet.complete && { pairs, strongLinks: links ? linked : [] }) };
}

/** @type {(session: Session, fields: Partial<Aids>) => void} */
function change(session, fields) {
  chosen.set(session, { ...aidsOf(session), ...fields });
  session.aids = view;
  session.host.onChange();
}

/** Shows on a scratch grid what is highlighted in the game. @type {(from: Session, to: Session) => void} */
export const copyAids = (from, to) => change(to, aidsOf(from));

/** @type {(session: Session, key: number) => void} */
const press = (session, key) =>
  change(session, key === ERASER ? NONE : { digits: toggled(aidsOf(session).digits, key) });

/** @type {Tool} */
const LIGHTING = {
  id: "aids",
  press,
  pad: (session) => [
    DIGITS.map(
      (digit) => html`<button data-key=${digit} aria-pressed=${aidsOf(session).digits.includes(digit)}
        @click=${() => press(session, digit)}><b>${digit}</b></button>`,
    ),
    eraseKey(session),
  ],
};

/** @param {Session} session */
export function showAids(session) {
  const { t, sheet } = session;
  /** @param {"pairs" | "links"} aid */
  const toggle = (aid) =>
    html`<button aria-pressed=${aidsOf(session)[aid]} @click=${() => change(session, { [aid]: !aidsOf(session)[aid] })}>
      ${t(`aids-${aid}`)}
    </button>`;
  session.show({
    kind: "aids",
    title: t("command-aids"),
    text: t(sheet.complete ? "aids-help" : "aids-help-no-marks"),
    tool: LIGHTING,
    controls: sheet.complete ? () => [toggle("pairs"), toggle("links")] : undefined,
    next: { label: t("done"), run: () => session.show(null) },
  });
}
