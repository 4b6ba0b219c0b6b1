/** Decodes a screenshot for `demine/browser/screenshots.py`, and fetches what reads it. */

import type { PyodideAPI } from "pyodide";
import type { Input } from "../protocol";
import { DownloadError, loadNumpy } from "./python";

const BAND = 256; // rows at a time: a phone refuses a canvas as large as its camera's pictures

/** Return the message for Python. It never throws: the message says what went wrong. */
export async function decoded(
  { file, ticket }: Extract<Input, { type: "decode" }>,
  python: PyodideAPI,
): Promise<object> {
  const answer = { type: "picture", ticket };
  const [picture, numpy] = await Promise.allSettled([pixelsOf(file), loadNumpy(python)]);
  if (picture.status === "rejected") return { ...answer, failure: "damaged" };
  if (numpy.status === "rejected") {
    const failure = numpy.reason instanceof DownloadError ? "offline" : "broken";
    return { ...answer, failure, cause: String(numpy.reason) };
  }
  const { size, colours } = picture.value;
  const path = `/tmp/picture-${ticket}`;
  python.FS.writeFile(path, colours, { canOwn: true });
  return { ...answer, size, path };
}

/** Three bytes a pixel, which spares Python's memory: that is never given back. */
async function pixelsOf(file: Blob): Promise<{ size: number[]; colours: Uint8Array }> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  try {
    const { width, height } = bitmap;
    const canvas = new OffscreenCanvas(width, BAND).getContext("2d", { willReadFrequently: true });
    if (!canvas) throw new Error("no canvas");
    const colours = new Uint8Array(3 * width * height);
    canvas.fillStyle = "white";
    for (let top = 0, at = 0; top < height; top += BAND) {
      canvas.fillRect(0, 0, width, BAND);
      canvas.drawImage(bitmap, 0, -top);
      const band = canvas.getImageData(0, 0, width, Math.min(BAND, height - top)).data;
      for (let from = 0; from < band.length; from++) {
        if (from % 4 < 3) colours[at++] = band[from] ?? 0;
      }
    }
    return { size: [width, height], colours };
  } finally {
    bitmap.close();
  }
}
