// Buttons and dialogs whose failure reaches the user, and which hand the keyboard back to the text.

import { messageOf } from "../../vscode/src/errors";
import { element } from "../../vscode/webview/element";
import { showError } from "./notice";

type Action = () => Promise<void> | void;

/** On a touch screen the focus would bring up a keyboard that covers the maze. */
export function focusText(): void {
  if (!document.querySelector("dialog[open]") && !matchMedia("(pointer: coarse)").matches) {
    element("text").querySelector<HTMLElement>(".cm-content")?.focus({ preventScroll: true });
  }
}

export function onClick(target: HTMLElement, action: Action): void {
  target.addEventListener("click", () => {
    focusText();
    (async () => action())().catch(showError);
  });
}

export function button(title: string, action: Action): HTMLButtonElement {
  const made = document.createElement("button");
  made.textContent = title;
  onClick(made, action);
  return made;
}

/** A form in a dialog. Where `submit` fails, it stays open and says why. */
export class Dialog {
  private readonly dialog: HTMLDialogElement;
  private readonly fault: Element | null;

  constructor(id: string, submit: (fields: FormData) => Promise<void>) {
    this.dialog = element(id) as HTMLDialogElement;
    this.fault = this.dialog.querySelector(".fault");
    this.dialog.addEventListener("close", focusText);
    this.dialog.querySelector("button[type=button]")?.addEventListener("click", () => {
      this.dialog.close();
    });
    this.dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      submit(new FormData(event.target as HTMLFormElement)).then(
        () => {
          this.dialog.close();
        },
        (error: unknown) => this.fault?.replaceChildren(messageOf(error)),
      );
    });
  }

  select(name: string): HTMLSelectElement | null {
    return this.dialog.querySelector(`select[name=${name}]`);
  }

  show(): void {
    this.fault?.replaceChildren();
    this.dialog.showModal();
  }
}

export function textIn(fields: FormData, name: string): string {
  const value = fields.get(name);
  return typeof value === "string" ? value : "";
}
