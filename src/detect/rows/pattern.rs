//! What the rows of one maze have in common, and how far another line is from that.

use super::line::{Line, width_of};
use crate::detect::evidence::SAMPLED_BYTES;
use crate::detect::symbols::{SymbolSet, is_border, is_usual_marker};
use crate::detect::words::{
    has_words_besides, is_frame, is_heading, is_hex, is_one_corridor, sample, spread,
};
use crate::text::{AS_EMOJI, Span, fields, is_separator, is_space};

const USUAL_WALLS: &str = "#*%X─█";
const ARROWS: &str = "<>→←";

#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    own: SymbolSet,
    /// Up to four of the commonest bytes. A line of nothing else needs no closer look.
    pub main_bytes: [u8; 4],
    /// The columns at which most rows begin and end.
    pub indent: usize,
    pub width: usize,
    /// How many cells a row has, where separators stand between them.
    fields: Option<usize>,
    /// From one cell to the next, in characters.
    stride: usize,
    /// What stands at both ends of most rows.
    side_wall: Option<char>,
    /// Its walls are lines, with `|` for the upright ones.
    pub is_thin: bool,
    pub is_of_digits: bool,
    pub is_of_hex_digits: bool,
}

/// How a line compares with a pattern.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// The line without any words at its right.
    pub span: Span,
    /// The words at its left and at its right, such as `START-->`.
    pub labels: [Option<Span>; 2],
    /// The numbers of its cells that hold one of the pattern's symbols (`own`), a marker or a path
    /// (`marks`), and anything else (`foreign`).
    pub own: usize,
    pub marks: usize,
    pub foreign: usize,
    /// Its blank cells, where blanks are floor.
    pub blanks: usize,
    pub missing: usize,
    pub extra: usize,
}

impl Fit {
    pub fn width_error(&self) -> usize {
        self.missing + self.extra
    }

    /// Whether one mistyped character at most explains how it differs.
    pub fn is_within_a_typo(&self) -> bool {
        match self.missing + self.extra.max(self.foreign) {
            0 => self.own + self.marks > 0,
            1 => self.own > 0 && self.own + self.marks + self.blanks >= 2 * self.foreign,
            _ => false,
        }
    }
}

impl Pattern {
    /// The bytes that this line may hold and still need no closer look. The pattern is learnt from the start of each
    /// row, and so may not have seen a path that is drawn further into a long one.
    pub fn usual_bytes(&self, line: &str) -> [u8; 4] {
        let [first, second, third, fourth] = self.main_bytes;
        let may_have_a_path =
            fourth == b'\n' && line.len() > SAMPLED_BYTES && !line.trim_start().starts_with('+');
        [first, second, third, if may_have_a_path { b'+' } else { fourth }]
    }

