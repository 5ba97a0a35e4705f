import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, afterEach, before, beforeEach, describe, it } from "node:test";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";

import { BROWSER, eventually, skipWithoutBrowser } from "../../vscode/test/browser";
import {
  POLARITY,
  SMALL,
  SMALL_BLOCKED,
  SMALL_SOLVED,
  WITHOUT_ENDS,
} from "../../vscode/test/mazes";
import { serveSite } from "../scripts/site";
import { EXAMPLES } from "../src/examples";

describe("the playground", { skip: skipWithoutBrowser }, () => {
  let site, browser, page, troubles;
  before(async () => {
    [site, browser] = await Promise.all([serveSite(0), chromium.launch(BROWSER)]);
  });
  after(() => Promise.all([browser.close(), site.stop()]));
  beforeEach(async () => {
    page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("dialog", (dialog) => troubles.push(dialog.message()));
    page.on("request", (request) => {
      if (!request.url().startsWith(site.address) || request.method() !== "GET") {
        troubles.push(request.url());
      }
    });
  });
  afterEach(async () => {
    await page.close();
    assert.deepEqual(troubles, []);
  });

  const link = (text) => `${site.address}#maze=${deflateSync(text).toString("base64url")}`;
  const preview = () => page.frameLocator("#preview");
  const summary = async (text) => {
    await page.locator("#summary", { hasText: text }).waitFor();
    await preview().locator("#summary", { hasText: text }).waitFor();
  };
  const expectText = (text) =>
    eventually(async () =>
      assert.equal((await page.locator(".cm-line").allTextContents()).join("\n"), text),
    );
  const downloaded = async (button) => {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    return [download.suggestedFilename(), fs.readFileSync(await download.path(), "utf8")];
  };
  async function press(...keys) {
    for (const key of keys) {
      await page.keyboard.press(key);
    }
  }
  async function tabTo(target) {
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((it) => it.matches(":focus"))); tabs++) {
      assert.ok(tabs < 40, "Tab never reaches it");
      await press("Tab");
    }
  }

  it("solves an example of each dialect", async () => {
    await page.goto(site.address);
    await summary("labyrinth");
    for (const { title, dialect } of [...EXAMPLES].reverse()) {
      await page.locator("#examples").selectOption({ label: title });
      await summary(new RegExp(`${dialect} .*(steps|cost|length)`));
      await page
        .locator(`.cm-line .${dialect === "demolition" ? "demolished" : "path"}Background`)
        .first()
        .waitFor();
    }
  });

  it("is blocked, fixed and solved by keyboard alone", async () => {
    await page.goto(link(SMALL));
    await summary("10 steps");
    await tabTo(page.locator(".cm-content"));
    await press("ArrowDown", "ArrowDown", "ArrowRight", "Control+Enter");
    await summary("no route");
    await page.locator(".cm-lintRange-error").first().waitFor();
    await page.locator(".reachedBackground").first().waitFor();
    await tabTo(page.locator("#findings .error button").first());
    await press("Enter");
    await summary("steps");
    await eventually(async () => assert.equal(await page.locator("#findings .error").count(), 0));
    await tabTo(page.locator("#undo"));
    await press("Enter", "Enter");
    await expectText(SMALL);
    await summary("10 steps");
    await tabTo(page.locator("#path", { hasText: "Insert path" }));
    await press("Enter");
    await expectText(SMALL_SOLVED);
  });

  it("keeps up with a maze that is typed fast, and keeps it through a reload", async () => {
    await page.goto(site.address);
    await page.locator(".cm-content").click();
    await press("Control+a");
    await page.keyboard.type(SMALL.slice(0, 10));
    await page.keyboard.type(SMALL.slice(10));
    await summary("5×9 · 10 steps");
    await page.reload();
    await expectText(SMALL);
  });

  it("paints a wall as one undo step, and plays a search", async () => {
    await page.goto(link(SMALL));
    await summary("10 steps");
    const canvas = preview().locator("canvas");
    const { width, height } = await canvas.boundingBox();
    await canvas.click({ position: { x: width / 2 - 3 * 56, y: height / 2 } });
    await expectText(SMALL_BLOCKED);
    await press("Control+z");
    await expectText(SMALL);
    await preview().locator("#search").selectOption("Breadth-first");
    await preview()
      .locator("#progress", { hasText: /visited.*10 steps/ })
      .waitFor();
  });

  it("plays a level with the keys, and leaves its text alone", async () => {
    const level = "# maze: one-way=<>\n#######\n#.<S>E#\n#######\n";
    await page.goto(link(level));
    await summary("2 steps");
    const status = (text) => preview().locator("#game-status", { hasText: text }).waitFor();
    await preview().locator("#game").click();
    await press("ArrowLeft");
    await status("can no longer be won");
    await press("Backspace", "ArrowRight", "ArrowRight");
    await status("You have won · 2 steps (best 2)");
    await expectText(level);
  });

  it("asks which symbol is the wall, and writes the choice into the text", async () => {
    await page.goto(link(POLARITY));
    await page.locator("#summary", { hasText: "Is 0 or 1 the wall?" }).waitFor();
    await page.getByRole("button", { name: "wall 0, S → E: 7 steps" }).click();
    await summary("7 steps");
    await page.locator(".cm-line", { hasText: "maze: wall=0" }).waitFor();
  });

  it("takes the ends from two clicks", async () => {
    await page.goto(link(WITHOUT_ENDS));
    await page.getByRole("button", { name: "Pick the ends" }).click();
    const position = { x: 8, y: 8 };
    await page.locator(".cm-line").nth(0).click({ position });
    await page.locator("#notice", { hasText: "Now click the goal" }).waitFor();
    await page.locator(".cm-line").nth(2).click({ position });
    await summary("6 steps");
    await page.locator(".cm-line", { hasText: "start=1,1 goal=3,1" }).waitFor();
    assert.ok(await page.locator("#pick").isHidden());
  });

  it("opens a file as Windows saves it, and downloads it and its picture", async () => {
    await page.goto(site.address);
    await summary("labyrinth");
    const buffer = Buffer.from(`\ufeff${SMALL.replaceAll("\n", "\r\n")}`, "utf16le");
    await page.locator("#file").setInputFiles({ name: "my é.txt", mimeType: "text/plain", buffer });
    await summary("5×9 · 10 steps");
    assert.deepEqual(await downloaded(page.locator("#save")), ["my é.txt", SMALL]);
    const [name, picture] = await downloaded(preview().locator("#export"));
    assert.equal(name, "my é.svg");
    assert.match(picture, /<svg/);
  });

  it("carries a maze in a link, where it stays text", async () => {
    const text = `<img src=x onerror=alert(1)> and <b>bold</b> words\n${SMALL_BLOCKED}`;
    await page.goto(site.address);
    await page.locator(".cm-content").fill(text);
    await page.locator("#share").click();
    await page.locator("#notice", { hasText: "whole maze" }).waitFor();
    const shared = page.url();
    await page.close();
    page = await browser.newPage();
    await page.goto(shared);
    await expectText(text);
    await preview().locator("#summary", { hasText: "<b>bold</b>" }).waitFor();
    assert.equal(await page.locator("main img, b").count(), 0);
    assert.equal(await preview().locator("img, b").count(), 0);
  });

  it("says when a link is cut short or too large", async () => {
    for (const bad of [link(SMALL).slice(0, -9), link("*".repeat(21 << 20))]) {
      await page.goto("about:blank");
      await page.goto(bad);
      await page.locator("#notice", { hasText: "cut short, or is larger" }).waitFor();
      await summary("labyrinth");
    }
  });

  it("starts the server again when it fails", async () => {
    await page.goto(link(SMALL));
    await summary("10 steps");
    const [worker] = page.workers();
    await worker.evaluate(
      "Uint8Array.prototype.set = () => { throw new WebAssembly.RuntimeError() }; 0",
    );
    await page.locator(".cm-content").fill(SMALL_BLOCKED);
    await summary("no route");
    await eventually(() =>
      assert.deepEqual(
        page.workers().map((one) => one === worker),
        [false],
      ),
    );
  });

  it("fits a phone, and follows a change of theme", async () => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(link(SMALL_BLOCKED));
    await summary("no route");
    const overflow = (root) => root.scrollWidth - root.clientWidth;
    assert.equal(await page.locator("html").evaluate(overflow), 0);
    assert.equal(await preview().locator("body").evaluate(overflow), 0);
    const canvas = preview().locator("canvas");
    await canvas.scrollIntoViewIfNeeded();
    const red = () => canvas.evaluate((it) => it.getContext("2d").getImageData(0, 0, 1, 1).data[0]);
    await eventually(async () => assert.equal(await red(), 0xff));
    await page.emulateMedia({ colorScheme: "dark" });
    await eventually(async () => assert.equal(await red(), 0x16));
  });
});
