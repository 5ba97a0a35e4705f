// The playground. Like the extension, it draws what the server tells it and holds no maze logic.

import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";

import { messageOf } from "../../vscode/src/errors";
import { browserThread } from "../../vscode/wasm/browserThread";
import { element } from "../../vscode/webview/element";
import { loadDraft, saveDraft } from "./draft";
import { createEditor } from "./editor";
import { EXAMPLES } from "./examples";
import type { NamedText } from "./files";
import { showFindings } from "./findings";
import { Lens } from "./lens";
import { readFragment } from "./link";
import { showError, showUnlessOutdated } from "./notice";
import { showPicture } from "./picture";
import { Session } from "./session";
import { updateTints } from "./tints";
import { contentOf, fetchExample, fetchOwn, toggleWalls, wireToolbar } from "./toolbar";

async function linkedText(): Promise<NamedText | undefined> {
  try {
    return await readFragment(location.hash);
  } catch (error) {
    showError(error);
    return undefined;
  }
}

async function start(): Promise<void> {
  const { name, text } = loadDraft() ?? (await linkedText()) ?? (await fetchExample(EXAMPLES[0]));
  const module = new Uint8Array(await (await fetchOwn("maze.wasm")).arrayBuffer());

  const follow = (update: ViewUpdate): void => {
    if (update.docChanged) {
      session.tellOfChanges(update);
      return;
    }
    if (update.selectionSet) {
      feed.followCursor();
      lens.update().catch(showUnlessOutdated);
    }
    if (update.viewportMoved) {
      updateTints(session).catch(showUnlessOutdated);
    }
  };
  const toggle = (): boolean => {
    toggleWalls(session).catch(showError);
    return true;
  };
  const view = createEditor(text, [
    EditorView.updateListener.of(follow),
    keymap.of([{ key: "Mod-Enter", run: toggle }]),
  ]);
  const program = { module, startThread: browserThread("browserWorker.js") };
  const session: Session = new Session(program, view, name, (diagnostics) => {
    const work = [updateTints(session), lens.update(), showFindings(session, diagnostics)];
    feed.redraw();
    Promise.all(work).catch(showUnlessOutdated);
  });
  const [lens, feed] = [new Lens(session), showPicture(session)];
  wireToolbar(session);

  addEventListener("hashchange", () => {
    void linkedText().then((linked) => {
      if (linked) {
        session.open(linked);
      }
    });
  });
  // A phone may drop a hidden tab without another event.
  document.addEventListener("visibilitychange", () => saveDraft(contentOf(session)));
  addEventListener("beforeunload", (event) => {
    if (!saveDraft(contentOf(session)) && session.version > 0) {
      event.preventDefault();
    }
  });
}

start().catch((error: unknown) => {
  element("summary").textContent = `The playground cannot start. ${messageOf(error)}`;
});