    pub fn of(text: &str, lines: &[Line], named: &str) -> Self {
        // A rule may belong to a title or a table, so it shows the maze's symbols only between other lines.
        let all = Vec::from_iter(spread(lines).map(|line| (line, sample(line.span.of(text)))));
        let whole = all.iter().map(|(line, _)| line.span.of(text).trim());
        let mut rows = Vec::from_iter(whole.clone().filter(|row| !is_frame(sample(row))));
        // One other line above nothing but rules may be their title.
        if rows.len() <= usize::from(all.len() > 2 && !is_frame(all[0].1)) {
            rows = whole.collect();
        }
        let (mut counts, mut rows_with) = ([0_u16; 128], [0_u8; 128]);
        let inner = all.iter().skip(1).take(all.len().saturating_sub(2)).map(|&(_, row)| row);
        for row in
            rows.iter().copied().chain(inner.filter(|row| is_frame(row) && rows.len() < all.len()))
        {
            let before = counts;
            sample(row).chars().for_each(|symbol| counts[SymbolSet::class_of(symbol)] += 1);
            for class in 0..128 {
                rows_with[class] += u8::from(counts[class] != before[class]);
            }
        }
        let mut classes = Vec::from_iter((0..128).filter(|&class| counts[class] > 0));
        classes.sort_by_key(|&class| std::cmp::Reverse(counts[class]));
        // The `P` of a path may outnumber each digit of a matrix.
        let is_of_digits = classes
            .iter()
            .find(|&&class| !is_separator(class as u8 as char) && class != SymbolSet::class_of('P'))
            .is_some_and(|&class| (class as u8).is_ascii_digit());
        let mut own = SymbolSet::default();
        for (rank, &class) in classes.iter().enumerate() {
            if rank == 0
                || rows_with[class] >= 2
                || counts[class] >= 3
                || (rank == 1 && counts[class] > 1 && !is_of_digits)
            {
                own.add_class(class);
            }
        }
        own.add(named);

        let median = |measure: &dyn Fn(&Line) -> usize| {
            let mut values = Vec::from_iter(all.iter().map(|(line, _)| measure(line)));
            values.sort_unstable();
            values[values.len() / 2]
        };
        let is_spaced = |row: &str| {
            let is_a_cell =
                |field: &str| width_of(field) == 1 || field.contains(char::is_alphanumeric);
            row.contains(is_separator) && !row.contains("   ") && fields(row).all(is_a_cell)
        };
        // One row may have a typo, but a solid wall shows that the spaces in the others are floor.
        let is_solid = |row: &str| !is_of_digits && is_frame(row) && !is_spaced(row);
        let is_separated = all.iter().filter(|(_, row)| !is_spaced(row)).count()
            <= usize::from(all.len() > 2)
            && !all.iter().any(|(_, row)| is_solid(row));
        let fields = is_separated.then(|| median(&|line| fields(line.span.of(text)).count()));
        let gap_after_first = |line: &Line| {
            sample(line.span.of(text))
                .chars()
                .skip(1)
                .take_while(|&next| is_separator(next))
                .count()
        };
        let sides = |row: &&str| {
            row.chars().next().filter(|&first| row.ends_with(first) && !"01._".contains(first))
        };
        let is_usual_side = |wall: &char| {
            2 * rows.iter().filter(|row| sides(row) == Some(*wall)).count() >= rows.len()
        };
        let side_wall = rows.iter().filter_map(sides).find(is_usual_side);
        let has = |symbols: &[char]| all.iter().any(|(_, row)| row.contains(symbols));
        let has_sides = all.iter().any(|(_, row)| row.starts_with('|'));
        let has_posts = rows.iter().any(|row| row.starts_with("+--"));
        let is_thin = (has_posts || (has_sides && has(&['-', '_']))) && !is_of_digits;
        let is_of_hex_digits = 2 * all.iter().filter(|(_, row)| is_hex(row)).count() > all.len()
            && rows.iter().filter(|row| sample(row).contains(|digit| digit > '7')).count() * 2
                > rows.len();
        if is_thin {
            let lines_with =
                |symbol: char| all.iter().filter(|(_, row)| row.contains(symbol)).count();
            own.add(if lines_with('-') > lines_with('_') { "|-+o" } else { "|_" });
        } else if is_of_hex_digits {
            own.add("0123456789ABCDEFabcdef");
        } else if !is_of_digits {
            // An open field may show its wall or its floor only in whole rows.
            if !own.has_any(USUAL_WALLS) && side_wall.is_none() {
                own.add(USUAL_WALLS);
            }
            if !own.has_any("._") && (is_separated || counts[usize::from(b' ')] == 0) {
                own.add("._");
            }
        }
        let mut main_bytes = Vec::new();
        for byte in rows.iter().flat_map(|row| sample(row).bytes()) {
            let is_main = byte.is_ascii()
                && classes.iter().take(4).any(|&class| class == SymbolSet::class_of(byte.into()));
            if is_main && own.has(byte.into()) && !main_bytes.contains(&byte) {
                main_bytes.push(byte);
            }
        }
        main_bytes.resize(4, b'\n');
        Self {
            own,
            main_bytes: [main_bytes[0], main_bytes[1], main_bytes[2], main_bytes[3]],
            indent: median(&|line| indent_of(line.span.of(text))),
            width: median(&|line| line.width),
            fields,
            stride: if is_separated { 1 + median(&gap_after_first) } else { 1 },
            side_wall,
            is_thin,
            is_of_digits: is_of_digits || is_of_hex_digits,
            is_of_hex_digits,
        }
    }

    pub fn fit(&self, text: &str, line: &Line) -> Fit {
        let whole = self.compare(text, line.span, [None; 2]);
        let labels = self.labels(text, line);
        if labels[0].is_none() && (labels[1].is_none() || whole.width_error() == 0) {
            return whole;
        }
        let has_arrow = labels
            .iter()
            .flatten()
            .any(|label| label.of(text).contains(|symbol| ARROWS.contains(symbol)));
        let end = labels[1].map_or(line.span.end(), Span::start);
        let labelled = self.compare(text, Span::new(line.span.start(), end), labels);
        if labelled.own >= if has_arrow { 1 } else { 2 }
            && labelled.width_error() <= usize::from(self.is_thin)
            && (labelled.foreign == 0 || self.is_thin)
        {
            labelled
        } else {
            whole
        }
    }

