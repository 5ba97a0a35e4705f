// The playground in Chromium, for the tests.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { after, afterEach, before, beforeEach, describe } from "node:test";
import { deflateSync } from "node:zlib";
import { chromium, type BrowserContext, type Page } from "playwright-core";

import { BROWSER, PATIENCE, eventually, skipWithoutBrowser } from "../../vscode/test/browser";
import { serveSite } from "../scripts/site";

export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
};

export class Playground {
  address = "";
  context!: BrowserContext;
  page!: Page;
  /** Errors of the page, dialogs, and requests that leave the site. */
  troubles: string[] = [];

  /** Opens a tab in the same browser, which becomes the one that is driven. */
  async newTab() {
    this.page = await this.context.newPage();
    this.page.setDefaultTimeout(PATIENCE);
    this.page.on("pageerror", (error) => this.troubles.push(error.message));
    this.page.on("dialog", (dialog) => this.troubles.push(dialog.message()));
    this.page.on("request", (request) => {
      if (!request.url().startsWith(this.address) || request.method() !== "GET") {
        this.troubles.push(request.url());
      }
    });
  }

  link(text) {
    return `${this.address}#maze=${deflateSync(text).toString("base64url")}`;
  }

  /** Opens a link with this text, and waits for its summary. */
  async show(text, summary = "steps") {
    await this.page.goto(this.link(text));
    await this.summary(summary);
  }

  get preview() {
    return this.page.frameLocator("#preview");
  }

  /** Waits until the page and the picture both have it. */
  async summary(hasText) {
    await this.page.locator("#summary", { hasText }).waitFor();
    await this.preview.locator("#summary", { hasText }).waitFor({ state: "attached" });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  expectText(text) {
    return eventually(async () => {
      await this.page.locator("#text").scrollIntoViewIfNeeded();
      assert.equal((await this.page.locator(".cm-line").allTextContents()).join("\n"), text);
    });
  }

  /** The name and the bytes of the file that `action` downloads. */
  async downloaded(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return [download.suggestedFilename(), fs.readFileSync(await download.path(), "latin1")];
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  /** By the line and the column from 1. */
  async goTo(line, column) {
    await this.page.locator(".cm-content").focus();
    const moves = [...Array(line - 1).fill("ArrowDown"), ...Array(column - 1).fill("ArrowRight")];
    await this.press("Control+Home", ...moves);
  }

  async tabTo(target) {
    await target.waitFor();
    for (let tabs = 0; !(await target.evaluate((it) => it.matches(":focus"))); tabs++) {
      assert.ok(tabs < 60, "Tab never reaches it");
      await this.press("Tab");
    }
  }
}

/** Declares the same tests for each screen. Each test starts in a browser that has kept nothing. */
export function onEachScreen(title, declare: (playground: Playground, screen: string) => void) {
  for (const [screen, options] of Object.entries(SCREENS)) {
    describe(`${title}, on a ${screen}`, { skip: skipWithoutBrowser }, () => {
      const playground = new Playground();
      let site, browser;
      before(async () => {
        [site, browser] = await Promise.all([serveSite(0), chromium.launch(BROWSER)]);
        playground.address = site.address;
      });
      after(() => Promise.all([browser.close(), site.stop()]));
      beforeEach(async () => {
        playground.context = await browser.newContext(options);
        playground.troubles = [];
        await playground.newTab();
      });
      afterEach(async () => {
        await playground.context.close();
        assert.deepEqual(playground.troubles, []);
      });
      declare(playground, screen);
    });
  }
}
