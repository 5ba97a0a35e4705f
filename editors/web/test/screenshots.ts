// npm run screenshots: takes the manual's pictures of the playground, from the site as it was last built.

import * as path from "node:path";
import { chromium } from "playwright-core";

import { ROOT } from "../../vscode/scripts/cargo";
import { BROWSER } from "../../vscode/test/browser";
import { serveSite } from "../scripts/site";
import { Playground, SCREENS } from "./playground";

const NAMES = { desktop: "playground.png", phone: "playground-phone.png" };

async function main() {
  const [site, browser] = await Promise.all([serveSite(0), chromium.launch(BROWSER)]);
  for (const [screen, name] of Object.entries(NAMES)) {
    const web = new Playground();
    web.context = await browser.newContext(SCREENS[screen]);
    await web.newTab();
    await web.page.goto(site.address);
    await web.summary("steps");
    await web.goTo(12, 6);
    await web.press("*");
    await web.summary("no route");
    await web.page.locator("#findings button").first().waitFor();
    await web.page.locator(".reachedBackground").first().waitFor();
    await web.page.evaluate("scrollTo(0, 0); new Promise(requestAnimationFrame)");
    await web.page.screenshot({ path: path.join(ROOT, "docs/images", name) });
  }
  await Promise.all([browser.close(), site.stop()]);
}

void main();
