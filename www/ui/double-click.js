const DOUBLE_CLICK_MS = 350;

/** For a button that goes when it is pressed: the rest of a double click would fall on whatever takes its place. */
export function ignoreSecondClick() {
  const { style } = document.body;
  style.pointerEvents = "none";
  setTimeout(() => style.removeProperty("pointer-events"), DOUBLE_CLICK_MS);
}
