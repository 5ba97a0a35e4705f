// A maze in the fragment of a link, which a browser never sends to a server.

import { toBase64 } from "../../vscode/src/base64";
import { decode } from "../../vscode/webview/scene";
import { MOST_BYTES, type NamedText } from "./files";

export async function fragmentFor({ name, text }: NamedText): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  // The alphabet for URLs, which mail and chat programs leave alone.
  const maze = toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#${new URLSearchParams({ name, maze }).toString()}`;
}

/** The maze in a link's fragment, or `undefined` if it holds none. */
export async function readFragment(fragment: string): Promise<NamedText | undefined> {
  const fields = new URLSearchParams(fragment.slice(1));
  const maze = fields.get("maze");
  if (maze === null) {
    return undefined;
  }
  try {
    const bytes = decode(maze.replaceAll("-", "+").replaceAll("_", "/"));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const text = await new Response(stream.pipeThrough(upTo(MOST_BYTES))).text();
    return { name: fields.get("name") ?? "shared.maze", text };
  } catch {
    throw new Error("The maze in this link is cut short, or is larger than 20 MB.");
  }
}

/** A short link can hold a text that would fill the memory. */
function upTo(limit: number): TransformStream<Uint8Array, Uint8Array> {
  let passed = 0;
  return new TransformStream({
    transform(chunk, controller) {
      passed += chunk.length;
      if (passed > limit) {
        throw new Error("too large");
      }
      controller.enqueue(chunk);
    },
  });
}
