/** Files and the clipboard, on their way in and out. */

import type { FilePurpose } from "../protocol";
import { device } from "./device";
import { send } from "./engine";

const DOWNLOAD_MS = 60_000; // a browser may ask where to save it first

export function choose(purpose: FilePurpose): void {
  document.querySelector("body > input")?.remove();
  // It names no kinds of file: a phone would grey out every suffix that it does not know.
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    hidden: true,
    multiple: purpose !== "open",
    webkitdirectory: purpose === "folder",
  });
  input.onchange = () => {
    if (input.files?.length) send({ type: "files", purpose, files: [...input.files], text: "" });
  };
  document.body.append(input); // or Safari may collect it before the player has chosen
  input.click();
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export async function copy(text: string, share: boolean): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    send({ type: "uncopied", text });
    return;
  }
  if (share && device().touch) await navigator.share?.({ text }).catch(() => {});
}

/** For a button. The keys for pasting need no permission, and come as an event. */
export async function paste(): Promise<void> {
  const files: File[] = [];
  let text = "";
  try {
    for (const item of await navigator.clipboard.read()) {
      const picture = item.types.find((type) => type.startsWith("image/"));
      if (picture) files.push(new File([await item.getType(picture)], "", { type: picture }));
      if (item.types.includes("text/plain")) text = await (await item.getType("text/plain")).text();
    }
  } catch {
    send({ type: "unpasted" });
    return;
  }
  send({ type: "files", purpose: "open", files, text });
}

export function takePastesAndDrops(): void {
  function take(event: Event, data: DataTransfer | null): void {
    if (event.target instanceof HTMLInputElement && !data?.files.length) return;
    event.preventDefault();
    if (!data || document.querySelector("dialog[open]:not(:has(.paste))")) return;
    send({ type: "files", purpose: "open", files: [...data.files], text: data.getData("text") });
  }
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
