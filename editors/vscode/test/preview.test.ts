import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";

import { Editor, eventually, skip } from "./editor";
import { DEMOLITION, SMALL } from "./mazes";

describe("making and painting mazes in VS Code", { skip }, () => {
  const editor = new Editor();
  const title = "<img src=x onerror=alert(1)> and <b>bold</b> words";
  before(() =>
    editor.start({ files: { "walls.in": DEMOLITION, "titled.maze": `${title}\n${SMALL}` } }),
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

  /** The middle of a cell of a small maze, which is centred with cells of the largest size. */
  async function pointAt([rows, columns], [row, column]) {
    const { width, height } = (await canvas().boundingBox())!;
    const cell = Math.floor(Math.min(56, (width - 24) / columns, (height - 24) / rows));
    return {
      x: width / 2 + cell * (column - columns / 2 - 0.5),
      y: height / 2 + cell * (row - rows / 2 - 0.5),
      cell,
    };
  }

  /** The colour near a corner of a cell, clear of its label; at `inset` 0, of its outline. */
  async function colourAt(size, place, inset = 6) {
    const { x, y, cell } = await pointAt(size, place);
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
    await editor.run("Maze: New");
    await editor.pick("labyrinth");
    await editor.pick("blank");
    await editor.page.locator(".quick-input-message", { hasText: "ROWSxCOLUMNS" }).waitFor();
    await editor.page.keyboard.type("5x7\n");
    await editor.lens("5×7 · 4 steps").waitFor();
    await openPreview();
    await summary("4 steps");

    const box = (await canvas().boundingBox())!;
    const [from, to] = [await pointAt([5, 7], [3, 2]), await pointAt([5, 7], [3, 6])];
    await editor.page.mouse.move(box.x + from.x, box.y + from.y);
    await editor.page.mouse.down();
    await editor.page.mouse.move(box.x + to.x, box.y + to.y);
    await editor.page.mouse.up();
    await editor.squiggles.first().waitFor();
    await summary("no route");
    assert.equal(await row(2), "*******");

    await editor.page.keyboard.press("Control+z");
    await summary("4 steps");
    assert.equal(await row(2), "*     *");
  });

  it("reveals a cell's text, and marks the cell under the cursor", async () => {
    const unmarked = await colourAt([5, 7], [4, 6], -1);
    await canvas().click({ position: await pointAt([5, 7], [4, 6]), modifiers: ["Alt"] });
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
});
