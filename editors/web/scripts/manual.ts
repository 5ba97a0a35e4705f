// Writes the manual as pages of the site, with the pictures and files that it links to.

import { Marked } from "marked";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import * as path from "node:path";

import { ROOT } from "../../vscode/scripts/cargo";

/** Follows the links from the README. The pages keep their places, so that those links hold. */
export function writeManual(site: string): void {
  const files = new Set(["README.md"]);
  for (const file of files) {
    const output = path.join(site, "manual", file);
    mkdirSync(path.dirname(output), { recursive: true });
    if (file.endsWith(".md")) {
      const style = path.relative(path.dirname(output), path.join(site, "manual.css"));
      const linked = (target: string): void =>
        void files.add(path.join(path.dirname(file), target));
      const markdown = readFileSync(path.join(ROOT, file), "utf8");
      writeFileSync(
        output.replace(/\.md$/, ".html"),
        pageOf(markdown, style.replaceAll("\\", "/"), linked),
      );
    } else {
      copyFileSync(path.join(ROOT, file), output);
    }
  }
}

/** `linked` hears each file that the page names. */
function pageOf(markdown: string, style: string, linked: (target: string) => void): string {
  const marked = new Marked({
    walkTokens(token) {
      if (
        (token.type === "link" || token.type === "image") &&
        !/^(\w+:|#)/.test(String(token.href))
      ) {
        const href = String(token.href);
        linked(href.replace(/#.*/, ""));
        token.href = href.replace(/\.md(?=#|$)/, ".html");
      }
    },
    renderer: {
      // A heading gets the anchor that it has on GitHub.
      heading({ depth, text, tokens }) {
        const id = text
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-");
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
    },
  });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${/^# (.*)/m.exec(markdown)?.[1] ?? "maze"}</title>
<link rel="stylesheet" href="${style}">
<main>${marked.parse(markdown, { async: false })}</main>
</html>`;
}
