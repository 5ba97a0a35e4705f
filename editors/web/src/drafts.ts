// Keeps the user's texts in the browser as they are typed.
//
// Each entry of the tab's history names a draft of its own, so Back, Forward, a reload and a second tab
// never overwrite one text with another.

import type { NamedText } from "./files";

const PREFIX = "maze.draft.";
const MOST_DRAFTS = 30;

export interface Draft extends NamedText {
  key: string;
  savedAt: number;
  /** An example that was only looked at is nobody's work, and is the first to go. */
  isEdited: boolean;
}

/** The draft that this entry of the history showed last. */
export function draftOfThisEntry(): Draft | undefined {
  const key = keyOfThisEntry();
  return key === undefined ? undefined : load(key);
}

/** The user's own texts, the newest first. */
export function earlierWork(): Draft[] {
  return allDrafts().filter(({ isEdited }) => isEdited);
}

/** Keeps a text that has just been opened. An edited draft stays as it is, and this one gets another. */
export function keepOpened(content: NamedText): void {
  const own = draftOfThisEntry();
  if (own?.name === content.name && own.text === content.text) {
    return;
  }
  if (own?.isEdited) {
    history.replaceState(null, "");
  }
  save(content, false);
}

/** Stores an edited text. Returns false if the browser has no room, or allows this page no storage. */
export function keepEdited(content: NamedText): boolean {
  return save(content, true);
}

function keyOfThisEntry(): string | undefined {
  return (history.state as { draft?: string } | null)?.draft;
}

function save(content: NamedText, isEdited: boolean): boolean {
  const key = keyOfThisEntry() ?? `${PREFIX}${Date.now()}.${Math.random()}`;
  try {
    if (keyOfThisEntry() === undefined) {
      history.replaceState({ draft: key }, "");
      makeRoom();
    }
    const draft: Draft = { ...content, key, savedAt: Date.now(), isEdited };
    localStorage.setItem(key, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

function makeRoom(): void {
  const dearestFirst = allDrafts().sort(
    (one, other) => Number(other.isEdited) - Number(one.isEdited),
  );
  for (const { key } of dearestFirst.slice(MOST_DRAFTS - 1)) {
    localStorage.removeItem(key);
  }
}

function load(key: string): Draft | undefined {
  try {
    return (JSON.parse(localStorage.getItem(key) ?? "null") as Draft | null) ?? undefined;
  } catch {
    return undefined;
  }
}

function allDrafts(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => load(key) ?? []).sort((one, other) => other.savedAt - one.savedAt);
  } catch {
    return [];
  }
}
