//! Infers what each symbol of a grid means. A flag switches off the guess that it replaces.

use std::collections::BTreeMap;

use crate::dialect::cells::ends::how_to_say;
use crate::dialect::cells::{Family, Legend, Palette, Role, Spacing};
use crate::dialect::symbols::wall_kind;
use crate::dialect::{Block, Options};
use crate::finding::{Code, Finding, Findings};
use crate::source::{
    GOAL_MARKERS, NO_BREAK_SPACE, START_MARKERS, is_border, is_space, is_usual_marker,
};
use crate::text::{Span, describe_char};

/// The symbols that are plain floor unless the settings say otherwise.
const BLANKS: [char; 5] = [' ', NO_BREAK_SPACE, '.', '_', '0'];

/// How often each symbol occurs.
type Counts = BTreeMap<char, usize>;

/// The legend, and the start and goal markers that would suit this maze.
pub fn infer(block: &Block, options: &Options, findings: &mut Findings) -> (Legend, [char; 2]) {
    let counts = block.count_symbols(block.spacing);
    let among_bits = block.family == Family::Bits;
    let mut legend = Legend::empty(Palette { wall: '#', floor: ' ', path: '+' });
    legend.assign(options.tiles.symbols(), Role::Tile);
    legend.assign(options.start_symbol(), Role::Start);
    legend.assign(options.goal_symbol(), Role::Goal);
    assign_named_floor(&mut legend, &counts, options);
    match &options.wall {
        Some(symbols) => legend.assign(symbols.chars(), Role::Wall),
        None => infer_walls(&mut legend, block, &counts, options, findings),
    }
    assign_path(&mut legend, block, &counts, options);
    let markers = infer_markers(&mut legend, &counts, options);
    legend.assign(block.spaces(), Role::Floor);
    if options.floor.is_none() {
        legend.assign(BLANKS, Role::Floor);
        if legend.role('0') == Role::Wall {
            legend.assign(['1'], Role::Floor);
        }
    }
    if options.path.is_some() {
        legend.assign(['+'], Role::Tile);
    }

    let usual_floor = match (among_bits, block.spacing) {
        (true, _) if legend.role('0') == Role::Wall => '1',
        (true, _) => '0',
        (false, Spacing::Separated | Spacing::Words) => '.',
        (false, _) => ' ',
    };
    let usual_wall = if among_bits { '1' } else { '#' };
    let symbol_for = |role: Role, named: &Option<String>| {
        let with_role = counts.iter().filter(|(symbol, _)| legend.role(**symbol) == role);
        let commonest = with_role.max_by_key(|(_, count)| **count).map(|(symbol, _)| *symbol);
        commonest.or_else(|| named.as_ref()?.chars().find(|&symbol| legend.role(symbol) == role))
    };
    let (wall, floor) =
        (symbol_for(Role::Wall, &options.wall), symbol_for(Role::Floor, &options.floor));
    (legend.palette.wall, legend.palette.floor) =
        (wall.unwrap_or(usual_wall), floor.unwrap_or(usual_floor));
    legend.assign([legend.palette.wall], Role::Wall);
    legend.assign([legend.palette.floor], Role::Floor);
    (legend, markers)
}

/// A path is written on plain floor only: blank symbols, or else the commonest floor. The others are tiles.
fn assign_named_floor(legend: &mut Legend, counts: &Counts, options: &Options) {
    let Some(named) = &options.floor else { return };
    let count = |symbol: char| counts.get(&symbol).copied().unwrap_or(0);
    let blanks = || named.chars().filter(|symbol| BLANKS.contains(symbol));
    legend.assign(blanks(), Role::Floor);
    // A drawn path may hide all of the plain floor, and a tile must not then pass for it.
    let on_path = count(options.path.unwrap_or('+'));
    let has_blank_floor = blanks().any(|blank| count(blank) + on_path > 0);
    if !has_blank_floor
        && let Some(commonest) = named.chars().rev().max_by_key(|&symbol| count(symbol))
        && (count(commonest) > count(' ') || count(' ') == 0)
        && (count(commonest) > on_path || named.chars().count() == 1)
    {
        legend.assign([commonest], Role::Floor);
    }
    legend.assign(named.chars(), Role::Tile);
}

fn assign_path(legend: &mut Legend, block: &Block, counts: &Counts, options: &Options) {
    // Where the settings or thin walls give `+` another role, the path has the next free symbol.
    let has_other_usual = options.is_wall('+')
        || options.is_floor('+')
        || options.is_marker('+')
        || block.family == Family::Bars;
    let mut free =
        ['+', '*', 'o', '~', '@'].into_iter().filter(|&symbol| legend.is_unknown(symbol));
    let path =
        options.path.unwrap_or(if has_other_usual { free.next().unwrap_or('•') } else { '+' });
    legend.palette.path = path;
    let is_only_floor = BLANKS.contains(&path)
        && !BLANKS.iter().any(|blank| *blank != path && counts.contains_key(blank));
    let is_a_marker = is_usual_marker(path) && counts.get(&path) == Some(&1);
    if !is_only_floor && !is_a_marker {
        legend.assign([path], Role::Path);
    }
    if block.family == Family::Bits {
        legend.assign(['P', 'p'], Role::Path);
    }
}

