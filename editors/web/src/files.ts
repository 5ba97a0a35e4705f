// Opens and saves files as a page can: by the user's choice, and as downloads.

import type { Files } from "../../vscode/wasm/connection";
import type { Example } from "./examples";

/** A text with its file's name, whose ending may say that the text is code. */
export interface NamedText {
  name: string;
  text: string;
}

/** The largest file that can be opened. More would stall the page. */
export const MOST_BYTES = 20 << 20;

/** The server's file system here: it has no files, and whatever is written to it is downloaded. */
export const downloads: Files = {
  read: () => Promise.resolve(undefined),
  write: (uri, content) => {
    download(decodeURIComponent(uri.slice(uri.lastIndexOf("/") + 1)), content);
    return Promise.resolve();
  },
};

export async function fetchOwn(file: string): Promise<Response> {
  const response = await fetch(file);
  if (!response.ok) {
    throw new Error(`Cannot load ${file}: ${response.status} ${response.statusText}`);
  }
  return response;
}

export async function fetchExample({ file }: Example): Promise<NamedText> {
  return { name: file, text: await (await fetchOwn(`examples/${file}`)).text() };
}

export function withoutEnding(name: string): string {
  return name.replace(/(?<=.)\.[^.]*$/, "");
}

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Reads a file as text. `file.text()` will not do, since it ignores a byte order mark. */
export function readFile(file: File): Promise<NamedText> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve({ name: file.name, text: reader.result as string });
    };
    reader.onerror = () => {
      reject(new Error(`Cannot read ${file.name}.`));
    };
    reader.readAsText(file);
  });
}
