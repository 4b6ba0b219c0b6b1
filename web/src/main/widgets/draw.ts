/** Turns the nodes of `demine/browser/nodes.py` into widgets. */

import { type ComponentChild, createContext, type FunctionComponent, h, type VNode } from "preact";
import type { Child, Node } from "../../protocol";
import type { Room } from "../placement";

export const RoomContext = createContext<Room>("wide");

const widgets = new Map<string, FunctionComponent<Node>>();

/** Add widgets, by the kind of node that each draws. The node is its props. */
export function register(more: Record<string, (node: never) => ComponentChild>): void {
  for (const [kind, widget] of Object.entries(more)) {
    widgets.set(kind, widget as FunctionComponent<Node>);
  }
}

export function draw(node: Child | undefined): VNode<Node> | null {
  if (!node) return null;
  const widget = widgets.get(node.kind);
  if (!widget) throw new Error(`no widget draws a node of kind ${node.kind}`);
  return h(widget, node);
}

/** Join the class names that apply. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
