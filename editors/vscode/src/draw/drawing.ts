// One document in draw mode: queues its keys for the sketch, and makes the document follow.
//
// VS Code types each character itself, as in any file, so none can be lost and no other file is
// affected. We take the character from the change, and put the row right when the queue is empty.

import * as vscode from "vscode";

import { showError } from "../notifications";
import { showNotice } from "../edits";
import type { Edits } from "../protocol";
import { isOwnEditUnderWay } from "../selection";
import { identify, type Server } from "../server";
import type { BoundKey, Selection, Typed } from "./keys";
import { Sketch, type AskServer } from "./sketch";
import { difference, indexed } from "./text";
import { keyBehind } from "./typing";

type Input = BoundKey | Typed | { place: readonly vscode.Selection[] } | { adopt: string };

export class Drawing {
  private readonly sketch: Sketch;
  private readonly queue: Input[] = [];
  /** Ends when the queue is empty and the document equals the sketch. */
  private burst: Promise<void> | undefined;
  /** As VS Code last reported them. An editor's own field runs ahead when we set it. */
  private shownSelections: readonly vscode.Selection[] = [];
  private lastTyped = "";
  /** VS Code is about to report where its own typing left the cursor, which is of no account. */
  private isCursorReportDue = false;
  /** What we are writing, so that its report is not taken for the user's doing. */
  private writtenText: string | undefined;
  private writtenSelections: vscode.Selection[] = [];

  constructor(
    private readonly server: Server,
    private readonly document: vscode.TextDocument,
  ) {
    this.sketch = new Sketch(document.getText(), [], (typed) => this.askServer(typed));
    this.noteSelections(this.editor?.selections ?? [], undefined);
  }

  async settled(): Promise<void> {
    await this.burst;
  }

  press(input: Input): void {
    this.lastTyped = typeof input === "object" && "typed" in input ? input.typed : "";
    this.queue.push(input);
    this.burst ??= this.work();
  }

  noteChange({ contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0) {
      return;
    }
    const text = this.document.getText();
    if (text === this.writtenText) {
      this.writtenText = undefined;
      return;
    }
    const mayBeKey = reason === undefined && !isOwnEditUnderWay();
    const key = mayBeKey
      ? keyBehind(contentChanges, this.shownSelections, this.lastTyped)
      : undefined;
    this.isCursorReportDue = true;
    if (key !== undefined) {
      this.press(key);
    } else if (this.burst) {
      // That edit was made on a text that already holds the waiting keys, so they are in it.
      this.queue.length = 0;
      this.press({ adopt: text });
    } else {
      this.sketch.adopt(text);
    }
  }

  noteSelections(
    selections: readonly vscode.Selection[],
    kind: vscode.TextEditorSelectionChangeKind | undefined,
  ): void {
    const followsTyping =
      this.isCursorReportDue && kind === vscode.TextEditorSelectionChangeKind.Keyboard;
    this.shownSelections = selections;
    this.isCursorReportDue = false;
    if (!this.burst) {
      this.lastTyped = "";
      this.sketch.selections = this.offsetsOf(selections);
    } else if (
      kind !== undefined &&
      !followsTyping &&
      !areEqual(selections, this.writtenSelections)
    ) {
      this.press({ place: selections });
    }
  }

  private get editor(): vscode.TextEditor | undefined {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    return [activeTextEditor, ...visibleTextEditors].find(
      (editor) => editor?.document === this.document,
    );
  }

  private async work(): Promise<void> {
    const heldFindings = this.server.holdFindings(this.document);
    // The caller stores this promise before any of the work is done.
    await Promise.resolve();
    try {
      while (this.queue.length > 0 && !this.document.isClosed) {
        const input = this.queue.shift();
        if (input !== undefined) {
          await this.carryOut(input);
        }
        if (this.queue.length === 0) {
          await this.write();
        }
      }
    } catch (error) {
      this.queue.length = 0;
      this.sketch.adopt(this.document.getText());
      showError(error);
    }
    this.burst = undefined;
    heldFindings.dispose();
  }

