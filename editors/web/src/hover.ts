// What the server says of a cell: under the pointer as a tooltip, and at the cursor in a line below the text.

import { StateEffect } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { Hover, MarkupContent } from "vscode-languageserver-types";

import { element } from "../../vscode/webview/element";
import { positionAt } from "./positions";
import type { Session } from "./session";

export function addTooltips(session: Session): void {
  const tooltips = hoverTooltip(async (_, offset, side) => {
    const pos = side < 0 ? offset - 1 : offset;
    const text = await describe(session, pos).catch(() => "");
    const dom = Object.assign(document.createElement("div"), {
      className: "hover",
      textContent: text,
    });
    return text === "" ? null : { pos, end: pos + 1, create: () => ({ dom }) };
  });
  session.view.dispatch({ effects: StateEffect.appendConfig.of(tooltips) });
}

/** A keyboard and a finger cannot hover. */
export async function describeCursor(session: Session): Promise<void> {
  const { head } = session.view.state.selection.main;
  const text = await describe(session, head);
  if (head === session.view.state.selection.main.head) {
    element("cell").textContent = text.replaceAll("\n", " · ");
  }
}

async function describe({ client, textDocument, view }: Session, offset: number): Promise<string> {
  const position = positionAt(view.state.doc, offset);
  const hover = await client.ask<Hover | null>("textDocument/hover", { textDocument, position });
  return (hover?.contents as MarkupContent | undefined)?.value ?? "";
}
