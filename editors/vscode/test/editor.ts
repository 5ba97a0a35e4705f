// Drives VS Code as a user does, and looks at what it shows.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import * as path from "node:path";

import { ROOT } from "../scripts/build";
import { eventually } from "./browser";
import { Installation, skip } from "./installation";

export { eventually, skip };

export const example = (name) => fs.readFileSync(path.join(ROOT, "examples", name), "utf8");

export class Editor extends Installation {
  status(text) {
    return this.page.locator(".statusbar-item", { hasText: text });
  }

  async reload() {
    await Promise.all([this.page.waitForEvent("load"), this.run("Developer: Reload Window")]);
    await this.waitForExtensions();
  }

  /** Answers the dialog that asks where to save. */
  async saveAs(name) {
    await this.entry("..").waitFor();
    await this.page.locator(".quick-input-box input").fill(path.join(this.folder, name));
    await this.page.keyboard.press("Enter");
  }

  async newMaze(algorithm, size, dialect = "labyrinth") {
    await this.run("Maze: New");
    await this.entry("labyrinth").waitFor();
    await this.page.keyboard.type(dialect);
    await this.pick(dialect);
    await this.pick(algorithm);
    await this.page.locator(".quick-input-message", { hasText: "ROWSxCOLUMNS" }).waitFor();
    await this.page.keyboard.type(`${size}\n`);
    await this.page.locator('.monaco-editor[data-uri^="untitled:"]').waitFor();
  }

  async open(name) {
    await this.page
      .locator(`.explorer-folders-view .monaco-list-row[aria-label^="${name}"]`)
      .first()
      .dblclick();
    await this.page
      .locator(`.editor-instance .monaco-editor[data-uri$="/${name}"] .view-line`)
      .first()
      .waitFor();
  }

  /** An entry of the open quick pick. */
  entry(label) {
    return this.page.locator(".quick-input-list .monaco-list-row", { hasText: label }).first();
  }

  async pick(label) {
    await this.entry(label).click();
  }

  /** The palette lists the commands that apply as it opens, so a test first waits for its maze. */
  async run(command) {
    await this.page.keyboard.press("F1");
    await this.page.locator(".quick-input-box input").fill(`>${command}`);
    await this.pick(command);
  }

  /** The light bulb's request would cancel one that a key has started, so a key waits until none is due. */
  private async waitForLightBulb() {
    await this.page.waitForFunction("lightBulbTimers.size === 0");
  }

  /** Takes the first code action at the cursor, which must have this title. */
  async takeAction(title) {
    await this.waitForLightBulb();
    await this.page.keyboard.press("Control+.");
    await this.page
      .locator(".action-widget .monaco-list-row.focused", { hasText: title })
      .waitFor();
    await this.page.keyboard.press("Enter");
  }

  /** Takes the refactoring with this title at the cursor. */
  async refactor(title) {
    const entry = this.page.locator(".action-widget .monaco-list-row", { hasText: title });
    await this.waitForLightBulb();
    await this.page.keyboard.press("Control+Shift+r");
    await entry.waitFor();
    // A sheet keeps the mouse from the menu until it moves.
    await this.page.mouse.move(1, 1);
    await entry.click();
  }

  async goTo(line, column) {
    await this.page.keyboard.press("Control+g");
    await this.page.locator(".quick-input-box input").fill(`:${line}:${column}`);
    await this.entry(`line ${line}`).waitFor();
    await this.page.keyboard.press("Enter");
    await this.expectCursor(line, column);
  }

  /** Clicks in the middle of a character, by its line and column from 1. */
  async clickCharacter(line, column) {
    const point = await this.page.evaluate(
      ([line, column]) => {
        const rows = [...document.querySelectorAll(".editor-instance .view-line > span")];
        rows.sort((one, other) => one.getBoundingClientRect().y - other.getBoundingClientRect().y);
        const { x, y, width, height } = rows[line - 1].getBoundingClientRect();
        return [x + (width * (column - 0.5)) / rows[line - 1].textContent.length, y + height / 2];
      },
      [line, column],
    );
    await this.page.mouse.click(point[0], point[1]);
  }

  /** Puts a character in the place of another, in one edit. */
  async replace(line, column, symbol) {
    await this.goTo(line, column);
    await this.page.keyboard.press("Shift+ArrowRight");
    await this.page.keyboard.type(symbol);
  }

  async expectCursor(line, column) {
    const status = this.page.locator('[id="status.editor.selection"]');
    await eventually(async () =>
      assert.match(await status.innerText(), new RegExp(`Ln ${line}, Col ${column}\\b`)),
    );
  }

