// Draws routes over the cells: a level's with its directions, jumps and stops, that of the user's solver,
// and where a player stands.

import type { LevelPicture, Progress, SolverRoute } from "../src/preview/messages";
import type { Palette } from "./palette";
import type { Viewport } from "./viewport";

const MOVES_PER_ARROW = 3;

type Point = [x: number, y: number];

function middleOf(view: Viewport, cell: number): Point {
  const [left, top, across, down] = view.rectangle([
    Math.floor(cell / view.x.count),
    cell % view.x.count,
  ]);
  return [left + across / 2, top + down / 2];
}

/** Each move keeps to its right, so that a way there and back shows as two lines. */
export function drawRoute(
  context: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  level: LevelPicture,
): void {
  const side = view.x.scale;
  const [walked, jumped] = [new Path2D(), new Path2D()];
  const jumps = new Set(level.jumps);
  const points = level.route.map((cell) => middleOf(view, cell));
  let lastEnd: Point | undefined;
  points.slice(1).forEach((to, index) => {
    const from = points[index] ?? to;
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]) / side;
    const ahead: Point = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    const shifted = ([x, y]: Point, forwards: number, right: number): Point => [
      x + forwards * ahead[0] - right * ahead[1],
      y + forwards * ahead[1] + right * ahead[0],
    ];
    const [start, end] = [shifted(from, 0.15, 0.15), shifted(to, -0.15, 0.15)];
    const path = jumps.has(index + 1) ? jumped : walked;
    addLine(walked, lastEnd ?? from, start);
    addLine(path, start, end);
    if (path === jumped || index % MOVES_PER_ARROW === 1) {
      const tip = shifted(to, -0.45, 0.15);
      addLine(walked, shifted(tip, -0.18, -0.13), tip);
      addLine(walked, shifted(tip, -0.18, 0.13), tip);
    }
    lastEnd = end;
  });
  context.save();
  context.strokeStyle = palette.foreground;
  context.globalAlpha = 0.6;
  context.lineCap = "round";
  context.lineWidth = Math.max(1, side / 20);
  context.stroke(walked);
  context.setLineDash([side / 6, side / 5]);
  context.stroke(jumped);
  context.restore();
}

function addLine(path: Path2D, from: Point, to: Point): void {
  path.moveTo(...from);
  path.lineTo(...to);
}

export function drawStops(
  context: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  level: LevelPicture,
): void {
  const side = view.x.scale;
  context.font = `bold ${Math.floor(side * 0.36)}px sans-serif`;
  level.stops.forEach((step, index) => {
    const [x, y] = middleOf(view, level.route[step] ?? 0);
    const corner: Point = [x + side * 0.42, y - side * 0.42];
    context.fillStyle = palette.foreground;
    context.beginPath();
    context.arc(...corner, side * 0.26, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = palette.background;
    context.fillText(String(index + 1), corner[0], corner[1] + side * 0.02, side * 0.46);
  });
}

/** A dot below the middle of each cell, where it hides neither the best route's tint nor a label. */
export function drawSolverRoute(
  context: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  { cells }: SolverRoute,
  hasThinWalls: boolean,
): void {
  const inPicture = (numbered: number): number => (hasThinWalls ? 2 * numbered - 1 : numbered - 1);
  context.fillStyle = palette.fault;
  for (const [row, column] of cells) {
    const [left, top, across, down] = view.rectangle([inPicture(row), inPicture(column)]);
    context.beginPath();
    context.arc(left + across / 2, top + down * 0.82, Math.max(1, across / 8), 0, 2 * Math.PI);
    context.fill();
  }
}

export function drawPlayer(
  context: CanvasRenderingContext2D,
  view: Viewport,
  palette: Palette,
  { at, isLost }: Progress,
): void {
  context.fillStyle = isLost ? palette.fault : palette.focus;
  context.strokeStyle = palette.foreground;
  context.lineWidth = devicePixelRatio;
  context.beginPath();
  context.arc(...middleOf(view, at), Math.max(3, view.x.scale * 0.32), 0, 2 * Math.PI);
  context.fill();
  context.stroke();
}
