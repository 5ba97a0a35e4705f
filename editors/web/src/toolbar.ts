// The controls that need no solver: the file, its name, and the history of the text.

import { element } from "../../vscode/webview/element";
import { focusText, onClick } from "./button";
import { earlierWork, type Draft } from "./drafts";
import { EXAMPLES } from "./examples";
import { contentOf, nameOf, rename } from "./file";
import { fetchExample } from "./files";
import { fragmentFor } from "./link";
import { notify, showError } from "./notice";
import type { Workspace } from "./workspace";

export function wireToolbar(workspace: Workspace): void {
  const { view, typing } = workspace;
  const name = element("name") as HTMLInputElement;
  name.addEventListener("change", () => {
    const chosen = name.value.trim() || nameOf(view.state);
    name.value = chosen;
    void typing.inTurn(() => {
      rename(view, chosen);
    });
  });
  wireExamples(workspace);
  onClick(element("save"), () => workspace.save());
  onClick(element("share"), () => typing.inTurn(() => share(workspace)));
  onClick(element("undo"), () => workspace.travel("undo"));
  onClick(element("redo"), () => workspace.travel("redo"));
  onClick(element("overtype"), () => {
    typing.typesOver = !typing.typesOver;
    element("overtype").setAttribute("aria-pressed", String(typing.typesOver));
  });
  addEventListener("keydown", (event) => {
    const work = shortcut(workspace, event);
    if (work) {
      event.preventDefault();
      work.catch(showError);
    }
  });
}

function shortcut(workspace: Workspace, event: KeyboardEvent): Promise<void> | undefined {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
  if (key === "s") {
    // A name that is still being typed counts.
    element("name").blur();
    return workspace.save();
  }
  // A field undoes what was typed into it, for as long as that is not applied.
  const { target } = event;
  const isTypingInAField =
    target instanceof HTMLInputElement &&
    (target.id !== "name" || target.value !== nameOf(workspace.view.state));
  if ((key === "z" || key === "y") && !isTypingInAField) {
    return workspace.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  }
  return undefined;
}

function wireExamples(workspace: Workspace): void {
  const list = element("examples") as HTMLSelectElement;
  let drafts: Draft[] = [];
  const group = (label: string, options: HTMLOptionElement[]): HTMLOptGroupElement => {
    const made = Object.assign(document.createElement("optgroup"), { label });
    made.append(...options);
    return made;
  };
  const fill = (): void => {
    drafts = earlierWork();
    const work = drafts.map(
      ({ name, savedAt, key }) => new Option(`${name}, ${new Date(savedAt).toLocaleString()}`, key),
    );
    list.replaceChildren(
      new Option("Examples…", ""),
      group(
        "Examples",
        EXAMPLES.map(({ title, file }) => new Option(title, file)),
      ),
      ...(work.length > 0 ? [group("Your earlier work", work)] : []),
    );
  };
  fill();
  list.addEventListener("focus", fill);
  list.addEventListener("change", () => {
    const example = EXAMPLES.find(({ file }) => file === list.value);
    const draft = drafts.find(({ key }) => key === list.value);
    list.value = "";
    focusText();
    const content = example ? fetchExample(example) : draft;
    if (content) {
      workspace.open(content).catch(showError);
    }
  });
}

async function share({ view }: Workspace): Promise<void> {
  history.replaceState(history.state, "", await fragmentFor(contentOf(view.state)));
  try {
    await navigator.clipboard.writeText(location.href);
    notify("The link is copied. It holds the whole maze.");
  } catch {
    notify("The address bar now holds a link with the whole maze.");
  }
}
