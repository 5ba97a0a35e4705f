// Maze: Open preview. There is one panel, and VS Code brings it back after a reload of the window.

import * as vscode from "vscode";

import { mazeCommand } from "../commands";
import { messageOf } from "../errors";
import type { PageState } from "./messages";
import { Preview, type Services } from "./panel";

const VIEW_TYPE = "maze.preview";

export function registerPreview(services: Services): vscode.Disposable {
  let open: vscode.WebviewPanel | undefined;
  const fill = (panel: vscode.WebviewPanel): void => {
    open?.dispose();
    open = panel;
    const preview = new Preview(services, panel);
    panel.onDidDispose(() => {
      open = undefined;
      preview.dispose();
    });
  };
  return vscode.Disposable.from(
    mazeCommand(services.activeMaze, "maze.openPreview", () => {
      if (open) {
        open.reveal(undefined, true);
      } else {
        const beside = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
        fill(vscode.window.createWebviewPanel(VIEW_TYPE, "Preview", beside));
      }
    }),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel: async (panel, state: PageState | undefined) => {
        fill(panel);
        if (state?.uri !== undefined && !services.activeMaze.editor) {
          await services.activeMaze.resume(vscode.Uri.parse(state.uri)).catch((error: unknown) => {
            services.server.log.appendLine(`The preview's maze is gone: ${messageOf(error)}`);
          });
        }
      },
    }),
  );
}
