//! The maps of the Moving AI benchmarks. They have eight moves, and no ends of their own.

use super::cells::ends::Side;
use super::cells::{self, Legend, Palette, Role};
use super::grid::{self, Symbols};
use super::{Body, Mazes, Reader, Rules, Syntax};
use crate::detect::{Marks, Profile};
use crate::finding::{Code, Finding, Findings, Severity};
use crate::model::{Maze, Size};
use crate::options::{Dialect, End, Options};

pub const SYNTAX: Syntax = Syntax {
    description: "a benchmark's map, with eight moves and no ends",
    marks: Marks::new(|profile, _| profile.has_map_header),
    sites_needed: cells::sites_needed,
    parse,
    write,
    rules: Rules { has_scenarios: true, ..Rules::NONE },
};

/// Water. A route may move within it, but never between it and land.
pub const WATER: char = 'W';

fn parse<'a>(profile: &'a Profile, given: &'a Options, reader: &mut dyn Reader) -> Mazes<'a> {
    let mut options = Options { has_diagonals: Some(true), ..Options::default() };
    options.override_with(given);
    let wall = if profile.count('T') > profile.count('@') { 'T' } else { '@' };
    let begins_in_water = options
        .start
        .and_then(End::place)
        .is_some_and(|start| profile.symbol_at(start) == Some(WATER));
    let (floor, shut) = if begins_in_water { (WATER, "@OT.GS") } else { ('.', "@OTW") };
    let mut legend = Legend::empty(Palette { wall, floor, path: options.path.unwrap_or('+') });
    legend.assign(options.tiles.symbols(), Role::Tile);
    legend.assign(options.start_symbol(), Role::Start);
    legend.assign(options.goal_symbol(), Role::Goal);
    legend.assign(
        options.floor.iter().flat_map(|floor| floor.chars()).filter(|&symbol| symbol != '.'),
        Role::Tile,
    );
    legend
        .assign(options.wall.iter().flat_map(|wall| wall.chars()).chain(shut.chars()), Role::Wall);
    legend.assign([floor], Role::Floor);
    legend.assign(['G', 'S'], Role::Tile);
    legend.assign([legend.palette.path], Role::Path);
    let alphabet = "the open cells are ., G and S, the shut ones @, O and T, and water is W";
    let symbols = Symbols { legend, markers: ['S', 'G'], severity: Severity::Error, alphabet };
    let parsed = cells::parse(Dialect::MovingAi, profile, &options, |findings| {
        let (body, _) = grid::read_cells(profile, symbols, reader, findings);
        check(profile, &body, &options, findings);
        body
    });
    parsed.alone()
}

fn check(profile: &Profile, body: &Body, options: &Options, findings: &mut Findings) {
    let size = Size::new(profile.rows.len(), body.maze.grid.usual_width);
    if let Some(stated) = profile.stated_sizes.last().filter(|stated| stated.size != size) {
        let message = format!(
            "the header gives the size as {}, and the map is {size}; correct the header or the rows",
            stated.size
        );
        let header = format!(
            "height {}{}width {}",
            size.rows,
            crate::text::line_terminator(profile.text),
            size.columns
        );
        findings.push(Finding::error(Code::BadSize, stated.span, message).with_edit(
            format!("Change the size to {size}"),
            stated.span,
            header,
        ));
    }
    // A map is whole without ends, so only one that is meant to be solved fails for lack of one.
    let severity = if options.start.is_none() && options.goal.is_none() {
        Severity::Information
    } else {
        Severity::Error
    };
    for (side, found) in [(Side::Start, &body.maze.starts), (Side::Goal, &body.maze.goals)] {
        if found.is_empty() && !side.is_pinned(options) {
            let name = side.name();
            let message = format!("this map has no {name} of its own; give --{name} ROW,COLUMN");
            findings.push(
                Finding::new(side.code(), severity, profile.rows[0], message).unless_invalid(),
            );
        }
    }
}

fn write(maze: &Maze) -> String {
    let Size { rows, columns } = maze.grid.size();
    let map = cells::write_rows(maze, "", |site| if maze.grid.is_open(site) { '.' } else { '@' });
    format!("type octile\nheight {rows}\nwidth {columns}\nmap\n{map}")
}
