/** What the board and `demine/browser/board` tell each other. */

export interface Look {
  dark: boolean;
  corner: number;
  colours: Record<string, string>;
}

export interface Scene {
  rows: number;
  columns: number;
}

export interface BoardUpdate {
  look?: Look;
  scene?: Scene;
  keys?: string[];
}

export type BoardInput = { type: "pointer" };
