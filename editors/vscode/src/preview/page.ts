// The preview's HTML. Nothing of the user's goes into it: titles reach the page as messages, and
// are set as text.

/** `asset` gives the address of a file, and `source` says in the page's policy where those lie. */
export function page(asset: (name: string) => string, source: string): string {
  return `<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="UTF-8">
  <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; style-src ${source}; script-src ${source}">
  <title>Preview</title>
  <link rel="stylesheet" href="${asset("preview.css")}">
</head>
<body>
  <header>
    <span id="summary" role="status"></span>
    <span>
      <button id="zoom-out" title="Zoom out (-)" aria-label="Zoom out">−</button>
      <button id="zoom-in" title="Zoom in (+)" aria-label="Zoom in">+</button>
    </span>
    <button id="fit" title="Fit the maze to the view (0)">Fit</button>
    <button id="heat" aria-pressed="false" title="Colour cells by distance from the entrance">Heat map</button>
    <button id="game" aria-pressed="false" title="Walk the maze with the arrow keys or swipes">Play</button>
    <button id="insertPath" title="Write the path into the text">Insert path</button>
    <button id="export" title="Save the maze as a picture">Export…</button>
  </header>
  <p id="solver" role="status" hidden></p>
  <nav id="brushes" aria-label="What to paint" hidden></nav>
  <nav id="game-bar" aria-label="The game" hidden>
    <span id="game-status" role="status"></span>
    <button id="game-undo" title="Take back a move (Backspace)">Undo</button>
    <button id="game-hint" title="Mark the next cell of a best route">Hint</button>
    <button id="game-again">Start again</button>
  </nav>
  <main aria-label="The picture">
    <canvas id="maze" tabindex="-1" role="img" aria-labelledby="summary"></canvas>
    <button id="trap" title="Watch the shortest way to get stuck" hidden>Show the trap</button>
  </main>
  <section id="searching" aria-label="Watch a search">
    <select id="search" aria-label="Search to watch"><option value="">Watch a search…</option></select>
    <span id="player" hidden>
      <button id="play">Run</button>
      <button id="back" title="One step back" aria-label="One step back">‹</button>
      <button id="step" title="One step on" aria-label="One step on">›</button>
      <input id="time" type="range" min="0" value="0" aria-label="Steps taken">
      <select id="speed" aria-label="Speed">
        <option value="0.05">1/20×</option><option value="0.25">1/4×</option>
        <option value="1" selected>1×</option><option value="4">4×</option>
      </select>
    </span>
    <span id="progress"></span>
  </section>
  <footer id="help"></footer>
  <script src="${asset("preview.js")}"></script>
</body>
</html>`;
}
