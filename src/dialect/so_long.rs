//! The maps of so_long, a game that the 42 schools set: from `P` over every `C` to `E`.

use super::cells::{self, Legend, Palette, Role};
use super::grid::{self, Symbols};
use super::options::FileKind;
use super::syntax::{Claim, Confidence};
use super::{Block, Body, Dialect, End, Likeness, Mazes, Options, Reader, Rules, Syntax};
use crate::finding::{Change, Code, Finding, Findings, Paint, Severity};
use crate::model::{Maze, Site, TileRules};

pub const SYNTAX: Syntax = Syntax {
    dialect: Dialect::SoLong,
    name: "so-long",
    description: "a game's map, from P over every C to E",
    needs_rows: true,
    row_style: None,
    claim,
    cells_needed: cells::cells_needed,
    parse,
    write,
    rules: Rules {
        tiles: tile_rules,
        is_strict: true,
        goal_may_block: true,
        needs_size_line: true,
        ..Rules::NONE
    },
};

fn claim(block: &Block, options: &Options) -> Option<Claim> {
    if options.names_symbols() {
        return None;
    }
    if options.file_kind == FileKind::SoLong {
        return Confidence::Exclusive.because("the file's name ends in .ber");
    }
    let rows = || block.rows.iter().map(|row| row.of(block.text).trim_end());
    let has_its_symbols = !block.is_symbols_only
        && rows().all(|row| row.bytes().all(|byte| b"01CEP".contains(&byte)))
        && ['C', 'E', 'P'].iter().all(|&letter| rows().any(|row| row.contains(letter)));
    if has_its_symbols {
        Confidence::Exclusive.because("it has C, E and P among 0 and 1")
    } else {
        None
    }
}

fn tile_rules() -> TileRules {
    TileRules { items: ['C'].into(), ..TileRules::default() }
}

fn parse<'a>(block: &'a Block, given: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    let mut options =
        Options { tiles: tile_rules(), goal: Some(End::Symbol('E')), ..Options::default() };
    options.override_with(given);
    let mut legend =
        Legend::empty(Palette { wall: '1', floor: '0', path: options.path.unwrap_or('+') });
    legend.assign(options.tiles.symbols(), Role::Tile);
    legend.assign(['1'], Role::Wall);
    legend.assign(['0'], Role::Floor);
    legend.assign([options.start_symbol().unwrap_or('P')], Role::Start);
    legend.assign(options.goal_symbol(), Role::Goal);
    legend.assign(['P', 'E'], Role::Tile);
    legend.assign(options.path, Role::Path);
    let alphabet = "a so-long map has only 0, 1, C, E and P";
    let symbols = Symbols { legend, markers: ['P', 'E'], severity: Severity::Error, alphabet };
    let mut parsed = cells::parse(Dialect::SoLong, block, &options, |findings| {
        let mut body = grid::read_body(block, &options, symbols, reader, findings);
        body.path_symbol_taken_at = None;
        check(block, &body, findings);
        body
    });
    parsed.likeness = Likeness::Plain;
    parsed.alone()
}

fn check(block: &Block, body: &Body, findings: &mut Findings) {
    let (maze, span) = (&body.maze, |site: Site| body.layout.span(block.text, site));
    if let [first, second, ..] = maze.goals[..] {
        let message = "a so-long map has one exit, and this is another; remove one of them";
        findings.push(
            Finding::error(Code::AmbiguousReading, span(second), message)
                .with_related(span(first), "the first exit"),
        );
    }
    if !block.rows.iter().any(|row| row.of(block.text).contains('C')) {
        let finding = Finding::error(
            Code::NoItem,
            block.rows[0],
            "a so-long map has at least one C to collect",
        );
        findings.push(
            finding
                .with_fix("Put 'C' on the furthest cell", Change::PlaceMarker('C'))
                .unless_refused(),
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

fn write(maze: &Maze) -> String {
    cells::write_rows(maze, "", |site| match maze.grid.is_open(site) {
        false => '1',
        true if maze.is_start(site) => 'P',
        true if maze.is_goal(site) => 'E',
        true => maze.tile_at(site).unwrap_or('0'),
    })
}
