/** Gives the style sheets a look's colours: `on_accent` becomes `--on-accent`. */

import type { Look } from "./board/protocol";

export function wear(look: Look): void {
  const { style } = document.documentElement;
  for (const [name, colour] of Object.entries(look.colours)) {
    style.setProperty(`--${name.replaceAll("_", "-")}`, colour);
  }
  style.setProperty("--corner", `${look.corner}px`);
  // A chosen segment must be lighter than its track, which in the dark a card is not.
  const lifted = "color-mix(in srgb, var(--track), var(--text) 14%)";
  style.setProperty("--raised", look.dark ? lifted : "var(--card)");
  style.colorScheme = look.dark ? "dark" : "light";
  document
    .querySelector("meta[name=theme-color]")
    ?.setAttribute("content", look.colours.page ?? "");
}
