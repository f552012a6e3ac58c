/**
 * Runs in the page, under forced colours: the pressed and current controls that would look the same if they were not.
 * Such a mode drops backgrounds and shadows, which is how those states are mostly shown.
 */
export function stateFaults() {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const canvas = getComputedStyle(document.documentElement).backgroundColor;
  const looks = (element) =>
    [element, ...element.querySelectorAll("*")]
      .map((part) => {
        const { backgroundColor, border, outline, outlineStyle } = getComputedStyle(part);
        const isFilled = backgroundColor !== canvas && !backgroundColor.endsWith(", 0)");
        return [isFilled && backgroundColor, border, outlineStyle !== "none" && outline];
      })
      .join();

  return ["aria-pressed", "aria-current"].flatMap((state) =>
    [...root.querySelectorAll(`[${state}]:not([${state}=false])`)].flatMap((element) => {
      const [value, before] = [element.getAttribute(state), looks(element)];
      element.removeAttribute(state);
      const isSame = looks(element) === before;
      element.setAttribute(state, value);
      return isSame && element.checkVisibility()
        ? [`“${element.textContent.trim()}” does not show ${state}`]
        : [];
    }),
  );
}
