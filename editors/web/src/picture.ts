// The frame with the extension's preview, and what its buttons and strokes do here.

import { Feed } from "../../vscode/src/preview/feed";
import type { FromPage } from "../../vscode/src/preview/messages";
import { element } from "../../vscode/webview/element";
import { showError } from "./notice";
import { spanOf } from "./positions";
import type { Session } from "./session";
import type { Workspace } from "./workspace";

export function showPicture(workspace: Workspace, session: Session): Feed {
  const frame = element("preview") as HTMLIFrameElement;
  const feed = new Feed(
    { request: (method, params) => session.client.request(method, params) },
    () => ({ textDocument: session.textDocument, position: session.cursor, livePath: true }),
    (message) => frame.contentWindow?.postMessage(message, location.origin),
  );
  addEventListener("message", ({ source, data }: MessageEvent<FromPage>) => {
    if (source === frame.contentWindow) {
      receive(workspace, session, feed, data).catch(showError);
    }
  });
  frame.src = "preview.html";
  return feed;
}

async function receive(
  workspace: Workspace,
  session: Session,
  feed: Feed,
  message: FromPage,
): Promise<void> {
  const { client, view, textDocument } = session;
  switch (message.type) {
    case "ready":
    case "lostPicture":
    case "watch":
    case "play":
    case "heatMap":
      feed.receive(message);
      return;
    case "stroke":
    case "moveEnd":
      // The page shows the stroke at once, and must drop it even where it changed nothing.
      await workspace.typing
        .inTurn(() => paint(session, message))
        .finally(() => {
          feed.redraw();
        });
      return;
    case "reveal": {
      const range = await client.request("maze/rangeOf", { textDocument, ...message });
      if (range) {
        const { from, to } = spanOf(view.state.doc, range);
        view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
        view.focus();
      }
      return;
    }
    case "undo":
    case "redo":
      await workspace.travel(message.type);
      return;
    case "save":
      await workspace.save();
      return;
    case "insertPath":
    case "export":
    // The page has buttons of its own for these, and hides those of the preview.
  }
}

async function paint(
  session: Session,
  stroke: Extract<FromPage, { type: "stroke" | "moveEnd" }>,
): Promise<void> {
  const { client, textDocument } = session;
  if (stroke.uri === textDocument.uri) {
    session.applyAnswer(
      await (stroke.type === "stroke"
        ? client.request("maze/stroke", { textDocument, ...stroke })
        : client.request("maze/moveEnd", { textDocument, ...stroke })),
    );
  }
}
