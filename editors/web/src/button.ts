// Buttons whose failure reaches the user.

import { showError } from "./notice";

type Action = () => Promise<void> | void;

export function onClick(target: HTMLElement, action: Action): void {
  target.addEventListener("click", () => {
    (async () => action())().catch(showError);
  });
}

export function button(title: string, action: Action): HTMLButtonElement {
  const made = document.createElement("button");
  made.textContent = title;
  onClick(made, action);
  return made;
}
