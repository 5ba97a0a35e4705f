// The colours behind the text in view.

import { StateEffect, StateField, type Range } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";

import { TEXT_COLOURS, runsIn } from "../../vscode/src/tint";
import { offsetAt, rangeOf } from "./positions";
import type { Session } from "./session";

const MARKS = new Map(
  Array.from(TEXT_COLOURS, ([tint, name]) => [
    tint,
    Decoration.mark({
      class: name,
      attributes: { style: `background: var(--vscode-maze-${name})` },
    }),
  ]),
);

const setTints = StateEffect.define<DecorationSet>();

export const tints = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (shown, { effects, changes }) =>
    effects.find((effect) => effect.is(setTints))?.value ?? shown.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export async function updateTints(session: Session): Promise<void> {
  const { view, textDocument } = session;
  const range = rangeOf(view.state.doc, view.viewport);
  const answer = await session.client.request("maze/highlights", {
    textDocument,
    range,
    livePath: true,
  });
  if (answer?.version !== session.version) {
    return;
  }
  const marks: Range<Decoration>[] = [];
  for (const [line, character, stretch] of answer.stretches) {
    const start = offsetAt(view.state.doc, { line, character });
    for (const [tint, from, to] of runsIn(stretch)) {
      const mark = MARKS.get(tint);
      if (mark) {
        marks.push(mark.range(start + from, start + to));
      }
    }
  }
  view.dispatch({ effects: setTints.of(Decoration.set(marks, true)) });
}