fn infer_walls(
    legend: &mut Legend,
    block: &Block,
    counts: &Counts,
    options: &Options,
    findings: &mut Findings,
) {
    let is_border_of_plus = |row: Span| {
        is_border(block.spacing.symbols(row.of(block.text).trim()).map(|symbol| symbol == '+'))
    };
    if block.rows.len() > 2
        && block.family != Family::Bars
        && [block.rows[0], block.rows[block.rows.len() - 1]].into_iter().all(is_border_of_plus)
    {
        return legend.assign(['+'], Role::Wall);
    }
    if block.family == Family::Bits {
        return legend.assign([if legend.is_unknown('1') { '1' } else { '0' }], Role::Wall);
    }
    let kind_of = |symbol: char| match symbol {
        '+' | '-' | '|' if block.family == Family::Bars => Some('-'),
        _ if options.path == Some(symbol)
            && wall_kind(symbol).is_some_and(|kind| block.family != Family::Walls(kind)) =>
        {
            None
        }
        _ => wall_kind(symbol),
    };
    let mut kinds = Counts::new();
    for (&symbol, count) in counts.iter().filter(|(symbol, _)| legend.is_unknown(**symbol)) {
        if let Some(kind) = kind_of(symbol) {
            *kinds.entry(kind).or_default() += count;
        }
    }
    let mut kinds: Vec<(char, usize)> = kinds.into_iter().collect();
    kinds.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let most = kinds.first().map_or(0, |&(_, count)| count);
    kinds.retain(|&(_, count)| count == most || 2 * count >= most.max(5));
    if let [(first, _), (second, _), ..] = kinds[..] {
        let (first, second) = (describe_char(first), describe_char(second));
        let message = format!(
            "both {first} and {second} could be the wall; {}",
            how_to_say("wall", "SYMBOLS")
        );
        findings.push(Finding::error(Code::AmbiguousReading, block.rows[0], message));
    }
    // In doubt all are walls, so that the doubt is the only finding.
    for (wall, _) in kinds {
        legend.assign(
            counts.keys().copied().filter(|&symbol| kind_of(symbol) == Some(wall)),
            Role::Wall,
        );
    }
}

fn infer_markers(legend: &mut Legend, counts: &Counts, options: &Options) -> [char; 2] {
    let (starts, mut goals) =
        (present(legend, counts, START_MARKERS), present(legend, counts, GOAL_MARKERS));
    if options.floor.is_none()
        && legend.is_unknown('.')
        && has_pellets(legend, counts, &starts, &goals)
    {
        goals = vec!['.'];
    }
    let starts_at_a = starts.first().is_some_and(|start| start.eq_ignore_ascii_case(&'A'));
    for (symbols, given, role) in
        [(starts, options.start, Role::Start), (goals, options.goal, Role::Goal)]
    {
        match given {
            None => legend.assign(symbols, role),
            Some(end) if end.place().is_some() => legend.assign(symbols, Role::Tile),
            Some(_) => {}
        }
    }
    ['S', if starts_at_a { 'B' } else { 'E' }]
}

/// Lower-case letters are markers only where no capital is: beside one they are keys or items.
fn present(legend: &Legend, counts: &Counts, markers: [char; 4]) -> Vec<char> {
    let find = |markers: [char; 4]| -> Vec<char> {
        markers
            .into_iter()
            .filter(|symbol| counts.contains_key(symbol) && legend.is_unknown(*symbol))
            .collect()
    };
    let capitals = find(markers);
    if capitals.is_empty() {
        find(markers.map(|marker| marker.to_ascii_lowercase()))
    } else {
        capitals
    }
}

/// In a Pacman layout the dots are the goals, and `G` is a ghost.
fn has_pellets(legend: &Legend, counts: &Counts, starts: &[char], goals: &[char]) -> bool {
    let dots = counts.get(&'.').copied().unwrap_or(0);
    let spaces: usize =
        counts.iter().filter(|(symbol, _)| is_space(**symbol)).map(|(_, count)| count).sum();
    let is_layout = legend.role('%') == Role::Wall;
    let has_pacman = starts.iter().any(|start| start.eq_ignore_ascii_case(&'P'));
    dots > 0
        && match goals {
            [] => (is_layout && (has_pacman || spaces > dots)) || (has_pacman && spaces > dots),
            ['G' | 'g'] => is_layout && has_pacman && spaces > 0,
            _ => false,
        }
}
