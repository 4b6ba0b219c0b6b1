/** Files and the clipboard, on their way in and out. */

import type { FilePurpose } from "../protocol";
import { device } from "./device";
import { send } from "./engine";

const DOWNLOAD_MS = 60_000; // a browser may ask where to save it first

let opened: File | undefined; // the last that came, which Python may find to be a picture

function hand(purpose: FilePurpose, files: File[], text = ""): void {
  [opened] = files;
  send({ type: "files", purpose, files, text });
}

/** Not every browser lets a Worker see where in a folder a file was, so that goes in its name. */
function named(file: File, path = file.webkitRelativePath): File {
  return path ? new File([file], path) : file;
}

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
    const files = Array.from(input.files ?? [], (file) => named(file));
    if (files.length) hand(purpose, files);
  };
  document.body.append(input); // or Safari may collect it before the player has chosen
  input.click();
}

/** Only a page can measure a picture without decoding it, which could take all of the memory. */
export function decode(ticket: number, mostPixels: number): void {
  const file = opened;
  if (!file) return;
  const image = new Image();
  image.onload = image.onerror = () => {
    const { naturalWidth: width, naturalHeight: height } = image;
    URL.revokeObjectURL(image.src);
    if (width && width * height <= mostPixels) send({ type: "decode", ticket, file });
    else if (width) send({ type: "picture", ticket, failure: "large", size: [width, height] });
    else send({ type: "picture", ticket, failure: "damaged" });
  };
  image.src = URL.createObjectURL(file);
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
  hand("open", files, text);
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [named(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: File[][] = [];
  // A folder is listed a part at a time.
  for (;;) {
    const part = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!part.length) return found.flat();
    found.push(...(await Promise.all(part.map(filesIn))));
  }
}

function handOver(data: DataTransfer): void {
  const files = [...data.files];
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) {
    hand("open", files, data.getData("text"));
    return;
  }
  Promise.all(entries.map(filesIn)).then(
    (found) => hand("folder", found.flat()),
    () => hand("import", files), // then the report says what could not be read
  );
}

export function takePastesAndDrops(): void {
  function take(event: Event, data: DataTransfer | null): void {
    if (event.target instanceof HTMLInputElement && !data?.files.length) return;
    event.preventDefault();
    if (!data || document.querySelector("dialog[open]:not(:has(.paste))")) return;
    handOver(data);
  }
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
