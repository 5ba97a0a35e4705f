// The route that the user's solver took through a document's maze. It holds until the text changes.

import type * as vscode from "vscode";

import type { SolverRoute } from "./messages";

const routes = new WeakMap<vscode.TextDocument, { version: number; route: SolverRoute }>();

export function showSolverRoute(document: vscode.TextDocument, route: SolverRoute): void {
  routes.set(document, { version: document.version, route });
}

export function solverRouteIn(document: vscode.TextDocument): SolverRoute | undefined {
  const shown = routes.get(document);
  return shown?.version === document.version ? shown.route : undefined;
}
