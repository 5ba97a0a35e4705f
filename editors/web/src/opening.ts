// Opens the file that the user picks or drops: a text as it is, and a picture as the maze in it.

import { toBase64 } from "../../vscode/src/base64";
import { element } from "../../vscode/webview/element";
import { onClick } from "./button";
import { MOST_BYTES, readFile, withoutEnding, type NamedText } from "./files";
import { showError } from "./notice";
import type { Session } from "./session";
import type { Workspace } from "./workspace";

/** `solver` gives the session, once there is one. */
export function wireOpening(workspace: Workspace, solver: () => Session | undefined): void {
  const open = (file: File | undefined): void => {
    if (file) {
      workspace.open(contentOf(file, solver())).catch(showError);
    }
  };
  const picker = element("file") as HTMLInputElement;
  onClick(element("open"), () => {
    picker.click();
  });
  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    // Otherwise the same file could not be opened twice running.
    picker.value = "";
  });

  // Left to itself, the browser would leave the page to show the file.
  const takeDropsIn = (target: Window | null): void => {
    const take = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) {
        event.preventDefault();
        event.stopPropagation();
        open(event.type === "drop" ? event.dataTransfer.files[0] : undefined);
      }
    };
    target?.addEventListener("dragover", take, { capture: true });
    target?.addEventListener("drop", take, { capture: true });
  };
  takeDropsIn(window);
  const frame = element("preview") as HTMLIFrameElement;
  frame.addEventListener("load", () => {
    takeDropsIn(frame.contentWindow);
  });
}

async function contentOf(file: File, session: Session | undefined): Promise<NamedText> {
  if (file.size > MOST_BYTES) {
    throw new Error("This page opens files of up to 20 MB. The command line reads larger ones.");
  }
  if (!file.type.startsWith("image/")) {
    return readFile(file);
  }
  if (!session) {
    throw new Error("A picture can be opened once the solver has loaded.");
  }
  const picture = toBase64(new Uint8Array(await file.arrayBuffer()));
  const text = await session.client.request("maze/import", { picture });
  return { name: `${withoutEnding(file.name)}.maze`, text };
}
