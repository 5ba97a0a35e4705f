import assert from "node:assert/strict";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { it } from "node:test";

import { eventually } from "../../vscode/test/browser";
import {
  POLARITY,
  SMALL,
  SMALL_BLOCKED,
  SMALL_SOLVED,
  WITHOUT_ENDS,
  lines,
} from "../../vscode/test/mazes";
import { EXAMPLES } from "../src/examples";
import { onEachScreen } from "./playground";

const AXE = fs.readFileSync(createRequire(__filename).resolve("axe-core/axe.min.js"), "utf8");

onEachScreen("the playground", (web, screen) => {
  const canvas = () => web.preview.locator("canvas");
  const pixels = () => canvas().evaluate((it) => it.toDataURL());

  /** The middle of a cell of the small maze, in the page. */
  async function pointOf(row, column) {
    await canvas().scrollIntoViewIfNeeded();
    const { x, y, width, height } = await canvas().boundingBox();
    const cell = Math.floor(Math.min(56, (width - 24) / 9, (height - 24) / 5));
    return { x: x + width / 2 + cell * (column - 5), y: y + height / 2 + cell * (row - 3) };
  }

  it("solves an example of each dialect", async () => {
    await web.page.goto(web.address);
    await web.summary("labyrinth");
    await web.page.locator("#text").scrollIntoViewIfNeeded();
    for (const { title, dialect } of [...EXAMPLES].reverse()) {
      await web.page.locator("#examples").selectOption({ label: title });
      await web.summary(new RegExp(`${dialect} .*(steps|cost|length)`));
      const colour = dialect === "demolition" ? "demolished" : "path";
      await web.page.locator(`.cm-line .${colour}Background`).first().waitFor();
    }
  });

  it("is blocked, fixed and solved by keyboard alone", async () => {
    await web.show(SMALL);
    await web.tabTo(web.page.locator(".cm-content"));
    await web.press("ArrowDown", "ArrowDown", "ArrowRight", "Control+Enter");
    await web.summary("no route");
    await web.page.locator(".cm-lintRange-error").first().waitFor();
    await web.page.locator(".reachedBackground").first().waitFor();
    await web.tabTo(web.page.locator("#findings .error button").first());
    assert.equal(await web.page.getByRole("button", { name: "Open 1 wall" }).count(), 1);
    await web.press("Enter");
    await web.summary("steps");
    await web.press("Control+z", "Control+z");
    await web.expectText(SMALL);
    await web.summary("10 steps");
    await web.tabTo(web.button("Insert path"));
    await web.press("Enter");
    await web.expectText(SMALL_SOLVED);
    assert.equal(await web.page.locator(".cm-content:focus").count(), screen === "desktop" ? 1 : 0);
  });

  it("types over cells in the order of the keys, unless that is turned off", async () => {
    await web.show(SMALL);
    await web.goTo(4, 3);
    await web.press(
      "*",
      "*",
      "Backspace",
      "ArrowRight",
      "Control+Enter",
      "ArrowRight",
      "ArrowRight",
      "*",
    );
    await web.expectText(SMALL.replace("*       *", "* * * * *"));
    await web.button("Type over").click();
    await web.goTo(4, 2);
    await web.press("*");
    await web.expectText(SMALL.replace("*       *", "** * * * *"));
  });

  it("leaves a change that is not at the cursor where it was made", async () => {
    await web.show(SMALL);
    await web.goTo(1, 1);
    // A spelling correction changes the page's text in this way.
    await web.page
      .locator(".cm-line")
      .nth(2)
      .evaluate((line) => (line.textContent = "******* *"));
    await web.expectText(SMALL_BLOCKED);
  });

  it("keeps up with a maze that is typed fast in the place of another", async () => {
    await web.page.goto(web.address);
    await web.summary("labyrinth");
    await web.goTo(1, 1);
    await web.press("Control+a");
    await web.page.keyboard.type(SMALL);
    await web.expectText(SMALL);
    await web.summary("5×9 · 10 steps");
  });

  it("shows a pasted maze at once, wherever the view was", async () => {
    await web.show(SMALL);
    await canvas().scrollIntoViewIfNeeded();
    const fitted = await pixels();
    await web.page.locator("#examples").selectOption({ label: "Labyrinth" });
    await web.summary("21×41");
    await web.page.locator("#name").fill("shared.maze");
    await web.press("Enter");
    for (let times = 0; times < 8; times++) {
      await web.preview.locator("#zoom-in").click();
    }
    await web.goTo(1, 1);
    await web.press("Control+a");
    await web.page.locator(".cm-content").evaluate((it, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      it.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, `${SMALL}\nSee you\n---\n`);
    await web.summary("5×9");
    await canvas().scrollIntoViewIfNeeded();
    await eventually(async () => assert.ok((await pixels()) === fitted));
  });

  it("paints a wall as one undo step, and plays a search", async () => {
    await web.show(SMALL);
    const { x, y } = await pointOf(3, 2);
    await (screen === "phone" ? web.page.touchscreen.tap(x, y) : web.page.mouse.click(x, y));
    await web.expectText(SMALL_BLOCKED);
    await web.press("Control+z");
    await web.expectText(SMALL);
    await web.preview.locator("#search").selectOption("Breadth-first");
    await canvas().scrollIntoViewIfNeeded();
    await web.preview.locator("#progress", { hasText: /visited.*10 steps/ }).waitFor();
  });

  it("zooms with two fingers, which paint nothing", async () => {
    await web.show(SMALL);
    const [one, other] = [await pointOf(4, 4), await pointOf(4, 6)];
    const before = await pixels();
    const input = await web.context.newCDPSession(web.page);
    const touch = (type, ...points) =>
      input.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
    await touch("touchStart", one);
    await touch("touchStart", one, other);
    await touch("touchMove", { ...one, x: one.x - 40 }, { ...other, x: other.x + 40 });
    await touch("touchEnd");
    await eventually(async () => assert.ok((await pixels()) !== before));
    await web.preview.locator("#fit").click();
    await eventually(async () => assert.ok((await pixels()) === before));
    assert.equal((await web.downloaded(() => web.press("Control+s")))[1], SMALL);
  });

  it("plays a level with the keys, and leaves its text alone", async () => {
    const level = "# maze: one-way=<>\n#######\n#.<S>E#\n#######\n";
    await web.show(level, "2 steps");
    const status = (text) => web.preview.locator("#game-status", { hasText: text }).waitFor();
    await web.preview.locator("#game").click();
    await web.press("ArrowLeft");
    await status("can no longer be won");
    await web.press("Backspace", "ArrowRight", "ArrowRight");
    await status("You have won · 2 steps (best 2)");
    await web.expectText(level);
  });

  it("asks which symbol is the wall, and writes the choice into the text", async () => {
    await web.page.goto(web.link(POLARITY));
    await web.page.locator("#summary", { hasText: "Is 0 or 1 the wall?" }).waitFor();
    await web.button("wall 0, S → E: 7 steps").click();
    await web.summary("7 steps");
    await web.page.locator(".cm-line", { hasText: "maze: wall=0" }).waitFor();
  });

  it("takes the ends from two clicks", async () => {
    await web.page.goto(web.link(WITHOUT_ENDS));
    await web.button("Pick the ends…").click();
    const position = { x: 8, y: 8 };
    await web.page.locator(".cm-line").nth(0).click({ position });
    await web.page.locator("#notice", { hasText: "Now click the goal" }).waitFor();
    await web.page.locator(".cm-line").nth(2).click({ position });
    await web.summary("6 steps");
    await web.page.locator(".cm-line", { hasText: "start=1,1 goal=3,1" }).waitFor();
    assert.ok(await web.page.locator("#pick").isHidden());
  });

  it("names its own panel in advice, where rules are added and taken away", async () => {
    const level = lines("#########", "#S  E #$#", "# ### # #", "#       #", "#########");
    await web.show(level);
    await web.page.locator("#findings", { hasText: "under “Reading and rules”" }).waitFor();
    const set = async (label, value) => {
      await web.button("Reading and rules…").click();
      await web.page.getByLabel(label).fill(value);
      await web.button("Apply").click();
    };
    await set("Items to collect", "$");
    await web.expectText(`# maze: collect=$\n${level}`);
    await set("Moves", "5");
    await web.page.locator("dialog[open] .fault", { hasText: "give 4, or 8" }).waitFor();
    await web.button("Cancel").click();
    await set("Items to collect", "");
    await web.expectText(level);
  });

  it("explains the cell under the pointer and at the cursor", async () => {
    await web.show(SMALL);
    await web.goTo(2, 6);
    await web.page.locator("#cell", { hasText: "a detour of 4 steps" }).waitFor();
    await web.page.locator(".cm-line").nth(2).locator(".wallBackground").nth(1).hover();
    await web.page.locator(".hover", { hasText: "row 3" }).waitFor();
  });

  it("makes a blank grid, fills it, and makes a shape", async () => {
    await web.show(SMALL);
    const make = async (kind, algorithm, size) => {
      await web.button("New…").click();
      await web.page.getByLabel("Dialect or shape").selectOption(kind);
      await web.page.getByLabel("Passages").selectOption(algorithm);
      await web.page.getByLabel("Rows and columns").fill(size);
      await web.button("Make it").click();
    };
    await make("grid", "blank", "9x11");
    await web.summary("grid 9×11");
    await web.goTo(2, 2);
    await web.button("Fill").click();
    await web.page
      .locator(".cm-line", { hasText: /^#.*#.*#$/ })
      .nth(5)
      .waitFor();
    await make("diamond", "prim", "19x19");
    await web.summary("grid 19×19");
  });

  it("exports pictures and a worksheet, and reads a picture that is dropped on it", async () => {
    await web.show(SMALL);
    const exported = async (format) => {
      await web.button("Export…").click();
      await web.page.getByLabel("Format").selectOption(format);
      return web.downloaded(() => web.button("Download").click());
    };
    assert.match((await exported("svg"))[1], /^<svg/);
    assert.match((await exported("pdf"))[1], /^%PDF/);
    const [name, picture] = await exported("png");
    assert.equal(name, "shared.png");
    await canvas().evaluate((it, picture) => {
      const dataTransfer = new DataTransfer();
      const bytes = Uint8Array.from(picture, (byte: string) => byte.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], "found.png", { type: "image/png" }));
      it.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, picture);
    await web.summary("grid 5×9 · 10 steps");
    assert.equal(await web.page.locator("#name").inputValue(), "found.maze");
  });

  it("carries a maze in a link, where it stays text", async () => {
    const text = `<img src=x onerror=alert(1)> and <b>bold</b> words\n${SMALL_BLOCKED}`;
    await web.page.goto(web.address);
    await web.page.locator(".cm-content").fill(text);
    await web.button("Copy link").click();
    await web.page.locator("#notice", { hasText: "whole maze" }).waitFor();
    const shared = web.page.url();
    await web.page.evaluate("localStorage.clear()");
    await web.newTab();
    await web.page.goto(shared);
    await web.expectText(text);
    await web.preview
      .locator("#summary", { hasText: "<b>bold</b>" })
      .waitFor({ state: "attached" });
    assert.equal(await web.page.locator("main img, b").count(), 0);
    assert.equal(await web.preview.locator("img, b").count(), 0);
  });

  it("links to a manual whose own links hold", async () => {
    await web.show(SMALL);
    for (const [name, heading] of [
      ["Manual", "maze"],
      ["Get the extension", "Getting it"],
    ]) {
      const [manual] = await Promise.all([
        web.context.waitForEvent("page"),
        web.page.getByRole("link", { name }).click(),
      ]);
      await manual.locator("h1", { hasText: heading }).waitFor();
      for (const target of await manual
        .locator("a, img")
        .evaluateAll((all) => all.map((it) => it.href ?? it.src))) {
        assert.ok(!target.startsWith(web.address) || (await fetch(target)).ok, target);
      }
    }
  });

  it("keeps the picture in its place when a finding or a message comes", async () => {
    await web.show(SMALL);
    const place = async () => [
      await web.page.locator("#preview").evaluate((it) => it.getBoundingClientRect().top + scrollY),
      await canvas().evaluate((it) => JSON.stringify(it.getBoundingClientRect())),
    ];
    const before = await place();
    await web.page.locator(".cm-content").fill(SMALL.replace("*       *", "*  ?"));
    await web.page.locator("#findings li").first().waitFor();
    await web.button("Copy link").click();
    await web.page.locator("#notice:not(:empty)").waitFor();
    assert.deepEqual(await place(), before);
  });

  it("fits the screen, is legible and accessible, and follows a change of theme", async () => {
    await web.show(SMALL_BLOCKED, "no route");
    await web.page.locator("#findings button").first().waitFor();
    const check = async () => {
      for (const frame of web.page.frames()) {
        await frame.evaluate(AXE);
        const { violations } = await frame.evaluate("axe.run({ iframes: false })");
        const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        assert.deepEqual(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
        const flaws = await frame.evaluate(
          (target) => {
            const shown = [...document.body.querySelectorAll("*")].filter((it) =>
              it.checkVisibility(),
            );
            const small = shown.filter(
              (it) => it.textContent && parseFloat(getComputedStyle(it).fontSize) < 14,
            );
            const hard = shown.filter(
              (it) =>
                it.matches("a, button, input, select") &&
                Math.min(it.offsetWidth, it.offsetHeight) < target,
            );
            const { scrollWidth, clientWidth } = document.documentElement;
            return [...small, ...hard]
              .map((it) => it.outerHTML)
              .concat(scrollWidth > clientWidth ? ["too wide"] : []);
          },
          screen === "phone" ? 44 : 0,
        );
        assert.deepEqual(flaws, []);
      }
    };
    await check();
    for (const opener of ["New…", "Export…", "Reading and rules…"]) {
      await web.button(opener).click();
      await web.page.locator("dialog[open]").waitFor();
      await check();
      await web.press("Escape");
    }
    await canvas().scrollIntoViewIfNeeded();
    const red = () =>
      canvas().evaluate((it) => it.getContext("2d").getImageData(0, 0, 1, 1).data[0]);
    await eventually(async () => assert.equal(await red(), 0xff));
    await web.page.emulateMedia({ colorScheme: "dark" });
    await eventually(async () => assert.equal(await red(), 0x16));
    await check();
  });
});
