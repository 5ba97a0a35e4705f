// Applies the server's edits, one after another for each document.
//
// They go through the editor that shows the document, which leaves each cursor on its cell. A workspace edit
// would push a cursor to the end of the edit, and putting it back would undo any move that the user made meanwhile.

import * as vscode from "vscode";
import type { TextEdit } from "vscode-languageclient";

import { isOutdated } from "./errors";
import { toRange } from "./positions";
import type { Edits } from "./protocol";

/** An edit is worked out again when the text has moved on, which it does with each key that is typed. */
const MOST_TRIES = 30;
const APPLY_EDITS = "maze.applyEdits";

/** For each document, a promise that resolves when all its queued work is done. It never rejects. */
const unfinished = new WeakMap<vscode.TextDocument, Promise<unknown>>();
/** The edits that are on their way to each document. */
const underWay = new WeakMap<vscode.TextDocument, readonly TextEdit[]>();

export function showNotice(answer: Edits | null): void {
  if (answer?.notice !== undefined) {
    vscode.window.setStatusBarMessage(answer.notice, 8000);
  }
}

/** Makes later edits of the document, and saving it, wait for `work`. */
export function waitFor(document: vscode.TextDocument, work: Promise<unknown>): void {
  unfinished.set(
    document,
    Promise.allSettled([unfinished.get(document), work]).then(() => undefined),
  );
}

/** Applies what `ask` gives as one undo step, and asks again if the text has moved on meanwhile. */
export function applyFresh(
  document: vscode.TextDocument,
  ask: () => Promise<Edits | null>,
): Promise<void> {
  const earlier = unfinished.get(document);
  const work = async (): Promise<void> => {
    await earlier;
    for (let tried = 0; tried < MOST_TRIES; tried++) {
      const answer = await ask().catch((error: unknown) => {
        if (!isOutdated(error)) {
          throw error;
        }
        return undefined;
      });
      if (answer === null || (answer && (await applyEdits(document, answer)))) {
        showNotice(answer);
        return;
      }
    }
    throw new Error("the text kept changing, so the edit was not made.");
  };
  const done = work();
  waitFor(document, done);
  return done;
}

/** Applies the server's edits. Returns false if they were made for another version of the text. */
export async function applyEdits(
  document: vscode.TextDocument,
  { version, edits }: Edits,
  undoStops = { undoStopBefore: true, undoStopAfter: true },
): Promise<boolean> {
  if (version !== document.version || edits.length === 0) {
    return version === document.version;
  }
  underWay.set(document, edits);
  try {
    const editor = vscode.window.visibleTextEditors.find((shown) => shown.document === document);
    const replace = (builder: vscode.TextEditorEdit): void => {
      for (const { range, newText } of edits) {
        builder.replace(toRange(range), newText);
      }
    };
    // The editor may be closing, as when the user has turned to another tab.
    const isApplied = await editor?.edit(replace, undoStops).then(undefined, () => false);
    if (isApplied === true || version !== document.version) {
      return isApplied === true;
    }
    const edit = new vscode.WorkspaceEdit();
    for (const { range, newText } of edits) {
      edit.replace(document.uri, toRange(range), newText);
    }
    return await vscode.workspace.applyEdit(edit);
  } finally {
    if (underWay.get(document) === edits) {
      underWay.delete(document);
    }
  }
}

/** Whether a change is one of our edits. Draw mode must not take that for a keystroke. */
export function isOwnEdit({ document, contentChanges }: vscode.TextDocumentChangeEvent): boolean {
  const edits = underWay.get(document);
  const [change] = contentChanges;
  return (
    edits?.length === contentChanges.length &&
    edits.some(
      ({ range, newText }) => newText === change?.text && toRange(range).isEqual(change.range),
    )
  );
}

export function openDocument(uri: string): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find((document) => document.uri.toString() === uri);
}

/** VS Code would apply an action's edit as a workspace edit, so the action gets our command in its place. */
export function withOwnEdit<Action extends vscode.CodeAction | null | undefined>(
  action: Action,
): Action {
  const [[uri, edits] = [], other] = action?.edit?.entries() ?? [];
  const document = uri && openDocument(uri.toString());
  if (action && !action.command && document && edits && !other) {
    const answer: Edits = { version: document.version, edits };
    action.command = { title: action.title, command: APPLY_EDITS, arguments: [document, answer] };
    action.edit = undefined;
  }
  return action;
}

export function registerEdits(): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.commands.registerCommand(
      APPLY_EDITS,
      async (document: vscode.TextDocument, answer: Edits) => {
        if (!(await applyEdits(document, answer))) {
          throw new Error("The text changed meanwhile, so the edit was not made.");
        }
      },
    ),
    vscode.workspace.onWillSaveTextDocument((event) => {
      const work = unfinished.get(event.document);
      if (work) {
        event.waitUntil(work);
      }
    }),
  );
}
