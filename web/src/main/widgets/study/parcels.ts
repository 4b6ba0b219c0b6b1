/** Keeps the large data that `demine/browser/pages/study/parcels.py` sends only once. */

import type { Look } from "../../board/protocol";

export type MomentKind = "mistake" | "guess" | "pause";

interface Contents {
  /** Each place is a share of the timeline's length, and of its height. */
  graph?: {
    curve: [along: number, up: number][];
    marks: [along: number, up: number, kind: MomentKind, step: number][];
  };
  moments?: [kind: MomentKind, step: number, what: string, cost: string][];
  look?: Look;
  /** Three bytes a pixel, in Base64. */
  picture?: { width: number; height: number; colours: string };
}

export const parcels: Contents = {};

export function Parcels({ contents }: { contents: Contents }) {
  Object.assign(parcels, contents);
  return null;
}
