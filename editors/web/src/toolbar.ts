// The buttons around the text.

import { undo } from "@codemirror/commands";

import { element } from "../../vscode/webview/element";
import { onClick } from "./button";
import { EXAMPLES, type Example } from "./examples";
import { download, readFile, type NamedText } from "./files";
import { fragmentFor } from "./link";
import { notify, showError } from "./notice";
import { rangeOf } from "./positions";
import type { Session } from "./session";

export async function fetchExample({ file }: Example): Promise<NamedText> {
  return { name: file, text: await (await fetchOwn(`examples/${file}`)).text() };
}

export async function fetchOwn(file: string): Promise<Response> {
  const response = await fetch(file);
  if (!response.ok) {
    throw new Error(`Cannot load ${file}: ${response.status} ${response.statusText}`);
  }
  return response;
}

export function contentOf({ name, view }: Session): NamedText {
  return { name, text: view.state.doc.toString() };
}

export async function toggleWalls(session: Session): Promise<void> {
  const { doc, selection } = session.view.state;
  const params = { textDocument: session.textDocument, selections: [rangeOf(doc, selection.main)] };
  session.applyAnswer(await session.client.request("maze/toggleWalls", params));
}

export function wireToolbar(session: Session): void {
  const list = element("examples") as HTMLSelectElement;
  const picker = element("file") as HTMLInputElement;
  const open = (loading: Promise<NamedText>): Promise<void> =>
    loading.then((content) => {
      session.open(content);
    }, showError);

  list.append(
    new Option("Examples…"),
    ...EXAMPLES.map(({ title, file }) => new Option(title, file)),
  );
  list.addEventListener("change", () => {
    const example = EXAMPLES.find(({ file }) => file === list.value);
    if (example) {
      void open(fetchExample(example));
    }
  });
  onClick(element("shuffle"), () => open(shuffled(session)));
  onClick(element("open"), () => {
    picker.click();
  });
  picker.addEventListener("change", () => {
    for (const file of picker.files ?? []) {
      void open(readFile(file));
    }
    // Otherwise the same file could not be opened twice running.
    picker.value = "";
  });
  onClick(element("save"), () => {
    download(session.name, contentOf(session).text);
  });
  onClick(element("share"), () => share(session));
  onClick(element("toggle"), () => toggleWalls(session));
  onClick(element("undo"), () => void undo(session.view));
}

async function shuffled(session: Session): Promise<NamedText> {
  const { file, dialect } = EXAMPLES.find(({ file }) => file === session.name) ?? EXAMPLES[0];
  const order = { dialect, algorithm: "backtracker", size: undefined, count: undefined };
  return { name: file, text: (await session.client.request("maze/new", order)).text };
}

async function share(session: Session): Promise<void> {
  history.replaceState(null, "", await fragmentFor(contentOf(session)));
  try {
    await navigator.clipboard.writeText(location.href);
    notify("The link is copied. It holds the whole maze.");
  } catch {
    notify("The address bar now holds a link with the whole maze.");
  }
}
