// Typing over cells, with the extension's own sketch.
//
// A keystroke needs an answer from the server. Whatever the user does meanwhile waits behind it in one
// queue, so the outcome depends on the order of the actions alone.

import { Prec, EditorState, type Extension, type Transaction } from "@codemirror/state";
import { EditorView, runScopeHandlers } from "@codemirror/view";

import { Sketch, type Cells, type SketchKey } from "../../vscode/src/draw/sketch";
import { difference } from "../../vscode/src/draw/text";
import { Queue } from "../../vscode/src/queue";
import { showError } from "./notice";
import type { Span } from "./positions";

const KEYS_ON_CELLS = new Map<string, SketchKey>([
  ["Backspace", "backspace"],
  ["Delete", "delete"],
  ["Enter", "enter"],
]);
const KEYS_OF_THE_EDITOR = /^(Arrow|Page|Home$|End$|Backspace$|Delete$|Enter$)/;

export class Typing {
  typesOver = true;
  readonly extension: Extension;
  private readonly queue = new Queue();
  private waiting = 0;
  /** Set while a queued action changes the editor, so that the change is not queued once more. */
  private isActing = false;
  /** The sketch, which exists once the solver has loaded. */
  private sketch: Sketch | undefined;

  constructor(private readonly editor: () => EditorView) {
    this.extension = Prec.highest([
      EditorView.inputHandler.of(
        (view, from, to, text) => isSelected(view.state, { from, to }) && this.takeText(view, text),
      ),
      EditorView.domEventHandlers({ keydown: (event, view) => this.takeKey(view, event) }),
      EditorState.transactionFilter.of((transaction) =>
        this.defer(transaction) ? [] : transaction,
      ),
    ]);
  }

  connect(cells: Cells): void {
    this.sketch = new Sketch("", [], cells);
  }

  /** Runs `task` after all that the user did before it. */
  inTurn(task: () => Promise<void> | void): Promise<void> {
    this.waiting++;
    return this.queue.add(async () => this.acting(task)).finally(() => this.waiting--);
  }

  toggleWalls(): Promise<void> {
    return this.inTurn(() => this.draw("toggle"));
  }

  private takeText(view: EditorView, text: string): boolean {
    // An input method still owns what it is composing.
    if (view.composing || text === "" || text.includes("\n") || !this.isDrawing) {
      return false;
    }
    this.later(() =>
      this.press({ typed: text, replacesLast: false }, () => {
        view.dispatch(view.state.replaceSelection(text), { userEvent: "input.type" });
      }),
    );
    return true;
  }

  private takeKey(view: EditorView, event: KeyboardEvent): boolean {
    const hasModifier = event.ctrlKey || event.metaKey;
    const asUsual = (): void => void runScopeHandlers(view, event, "editor");
    const key = event.isComposing ? undefined : KEYS_ON_CELLS.get(event.key);
    if (key === "enter" && hasModifier) {
      this.toggleWalls().catch(showError);
    } else if (key !== undefined && this.isDrawing) {
      this.later(() => this.press(key, asUsual));
    } else if (
      this.waiting > 0 &&
      (KEYS_OF_THE_EDITOR.test(event.key) || (hasModifier && event.key === "a"))
    ) {
      this.later(asUsual);
    } else {
      return false;
    }
    return true;
  }

  /** Queues a click or a paste that comes while earlier keys wait. Returns whether it did. */
  private defer(transaction: Transaction): boolean {
    const isByUser = ["input", "delete", "select"].some((kind) => transaction.isUserEvent(kind));
    if (this.waiting === 0 || this.isActing || !isByUser) {
      return false;
    }
    const changes: (Span & { insert: string })[] = [];
    transaction.changes.iterChanges((from, to, _newFrom, _newTo, text) => {
      changes.push({ from, to, insert: text.toString() });
    });
    const atTheCursor = changes.find((change) => isSelected(transaction.startState, change));
    this.later(() => {
      const view = this.editor();
      const inside = (offset: number): number => Math.min(offset, view.state.doc.length);
      const { anchor, head } = transaction.newSelection.main;
      if (atTheCursor) {
        view.dispatch(view.state.replaceSelection(atTheCursor.insert));
      } else if (transaction.docChanged) {
        view.dispatch({
          changes: changes.map(({ from, to, insert }) => ({
            from: inside(from),
            to: inside(to),
            insert,
          })),
        });
      } else {
        view.dispatch({ selection: { anchor: inside(anchor), head: inside(head) } });
      }
    });
    return true;
  }

  private get isDrawing(): boolean {
    return this.typesOver && this.sketch !== undefined;
  }

  /** Applies one keystroke. With all the text selected, it replaces the text as it would in any editor. */
  private async press(key: SketchKey, asUsual: () => void): Promise<void> {
    const { selection, doc } = this.editor().state;
    if (selection.main.from === 0 && selection.main.to === doc.length) {
      asUsual();
    } else {
      await this.draw(key);
    }
  }

  private async draw(key: SketchKey): Promise<void> {
    const [view, { sketch }] = [this.editor(), this];
    if (!sketch) {
      return;
    }
    const { doc, selection } = view.state;
    const before = doc.toString();
    if (sketch.text !== before) {
      sketch.adopt(before);
    }
    sketch.selections = [{ anchor: selection.main.anchor, active: selection.main.head }];
    await sketch.carryOut(key, "\n");
    const { start, end, text } = difference(before, sketch.text);
    const [{ anchor, active } = { anchor: 0, active: 0 }] = sketch.selections;
    this.acting(() => {
      view.dispatch({
        changes: { from: start, to: end, insert: text },
        selection: { anchor, head: active },
        scrollIntoView: true,
        // Each toggle is an undo step, and typing is grouped as in any text.
        userEvent: key === "toggle" ? "toggle" : "input.type",
      });
    });
  }

  private later(task: () => Promise<void> | void): void {
    this.inTurn(task).catch(showError);
  }

  private acting<T>(action: () => T): T {
    this.isActing = true;
    try {
      return action();
    } finally {
      this.isActing = false;
    }
  }
}

/** A change elsewhere is no keystroke. It comes from a spelling correction, say, or from dragged text. */
function isSelected({ selection }: EditorState, { from, to }: Span): boolean {
  return from === selection.main.from && to === selection.main.to;
}
