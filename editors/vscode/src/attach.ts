// Has the language client serve one more file, which its selector by language leaves out.

import type * as vscode from "vscode";
import { TextDocumentSyncKind, type BaseLanguageClient } from "vscode-languageclient";

/** Sends the server this file's text and requests. The file's own language keeps providing its outline. */
export function attach(client: BaseLanguageClient, uri: vscode.Uri): void {
  // A pattern has no escapes, so each character that is special in one matches any character.
  const pattern = `**${uri.path.replace(/^\/[a-z]:/i, "").replace(/[*?[\]{}]/g, "?")}`;
  const language = uri.scheme === "vscode-notebook-cell" ? { language: "python" } : {};
  const documentSelector = [{ scheme: uri.scheme, pattern, ...language }];
  const id = uri.toString();
  const plain = { id, registerOptions: { documentSelector } };
  const resolving = { id, registerOptions: { documentSelector, resolveProvider: true } };
  const syncKind = TextDocumentSyncKind.Incremental;
  client.getFeature("textDocument/didOpen").register(plain);
  client
    .getFeature("textDocument/didChange")
    .register({ id, registerOptions: { documentSelector, syncKind } });
  client.getFeature("textDocument/didClose").register(plain);
  client.getFeature("textDocument/codeLens").register(plain);
  client.getFeature("textDocument/hover").register(plain);
  client.getFeature("textDocument/definition").register(plain);
  client.getFeature("textDocument/inlayHint").register(resolving);
  client.getFeature("textDocument/codeAction").register(resolving);
}
