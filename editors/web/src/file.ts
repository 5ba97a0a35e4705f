// What the editor knows of its file besides the text. Undo takes it back together with the text.

import { invertedEffects, isolateHistory } from "@codemirror/commands";
import {
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
  type Transaction,
} from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

import type { NamedText } from "./files";

interface FileDetails {
  name: string;
  /** The editor has `\n` between all lines. This is what a saved file gets. */
  lineEnd: string;
}

const setDetails = StateEffect.define<FileDetails>();

const details = StateField.define<FileDetails>({
  create: () => ({ name: "", lineEnd: "\n" }),
  update: (known, { effects }) =>
    effects.filter((effect) => effect.is(setDetails)).at(-1)?.value ?? known,
});

export function fileDetails(content: NamedText): Extension {
  return [
    details.init(() => detailsOf(content)),
    invertedEffects.of(({ effects, startState }) =>
      effects.some((effect) => effect.is(setDetails))
        ? [setDetails.of(startState.field(details))]
        : [],
    ),
  ];
}

export function nameOf(state: EditorState): string {
  return state.field(details).name;
}

export function contentOf(state: EditorState): NamedText {
  const { name, lineEnd } = state.field(details);
  return { name, text: state.doc.sliceString(0, state.doc.length, lineEnd) };
}

/** Puts another file in the editor, as one step that Undo takes back. */
export function replaceFile(view: EditorView, content: NamedText): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: content.text },
    effects: setDetails.of(detailsOf(content)),
    annotations: isolateHistory.of("full"),
    selection: { anchor: 0 },
    scrollIntoView: true,
  });
}

/** Whether a transaction opens a file, or undoes or redoes that. */
export function replacesFile({ docChanged, effects }: Transaction): boolean {
  return docChanged && effects.some((effect) => effect.is(setDetails));
}

export function rename(view: EditorView, name: string): void {
  const effects = setDetails.of({ ...view.state.field(details), name });
  view.dispatch({ effects, annotations: isolateHistory.of("full") });
}

function detailsOf({ name, text }: NamedText): FileDetails {
  return { name, lineEnd: /\r\n?|\n/.exec(text)?.[0] ?? "\n" };
}
