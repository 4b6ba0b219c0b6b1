/** Speaks to a screen reader, through a live region. */

const STAYS_MS = 5000; // long enough to be read, and then out of a browsing reader's way

export function say(text: string): void {
  // All that is outside an open dialog is inert, and so silent.
  const region =
    document.querySelector("dialog[open] .speech") ?? document.querySelector(".speech");
  const line = document.createElement("p");
  line.textContent = text;
  region?.append(line);
  setTimeout(() => line.remove(), STAYS_MS);
}
