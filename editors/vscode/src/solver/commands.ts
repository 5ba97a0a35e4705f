// Maze: Test my solver, and Maze: Run my solver. They start programs, so only the desktop has them.

import * as vscode from "vscode";

import { command, mazeCommand } from "../commands";
import { asPlainText } from "../notifications";
import type { Services } from "../preview/panel";
import { showSolverRoute } from "../preview/solverRoute";
import { runTrial, type Failure } from "./trial";

/** `locate` finds the `maze` program. */
export function registerSolverCommands(
  { activeMaze, server }: Services,
  locate: () => Promise<string | undefined>,
): vscode.Disposable {
  const closing = new AbortController();
  const tryOn = async (flags: string[], input: string): Promise<void> => {
    if (!vscode.workspace.isTrusted) {
      throw new Error("trust this workspace to run a solver.");
    }
    const [program, solver] = await Promise.all([locate(), solverCommand()]);
    if (program === undefined) {
      throw new Error("running a solver needs the maze program. Set maze.server.path.");
    }
    if (solver === undefined) {
      return;
    }
    const trial = { program, flags: ["--run", solver, ...flags], folder: workingFolder(), input };
    const title = "Maze: testing your solver";
    const result = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Notification, title, cancellable: true },
      (progress, cancellation) => {
        const cancelled = new AbortController();
        cancellation.onCancellationRequested(() => {
          cancelled.abort();
        });
        return runTrial(
          trial,
          ({ passed, mazes }) => {
            progress.report({ message: `${passed} of ${mazes} passed`, increment: 100 / mazes });
          },
          AbortSignal.any([cancelled.signal, closing.signal]),
        );
      },
    );
    if (result?.verdict === "correct") {
      const mazes = result.mazes === 1 ? "this maze" : `all ${result.mazes} mazes`;
      void vscode.window.showInformationMessage(`Maze: your solver is right on ${mazes}.`);
    } else if (result) {
      await showFailure(result, server.log);
    }
  };
  return vscode.Disposable.from(
    new vscode.Disposable(() => {
      closing.abort();
    }),
    command("maze.testSolver", () => tryOn(settings().get("flags", []), "")),
    mazeCommand(activeMaze, "maze.runSolver", ({ document, selection }) => {
      const line = String(selection.start.line + 1);
      const name = document.isUntitled ? "untitled.maze" : document.uri.fsPath;
      return tryOn(["--mazes", "-", "--stdin-filename", name, "--line", line], document.getText());
    }),
  );
}

function settings(): vscode.WorkspaceConfiguration {
  return vscode.workspace.getConfiguration("maze.solver");
}

function workingFolder(): string | undefined {
  return vscode.workspace.workspaceFolders?.[0]?.uri.fsPath;
}

/** Asks only where the settings have none, and keeps the reply there. */
async function solverCommand(): Promise<string | undefined> {
  const stored = settings().get("command", "").trim();
  if (stored !== "") {
    return stored;
  }
  const given = await vscode.window.showInputBox({
    title: "The command that starts your solver",
    prompt:
      "{} stands for the maze's file. It runs with your rights, and is kept in maze.solver.command.",
    placeHolder: "python3 solver.py {}",
    ignoreFocusOut: true,
  });
  if (given === undefined || given.trim() === "") {
    return undefined;
  }
  await settings().update("command", given, workingFolder() === undefined);
  return given;
}

async function showFailure(failure: Failure, log: vscode.OutputChannel): Promise<void> {
  const said = `${failure.verdict}: ${failure.message}`;
  log.appendLine([said, failure.output, `repeat: ${failure.repeat}`].filter(Boolean).join("\n"));
  const document = await vscode.workspace.openTextDocument({
    language: "maze",
    content: failure.text,
  });
  showSolverRoute(document, { cells: failure.route, message: said });
  await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
  await vscode.commands.executeCommand("maze.openPreview");
  void vscode.window
    .showWarningMessage(`Maze: ${asPlainText(said)}`, "Show log", "Settings")
    .then(async (choice) => {
      if (choice === "Show log") {
        log.show();
      } else if (choice === "Settings") {
        await vscode.commands.executeCommand(
          "workbench.action.openWorkspaceSettings",
          "maze.solver",
        );
      }
    });
}
