// The controls that make something: a new maze, a filled outline, and a picture or a worksheet.

import type { CodeAction } from "vscode-languageserver-types";

import { element } from "../../vscode/webview/element";
import { Dialog, onClick, textIn } from "./button";
import { withoutEnding } from "./files";
import type { Session } from "./session";
import type { Workspace } from "./workspace";

export function wireMaking(workspace: Workspace, session: Session): void {
  wireNewMaze(workspace, session);
  onClick(element("fill"), () => workspace.typing.inTurn(() => fill(session)));
  const exporting = new Dialog("export-dialog", (fields) => exportPicture(session, fields));
  onClick(element("export"), () => {
    exporting.show();
  });
}

function wireNewMaze(workspace: Workspace, session: Session): void {
  let shapes: string[] | undefined;
  const dialog = new Dialog("new-dialog", async (fields) => {
    const kind = textIn(fields, "kind");
    const { text } = await session.client.request("maze/new", {
      ...(shapes?.includes(kind) ? { dialect: "grid", shape: kind } : { dialect: kind }),
      algorithm: textIn(fields, "algorithm"),
      size: textIn(fields, "size").trim() || undefined,
      count: undefined,
    });
    await workspace.open({ name: `${kind}.maze`, text });
  });
  onClick(element("new"), async () => {
    if (!shapes) {
      const kinds = await session.client.request("maze/kinds", {});
      const options = (named: [string, string][]): HTMLOptionElement[] =>
        named.map(([name, description]) => new Option(`${name}: ${description}`, name));
      shapes = kinds.shapes;
      const shaped = shapes.map((name): [string, string] => [name, "A grid in this shape"]);
      dialog.select("kind")?.replaceChildren(...options([...kinds.dialects, ...shaped]));
      dialog.select("algorithm")?.replaceChildren(...options(kinds.algorithms));
    }
    dialog.show();
  });
}

async function fill(session: Session): Promise<void> {
  const { client, textDocument, cursor } = session;
  const actions = await client.ask<CodeAction[] | null>("textDocument/codeAction", {
    textDocument,
    range: { start: cursor, end: cursor },
    context: { diagnostics: [], only: ["refactor.rewrite.fill"], triggerKind: 1 },
  });
  const edit = actions?.[0]?.edit;
  if (!edit) {
    throw new Error("Put the cursor in an open area with walls round it, and press Fill again.");
  }
  session.applyWorkspaceEdit(edit);
}

async function exportPicture(session: Session, fields: FormData): Promise<void> {
  const name = `${withoutEnding(session.name)}.${textIn(fields, "format")}`;
  await session.client.request("maze/export", {
    textDocument: session.textDocument,
    output: `download://files/${encodeURIComponent(name)}`,
    path: fields.has("path"),
    thin: fields.has("thin"),
    heatMap: false,
    letterPaper: /-(US|CA|MX)$/.test(navigator.language),
    replace: [],
  });
}
