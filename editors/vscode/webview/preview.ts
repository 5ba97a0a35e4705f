// The preview's page: its messages, buttons, keys and pointer.

import type { Cell, FromPage, PageState, SolverRoute, ToPage } from "../src/preview/messages";
import { Brushes } from "./brushes";
import { element } from "./element";
import { Game } from "./game";
import { Painter } from "./painter";
import { Palette } from "./palette";
import { Pinch } from "./pinch";
import { Player } from "./player";
import { ReceivedTints } from "./received";
import { Scene } from "./scene";
import { Stroke } from "./stroke";
import { Viewport } from "./viewport";

/** A start or a goal on its way to another cell. */
interface DraggedEnd {
  scene: Scene;
  from: Cell;
  to: Cell;
}

const ZOOM_STEP = 1.4;
const PLAYING = "Arrows, a swipe or a tap: move · Backspace: undo · Escape: stop";
const MOVING = matchMedia("(pointer: coarse)").matches
  ? "Two fingers: zoom and pan"
  : "Wheel: zoom · Right-drag: pan · Alt-click: show in the text";

const host = acquireVsCodeApi<PageState>();
const canvas = element("maze") as HTMLCanvasElement;
const context = canvas.getContext("2d");
const brushes = new Brushes(element("brushes"));
const player = new Player(redraw, (search) => {
  send({ type: "watch", search });
});
const game = new Game((inputs, ask) => {
  send({ type: "play", inputs, ask });
  showHelp();
  redraw();
});
const received = new ReceivedTints();
const view = new Viewport();
const pinch = new Pinch(view);
const painter = context && new Painter(context, view);

let scene: Scene | undefined;
let cursor: Cell | null = null;
let drag: Stroke | DraggedEnd | "pan" | undefined;
let swipeBegin: PointerEvent | undefined;
let heatMap = host.getState()?.heatMap ?? false;
let uri = host.getState()?.uri;
let isFrameDue = false;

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
      painter?.paint(
        scene,
        typeof drag === "object" && "to" in drag ? drag.to : cursor,
        player.playback,
        game,
      );
    } else {
      context?.clearRect(0, 0, canvas.width, canvas.height);
    }
  });
}

function receive(message: ToPage): void {
  if (message.type === "cursor") {
    cursor = message.cell;
  } else if (message.type === "searches") {
    player.offer(message.searches);
  } else if (message.type === "search") {
    player.load(message.search, message.reason);
  } else if (message.type === "progress") {
    game.show(message.progress, message.reason);
  } else if (message.type === "nothing") {
    scene = undefined;
    showSolver(undefined);
    element("summary").textContent = message.reason;
  } else {
    const { picture } = message;
    const tints = received.take(picture, message.since);
    if (!tints) {
      send({ type: "lostPicture" });
      return;
    }
    const isAnotherMaze = picture.maze !== scene?.picture.maze || message.uri !== uri;
    // A row or a column more is the same maze. A pasted one could lie wholly outside the view.
    const growth = Math.abs(picture.rows - view.y.count) + Math.abs(picture.columns - view.x.count);
    view.isFitted ||= isAnotherMaze || growth > 2;
    if (isAnotherMaze && game.isOn) {
      game.begin(undefined);
    }
    uri = message.uri;
    host.setState({ heatMap, uri });
    scene = new Scene(picture, uri, tints, message.solver);
    view.show(picture);
    brushes.show(picture.level?.palette ?? []);
    element("summary").textContent = [picture.title, picture.summary].filter(Boolean).join(" · ");
    showSolver(message.solver);
    element("trap").hidden = !picture.level?.hasTrap;
    showHelp();
  }
  redraw();
}

function showHelp(): void {
  const painting = scene?.picture.paintable ? "Drag: paint, erase or move an end · " : "";
  element("help").textContent = game.isOn ? PLAYING : painting + MOVING;
}

function showSolver(solver: SolverRoute | undefined): void {
  const key = solver?.cells.length ? " (the dots)" : "";
  element("solver").hidden = !solver;
  element("solver").textContent = solver ? `Your solver${key} · ${solver.message}` : "";
}

