// Opens and saves files as a page can: by the user's choice, and as downloads.

import type { Files } from "../../vscode/wasm/connection";

/** The name matters, since its ending may say that the text is code. */
export interface NamedText {
  name: string;
  text: string;
}

/** More would stall the page. */
export const MOST_BYTES = 20 << 20;

/** The server finds no file, and whatever it writes is downloaded. */
export const downloads: Files = {
  read: () => Promise.resolve(undefined),
  write: (uri, content) => {
    download(decodeURIComponent(uri.slice(uri.lastIndexOf("/") + 1)), content);
    return Promise.resolve();
  },
};

export function download(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Unlike `file.text()`, a reader heeds a byte order mark. */
export function readFile(file: File): Promise<NamedText> {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_BYTES) {
      throw new Error("This page opens files of up to 20 MB. The command line reads larger ones.");
    }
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
