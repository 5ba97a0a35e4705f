//! The maps of so_long, a game that the 42 schools set: from `P` over every `C` to `E`.

use super::cells::{self, Legend, Palette, Role};
use super::grid::{self, Symbols};
use super::{Body, Mazes, Reader, Rules, Syntax};
use crate::detect::{Marks, Profile, Spacing};
use crate::finding::{Change, Code, Finding, Findings, Paint, Severity};
use crate::model::{Maze, Site, TileRules};
use crate::options::{Dialect, End, FileKind, Options};
use crate::text::{self, Span, is_separator};

pub const SYNTAX: Syntax = Syntax {
    description: "a game's map, from P over every C to E",
    marks: Marks::new(has_marks),
    sites_needed: cells::sites_needed,
    parse,
    write,
    rules: Rules { tiles: tile_rules, is_strict: true, needs_size_line: true, ..Rules::NONE },
};

/// The letters `C`, `E` and `P` among 0 and 1, or a `.ber` file.
fn has_marks(profile: &Profile, options: &Options) -> bool {
    let [items, exits, players] = ['C', 'E', 'P'].map(|symbol| profile.count(symbol));
    let has_its_letters =
        (items > 0 && exits > 0 && players > 0) || (items > 1 && exits + players > 0);
    let has_its_symbols = profile.spacing == Spacing::Packed
        && profile.count_of(|symbol| !"01CEP".contains(symbol) && Some(symbol) != options.path)
            <= 1;
    !options.names_symbols()
        && (options.file_kind == FileKind::SoLong || (has_its_letters && has_its_symbols))
}

fn tile_rules() -> TileRules {
    TileRules { items: ['C'].into(), ..TileRules::default() }
}

fn parse<'a>(profile: &'a Profile, given: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    let mut options = Options {
        tiles: tile_rules(),
        start: Some(End::Symbol('P')),
        goal: Some(End::Symbol('E')),
        ..Options::default()
    };
    options.override_with(given);
    let mut legend =
        Legend::empty(Palette { wall: '1', floor: '0', path: options.path.unwrap_or('+') });
    legend.assign(options.tiles.symbols(), Role::Tile);
    legend.assign(['1'], Role::Wall);
    legend.assign(['0'], Role::Floor);
    legend.assign(options.start_symbol(), Role::Start);
    legend.assign(options.goal_symbol(), Role::Goal);
    legend.assign(['P', 'E'], Role::Tile);
    legend.assign(options.path, Role::Path);
    let alphabet = "a so-long map has only 0, 1, C, E and P";
    let symbols = Symbols { legend, markers: ['P', 'E'], severity: Severity::Error, alphabet };
    cells::parse(Dialect::SoLong, profile, &options, |findings| {
        let mut body = grid::read_body(profile, &options, symbols, reader, findings);
        body.path_symbol_taken_at = None;
        check(profile, &body, findings);
        if given.file_kind == FileKind::SoLong {
            check_nothing_but_rows(profile, findings);
        }
        body
    })
    .alone()
}

fn check(profile: &Profile, body: &Body, findings: &mut Findings) {
    let (maze, span) = (&body.maze, |site: Site| body.layout.span(profile.text, site));
    for (ends, name) in [(&maze.starts, "player"), (&maze.goals, "exit")] {
        if let [first, second, ..] = ends[..] {
            let message =
                format!("a so-long map has one {name}, and this is another; remove one of them");
            let finding = Finding::error(Code::StrayCharacter, span(second), message);
            findings.push(finding.with_related(span(first), format!("the first {name}")));
        }
    }
    if !profile.rows.iter().any(|row| row.of(profile.text).contains('C')) {
        let finding = Finding::error(
            Code::NoItem,
            profile.rows[0],
            "a so-long map has at least one C to collect",
        );
        findings.push(
            finding
                .with_fix("Put 'C' on the furthest cell", Change::PlaceMarker('C'))
                .unless_invalid(),
        );
    }
    if findings.has(Code::RaggedRow) {
        return;
    }
    for gap in maze.grid.shape.perimeter().into_iter().filter(|&site| maze.grid.is_open(site)) {
        findings.push_with(Code::OpenBorder, Severity::Error, || {
            let finding = Finding::error(
                Code::OpenBorder,
                span(gap),
                "a so-long map is closed by walls, and this cell of its border is open",
            );
            if body.overlay.symbols.contains(gap) {
                return finding;
            }
            finding.with_fix("Close the gap", Change::Paint(vec![(gap, Paint::Wall)]))
        });
    }
}

/// The game reads every line of a `.ber` file as a row, and every character as a cell.
fn check_nothing_but_rows(profile: &Profile, findings: &mut Findings) {
    let text = profile.text;
    let mut report = |span: Span, what: &str, removed: Option<Span>| {
        findings.push_with(Code::StrayCharacter, Severity::Error, || {
            let finding = Finding::error(
                Code::StrayCharacter,
                span,
                format!("the game rejects {what} in a .ber file; remove it"),
            );
            match removed {
                Some(removed) => finding.with_edit("Remove it", removed, ""),
                None => finding,
            }
        });
    };
    let mut rows = profile.rows.iter().peekable();
    for line in text::lines(text) {
        let content = line.of(text);
        if content.trim().is_empty() {
            let with_its_end = Span::new(line.start(), text::next_line_start(text, line.end()));
            report(line, "a blank line", Some(with_its_end));
        } else if let Some(row) = rows.next_if(|row| row.start() <= line.end()) {
            if let Some(at) = content.find(is_separator).or((*row != line).then_some(0)) {
                let length =
                    content[at..].len() - content[at..].trim_start_matches(is_separator).len();
                let blanks = Span::new(at, at + length).within(line);
                let what =
                    if at == 0 { "indentation" } else { "a separator or a note beside a row" };
                report(blanks, what, (length > 0).then_some(blanks));
            }
        } else {
            report(line, "a line that is not a row of the map", None);
        }
    }
}

fn write(maze: &Maze) -> String {
    cells::write_rows(maze, "", |site| match maze.grid.is_open(site) {
        false => '1',
        true if maze.is_start(site) => 'P',
        true if maze.is_goal(site) => 'E',
        true => maze.tile_at(site).unwrap_or('0'),
    })
}
