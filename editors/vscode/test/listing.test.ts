import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";
import { describe, it } from "node:test";

import { EXTENSION } from "../scripts/build";
import { listing } from "../scripts/listing";

describe("the listing page", () => {
  const readme = fs.readFileSync(path.join(EXTENSION, "README.md"), "utf8");
  const pictures = (page) => [...page.matchAll(/!\[.*\]\((.*)\)/g)].map(([, source]) => source);

  it("has no picture that VS Code could not load", () => {
    assert.deepEqual(pictures(listing(readme, {})), []);
  });

  it("takes its pictures from the commit that a workflow builds", () => {
    const env = {
      GITHUB_SERVER_URL: "https://host.test",
      GITHUB_REPOSITORY: "a/b",
      GITHUB_SHA: "c",
    };
    assert.deepEqual(
      pictures(listing(readme, env)),
      ["path", "blocked", "preview"].map(
        (name) => `https://host.test/a/b/raw/c/editors/vscode/media/${name}.png`,
      ),
    );
  });
});
