// The playground. Like the extension, it draws what the server tells it and holds no maze logic.

import { messageOf } from "../../vscode/src/errors";
import { browserThread } from "../../vscode/wasm/browserThread";
import { element } from "../../vscode/webview/element";
import { onClick } from "./button";
import { fetchOwn } from "./files";
import { showFindings } from "./findings";
import { addTooltips, describeCursor } from "./hover";
import { showKey } from "./key";
import { Lens } from "./lens";
import { wireMaking } from "./making";
import { alertWith, showError, showUnlessOutdated } from "./notice";
import { wireOpening } from "./opening";
import { showPicture } from "./picture";
import { wireRules } from "./rules";
import { Session } from "./session";
import { updateTints } from "./tints";
import { wireToolbar } from "./toolbar";
import { Workspace } from "./workspace";

/** Tries until it succeeds. After a failure it waits for the user. */
async function loadSolver(): Promise<Uint8Array> {
  for (;;) {
    element("summary").textContent = "Loading the solver…";
    try {
      return new Uint8Array(await (await fetchOwn("maze.wasm")).arrayBuffer());
    } catch (error) {
      element("summary").textContent = "The solver has not loaded";
      const message = `The solver did not load, though you can edit and save. ${messageOf(error)}`;
      await new Promise<void>((resolve) => {
        alertWith(message, "Try again", resolve);
      });
    }
  }
}

function startSolving(workspace: Workspace, module: Uint8Array): Session {
  const program = { module, startThread: browserThread("browserWorker.js") };
  const session: Session = new Session(program, workspace.view, (diagnostics) => {
    feed.redraw();
    const work = [
      updateTints(session),
      lens.update(),
      describeCursor(session),
      showFindings(session, diagnostics),
    ];
    Promise.all(work).catch(showUnlessOutdated);
  });
  const [lens, feed] = [new Lens(workspace, session), showPicture(workspace, session)];
  workspace.onUpdate((update) => {
    if (session.follow(update)) {
      return;
    }
    if (update.selectionSet) {
      feed.followCursor();
      Promise.all([lens.update(), describeCursor(session)]).catch(showUnlessOutdated);
    }
    if (update.viewportMoved) {
      updateTints(session).catch(showUnlessOutdated);
    }
  });
  workspace.typing.connect(session.cells);
  onClick(element("toggle"), () => workspace.typing.toggleWalls());
  addTooltips(session);
  wireMaking(workspace, session);
  wireRules(session);
  for (const control of document.querySelectorAll(".needs-solver")) {
    control.removeAttribute("disabled");
  }
  return session;
}

async function start(): Promise<void> {
  let session: Session | undefined = undefined;
  const module = loadSolver();
  showKey();
  const workspace = await Workspace.start();
  wireToolbar(workspace);
  wireOpening(workspace, () => session);
  session = startSolving(workspace, await module);
}

start().catch(showError);
