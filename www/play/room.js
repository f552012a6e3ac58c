/** Whether a card can have a second row of buttons. On a small phone that would leave its words no room. */
export const hasRoom = () => matchMedia("(min-height: 44em), (min-width: 60em)").matches;
