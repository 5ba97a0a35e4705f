// The preview's page: its messages, buttons, keys and pointer.

import type { Cell, FromPage, ToPage } from "../src/preview/messages";
import { Painter } from "./painter";
import { Palette } from "./palette";
import { Scene } from "./scene";
import { Stroke } from "./stroke";
import { Viewport } from "./viewport";

const ZOOM_STEP = 1.4;
const MOVING = "Wheel: zoom · Right-drag: pan · Alt-click: show in the text";

const host = acquireVsCodeApi<{ heatMap: boolean }>();
const canvas = element("maze") as HTMLCanvasElement;
const context = canvas.getContext("2d");
const view = new Viewport();
const painter = context && new Painter(context, view);

let scene: Scene | undefined;
let cursor: Cell | null = null;
let drag: Stroke | "pan" | undefined;
let heatMap = host.getState()?.heatMap ?? false;
let isFrameDue = false;

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) {
    throw new Error(`the page has no #${id}`);
  }
  return found;
}

function send(message: FromPage): void {
  host.postMessage(message);
}

function redraw(): void {
  if (isFrameDue) {
    return;
  }
  isFrameDue = true;
  requestAnimationFrame(() => {
    isFrameDue = false;
    if (view.isFitted) {
      view.fit(canvas.width, canvas.height);
    }
    if (scene && canvas.width > 0 && canvas.height > 0) {
      painter?.paint(scene, cursor);
    } else {
      context?.clearRect(0, 0, canvas.width, canvas.height);
    }
  });
}

function receive(message: ToPage): void {
  if (message.type === "cursor") {
    cursor = message.cell;
  } else if (message.type === "nothing") {
    scene = undefined;
    element("summary").textContent = message.reason;
  } else {
    const { picture } = message;
    view.isFitted ||= picture.maze !== scene?.picture.maze;
    scene = new Scene(picture);
    view.show(picture);
    element("summary").textContent = [picture.title, picture.summary].filter(Boolean).join(" · ");
    element("help").textContent = picture.paintable
      ? `Drag: paint or erase walls · ${MOVING}`
      : MOVING;
  }
  redraw();
}

function pixelOf(event: MouseEvent): [number, number] {
  return [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];
}

function press(event: PointerEvent): void {
  const cell = view.cellAt(...pixelOf(event));
  if (scene && cell && event.button === 0 && (event.altKey || event.ctrlKey || event.metaKey)) {
    send({ type: "reveal", maze: scene.picture.maze, cell });
    return;
  }
  canvas.setPointerCapture(event.pointerId);
  const paints = event.button === 0 && !event.shiftKey && view.cellAt(...pixelOf(event), 0.2);
  drag = scene?.picture.paintable && paints ? new Stroke(scene, view, ...pixelOf(event)) : "pan";
  redraw();
}

function move(event: PointerEvent): void {
  if (drag === "pan") {
    view.pan(event.movementX * devicePixelRatio, event.movementY * devicePixelRatio);
  } else if (drag) {
    drag.moveTo(...pixelOf(event));
  } else {
    return;
  }
  redraw();
}

function release(): void {
  if (drag instanceof Stroke && drag.wall !== undefined) {
    send({
      type: "stroke",
      maze: drag.scene.picture.maze,
      cells: [...drag.cells.values()],
      wall: drag.wall,
    });
  }
  drag = undefined;
}

function zoomAtCentre(factor: number): void {
  view.zoom(factor, canvas.width / 2, canvas.height / 2);
  redraw();
}

function announceHeatMap(type: "ready" | "heatMap"): void {
  host.setState({ heatMap });
  element("heat").setAttribute("aria-pressed", String(heatMap));
  send({ type, heatMap });
}

function pressKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "z" || key === "y") {
      // VS Code would otherwise hear the key too, and undo a second time.
      event.stopPropagation();
      event.preventDefault();
      send({ type: key === "y" || event.shiftKey ? "redo" : "undo" });
    }
    return;
  }
  const button = new Map([
    ["+", "zoom-in"],
    ["=", "zoom-in"],
    ["-", "zoom-out"],
    ["0", "fit"],
  ]).get(key);
  if (button !== undefined) {
    element(button).click();
  }
}

window.addEventListener("message", (event: MessageEvent<ToPage>) => {
  receive(event.data);
});
document.addEventListener("keydown", pressKey);
canvas.addEventListener("pointerdown", press);
canvas.addEventListener("pointermove", move);
canvas.addEventListener("lostpointercapture", release);
canvas.addEventListener("contextmenu", (event) => {
  event.preventDefault();
});
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  view.zoom(ZOOM_STEP ** (-event.deltaY / 200), ...pixelOf(event));
  redraw();
});
element("zoom-in").addEventListener("click", () => {
  zoomAtCentre(ZOOM_STEP);
});
element("zoom-out").addEventListener("click", () => {
  zoomAtCentre(1 / ZOOM_STEP);
});
element("fit").addEventListener("click", () => {
  view.isFitted = true;
  redraw();
});
element("heat").addEventListener("click", () => {
  heatMap = !heatMap;
  announceHeatMap("heatMap");
});
new ResizeObserver(() => {
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  redraw();
}).observe(canvas);
// A change of theme rewrites the colour variables on the root element.
new MutationObserver(() => {
  if (painter) {
    painter.palette = new Palette();
  }
  redraw();
}).observe(document.documentElement, { attributeFilter: ["style"] });
announceHeatMap("ready");
