/** The back button closes a dialog, or returns to the page before. The address follows the page. */

import { send } from "./engine";

interface Entry {
  place: string;
  dialog: boolean;
}

const GAME = "demine game";

let wanted: (Entry & { address: string }) | null = null;
let isStepping = false; // back, over the entry of a dialog that was closed some other way
let isFollowing = true; // the next place is where the browser has gone already
let addressTimer = 0;

/** Say where the game is now. */
export function arriveAt(place: string, address: string, dialog: boolean): void {
  wanted = { place, address, dialog };
  catchUp();
}

/** Each tab remembers its own game, so that a reload resumes that one and not another tab's. */
export function noteTheGame(id: string): void {
  try {
    sessionStorage.setItem(GAME, id);
  } catch {
    // Then a reload resumes the newest.
  }
}

export function lastGame(): string {
  try {
    return sessionStorage.getItem(GAME) ?? "";
  } catch {
    return "";
  }
}

export function followTheBrowser(): void {
  addEventListener("popstate", ({ state }: { state: Entry | null }) => {
    clearTimeout(addressTimer);
    if (isStepping) {
      isStepping = false;
      catchUp();
    } else if (state?.dialog) {
      catchUp(); // forward, into a dialog that is gone
    } else if (state) {
      isFollowing = state.place !== wanted?.place;
      send({ type: "back", place: state.place });
    } else {
      isFollowing = true;
      send({ type: "link", fragment: location.hash.slice(1) });
    }
  });
}

function catchUp(): void {
  if (!wanted || isStepping) return;
  const { place, address, dialog } = wanted;
  const now: Entry | null = history.state;
  const url = address ? `#${address}` : location.pathname + location.search;
  clearTimeout(addressTimer);
  if (isFollowing || !now) {
    history.replaceState({ place, dialog: false }, "", url);
  } else if (now.dialog && !dialog) {
    isStepping = true;
    history.back();
    return;
  } else if (now.place !== place && !now.dialog) {
    history.pushState({ place, dialog: false }, "", url);
  } else if (location.hash.slice(1) !== address) {
    // Each stroke in the editor changes the address, and Safari limits how often it may be set.
    addressTimer = setTimeout(
      () => history.replaceState(history.state, "", url),
      address ? 350 : 0,
    );
  }
  isFollowing = false;
  if (dialog && !history.state.dialog) history.pushState({ place, dialog }, "", url);
}
