import assert from "node:assert/strict";
import { it } from "node:test";

import { eventually } from "../../vscode/test/browser";
import { SMALL, SMALL_BLOCKED, WITHOUT_ENDS } from "../../vscode/test/mazes";
import { onEachScreen } from "./playground";

onEachScreen("the playground keeps work", (web) => {
  async function blockSmall() {
    await web.show(SMALL);
    await web.goTo(3, 2);
    await web.press("*");
    await web.summary("no route");
  }

  it("through a reload, Back and Forward, and a closed tab", async () => {
    await blockSmall();
    await web.page.reload();
    await web.expectText(SMALL_BLOCKED);
    await web.page.goto(web.link(WITHOUT_ENDS));
    await web.expectText(WITHOUT_ENDS);
    await web.page.goto(`${web.address}manual/README.html`);
    await web.page.goBack();
    await web.expectText(WITHOUT_ENDS);
    await web.page.goBack();
    await web.expectText(SMALL_BLOCKED);
    await web.page.goForward();
    await web.expectText(WITHOUT_ENDS);
    await web.page.close();
    await web.newTab();
    await web.page.goto(web.address);
    await web.expectText(SMALL_BLOCKED);
  });

  it("when a link or an example is opened, which Undo takes back with its name", async () => {
    await blockSmall();
    await web.newTab();
    await web.page.goto(web.link(WITHOUT_ENDS));
    await web.expectText(WITHOUT_ENDS);
    await web.button("Undo").click();
    await web.expectText(SMALL_BLOCKED);
    await web.page.locator("#examples").selectOption({ label: "so_long map" });
    await web.summary("so-long");
    assert.equal(await web.page.locator("#name").inputValue(), "so-long.ber");
    await web.page.locator("#share").focus();
    await web.press("Control+z");
    await web.summary("labyrinth");
    assert.equal(await web.page.locator("#name").inputValue(), "shared.maze");
    await web.press("Control+y");
    await web.summary("so-long");
  });

  it("when another text is edited in its place", async () => {
    await blockSmall();
    await web.page.locator("#examples").selectOption({ label: "Grid" });
    await web.summary("grid");
    await web.goTo(1, 1);
    await web.press("Control+Enter");
    await web.page.reload();
    await web.page.locator("#examples").focus();
    const earlier = web.page.locator("#examples option", { hasText: "shared.maze" });
    await web.page.locator("#examples").selectOption(await earlier.getAttribute("value"));
    await web.expectText(SMALL_BLOCKED);
  });

  it("in a file's line ends, and under the name that it is given", async () => {
    await web.show(SMALL);
    const buffer = Buffer.from(`\ufeff${SMALL.replaceAll("\n", "\r\n")}`, "utf16le");
    await web.page
      .locator("#file")
      .setInputFiles({ name: "my é.txt", mimeType: "text/plain", buffer });
    await eventually(async () =>
      assert.equal(await web.page.locator("#name").inputValue(), "my é.txt"),
    );
    await web.goTo(3, 2);
    const saved = await web.downloaded(() => web.press("*", "Control+s"));
    assert.deepEqual(saved, ["my é.txt", SMALL_BLOCKED.replaceAll("\n", "\r\n")]);
    await web.page.locator("#name").fill("map.ber");
    await web.press("Enter");
    await web.summary("so-long");
    await web.preview.locator("#fit").click();
    assert.equal((await web.downloaded(() => web.press("Control+s")))[0], "map.ber");
  });

  it("and says so where the browser keeps nothing", async () => {
    await web.page.addInitScript("Storage.prototype.setItem = () => { throw new Error() }");
    await blockSmall();
    const save = web.page.locator("#alert", { hasText: "cannot keep" }).getByRole("button");
    assert.equal((await web.downloaded(() => save.click()))[1], SMALL_BLOCKED);
  });

  it("while the solver is loading, or has failed to", async () => {
    let fail;
    await web.page.route("**/maze.wasm", (route) => (fail = () => route.abort()), { times: 1 });
    await web.page.goto(web.link(SMALL));
    await web.page.locator("#summary", { hasText: "Loading the solver" }).waitFor();
    await web.expectText(SMALL);
    await fail();
    await web.page.locator("#alert", { hasText: "did not load" }).waitFor();
    assert.equal((await web.downloaded(() => web.button("Save").click()))[1], SMALL);
    await web.button("Try again").click();
    await web.summary("10 steps");
  });

  it("when a link is cut short or too large", async () => {
    await blockSmall();
    for (const bad of [web.link(SMALL).slice(0, -9), web.link("*".repeat(21 << 20))]) {
      await web.newTab();
      await web.page.goto(bad);
      await web.page.locator("#alert", { hasText: "cut short, or is larger" }).waitFor();
      await web.button("Go on without it").click();
      await web.expectText(SMALL_BLOCKED);
    }
  });

  it("when the server fails, once or for good", async () => {
    await web.show(SMALL);
    const [worker] = web.page.workers();
    await worker.evaluate(
      "Uint8Array.prototype.set = () => { throw new WebAssembly.RuntimeError() }; 0",
    );
    await web.page.locator(".cm-content").fill(SMALL_BLOCKED);
    await web.summary("no route");
    await eventually(() =>
      assert.deepEqual(
        web.page.workers().map((one) => one === worker),
        [false],
      ),
    );

    let starts = 0;
    const broken = { contentType: "text/javascript", body: "onmessage = () => reportError(0)" };
    await web.context.route("**/browserWorker.js", (route) =>
      ++starts <= 2 ? route.fulfill(broken) : route.continue(),
    );
    await web.page.reload();
    await web.button("Start again").click();
    await web.summary("no route");
    // The stand-in's own errors are no fault of the page.
    web.troubles.length = 0;
  });
});
