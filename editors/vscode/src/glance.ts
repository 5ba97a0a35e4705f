// A cheap look at a text, which decides whether the server is started and asked about it at all.
// It may say yes to what is no maze, since the server has the last word.

/** How much of a text is looked at: enough for three rows of the widest maze. */
export const HEAD_LENGTH = 256 << 10;
const ROWS_NEEDED = 3;
/** Hex digits and lists of numbers have more kinds of symbol than other rows. */
const NUMBERS = /^[\dA-F][\dA-F\s,-]*$/i;

export function mayBeMaze(head: string): boolean {
  let rows = 0;
  for (const line of head.split("\n")) {
    const row = line.trim();
    if (row !== "") {
      rows = looksLikeRow(row) ? rows + 1 : 0;
    }
    if (rows >= ROWS_NEEDED) {
      return true;
    }
  }
  return false;
}

/** A row repeats a few symbols, where a line of prose or of a log has many. */
function looksLikeRow(line: string): boolean {
  const symbols = new Set(line).size;
  return symbols <= Math.min(12, 4 + line.length / 5) || NUMBERS.test(line);
}

const LABEL = /\bmaze:\s*[\w-]+=|(```|~~~)maze\b/;
/** A list or a string under a name such as `maze` or `grid`, whatever its symbols are. */
const NAMED_LITERAL =
  /(?:maze|lab[iye]rint|grid|level|map|board)\w*["']?[^=:\n(]{0,40}[=:][^=\n;]{0,40}?\s*(?:[[{]\s*(?:[[{("'#/]|(?:-?\w+\s*,\s*){8})|["']{3})/i;
/** What a row may be in a program: a string, a list of single cells, or a line of its own. */
const ROW_FORMS = [
  /(?<=["']|\\n)[^"'\\\n]{3,}(?=["']|\\n)/g,
  /[[{(](?:\s*(?:-?\d\.?|["'].["'])\s*,?){3,}\s*[\]})]/g,
  /^[ \t>]*[#*%X01+|─-◿].{2,}$/gm,
];
const ESCAPED_BLOCK = /\\u25[0-9a-f]{2}/gi;
const WALL = /[#*%XW01+|@─-◿]/g;
/** Rows of one maze stand no further apart than this, in characters. */
const LONGEST_GAP = 80;

/** The same for code or Markdown, where most lines are something else. */
export function mayHoldMaze(text: string): boolean {
  const plain = text.replace(ESCAPED_BLOCK, "#");
  return (
    LABEL.test(text) ||
    NAMED_LITERAL.test(text) ||
    ROW_FORMS.some((form) => hasRunOfRows(plain, form))
  );
}

function hasRunOfRows(text: string, form: RegExp): boolean {
  let [rows, width, lastEnd] = [0, 0, 0];
  for (const { 0: row, index } of text.matchAll(form)) {
    const cells = row.replace(/[\s"',[\]{}()>]/g, "");
    const walls = cells.match(WALL)?.length ?? 0;
    if (walls === 0 || /[a-z]{3}/.test(cells) || !looksLikeRow(cells)) {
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