function pixelOf(event: MouseEvent): [number, number] {
  return [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];
}

function press(event: PointerEvent): void {
  pinch.press(event, pixelOf(event));
  if (pinch.isOn) {
    canvas.setPointerCapture(event.pointerId);
    abandonDrag();
    return;
  }
  const cell = view.cellAt(...pixelOf(event));
  if (scene && cell && event.button === 0 && (event.altKey || event.ctrlKey || event.metaKey)) {
    send({ type: "reveal", maze: scene.picture.maze, cell });
    return;
  }
  canvas.setPointerCapture(event.pointerId);
  if (game.isOn && event.button === 0 && !event.shiftKey) {
    swipeBegin = event;
    return;
  }
  const paints = event.button === 0 && !event.shiftKey && view.cellAt(...pixelOf(event), 0.2);
  if (!scene?.picture.paintable || !paints) {
    drag = "pan";
  } else if (cell && scene.isEnd(cell)) {
    drag = { scene, from: cell, to: cell };
  } else {
    drag = new Stroke(scene, view, brushes.chosen, ...pixelOf(event));
  }
  redraw();
}

function abandonDrag(): void {
  if (drag instanceof Stroke) {
    drag.cancel();
  }
  drag = swipeBegin = undefined;
  redraw();
}

function move(event: PointerEvent): void {
  pinch.move(event, pixelOf(event));
  if (drag === "pan") {
    view.pan(event.movementX * devicePixelRatio, event.movementY * devicePixelRatio);
  } else if (drag instanceof Stroke) {
    drag.moveTo(...pixelOf(event));
  } else if (drag) {
    drag.to = view.cellAt(...pixelOf(event)) ?? drag.from;
  } else if (!pinch.isOn) {
    return;
  }
  redraw();
}

function release(event: PointerEvent): void {
  pinch.release(event);
  if (drag instanceof Stroke && drag.wall !== undefined) {
    send({
      type: "stroke",
      uri: drag.scene.uri,
      maze: drag.scene.picture.maze,
      cells: [...drag.cells.values()],
      wall: drag.wall,
      brush: drag.choice.brush,
    });
  } else if (typeof drag === "object" && "to" in drag && String(drag.from) !== String(drag.to)) {
    const { scene, from, to } = drag;
    send({ type: "moveEnd", uri: scene.uri, maze: scene.picture.maze, from, to });
  }
  drag = undefined;
  redraw();
}

function endSwipe(event: PointerEvent): void {
  if (swipeBegin) {
    const cell = view.cellAt(...pixelOf(event));
    game.swipe(
      event.clientX - swipeBegin.clientX,
      event.clientY - swipeBegin.clientY,
      cell ? scene?.index(cell) : undefined,
    );
  }
  swipeBegin = undefined;
}

function zoomAtCentre(factor: number): void {
  view.zoom(factor, canvas.width / 2, canvas.height / 2);
  redraw();
}

function announceHeatMap(type: "ready" | "heatMap"): void {
  host.setState({ heatMap, uri });
  element("heat").setAttribute("aria-pressed", String(heatMap));
  send({ type, heatMap });
}

function pressKey(event: KeyboardEvent): void {
  if (game.press(event)) {
    event.stopPropagation();
    event.preventDefault();
    return;
  }
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    const isSave = key === "s" && !event.shiftKey && !event.altKey;
    if (key === "z" || key === "y" || isSave) {
      // VS Code would otherwise hear the key too, and act a second time.
      event.stopPropagation();
      event.preventDefault();
      const travel = key === "y" || event.shiftKey ? "redo" : "undo";
      if (isSave || !game.isOn) {
        send({ type: isSave ? "save" : travel });
      }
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
canvas.addEventListener("pointerup", endSwipe);
canvas.addEventListener("pointercancel", abandonDrag);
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
for (const type of ["insertPath", "export"] as const) {
  element(type).addEventListener("click", () => {
    send({ type });
  });
}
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