    fn compare(&self, text: &str, span: Span, labels: [Option<Span>; 2]) -> Fit {
        let cells = &text[labels[0].map_or(span.start(), Span::end)..span.end()];
        let mut fit =
            Fit { span, labels, own: 0, marks: 0, foreign: 0, blanks: 0, missing: 0, extra: 0 };
        let has_markers = !is_heading(cells.trim()) || cells.ends_with("  ");
        let is_mark = |symbol: char| (has_markers && is_usual_marker(symbol)) || symbol == '+';
        let is_neutral = |symbol: char| {
            symbol == AS_EMOJI
                || (!self.is_of_digits && (is_space(symbol) || "._0".contains(symbol)))
        };
        let mut count = |cell: &str| {
            let mut symbols =
                cell.chars().filter(|&symbol| !is_neutral(symbol) || self.own.has(symbol));
            if symbols.clone().any(|symbol| !self.own.has(symbol) && !is_mark(symbol)) {
                fit.foreign += 1;
            } else if symbols
                .clone()
                .any(|symbol| !self.own.has(symbol) || (symbol == '+' && !self.is_wall('+')))
            {
                fit.marks += 1;
            } else if symbols.any(|symbol| !is_space(symbol)) {
                fit.own += 1;
            } else {
                fit.blanks += 1;
            }
        };
        match self.fields {
            Some(_) if self.is_of_digits || cells.contains(char::is_alphanumeric) => {
                fields(sample(cells)).for_each(&mut count)
            }
            _ => sample(cells).split_inclusive(|_| true).for_each(&mut count),
        }
        // Blanks at the end of a line may be cells or padding.
        fit.missing = self.width.saturating_sub(width_of(span.of(text)));
        fit.extra = width_of(span.of(text).trim_end()).saturating_sub(self.width);
        if let Some(usual) = self.fields.filter(|_| fit.width_error() > 0) {
            let found = fields(cells).count();
            if found.abs_diff(usual) < fit.width_error() {
                (fit.missing, fit.extra) =
                    (usual.saturating_sub(found), found.saturating_sub(usual));
            }
        }
        fit
    }

    /// The words or arrows that stand outside the columns of the rows.
    fn labels(&self, text: &str, line: &Line) -> [Option<Span>; 2] {
        let content = line.span.of(text);
        let offset_of =
            |column: usize| content.char_indices().nth(column).map_or(content.len(), |(at, _)| at);
        let is_letter = |symbol: char| symbol.is_alphabetic() && !self.own.has(symbol);
        let label = |start: usize, end: usize| {
            let words = &content[start..end];
            let is_label =
                words.split(|symbol| !is_letter(symbol)).any(|word| word.chars().count() > 1)
                    || words.contains(|symbol| ARROWS.contains(symbol));
            (is_label && !words.contains(|symbol| symbol != '-' && self.is_wall(symbol)))
                .then(|| Span::new(start, end).within(line.span))
        };
        let (left, right) = (offset_of(self.indent), offset_of(self.width));
        let runs_into_the_row = content[right..].starts_with(is_letter);
        let right = if runs_into_the_row {
            content[..right].trim_end_matches(is_letter).len()
        } else {
            right
        };
        [label(0, left.min(right)), label(right, content.len())]
    }

    /// Whether the line has words in other letters than the maze's own.
    pub fn has_words(&self, line: &str) -> bool {
        has_words_besides(line, |letter| !self.is_of_digits && self.own.has(letter))
    }

    pub fn has_walls(&self) -> bool {
        self.is_thin || self.side_wall.is_some()
    }

    pub fn has_separators(&self) -> bool {
        self.fields.is_some()
    }

    fn is_wall(&self, symbol: char) -> bool {
        let is_side_wall = |wall: char| SymbolSet::class_of(wall) == SymbolSet::class_of(symbol);
        self.side_wall.is_some_and(is_side_wall) || (self.is_thin && "|-+".contains(symbol))
    }

    pub fn is_between_walls(&self, row: &str) -> bool {
        row.len() > 1
            && row.starts_with(|first| self.is_wall(first))
            && row.ends_with(|last| self.is_wall(last))
    }

    /// Whether this trimmed row could be the maze's top row, or its bottom row when looking
    /// downwards. A maze with no outer wall can end at any row.
    pub fn can_end_at(&self, row: &str, is_top: bool) -> bool {
        if self.is_thin {
            // In underscore art, the last row of rooms holds the bottom wall too.
            return !row.contains('|') || (!is_top && !self.own.has('-'));
        }
        let cells = row.chars().filter(|&symbol| symbol != AS_EMOJI).step_by(self.stride);
        let is_too_narrow =
            (row.len() <= 2 || is_one_corridor(row)) && self.width > self.indent + 3;
        self.side_wall.is_none()
            || (!is_too_narrow && is_border(cells.map(|symbol| self.is_wall(symbol))))
    }
}

pub fn indent_of(line: &str) -> usize {
    line.chars().take_while(|symbol| symbol.is_whitespace()).count()
}