  /** The lines of a file that are in view, without the hints at their ends. */
  shownLines(name) {
    const editor = this.page.locator(`.editor-instance .monaco-editor[data-uri$="/${name}"]`);
    return editor
      .first()
      .locator(".view-lines > .view-line")
      .evaluateAll((rows) =>
        rows
          .sort((one, other) => one.offsetTop - other.offsetTop)
          .map((row) =>
            [...row.querySelectorAll(':scope > span > span:not([class*="dyn-rule"])')]
              .map((piece) => piece.textContent.replaceAll("\u00a0", " "))
              .join(""),
          ),
      );
  }

  /** Waits until the editor shows `expected`, saves once, and compares the bytes. */
  async expectSaved(name, expected) {
    // A long line may be wrapped, and a long file is in view only in part.
    const unwrapped = (lines) => lines.map((line) => line.trimStart()).join("");
    const lines = expected.split(/\r?\n/);
    await eventually(async () => {
      const shown = await this.shownLines(name);
      const isWhole = shown.length >= lines.length || lines.length < 20;
      assert.ok(
        isWhole
          ? unwrapped(shown) === unwrapped(lines)
          : shown.length > 0 && unwrapped(lines).includes(unwrapped(shown)),
        `${name} shows\n${shown.join("\n")}\nand not\n${expected}`,
      );
    });
    await this.page.keyboard.press("Control+s");
    await eventually(() => assert.equal(this.read(name), expected));
  }

  async expectLanguage(language) {
    await eventually(async () =>
      assert.equal(
        (await this.page.locator('[id="status.editor.mode"]').innerText()).trim(),
        language,
      ),
    );
  }

  lens(text) {
    return this.page
      .locator(".codelens-decoration > *")
      .filter({ hasText: new RegExp(text.replaceAll(" ", "\\s")), visible: true })
      .first();
  }

  /** Clicks once. VS Code may show a lens as plain text first, so this waits until it is a link. */
  async clickLens(text) {
    await this.lens(text).and(this.page.locator("a")).click();
  }

  hint(text) {
    return this.page
      .locator('.view-line span[class*="dyn-rule"]', {
        hasText: new RegExp(text.replaceAll(" ", "\\s")),
      })
      .first();
  }

  notification(text) {
    return this.page.locator(".notification-toast", { hasText: text }).first();
  }

  get squiggles() {
    return this.page.locator(".editor-instance .squiggly-error");
  }

  /** How many background runs have the theme colour with this name. */
  painted(name) {
    return this.page.evaluate((name) => {
      const probe = document
        .querySelector(".editor-instance .monaco-editor")!
        .appendChild(document.createElement("div"));
      probe.style.backgroundColor = `var(--vscode-maze-${name}Background)`;
      const colour = getComputedStyle(probe).backgroundColor;
      probe.remove();
      const runs = [...document.querySelectorAll(".editor-instance .view-overlays .cdr")];
      return runs.filter((run) => getComputedStyle(run).backgroundColor === colour).length;
    }, name);
  }

  /** Waits for a hover with this text. VS Code may close it at any later moment, so it is not read again. */
  async hover(line, column, pattern = /row \d/) {
    await this.goTo(line, column);
    await this.run("Show or Focus Hover");
    await this.page.waitForFunction(
      (pattern) =>
        [...document.querySelectorAll<HTMLElement>(".monaco-hover")].some(
          (hover) => hover.checkVisibility() && pattern.test(hover.innerText),
        ),
      pattern,
    );
  }

  /** The middle of a cell of a small maze, which is centred with cells of the largest size. */
  async pointInPreview([rows, columns], [row, column]) {
    const { width, height } = (await this.preview.locator("canvas").boundingBox())!;
    const cell = Math.floor(Math.min(56, (width - 24) / columns, (height - 24) / rows));
    return {
      x: width / 2 + cell * (column - columns / 2 - 0.5),
      y: height / 2 + cell * (row - rows / 2 - 0.5),
      cell,
    };
  }

  async dragInPreview(size, fromCell, toCell) {
    const box = (await this.preview.locator("canvas").boundingBox())!;
    const [from, to] = [
      await this.pointInPreview(size, fromCell),
      await this.pointInPreview(size, toCell),
    ];
    await this.page.mouse.move(box.x + from.x, box.y + from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(box.x + to.x, box.y + to.y);
    await this.page.mouse.up();
  }

  get preview() {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }
}