  private async carryOut(input: Input): Promise<void> {
    const { sketch } = this;
    const eol = this.document.eol === vscode.EndOfLine.CRLF ? "\r\n" : "\n";
    if (typeof input === "string") {
      await this.carryOutNamed(input, eol);
    } else if ("move" in input) {
      sketch.move(input.move, input.select ?? false);
    } else if ("place" in input) {
      sketch.selections = this.offsetsOf(input.place);
    } else if ("adopt" in input) {
      sketch.adopt(input.adopt);
      sketch.selections = this.offsetsOf(this.shownSelections);
    } else {
      if (input.replacesLast) {
        sketch.undo();
      }
      await sketch.press(
        Array.from(input.typed, (symbol) => ({ symbol })),
        eol,
      );
    }
  }

  private async carryOutNamed(key: Extract<BoundKey, string>, eol: string): Promise<void> {
    const { sketch } = this;
    switch (key) {
      case "tab":
        sketch.move("right", false);
        return;
      case "cut":
        if (sketch.selections.some(({ anchor, active }) => anchor !== active)) {
          vscode.env.clipboard.writeText(sketch.selectedText).then(undefined, showError);
        }
        await sketch.press(["delete"], eol);
        return;
      case "undo":
        if (!sketch.undo()) {
          vscode.window.setStatusBarMessage("Turn draw mode off to undo what came before it", 5000);
        }
        return;
      case "redo":
        sketch.redo();
        return;
      case "save":
        // Not awaited, since saving waits for the queue.
        void this.settled().then(async () => this.document.save());
        return;
      default:
        await sketch.press([key], eol);
    }
  }

  /**
   * VS Code refuses an edit where the text has changed meanwhile. That change is then in the queue, and
   * we write again after it.
   */
  private async write(): Promise<void> {
    const { document, sketch } = this;
    while (document.getText() !== sketch.text) {
      if (this.queue.length > 0 || document.isClosed) {
        return;
      }
      const { version } = document;
      if (!(await this.writeText()) && document.version === version) {
        throw new Error("the editor refused an edit, so a row may have shifted.");
      }
    }
    const { editor } = this;
    if (editor && this.queue.length === 0) {
      this.writtenSelections = sketch.selections.map(
        ({ anchor, active }) =>
          new vscode.Selection(document.positionAt(anchor), document.positionAt(active)),
      );
      editor.selections = this.writtenSelections;
      editor.revealRange(new vscode.Range(editor.selection.active, editor.selection.active));
      // VS Code answers in order, so by the end of this it has reported the new cursor.
      await vscode.commands.executeCommand("noop");
      this.writtenSelections = [];
    }
  }

  private async writeText(): Promise<boolean> {
    const { document, editor } = this;
    const { start, end, text } = difference(document.getText(), this.sketch.text);
    const range = new vscode.Range(document.positionAt(start), document.positionAt(end));
    this.writtenText = this.sketch.text;
    const replace = (builder: vscode.TextEditorEdit): void => {
      builder.replace(range, text);
    };
    // The editor may be closing, as when the user has turned to another tab.
    let isWritten = await editor
      ?.edit(replace, { undoStopBefore: false, undoStopAfter: true })
      .then(undefined, () => false);
    if (!isWritten && this.queue.length === 0) {
      const edit = new vscode.WorkspaceEdit();
      edit.replace(document.uri, range, text);
      isWritten = await vscode.workspace.applyEdit(edit);
    }
    this.writtenText = undefined;
    return isWritten ?? false;
  }

  private async askServer(typed: Parameters<AskServer>[0]): Promise<Edits | null> {
    const answer = await this.server.request("maze/typeOver", {
      textDocument: identify(this.document),
      ...typed,
    });
    showNotice(answer);
    return answer;
  }

  private offsetsOf(selections: readonly vscode.Selection[]): Selection[] {
    const text = indexed(this.sketch.text);
    return selections.map(({ anchor, active }) => ({
      anchor: text.offsetAt(anchor),
      active: text.offsetAt(active),
    }));
  }
}

function areEqual(these: readonly vscode.Selection[], those: readonly vscode.Selection[]): boolean {
  return (
    these.length === those.length && these.every((selection, at) => those[at]?.isEqual(selection))
  );
}
