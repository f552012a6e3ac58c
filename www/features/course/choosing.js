/**
 * A tool that writes nothing: a press on a square, or Enter or Space on the one in focus, chooses it.
 * @type {(choose: (cell: number, session: import("../../play/session.js").Session) => void) => import("../../play/types.js").Tool}
 */
export const choosingTool = (choose) => ({
  id: "answer",
  pad: () => [],
  press() {},
  pick(session, { cell, how }) {
    if (how === "press") choose(cell, session);
    return true;
  },
  key(session, event) {
    const isOnGrid = event.target instanceof Element && event.target.matches("[role=gridcell]");
    if (!["Enter", " "].includes(event.key) || !isOnGrid) return false;
    event.preventDefault();
    choose(session.hand.cursor, session);
    return true;
  },
});
