// Keeps the text through a reload of the tab.

import type { NamedText } from "./files";

const KEY = "maze.draft";

/** With the link that the tab showed, since a draft must not hide the maze of another link. */
type Draft = NamedText & { fragment: string };

/** Returns false where the browser has no room for it, or keeps nothing for this page. */
export function saveDraft(draft: NamedText): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...draft, fragment: location.hash }));
    return true;
  } catch {
    return false;
  }
}

export function loadDraft(): NamedText | undefined {
  try {
    const draft = JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Draft | null;
    return draft?.fragment === location.hash ? draft : undefined;
  } catch {
    return undefined;
  }
}
