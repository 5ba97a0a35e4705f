import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";

import { Editor, eventually, skip } from "./editor";
import { DEMOLITION, SMALL, SMALL_SOLVED } from "./mazes";

describe("making and painting mazes in VS Code", { skip }, () => {
  const editor = new Editor();
  const title = "<img src=x onerror=alert(1)> and <b>bold</b> words";
  before(() =>
    editor.start({
      files: {
        "walls.in": DEMOLITION,
        "titled.maze": `${title}\n${SMALL}`,
        "two.maze": `${SMALL}\n${SMALL}`,
        "two-1.svg": "mine",
      },
    }),
  );
  after(() => editor.stop());

  const summary = (text) => editor.preview.locator("#summary", { hasText: text }).waitFor();
  const canvas = () => editor.preview.locator("canvas");
  const row = async (index) => {
    const rows = await editor.page
      .locator(".editor-instance .view-line")
      .evaluateAll((lines) =>
        lines.map(
          (line) =>
            [
              parseInt((line as HTMLElement).style.top),
              line.textContent!.replaceAll("\u00a0", " "),
            ] as const,
        ),
      );
    return rows.sort(([a], [b]) => a - b)[index][1];
  };

  /** The colour near a corner of a cell, clear of its label; at `inset` 0, of its outline. */
  async function colourAt(size, place, inset = 6) {
    const { x, y, cell } = await editor.pointInPreview(size, place);
    return canvas().evaluate(
      (element, [x, y]) =>
        (element as HTMLCanvasElement).getContext("2d")!.getImageData(x, y, 1, 1).data.join(),
      [Math.round(x - cell / 2 + inset), Math.round(y - cell / 4)],
    );
  }

  async function openPreview() {
    await editor.page.locator('.editor-actions [aria-label*="Open preview"]').click();
  }

  it("makes a maze, paints a wall across its path, and undoes that in one step", async () => {
    await editor.newMaze("blank", "5x7");
    await editor.lens("5×7 · 4 steps").waitFor();
    await openPreview();
    await summary("4 steps");

    await editor.dragInPreview([5, 7], [3, 2], [3, 6]);
    await editor.squiggles.first().waitFor();
    await summary("no route");
    assert.equal(await row(2), "*******");

    await editor.page.keyboard.press("Control+z");
    await summary("4 steps");
    assert.equal(await row(2), "*     *");
  });

  it("reveals a cell's text, and marks the cell under the cursor", async () => {
    const unmarked = await colourAt([5, 7], [4, 6], -1);
    await canvas().click({
      position: await editor.pointInPreview([5, 7], [4, 6]),
      modifiers: ["Alt"],
    });
    await editor.expectCursor(4, 7);
    await eventually(async () => assert.notEqual(await colourAt([5, 7], [4, 6], -1), unmarked));
  });

  it("shows a heat map, zooms and fits", async () => {
    const [plain, wall] = [await colourAt([5, 7], [2, 2]), await colourAt([5, 7], [3, 1])];
    await editor.preview.locator("#heat").click();
    await eventually(async () => assert.notEqual(await colourAt([5, 7], [2, 2]), plain));
    await editor.preview.locator("#zoom-out").click();
    await eventually(async () => assert.equal(await colourAt([5, 7], [3, 1]), plain));
    await editor.preview.locator("#fit").click();
    await eventually(async () => assert.equal(await colourAt([5, 7], [3, 1]), wall));
    await editor.page.locator('.tab[aria-label^="Preview"] .codicon-close').click();
  });

  it("moves a demolition route when a cost changes", async () => {
    await editor.open("walls.in");
    await editor.lens("cost 4").waitFor();
    await openPreview();
    await summary("cost 4");
    const colours = async () => [await colourAt([3, 5], [1, 3]), await colourAt([3, 5], [2, 3])];
    const [standing, demolished] = await eventually(async () => {
      const found = await colours();
      assert.notEqual(found[0], found[1]);
      return found;
    });
    await editor.replace(4, 5, "2");
    await summary("cost 2");
    await eventually(async () => assert.deepEqual(await colours(), [demolished, standing]));
    await editor.page.locator('.tab[aria-label^="Preview"] .codicon-close').click({ force: true });
  });

  it("keeps a title as text, in the preview and in an exported picture", async () => {
    await editor.open("titled.maze");
    await editor.lens("10 steps").waitFor();
    await editor.run("Maze: Export picture");
    await editor.pick("The maze with its path");
    await editor.entry("..").waitFor();
    await editor.page.keyboard.press("Enter");
    await editor.notification("wrote titled.svg").waitFor();
    assert.match(editor.read("titled.svg"), /<title>&lt;img src=x/);

    await openPreview();
    await summary(title);
    assert.equal(await editor.preview.locator("img, b").count(), 0);
  });

  it("inserts the path by its button, and saves by its key", async () => {
    await editor.preview.locator("#insertPath").click();
    await editor.page.keyboard.press("Control+s");
    await eventually(() => assert.equal(editor.read("titled.maze"), `${title}\n${SMALL_SOLVED}`));
  });

  it("follows the active maze, and asks before an export replaces a numbered picture", async () => {
    await editor.run("View: Focus First Editor Group");
    await editor.open("two.maze");
    await editor.page.locator('.tab[aria-label^="Preview two.maze"]').waitFor();
    await editor.preview.locator("#export").click();
    await editor.pick("The maze alone");
    await editor.saveAs("two.svg");
    const question = editor.page.locator(".monaco-dialog-box", { hasText: "Replace two-1.svg?" });
    await question.waitFor();
    assert.equal(editor.read("two-1.svg"), "mine");
    await question.getByRole("button", { name: "Replace" }).click();
    await editor.notification("wrote two-1.svg and 1 more").waitFor();
  });

  it("survives a first save and a reload", async () => {
    await editor.run("View: Focus First Editor Group");
    await editor.newMaze("blank", "7x9");
    await summary("7×9");
    await editor.page.keyboard.press("Control+s");
    await editor.saveAs("first.maze");
    await editor.page.locator('.tab[aria-label^="Preview first.maze"]').waitFor();
    await editor.reload();
    await summary("7×9");
  });
});
