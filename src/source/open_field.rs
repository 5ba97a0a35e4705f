//! Fields of visible floor with no wall round them. One row there may be all floor and the next all
//! wall, so that neighbours share no symbol, and each looks like a rule or a border. Only the lines
//! together show that they are one maze.

use super::line::{Kind, Line, link_rows};
use super::pattern::is_rule;
use super::symbols::{class_of, fields, is_separator, is_usual_marker, sample};

const FLOORS: [char; 3] = ['.', '_', '0'];
/// A row of these is a rule more often than a wall.
const RULE_MARKS: [char; 2] = ['=', '-'];

/// Marks each line that goes on with an open field, which may be double-spaced.
pub fn link(text: &str, lines: &mut [Line]) {
    // Spaced cells such as `. S .` look like a bullet and its label.
    let may_be_a_row = |line: &Line| matches!(line.kind, Kind::Drawing | Kind::Words);
    let are_neighbours = |above: &Line, below: &Line| {
        may_be_a_row(above)
            && may_be_a_row(below)
            && (below.blanks_before == 0 || below.blanks_before == above.blanks_before)
            && above.width.abs_diff(below.width) <= 2
    };
    for group in lines.chunk_by_mut(are_neighbours) {
        let is_plain_already = group[1..].iter().all(|line| line.continues_above);
        if !is_plain_already && let Some(field) = Field::of(text, group) {
            field.link(text, group);
        }
    }
}

/// The two symbols that a group of lines would have as a field.
struct Field {
    floor: char,
    /// Its class.
    wall: u8,
    has_separators: bool,
}

impl Field {
    fn of(text: &str, group: &[Line]) -> Option<Self> {
        let rows = || group.iter().map(|line| sample(line.span.of(text)));
        // A maze with a wall round it has no floor at its sides.
        let is_floor = |symbol: &char| FLOORS.contains(symbol);
        let floor = rows()
            .find_map(|row| row.chars().take(1).chain(row.chars().next_back()).find(is_floor))?;
        let mut counts = [0_usize; 128];
        for symbol in rows().flat_map(str::chars) {
            let may_be_wall = !is_separator(symbol)
                && !is_on_floor(symbol, floor)
                && !RULE_MARKS.contains(&symbol);
            counts[usize::from(class_of(symbol))] += usize::from(may_be_wall);
        }
        let wall = (0..128).max_by_key(|&class| counts[usize::from(class)])?;
        // Rows of 0 and 1 are alike without this.
        if wall == class_of(floor) {
            return None;
        }
        let has_separators =
            2 * rows().filter(|row| row.contains(is_separator)).count() > group.len();
        Some(Self { floor, wall, has_separators })
    }

    fn link(&self, text: &str, group: &mut [Line]) {
        let is_row = |line: &Line| self.has_row(sample(line.span.of(text)), line.kind);
        for rows in group.chunk_by_mut(|above, below| is_row(above) && is_row(below)) {
            let has_floor = rows.iter().any(|row| row.span.of(text).contains(self.floor));
            if rows.len() > 1 && has_floor && !rows.iter().all(|row| is_rule(row.span.of(text))) {
                link_rows(rows);
            }
        }
    }

    /// Whether the line is floor and wall, with no blank cells. One with no word in it may have a few
    /// slips or tiles.
    fn has_row(&self, line: &str, kind: Kind) -> bool {
        let is_evenly_set = if self.has_separators {
            fields(line).all(|field| field.chars().count() == 1) && !line.contains("  ")
        } else {
            // Among the field's own floor, one blank is a slip.
            line.matches(is_separator).count() <= usize::from(line.contains(self.floor))
        };
        let cells = line.chars().filter(|&symbol| !is_separator(symbol));
        let is_odd =
            |&symbol: &char| !is_on_floor(symbol, self.floor) && class_of(symbol) != self.wall;
        let most_odd = if kind == Kind::Words { 0 } else { cells.clone().count() / 4 };
        is_evenly_set && cells.filter(is_odd).count() <= most_odd
    }
}

/// Floor, or a marker or path that stands on it.
fn is_on_floor(symbol: char, floor: char) -> bool {
    symbol == floor || symbol == '+' || is_usual_marker(symbol)
}
