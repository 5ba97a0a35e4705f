// Short messages at the foot of the page.

import { isOutdated, messageOf } from "../../vscode/src/errors";
import { element } from "../../vscode/webview/element";

/** How long a message stays, in milliseconds. */
const SHOWN_FOR = 6000;

let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(message: string): void {
  const notice = element("notice");
  notice.textContent = message;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.textContent = ""), SHOWN_FOR);
}

/** A message that stays until the user takes its one way on. */
export function alertWith(message: string, way: string, take?: () => Promise<void> | void): void {
  const button = document.createElement("button");
  button.textContent = way;
  button.addEventListener("click", () => {
    clearAlert();
    (async () => take?.())().catch(showError);
  });
  element("alert").replaceChildren(message, button);
}

export function clearAlert(): void {
  element("alert").replaceChildren();
}

export function showError(error: unknown): void {
  notify(messageOf(error));
}

/** Shows an error, unless it only says that the text has changed. The next edit repeats such work anyway. */
export function showUnlessOutdated(error: unknown): void {
  if (!isOutdated(error)) {
    showError(error);
  }
}
