//! One budget of memory and one of work for a whole text. A text that is past either is refused before any
//! grid is built.
//!
//! A few bytes can state a huge grid, and one long row pads all the others. So the budgets count the sites
//! that the grids would have, and the work that a text may ask for grows with its own size.

use crate::detect::{Detected, Region, Survey};
use crate::finding::{Code, Finding};
use crate::limits;
use crate::model::{Maze, Movement};
use crate::text::{Skim, first_line, line_terminator, lines_from};

/// The bytes for each site of a maze: its grid, its search, and the distances for a hover or a heat map.
const PLAIN_SITE: u64 = 12;
/// A level's search keeps a length and an origin for each site.
const LEVEL_SITE: u64 = 30;
/// A demolition problem has a price for each site, and a cost of getting there.
const DEMOLITION_SITE: u64 = 15;
/// The bytes for a maze of any size: its layout, its solution and its findings.
const MAZE: u64 = 6_000;
/// The bytes for each line of a text, should each be a maze of its own.
const LINE: u64 = 500;
/// An editor's text is held as a rope, as one piece, and as the message that brought it.
const COPIES_OF_AN_EDITORS_TEXT: u64 = 4;
/// A hex digit stands for this many sites, and no other byte for more.
const SITES_PER_BYTE: u64 = 4;

/// How many mazes of a text are in memory at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    OneMaze,
    AllMazes,
}

/// What reading and solving a text would take.
#[derive(Clone, Copy, Debug, Default)]
pub struct Demand {
    pub mazes: u64,
    pub sites: u64,
    /// In bytes, for all the mazes together and for the largest alone.
    memory_for_all: u64,
    memory_for_one: u64,
}

impl Demand {
    /// Works out the demand of a text. It detects each maze, but builds no grid.
    pub fn of(survey: Survey) -> Self {
        let mut demand = Self::default();
        survey.visit_mazes(|maze| {
            for sites in (maze.decision.reading.dialect.syntax().sites_needed)(&maze.profile) {
                demand.add(sites, bytes_per_site(&maze));
            }
        });
        demand
    }

    /// No text with these regions asks for more. It costs far less to work out than [`Demand::of`].
    fn at_most(regions: &[Region]) -> Self {
        let mut demand = Self::default();
        for region in regions {
            // A region with no rows is a list of numbers, which can state any size.
            let sites = match region.rows.iter().map(|row| row.len() as u64).max() {
                Some(longest) => SITES_PER_BYTE * region.rows.len() as u64 * longest,
                None => u64::MAX,
            };
            demand.add(sites, LEVEL_SITE);
        }
        demand
    }

    fn add(&mut self, sites: u64, bytes_per_site: u64) {
        let memory = sites.saturating_mul(bytes_per_site).saturating_add(MAZE);
        self.mazes += 1;
        self.sites = self.sites.saturating_add(sites);
        self.memory_for_all = self.memory_for_all.saturating_add(memory);
        self.memory_for_one = self.memory_for_one.max(memory);
    }

    pub fn check(self, text: &str, holding: Holding) -> Result<(), Finding> {
        self.excess(text.len() as u64, holding)
            .map_or(Ok(()), |message| Err(too_large(text, message)))
    }

    /// Says which budget it is past, if any. `bytes` is the length of its text.
    fn excess(self, bytes: u64, holding: Holding) -> Option<String> {
        let (most_sites, gibibytes) =
            (limits::CELLS_IN_MAZE + SITES_PER_BYTE * bytes, limits::MEMORY >> 30);
        let in_an_editor = self.memory_for_all.saturating_add(COPIES_OF_AN_EDITORS_TEXT * bytes);
        if self.sites > most_sites {
            Some(format!(
                "these mazes have {} million cells in all, and a file of this size may have {} million; split the file",
                self.sites / 1_000_000,
                most_sites / 1_000_000
            ))
        } else if self.memory_for_one.saturating_add(bytes) > limits::MEMORY {
            Some(format!(
                "searching a maze of this file would take more than {gibibytes} GiB of memory; make it smaller"
            ))
        } else if holding == Holding::AllMazes && in_an_editor > limits::MEMORY {
            Some(too_much_for_an_editor())
        } else {
            None
        }
    }
}

/// Refuses a text with too many lines. This check comes first, since even finding the mazes takes
/// memory for each line.
pub fn check_lines(text: &str, skim: &Skim) -> Result<(), Finding> {
    let most = (limits::MEMORY / LINE) as usize;
    if text.len() <= most || skim.line_ends(text) <= most {
        return Ok(());
    }
    Err(too_large(
        text,
        format!("the text has more than {} million lines; split it up", most / 1_000_000),
    ))
}

/// Refuses a text that has more mazes than an editor can hold, without the seconds that finding them would take.
/// It counts the paragraphs of several lines.
pub fn check_paragraphs(text: &str, skim: &Skim) -> Result<(), Finding> {
    const SHORTEST_PARAGRAPH: usize = "#\n#\n\n".len();
    let most = (limits::MEMORY / MAZE) as usize;
    if text.len() <= most * SHORTEST_PARAGRAPH {
        return Ok(());
    }
    let gap = line_terminator(text).repeat(2);
    let has_two_lines = |&at: &usize| {
        lines_from(text, at + gap.len()).take(2).filter(|line| !line.is_empty()).count() == 2
    };
    let gaps = |(start, part)| memchr::memmem::find_iter(part, &gap).map(move |at| start + at);
    match skim
        .parts_that_may_hold(text, gap.as_bytes())
        .flat_map(gaps)
        .filter(has_two_lines)
        .nth(most)
    {
        Some(_) => Err(too_large(text, too_much_for_an_editor())),
        None => Ok(()),
    }
}

fn too_much_for_an_editor() -> String {
    let gibibytes = limits::MEMORY >> 30;
    format!(
        "an editor would need more than {gibibytes} GiB of memory for this file; split it, or use the command line"
    )
}

pub fn check_mazes(text: &str, survey: &Survey, holding: Holding) -> Result<(), Finding> {
    if Demand::at_most(&survey.regions).check(text, holding).is_ok() {
        return Ok(());
    }
    Demand::of(survey.clone()).check(text, holding)
}

/// Shares the work that searches may do among the levels of a file. The first few get all of it, and each doubling
/// of their number halves it. So a level's answer never depends on those below it.
#[derive(Default)]
pub struct SearchBudget {
    levels: u32,
}

impl SearchBudget {
    const LEVELS_WITH_ALL: u32 = 8;

    /// Gives a level its share. Call it for each maze of the file, in order.
    pub fn allot(&mut self, maze: &mut Maze) {
        if let Movement::Level(level) = &mut maze.movement {
            level.halvings = (self.levels / Self::LEVELS_WITH_ALL + 1).next_power_of_two().ilog2();
            self.levels += 1;
        }
    }
}

fn bytes_per_site(Detected { decision, options, .. }: &Detected) -> u64 {
    let rules = decision.reading.dialect.rules();
    let has_tiles =
        !options.tiles.is_empty() || !options.worded.is_empty() || !(rules.tiles)().is_empty();
    if rules.solution_file {
        DEMOLITION_SITE
    } else if has_tiles || options.has_diagonals.unwrap_or(rules.has_scenarios) {
        LEVEL_SITE
    } else {
        PLAIN_SITE
    }
}

fn too_large(text: &str, message: String) -> Finding {
    Finding::error(Code::TooLarge, first_line(text), message)
}
