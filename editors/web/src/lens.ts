// The line above the text: the summary of the maze at the cursor, and its one click.

import type { CodeLens, Command } from "vscode-languageserver-types";

import { element } from "../../vscode/webview/element";
import { onClick } from "./button";
import { runCommand } from "./findings";
import { pickEnds } from "./pickEnds";
import type { Session } from "./session";
import type { Workspace } from "./workspace";

/** The server joins the parts of a title with this. The last is the action, where there is one. */
const JOINT = " · ";
const PICK_ENDS = "maze.pickEnds";
/** The command that opens walls. Its button is shown beside the finding, and not in this line. */
const OPEN_ROUTE = "maze.lsp.openRoute";

export class Lens {
  private command: Command | undefined;

  constructor(
    workspace: Workspace,
    private readonly session: Session,
  ) {
    onClick(element("pick"), () => pickEnds(session));
    onClick(element("path"), () =>
      workspace.typing.inTurn(() => this.command && runCommand(session, this.command)),
    );
  }

  async update(): Promise<void> {
    const { client, textDocument, cursor } = this.session;
    const lenses = await client.ask<CodeLens[] | null>("textDocument/codeLens", { textDocument });
    const lines = (lenses ?? []).map(({ range }) => range.start.line);
    const line = lines.filter((start) => start <= cursor.line).at(-1) ?? lines[0];
    // The summary is the first of a maze's lenses. A question's choices are listed with the findings.
    const ofMaze = (lenses ?? []).filter(({ range }) => range.start.line === line);
    this.command = ofMaze[0]?.command;
    element("pick").hidden = !ofMaze.some(({ command }) => command?.command === PICK_ENDS);
    const parts = this.command?.title.split(JOINT) ?? ["No maze yet"];
    const action = this.command?.command ? parts.pop() : undefined;
    element("summary").textContent = parts.join(JOINT);
    element("path").textContent = action ?? "";
    element("path").hidden = action === undefined || this.command?.command === OPEN_ROUTE;
  }
}
