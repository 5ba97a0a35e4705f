// The preview's HTML. Nothing of the user's goes into it: titles reach the page as messages, and
// are set as text.

import { randomUUID } from "node:crypto";
import * as vscode from "vscode";

export function page(webview: vscode.Webview, assets: vscode.Uri): string {
  const asset = (name: string): string =>
    webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const nonce = randomUUID();
  return `<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="UTF-8">
  <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
  <link rel="stylesheet" nonce="${nonce}" href="${asset("preview.css")}">
</head>
<body>
  <header>
    <span id="summary" role="status"></span>
    <button id="zoom-out" title="Zoom out (-)" aria-label="Zoom out">−</button>
    <button id="zoom-in" title="Zoom in (+)" aria-label="Zoom in">+</button>
    <button id="fit" title="Fit the maze to the view (0)">Fit</button>
    <button id="heat" aria-pressed="false" title="Colour cells by distance from the entrance">Heat map</button>
  </header>
  <main><canvas id="maze" role="img" aria-labelledby="summary"></canvas></main>
  <footer id="help"></footer>
  <script nonce="${nonce}" src="${asset("preview.js")}"></script>
</body>
</html>`;
}
