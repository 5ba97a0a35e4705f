//! Makes the mazes of an order one by one. It carves until a maze fits the order and is new to the set.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::algorithms::{self, Algorithm};
use super::dice::Dice;
use super::rooms::Rooms;
use super::template::Template;
use super::{GenerateError, Grade, Order, shaped};
use crate::model::{Grid, Mask, Maze, Movement, Size};
use crate::solve::{Difficulty, best_route};

/// How many cells to generate in vain before giving up on an order. It counts work and not
/// time, so that the result does not depend on the machine.
const CELLS_TO_TRY: u64 = 20_000_000;
const FEWEST_TRIES: u64 = 3;
const MOST_TRIES: u64 = 20_000;

/// One maze of a set.
pub struct Made {
    pub size: Size,
    /// Its steps or its cost. It is 0 where the order does not ask for it.
    pub grade: u64,
    pub text: String,
}

pub struct Maker<'a> {
    order: &'a Order,
    dice: Dice,
    /// A fingerprint of the text of each maze so far.
    fingerprints: HashSet<u64>,
    /// The size of each maze so far.
    sizes: Vec<Size>,
    /// The rooms of the maze in hand, where it has an outline.
    mask: Option<Mask>,
}

impl<'a> Maker<'a> {
    pub fn new(order: &'a Order) -> Self {
        Self {
            order,
            dice: Dice::new(order.seed),
            fingerprints: HashSet::new(),
            sizes: Vec::new(),
            mask: None,
        }
    }

    /// The next maze of the set. `canvas` is the size of the walled grid that it is cut from.
    pub fn next(
        &mut self,
        size: Size,
        canvas: Size,
        listener: &mut dyn FnMut(f64),
    ) -> Result<Made, GenerateError> {
        self.mask = self.order.outline.as_ref().map(|outline| outline.rooms(size)).transpose()?;
        let contenders = self.order.hardest_of;
        let mut contender = |maker: &mut Self, index: usize| {
            let mut listener = |share: f64| listener((index as f64 + share) / contenders as f64);
            maker.fitting(size, canvas, &mut listener)
        };
        let (maze, mut hardest) = contender(self, 0)?;
        if contenders > 1 {
            let mut record = self.hardness(&maze)?;
            for index in 1..contenders {
                let (maze, made) = contender(self, index)?;
                let hardness = self.hardness(&maze)?;
                if hardness > record {
                    (record, hardest) = (hardness, made);
                }
            }
        }
        if self.order.count.is_some() && self.order.algorithm != Algorithm::BLANK {
            self.fingerprints.insert(fingerprint(&hardest.text));
            self.sizes.push(size);
        }
        Ok(hardest)
    }

    /// All mazes of one size that have no loop are equally difficult, so the wrong turns decide among them.
    fn hardness(&self, maze: &Maze) -> Result<Option<(u64, usize)>, GenerateError> {
        if maze.movement != Movement::Walk {
            return Err(GenerateError::NoDifficulty(self.order.dialect));
        }
        let difficulty = best_route(maze).map(|route| Difficulty::of(maze, &route));
        Ok(difficulty.map(|difficulty| (difficulty.steps, difficulty.wrong_turns)))
    }

    /// Carves until a maze has the case and the grade that were ordered, and is not in the set yet.
    fn fitting(
        &mut self,
        size: Size,
        canvas: Size,
        listener: &mut dyn FnMut(f64),
    ) -> Result<(Maze, Made), GenerateError> {
        let order = self.order;
        let is_graded = order.count.is_some() || order.range != Order::ANY_GRADE;
        let (tries, mut misses, mut has_repeated) = (most_tries(order, canvas), Vec::new(), false);
        for _ in 0..tries {
            let mut maze = self.carve(size, canvas, listener);
            if order.case.is_some_and(|case| !case.plant(&mut maze, &mut self.dice)) {
                continue;
            }
            let route = if is_graded { best_route(&maze) } else { None };
            let grade = route.map_or(0, |route| match order.grade {
                Grade::Steps => route.steps as u64,
                Grade::Cost => route.cost.unwrap_or(0),
            });
            if !order.range.contains(&grade) {
                misses.push(grade);
                continue;
            }
            let text = (order.dialect.syntax().write)(&maze);
            if self.fingerprints.is_empty() || !self.fingerprints.contains(&fingerprint(&text)) {
                return Ok((maze, Made { size, grade, text }));
            }
            has_repeated = true;
        }
        if has_repeated {
            let found = self.sizes.iter().filter(|&&other| other == size).count();
            return Err(GenerateError::TooFewDifferent { found, size, tries });
        }
        Err(nearest_miss(order, size, tries, misses))
    }

    fn carve(&mut self, size: Size, canvas: Size, listener: &mut dyn FnMut(f64)) -> Maze {
        let Self { order, dice, mask, .. } = self;
        let canvas = mask.as_ref().map_or(canvas, |mask| Grid::sites_for_thin_walls(mask.size));
        let mut rooms = Rooms::new(canvas, mask.as_ref());
        order.algorithm.carve(&mut rooms, dice, listener);
        algorithms::braid(&mut rooms, order.braid, dice);
        match mask.as_ref() {
            Some(mask) => shaped::furnish(rooms.grid, mask),
            None => (Template::of(order.dialect).furnish)(rooms.grid, size, dice),
        }
    }
}

fn fingerprint(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    hasher.finish()
}

/// A range that no maze could meet gets just enough tries to say what is usual.
fn most_tries(order: &Order, canvas: Size) -> u64 {
    let is_hopeless = order.grade == Grade::Steps && *order.range.start() > canvas.cells();
    let cells = if is_hopeless { CELLS_TO_TRY / 500 } else { CELLS_TO_TRY };
    (cells / canvas.cells()).clamp(FEWEST_TRIES, MOST_TRIES)
}

/// `misses` are the grades of the mazes that were out of range.
fn nearest_miss(order: &Order, size: Size, tries: u64, misses: Vec<u64>) -> GenerateError {
    let distance =
        |grade: &u64| grade.abs_diff(*order.range.start()).min(grade.abs_diff(*order.range.end()));
    let nearest = misses.into_iter().min_by_key(distance);
    match (nearest, order.case, order.grade) {
        (None, Some(case), _) => GenerateError::CaseNotFound(case, size, tries),
        (_, _, Grade::Steps) => {
            GenerateError::StepsOutOfRange { tries, nearest: nearest.unwrap_or(0) }
        }
        (_, _, Grade::Cost) => {
            GenerateError::CostOutOfRange { tries, nearest: nearest.unwrap_or(0) }
        }
    }
}
