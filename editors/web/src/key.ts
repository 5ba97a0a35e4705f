// The key to the colours.

import { element } from "../../vscode/webview/element";

const MEANINGS: [colour: string, meaning: string][] = [
  ["end", "Start and goal"],
  ["path", "Shortest path"],
  ["reached", "Reached, if blocked"],
  ["unreachable", "Out of reach"],
  ["breach", "Wall to open"],
  ["demolished", "Wall to demolish"],
  ["item", "Item"],
  ["trap", "Trap"],
];

export function showKey(): void {
  const entries = MEANINGS.map(([colour, meaning]) => {
    const [entry, swatch] = [document.createElement("li"), document.createElement("span")];
    swatch.style.background = `var(--vscode-maze-${colour}Background)`;
    entry.append(swatch, meaning);
    return entry;
  });
  element("key").replaceChildren(...entries);
}
