// Paints the walls, the live path and the blockage behind the rows that are in view.

import * as vscode from "vscode";

import { showsLivePath } from "./appearance";
import { holdsMazes } from "./documents";
import { isOutdated, messageOf } from "./errors";
import type { Stretch } from "./protocol";
import { identify, type Server } from "./server";
import { TEXT_COLOURS, Tint, runsIn } from "./tint";

/** How many rows beyond the view are painted too, so that a short scroll shows none without colour. */
const MARGIN = 10;
/**
 * The most stretches of wall that are painted, since more make typing lag. Past it, only the
 * grammar colours them.
 */
const MOST_WALL_RUNS = 8000;
/**
 * VS Code takes its time over each range, and does not tell which columns are in view. So where rows are
 * longer than this many columns to either side of the cursor, the rest is painted once typing rests.
 */
const NEAR_COLUMNS = 200;
/** How long typing must pause before the rest of a long row is painted, in milliseconds. */
const REST = 250;

export class Highlights implements vscode.Disposable {
  private readonly types = new Map<number, vscode.TextEditorDecorationType>();
  /** The editors with a request under way, and whether another is due after it. */
  private readonly busy = new Map<vscode.TextEditor, boolean>();
  private readonly restTimers = new WeakMap<vscode.TextEditor, ReturnType<typeof setTimeout>>();
  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly server: Server) {
    for (const [tint, colour] of TEXT_COLOURS) {
      const backgroundColor = new vscode.ThemeColor(`maze.${colour}`);
      // A ring makes the blocked exit the first thing that the eye finds.
      const ring =
        tint === Tint.unreachable ? { outline: "3px solid", outlineColor: backgroundColor } : {};
      const rangeBehavior = vscode.DecorationRangeBehavior.ClosedClosed;
      this.types.set(
        tint,
        vscode.window.createTextEditorDecorationType({ backgroundColor, rangeBehavior, ...ring }),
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
        refreshWhere(holdsMazes);
      }),
      vscode.window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => {
        refreshWhere((document) => document === textEditor.document && holdsMazes(document));
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        refreshWhere(
          (document) => holdsMazes(document) && event.affectsConfiguration("maze.livePath"),
        );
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
    clearTimeout(this.restTimers.get(editor));
    const stretches = holdsMazes(editor.document) ? await this.visibleStretches(editor) : [];
    if (!stretches) {
      return;
    }
    const { version } = editor.document;
    const near = stretches.map((stretch) => partNear(stretch, editor.selection.active.character));
    const shadesWalls = wallRunsIn(stretches) <= MOST_WALL_RUNS;
    this.decorate(editor, near, shadesWalls);
    if (near.some(([, , tints], at) => tints.length !== stretches[at]?.[2].length)) {
      const paintAll = (): void => {
        if (
          editor.document.version === version &&
          vscode.window.visibleTextEditors.includes(editor)
        ) {
          this.decorate(editor, stretches, shadesWalls);
        }
      };
      this.restTimers.set(editor, setTimeout(paintAll, REST));
    }
  }

  private decorate(editor: vscode.TextEditor, stretches: Stretch[], shadesWalls: boolean): void {
    const ranges = new Map([...this.types.keys()].map((tint) => [tint, [] as vscode.Range[]]));
    for (const [line, character, tints] of stretches) {
      for (const [tint, from, to] of runsIn(tints)) {
        if (shadesWalls || tint !== Tint.wall) {
          ranges.get(tint)?.push(new vscode.Range(line, character + from, line, character + to));
        }
      }
    }
    for (const [tint, type] of this.types) {
      editor.setDecorations(type, ranges.get(tint) ?? []);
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

function wallRunsIn(stretches: Stretch[]): number {
  let count = 0;
  for (const [, , tints] of stretches) {
    for (const [tint] of runsIn(tints)) {
      count += tint === Tint.wall ? 1 : 0;
    }
  }
  return count;
}

function partNear([line, character, tints]: Stretch, cursor: number): Stretch {
  const from = Math.max(0, cursor - NEAR_COLUMNS - character);
  const to = Math.max(0, cursor + NEAR_COLUMNS - character);
  return [line, character + from, tints.slice(from, to)];
}
