//! Lists the ways to write a planned maze as text: first the plainest, then with markers or a
//! settings line.

use std::rc::Rc;

use super::{Plan, Refusal, Target, own_symbols, walls};
use crate::model::{Maze, Site, Terrain};
use crate::options::{Dialect, End, Options};
use crate::text::{Edit, quoted};

/// A plan, with what it is to be written as.
pub struct Job<'a> {
    pub plan: &'a Plan<'a>,
    /// The dialect or language to write. It is `None` where the maze keeps its own symbols.
    pub target: Option<Target>,
    /// The maze that the new text must give when it is read back.
    pub maze: Maze,
    /// Present where the maze is one of several.
    number: Option<usize>,
}

/// The text of a maze.
pub enum Draft {
    /// An edit that replaces only the cells in the source's text.
    Cells(Edit),
    Whole(String),
}

pub struct Attempt {
    pub draft: Rc<Draft>,
    /// What a settings line says, if it needs one.
    pub settings: Option<Options>,
    /// It adds neither a settings line nor a marker.
    pub is_plain: bool,
}

impl<'a> Job<'a> {
    pub fn new(
        plan: &'a Plan<'a>,
        target: Option<Target>,
        number: Option<usize>,
    ) -> Result<Self, Refusal> {
        let own_dialect = Target::Dialect(plan.source.dialect);
        let target = target.or((!own_symbols::can_be_kept(plan)).then_some(own_dialect));
        let mut job = Self { plan, target, maze: plan.maze(), number };
        if job.keeps_symbols() {
            return Ok(job);
        }
        job.check_contents()?;
        match (job.maze.grid.has_thin_walls(), job.dialect().rules().has_thin_walls) {
            (true, false) => walls::as_blocks(&mut job.maze),
            (false, true) => walls::as_thin_walls(&mut job.maze)?,
            _ => {}
        }
        Ok(job)
    }

    pub fn keeps_symbols(&self) -> bool {
        self.target.is_none()
    }

    pub fn keeps_steps(&self) -> bool {
        self.maze.grid.has_thin_walls() == self.plan.model.grid().has_thin_walls()
    }

    /// The dialect in which the result will be read. A literal in a program counts as a grid.
    pub fn dialect(&self) -> Dialect {
        match self.target {
            None => self.plan.source.dialect,
            Some(Target::Dialect(dialect)) => dialect,
            Some(Target::Literal(_)) => Dialect::Grid,
        }
    }

    pub fn name(&self) -> &'static str {
        self.target.map_or(self.dialect().name(), Target::name)
    }

    /// Names a site of the new maze by its place in the source, since that is what the user is
    /// looking at.
    pub fn describe(&self, site: Site) -> String {
        let place = self.maze.grid.shape.place(site);
        match self.plan.rows[place.row][place.column].site() {
            Some(origin) => self.plan.model.grid().describe(origin).to_string(),
            None => place.to_string(),
        }
    }

    pub fn attempts(&self) -> Result<Vec<Attempt>, Refusal> {
        let source = self.plan.source;
        let in_dialect = Options { dialect: Some(self.dialect()), ..Options::default() };
        Ok(match self.target {
            None => {
                let mut symbols = source.settings_with(&in_dialect);
                for end in [&mut symbols.start, &mut symbols.goal] {
                    end.take_if(|end| end.place().is_some());
                }
                let mut attempts = self
                    .with_settings(Draft::Cells(own_symbols::write(self.plan, false)?), symbols);
                if source.dialect.rules().ends_are_marked {
                    let draft = Rc::new(Draft::Cells(own_symbols::write(self.plan, true)?));
                    attempts.insert(1, Attempt { draft, settings: None, is_plain: false });
                }
                attempts
            }
            Some(Target::Dialect(dialect)) => {
                self.with_settings(Draft::Whole((dialect.syntax().write)(&self.maze)), in_dialect)
            }
            Some(Target::Literal(notation)) => {
                let ones_are_walls = Options { wall: Some("1".to_owned()), ..Options::default() };
                let mut attempts = self.with_settings(
                    Draft::Whole(notation.numbers(&self.maze, self.number)),
                    ones_are_walls,
                );
                attempts.extend(self.with_settings(
                    Draft::Whole(notation.strings(&self.maze, self.number)),
                    in_dialect,
                ));
                attempts
            }
        })
    }

    /// A draft alone, then under a line that names its symbols, and then under one that places its ends too.
    fn with_settings(&self, draft: Draft, mut symbols: Options) -> Vec<Attempt> {
        let (rules, given) = (self.dialect().rules(), &self.plan.source.options);
        let was_placed =
            [given.start, given.goal].iter().flatten().any(|end| end.place().is_some());
        let is_own_dialect = self.dialect() == self.plan.source.dialect;
        // A dialect with rules of its own is meant for programs that know no others.
        let is_bound = rules.is_strict || rules.fixed_ends.is_some();
        if !is_bound || is_own_dialect {
            let level = self.maze.level().cloned().unwrap_or_default();
            symbols.has_diagonals =
                (level.has_diagonals != rules.has_scenarios).then_some(level.has_diagonals);
            symbols.tiles = level.rules;
        }
        let mut all = vec![None, Some(symbols.clone())];
        if !is_bound || (is_own_dialect && was_placed) {
            let place = |ends: &[Site]| match ends {
                &[only] => Some(End::At(self.maze.grid.place_of(only))),
                _ => None,
            };
            all.push(Some(Options {
                start: place(&self.maze.starts),
                goal: place(&self.maze.goals),
                ..symbols
            }));
        }
        let draft = Rc::new(draft);
        all.into_iter()
            .map(|settings| Attempt {
                draft: draft.clone(),
                is_plain: settings.is_none(),
                settings,
            })
            .collect()
    }

    /// Refuses what no writer would so much as try to write.
    fn check_contents(&self) -> Result<(), Refusal> {
        let (text, model, name) = (self.plan.text, self.plan.model, self.name());
        let (maze, grid) = (model.maze(), model.grid());
        let is_other = |&site: &Site| {
            model.holds_something(text, site)
                && grid.is_cell(site)
                && !maze.is_end(site)
                && maze.tile_at(site).is_none()
        };
        if let Some(site) = model.overlay.symbols.iter().find(is_other) {
            let symbol = quoted(model.layout.span(text, site).of(text).trim());
            return Err(format!("{name} cannot hold the {symbol} at {}", grid.describe(site)));
        }
        if maze.has_prices()
            && !self.dialect().rules().solution_file
            && let Some(site) =
                grid.shape.sites().find(|&site| matches!(maze.terrain(site), Terrain::Breakable(_)))
        {
            return Err(format!(
                "{name} cannot hold a wall with a cost, as at {}",
                grid.describe(site)
            ));
        }
        Ok(())
    }
}
