// The editor and its text: what it starts with, what is opened in it, and that none of it is lost.
// All of this works before the solver has loaded, and without it.

import { redo, undo } from "@codemirror/commands";
import { EditorView, type ViewUpdate } from "@codemirror/view";

import { messageOf } from "../../vscode/src/errors";
import { element } from "../../vscode/webview/element";
import { draftOfThisEntry, earlierWork, keepEdited, keepOpened } from "./drafts";
import { createEditor } from "./editor";
import { EXAMPLES } from "./examples";
import { contentOf, fileDetails, nameOf, replaceFile, replacesFile } from "./file";
import { download, fetchExample, type NamedText } from "./files";
import { readFragment } from "./link";
import { alertWith } from "./notice";
import { Typing } from "./typing";

export class Workspace {
  readonly view: EditorView;
  readonly typing: Typing;
  private readonly listeners: ((update: ViewUpdate) => void)[] = [];
  /** Whether the browser has stored the text with all its changes. */
  private isKept = true;

  /** Begins with the text that this tab had, or else with the latest work, or else with an example. */
  static async start(): Promise<Workspace> {
    const own = draftOfThisEntry();
    const blank = { name: "new.maze", text: "" };
    const content = own ?? earlierWork()[0] ?? (await fetchExample(EXAMPLES[0]).catch(() => blank));
    const workspace = new Workspace(content);
    if (!own) {
      await workspace.followLink();
    }
    return workspace;
  }

  private constructor(content: NamedText) {
    this.typing = new Typing(() => this.view);
    const follow = EditorView.updateListener.of((update) => {
      this.keep(update);
      this.listeners.forEach((listener) => {
        listener(update);
      });
    });
    this.view = createEditor(content.text, [fileDetails(content), this.typing.extension, follow]);
    this.showName();
    addEventListener("hashchange", () => {
      void this.followHistory();
    });
    addEventListener("beforeunload", (event) => {
      if (!this.isKept) {
        event.preventDefault();
      }
    });
  }

  onUpdate(listener: (update: ViewUpdate) => void): void {
    this.listeners.push(listener);
  }

  /** A text that is still loading keeps its turn, so that the keys after it go into it. */
  open(content: NamedText | Promise<NamedText>): Promise<void> {
    return this.typing.inTurn(async () => {
      replaceFile(this.view, await content);
    });
  }

  travel(direction: "undo" | "redo"): Promise<void> {
    return this.typing.inTurn(() => void (direction === "undo" ? undo : redo)(this.view));
  }

  save(): Promise<void> {
    return this.typing.inTurn(() => {
      const { name, text } = contentOf(this.view.state);
      download(name, text);
    });
  }

  private async followHistory(): Promise<void> {
    const own = draftOfThisEntry();
    await (own ? this.open(own) : this.followLink());
  }

  private async followLink(): Promise<void> {
    try {
      const linked = await readFragment(location.hash);
      if (linked) {
        await this.open(linked);
      }
    } catch (error) {
      alertWith(`${messageOf(error)} Ask for the link again, or for the file.`, "Go on without it");
    }
  }

  private keep({ state, startState, docChanged, transactions }: ViewUpdate): void {
    if (!docChanged && nameOf(state) === nameOf(startState)) {
      return;
    }
    this.showName();
    const wasKept = this.isKept;
    // Undoing an opening brings another text too, which must not take the place of this one.
    if (transactions.some(replacesFile)) {
      keepOpened(contentOf(state));
      this.isKept = true;
      return;
    }
    this.isKept = keepEdited(contentOf(state));
    if (wasKept && !this.isKept) {
      alertWith("This browser cannot keep your text. Save it before you leave.", "Save", () =>
        this.save(),
      );
    }
  }

  private showName(): void {
    (element("name") as HTMLInputElement).value = nameOf(this.view.state);
  }
}
