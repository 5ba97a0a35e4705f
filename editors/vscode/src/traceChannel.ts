// The client library traces only into a channel whose level is Trace, whatever `maze.trace.server`
// says. This channel's level follows that setting, so that the setting is all that a user needs.

import * as vscode from "vscode";

export function traceChannel(log: vscode.LogOutputChannel): vscode.LogOutputChannel {
  const level = (): vscode.LogLevel => {
    const setting = vscode.workspace.getConfiguration("maze").get<unknown>("trace.server");
    return setting === "off" ? vscode.LogLevel.Info : vscode.LogLevel.Trace;
  };
  const onDidChangeLogLevel: vscode.Event<vscode.LogLevel> = (listener) =>
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("maze.trace.server")) {
        listener(level());
      }
    });
  return { ...log, logLevel: level(), onDidChangeLogLevel, trace: log.info.bind(log) };
}
