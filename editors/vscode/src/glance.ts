// A cheap look at a text, which decides whether the server is started and asked about it at all.
// It may say yes to what is no maze, since the server has the last word.

/** Enough for three rows of the widest maze. */
export const HEAD_LENGTH = 256 << 10;
const ROWS_NEEDED = 3;
/** Rows of thin walls may lack their last character or two. */
const WIDTH_TOLERANCE = 2;
/** The size, the exit, a count, and then the first wall. */
const DEMOLITION = /^\s*\d+[ \t]+\d+\s+\d+[ \t]+\d+\s+\d+\s*(\n\s*\d+[ \t]+\d+[ \t]+-?\d+|$)/;
const HEX_ROW = /^[0-9A-F]{2,}$/i;

export function mayBeMaze(head: string): boolean {
  let rows = 0;
  let width = 0;
  for (const line of head.split("\n")) {
    const row = line.trimEnd();
    if (!looksLikeRow(row)) {
      rows = 0;
      continue;
    }
    rows = Math.abs(row.length - width) <= WIDTH_TOLERANCE ? rows + 1 : 1;
    width = row.length;
    if (rows >= ROWS_NEEDED) {
      return true;
    }
  }
  return DEMOLITION.test(head);
}

/** A row repeats a few symbols, where a line of prose or of a log has many. */
function looksLikeRow(line: string): boolean {
  const symbols = new Set(line).size;
  return line.length >= 3 && (symbols <= Math.min(12, 4 + line.length / 5) || HEX_ROW.test(line));
}

const LABEL = /\bmaze:\s*[\w-]+=|(```|~~~)maze\b/;
/** What a row may be in a program: a string, a list of single cells, or a line of its own. */
const ROW_FORMS = [
  /(?<=["']|\\n)[^"'\\\n]{3,}(?=["']|\\n)/g,
  /[[{(](?:\s*(?:-?\d\.?|["'].["'])\s*,?){3,}\s*[\]})]/g,
  /^[ \t>]*[#*%X01+|─-◿].{2,}$/gm,
];
const ESCAPED_BLOCK = /\\u25[0-9a-f]{2}/gi;
const WALL = /[#*%X01+|@─-◿]/g;
/** Rows of one maze stand no further apart than this, in characters. */
const LONGEST_GAP = 80;

/** The same for code or Markdown, where most lines are something else. */
export function mayHoldMaze(text: string): boolean {
  const plain = text.replace(ESCAPED_BLOCK, "#");
  return LABEL.test(text) || ROW_FORMS.some((form) => hasRunOfRows(plain, form));
}

function hasRunOfRows(text: string, form: RegExp): boolean {
  let [rows, width, lastEnd] = [0, 0, 0];
  for (const { 0: row, index } of text.matchAll(form)) {
    const cells = row.replace(/[\s"',[\]{}()>]/g, "");
    const walls = cells.match(WALL)?.length ?? 0;
    if (walls === 0 || /[a-z]{3}/.test(cells) || !looksLikeRow(cells.padEnd(3))) {
      continue;
    }
    const follows = index - lastEnd <= LONGEST_GAP && row.length === width;
    [rows, width, lastEnd] = [follows ? rows + 1 : 1, row.length, index + row.length];
    if (rows >= ROWS_NEEDED) {
      return true;
    }
  }
  return false;
}
