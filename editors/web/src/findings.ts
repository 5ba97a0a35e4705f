// Squiggles in the text, and below it the findings with their quick fixes.

import { setDiagnostics } from "@codemirror/lint";
import type { CodeAction, Command, Diagnostic } from "vscode-languageserver-types";

import { element } from "../../vscode/webview/element";
import { button } from "./button";
import { spanOf } from "./positions";
import type { Session } from "./session";

/** The text has a squiggle for each of the others too. */
const MOST_LISTED = 8;
const SEVERITIES = ["error", "warning", "info", "hint"] as const;

export async function showFindings(session: Session, diagnostics: Diagnostic[]): Promise<void> {
  const { view, version } = session;
  const squiggles = diagnostics.map((diagnostic) => ({
    ...spanOf(view.state.doc, diagnostic.range),
    severity: severityOf(diagnostic),
    message: messageOf(diagnostic),
  }));
  view.dispatch(setDiagnostics(view.state, squiggles));
  const gravestFirst = [...diagnostics].sort(
    (one, other) => (one.severity ?? 1) - (other.severity ?? 1),
  );
  const entries = await Promise.all(
    gravestFirst.slice(0, MOST_LISTED).map((diagnostic) => entryFor(session, diagnostic)),
  );
  if (version === session.version) {
    element("findings").replaceChildren(...entries);
  }
}

export async function runCommand(
  session: Session,
  { command, arguments: given = [] }: Command,
): Promise<void> {
  await session.client.request("workspace/executeCommand", { command, arguments: given });
}

function severityOf({ severity = 1 }: Diagnostic): (typeof SEVERITIES)[number] {
  return SEVERITIES[severity - 1] ?? "error";
}

function messageOf({ message }: Diagnostic): string {
  return typeof message === "string" ? message : message.value;
}

async function entryFor(session: Session, diagnostic: Diagnostic): Promise<HTMLElement> {
  const { range, code } = diagnostic;
  const actions = await session.client.ask<CodeAction[] | null>("textDocument/codeAction", {
    textDocument: session.textDocument,
    range,
    context: { diagnostics: [diagnostic], only: ["quickfix"], triggerKind: 2 },
  });
  // The server also offers the fixes of other findings on the same lines.
  const isThis = ({ code: otherCode, range: { start } }: Diagnostic): boolean =>
    otherCode === code &&
    start.line === range.start.line &&
    start.character === range.start.character;
  const fixes = (actions ?? []).filter((action) => action.diagnostics?.some(isThis));
  const [entry, text] = [document.createElement("li"), document.createElement("span")];
  entry.className = severityOf(diagnostic);
  // The further lines of a question list its choices, which are the buttons here.
  const [sentence = ""] = messageOf(diagnostic).split("\n");
  text.textContent = `Line ${range.start.line + 1}: ${sentence}`;
  entry.append(text, ...fixes.map((fix) => button(fix.title, () => takeFix(session, fix))));
  return entry;
}

async function takeFix(session: Session, offered: CodeAction): Promise<void> {
  const { edit, command } = await session.client.ask<CodeAction>("codeAction/resolve", offered);
  if (edit && !session.applyWorkspaceEdit(edit)) {
    throw new Error("The text changed meanwhile, so the fix was not made.");
  }
  if (command) {
    await runCommand(session, command);
  }
}
