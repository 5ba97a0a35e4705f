// The frame with the extension's preview, and what its buttons and strokes do here.

import { redo, undo } from "@codemirror/commands";

import { Feed } from "../../vscode/src/preview/feed";
import type { FromPage } from "../../vscode/src/preview/messages";
import { Queue } from "../../vscode/src/queue";
import { element } from "../../vscode/webview/element";
import { showError } from "./notice";
import { spanOf } from "./positions";
import type { Session } from "./session";

export function showPicture(session: Session): Feed {
  const frame = element("preview") as HTMLIFrameElement;
  const feed = new Feed(
    { request: (method, params) => session.client.request(method, params) },
    () => ({ textDocument: session.textDocument, position: session.cursor, livePath: true }),
    (message) => frame.contentWindow?.postMessage(message, location.origin),
  );
  // In order, so that undoing comes after the stroke before it.
  const queue = new Queue();
  addEventListener("message", ({ source, data }: MessageEvent<FromPage>) => {
    if (source === frame.contentWindow) {
      queue.add(() => receive(session, feed, data)).catch(showError);
    }
  });
  frame.src = "preview.html";
  return feed;
}

async function receive(session: Session, feed: Feed, message: FromPage): Promise<void> {
  const { client, view, textDocument } = session;
  switch (message.type) {
    case "ready":
    case "lostPicture":
    case "watch":
    case "play":
    case "heatMap":
      await feed.receive(message);
      return;
    case "stroke":
    case "moveEnd":
      // The page shows the stroke at once, and must drop it even where it changed nothing.
      await paint(session, message).finally(() => {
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
      (message.type === "undo" ? undo : redo)(view);
      return;
    case "save":
      element("save").click();
      return;
    case "insertPath": {
      const params = { textDocument, position: session.cursor, clear: false };
      session.applyAnswer(await client.request("maze/pathEdits", params));
      return;
    }
    case "export": {
      const output = `download://files/${encodeURIComponent(session.name.replace(/\.[^.]*$/, ""))}.svg`;
      const style = { path: true, heatMap: false, thin: false, letterPaper: false };
      await client.request("maze/export", { textDocument, output, replace: [], ...style });
    }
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
