// Paints the walls, the live path and the blockage behind the rows that are in view.

import * as vscode from "vscode";

import { showsLivePath } from "./appearance";
import { isMaze, messageOf } from "./commands";
import { isOutdated } from "./edits";
import type { Stretch } from "./protocol";
import { identify, type Server } from "./server";
import { Tint } from "./tint";

const COLOURS = new Map<number, string>([
  [Tint.wall, "maze.wallBackground"],
  [Tint.path, "maze.pathBackground"],
  [Tint.reached, "maze.reachedBackground"],
  [Tint.breach, "maze.breachBackground"],
  [Tint.entrance, "maze.endBackground"],
  [Tint.exit, "maze.endBackground"],
]);
/** Rows beyond the view, so that a short scroll shows no bare ones. */
const MARGIN = 10;
/** More ranges of one colour make typing lag. Walls then keep only the grammar's colour. */
const MOST_WALL_RUNS = 8000;
const RUN_OF_ONE_TINT = /([1-9])\1*/g;

export class Highlights implements vscode.Disposable {
  private readonly types = new Map<number, vscode.TextEditorDecorationType>();
  /** The editors with a request under way, and whether another is due after it. */
  private readonly busy = new Map<vscode.TextEditor, boolean>();
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly server: Server) {
    for (const [tint, colour] of COLOURS) {
      const backgroundColor = new vscode.ThemeColor(colour);
      const rangeBehavior = vscode.DecorationRangeBehavior.ClosedClosed;
      this.types.set(
        tint,
        vscode.window.createTextEditorDecorationType({ backgroundColor, rangeBehavior }),
      );
    }
    const refreshWhere = (matches: (document: vscode.TextDocument) => boolean): void => {
      for (const editor of vscode.window.visibleTextEditors.filter(({ document }) =>
        matches(document),
      )) {
        void this.refresh(editor);
      }
    };
    this.subscriptions = vscode.Disposable.from(
      ...this.types.values(),
      server.onDidAnalyse((uri) => {
        refreshWhere((document) => document.uri.toString() === uri.toString());
      }),
      // A change of language closes the document and opens it again.
      vscode.workspace.onDidOpenTextDocument((opened) => {
        refreshWhere((document) => document === opened);
      }),
      vscode.window.onDidChangeVisibleTextEditors(() => {
        refreshWhere(isMaze);
      }),
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
        refreshWhere((document) => document === textEditor.document && isMaze(document));
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        refreshWhere((document) => isMaze(document) && event.affectsConfiguration("maze.livePath"));
      }),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** One request at a time for each editor: a burst of keys or scrolling asks once more at its end. */
  private async refresh(editor: vscode.TextEditor): Promise<void> {
    if (this.busy.has(editor)) {
      this.busy.set(editor, true);
      return;
    }
    do {
      this.busy.set(editor, false);
      await this.paint(editor).catch((error: unknown) => {
        if (!isOutdated(error)) {
          this.server.log.appendLine(`No highlights: ${messageOf(error)}`);
        }
      });
    } while (this.busy.get(editor) === true);
    this.busy.delete(editor);
  }

  private async paint(editor: vscode.TextEditor): Promise<void> {
    const stretches = isMaze(editor.document) ? await this.visibleStretches(editor) : [];
    if (!stretches) {
      return;
    }
    const ranges = new Map([...this.types.keys()].map((tint) => [tint, [] as vscode.Range[]]));
    for (const [line, character, tints] of stretches) {
      for (const { 0: run, 1: tint, index } of tints.matchAll(RUN_OF_ONE_TINT)) {
        const start = character + index;
        ranges.get(Number(tint))?.push(new vscode.Range(line, start, line, start + run.length));
      }
    }
    for (const [tint, type] of this.types) {
      const found = ranges.get(tint) ?? [];
      editor.setDecorations(type, tint === Tint.wall && found.length > MOST_WALL_RUNS ? [] : found);
    }
  }

  private async visibleStretches({
    document,
    visibleRanges,
  }: vscode.TextEditor): Promise<Stretch[] | undefined> {
    const first = Math.max(0, (visibleRanges[0]?.start.line ?? 0) - MARGIN);
    const last = (visibleRanges.at(-1)?.end.line ?? 0) + MARGIN;
    const answer = await this.server.request("maze/highlights", {
      textDocument: identify(document),
      range: { start: { line: first, character: 0 }, end: { line: last, character: 0 } },
      livePath: showsLivePath(),
    });
    return answer?.version === document.version ? answer.stretches : undefined;
  }
}
