// The text editor.

import { defaultKeymap, history } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";

import { element } from "../../vscode/webview/element";
import { tints } from "./tints";

const BACKGROUND = "var(--vscode-editor-background)";

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "1px solid var(--vscode-focusBorder)", outlineOffset: "-1px" },
  // Rows that touch, and letters set wide, make cells that are nearly square.
  ".cm-scroller": {
    fontFamily: "var(--vscode-editor-font-family)",
    fontSize: "clamp(14px, 1.15vw, 17px)",
    lineHeight: "1.15",
  },
  ".cm-content": { letterSpacing: "0.3em", caretColor: "var(--vscode-editor-foreground)" },
  ".cm-gutters": {
    border: "none",
    color: "var(--vscode-editorLineNumber-foreground)",
    background: BACKGROUND,
  },
  ".cm-tooltip": {
    border: "1px solid var(--vscode-widget-border)",
    background: BACKGROUND,
    maxWidth: "80vw",
  },
});

/** Puts the cursor at the start of a paste. At its end, the cursor and the view could be far from the maze. */
const showingTheStartOfAPaste = EditorState.transactionFilter.of((transaction) => {
  const { startState, newDoc, newSelection } = transaction;
  const start = startState.selection.main.from;
  const isOfSeveralLines =
    transaction.isUserEvent("input.paste") &&
    newDoc.sliceString(start, newSelection.main.head).includes("\n");
  return isOfSeveralLines
    ? [transaction, { selection: { anchor: start }, sequential: true }]
    : transaction;
});

export function createEditor(text: string, extension: Extension): EditorView {
  return new EditorView({
    doc: text,
    parent: element("text"),
    extensions: [
      extension,
      history(),
      keymap.of(defaultKeymap),
      showingTheStartOfAPaste,
      lineNumbers(),
      tints,
      THEME,
      EditorView.contentAttributes.of({ "aria-label": "The maze as text" }),
    ],
  });
}
