/** Gives the style sheets a look's colours: `on_accent` becomes `--on-accent`. */

import type { Look } from "./board/protocol";

export function wear(look: Look): void {
  const { style } = document.documentElement;
  for (const [name, colour] of Object.entries(look.colours)) {
    style.setProperty(`--${name.replaceAll("_", "-")}`, colour);
  }
  style.setProperty("--corner", `${look.corner}px`);
  style.colorScheme = look.dark ? "dark" : "light";
  document
    .querySelector("meta[name=theme-color]")
    ?.setAttribute("content", look.colours.page ?? "");
}
