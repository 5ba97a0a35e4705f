// The theme's colours, as the pixels of an ImageData hold them.

import { TILE_COLOURS, Tint } from "../src/tint";

export class Palette {
  readonly foreground = themeColour("editor-foreground");
  readonly background = themeColour("editor-background");
  readonly outline = themeColour("editorLineNumber-foreground");
  readonly focus = themeColour("focusBorder");
  readonly fault = themeColour("errorForeground");
  readonly tints = new Uint32Array(256);
  readonly heat = new Uint32Array(256);

  constructor() {
    const mixer = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    /** Lays each colour, with its opacity, over the editor's background. */
    const mix = (...layers: [string, number][]): number => {
      if (!mixer) {
        return 0;
      }
      for (const [name, opacity] of [["editor-background", 1] as const, ...layers]) {
        mixer.globalAlpha = opacity;
        mixer.fillStyle = themeColour(name);
        mixer.fillRect(0, 0, 1, 1);
      }
      return new Uint32Array(mixer.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0;
    };
    this.tints[Tint.floor] = mix();
    this.tints[Tint.wall] = mix(["editor-foreground", 0.62]);
    this.tints[Tint.grey] = mix(["editor-foreground", 0.2]);
    this.tints[Tint.path] = mix(["maze-pathBackground", 1], ["maze-pathBackground", 1]);
    this.tints[Tint.reached] = mix(["maze-reachedBackground", 1]);
    this.tints[Tint.breach] = mix(["maze-breachBackground", 1]);
    this.tints[Tint.demolished] = mix(["maze-demolishedBackground", 1]);
    this.tints[Tint.unreachable] = mix(["maze-unreachableBackground", 1]);
    this.tints[Tint.trap] = mix(["maze-trapBackground", 1]);
    this.tints[Tint.entrance] = this.tints[Tint.exit] = mix(["maze-endBackground", 1]);
    this.tints[Tint.visited] = mix(["charts-blue", 0.4]);
    this.tints[Tint.frontier] = mix(["maze-breachBackground", 1], ["maze-breachBackground", 1]);
    for (const [tint, name] of TILE_COLOURS) {
      this.tints[tint] = mix([`maze-${name}`, 1]);
    }
    this.heat.forEach((_, level) => {
      this.heat[level] = mix(
        ["charts-yellow", 0.55 * (1 - level / 255)],
        ["charts-blue", (0.6 * level) / 255],
      );
    });
  }
}

function themeColour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--vscode-${name}`);
}
