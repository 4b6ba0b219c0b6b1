/** `release.json`, which the build writes: a version of the site, and all its files. */

export interface Release {
  version: string;
  files: Record<string, Facts>;
}

export interface Facts {
  /** What it may measure when it is whole: a host may unzip a payload on the way. */
  sizes: number[];
  /** Not downloaded until it has been wanted. */
  lazy?: boolean;
}

export const RELEASE = "release.json";
export const PAGE = "index.html";

/** A host may answer with a page of its own, or with a file that is still being uploaded. */
export async function isWhole(body: Blob, path: string, release: Release): Promise<boolean> {
  if (path !== PAGE) return release.files[path]?.sizes.includes(body.size) ?? false;
  // Some hosts add to a page, so its size says nothing.
  const html = await body.text();
  return html.includes(release.version) && html.includes("</html>");
}
