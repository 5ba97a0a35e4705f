//! Judges another program's answer, in two steps. [`find`] reads what the output states, among its prompts,
//! echoes and chatter. [`judge`] checks those statements against each maze.
//!
//! Any best answer is right, so no route is ever compared with ours, only its length.

mod find;
mod judge;
mod puzzle;

pub use find::Output;
pub use puzzle::Puzzle;

use crate::model::Place;
use crate::text::{Span, counted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The output holds a best answer, and states nothing against it.
    Correct,
    /// It states an answer that is wrong in this way, however it is read.
    Wrong(Mistake),
    /// Anything else.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The route crosses a wall or a locked door, or leaves the maze.
    Wall,
    Gap,
    /// There is a shorter or a cheaper route.
    Detour,
    /// It says that there is no route, and there is one.
    GivesUp,
    /// It says that there is a route, and there is none.
    ClaimsARoute,
    /// A distance or a cost that it states is not that of a best route.
    Figure,
}

/// The verdict on one maze, or on a whole output.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    pub message: String,
    /// The place in the output, unless it is correct.
    pub span: Span,
    /// The ways to read its coordinates under which it is correct.
    pub conventions: Conventions,
    /// The cells of the route that it gave, where that is at fault.
    pub route: Vec<Place>,
}

/// One way to write a cell as two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention {
    pub is_column_first: bool,
    /// The number of the first row and column: 0 or 1.
    pub origin: usize,
}

/// A set of conventions, with a bit for each of [`Convention::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conventions(u8);

/// The forms that an answer may take, as a message names them.
pub const LOOKED_FOR: &str =
    "the maze with a path drawn in it, a list of cells, a list of moves, or \"no path\"";

/// A verdict for each maze of the puzzle, or for each scenario of a `.scen`.
pub fn verify_each(puzzle: &Puzzle, output: &Output) -> Vec<Judgement> {
    let mut all = Vec::new();
    judge::each(puzzle, output, &mut |judgement| all.push(judgement));
    all
}

/// One verdict on the whole output: that of its first wrong answer, or else of its first unreadable one.
pub fn verify(puzzle: &Puzzle, output: &Output) -> Judgement {
    let (mut count, mut worst) = (0, None::<(usize, Judgement)>);
    let gravity = |judgement: &Judgement| match judgement.verdict {
        Verdict::Correct => 0,
        Verdict::Unreadable => 1,
        Verdict::Wrong(_) => 2,
    };
    judge::each(puzzle, output, &mut |judgement| {
        count += 1;
        if worst.as_ref().is_none_or(|(_, worst)| gravity(&judgement) > gravity(worst)) {
            worst = Some((count, judgement));
        }
    });
    let Some((number, mut judgement)) = worst else {
        return Judgement::unreadable(Span::default(), "the file has no scenario");
    };
    let noun = if judge::has_scenarios(puzzle, output) { "scenario" } else { "maze" };
    if judgement.verdict == Verdict::Correct {
        let praise = format!("{PRAISE} to {}", counted(count, noun));
        judgement.message =
            if count == 1 { judgement.message.replacen(PRAISE, &praise, 1) } else { praise };
    } else if count > 1 {
        judgement.message = format!("{noun} {number}: {}", judgement.message);
    }
    judgement
}

/// Whether the text has a stack trace, or a message with which a program is stopped.
pub fn has_crashed(printed: &str) -> bool {
    find::phrases::crash_in(printed).is_some()
}

/// How the message of a correct answer begins.
const PRAISE: &str = "a best answer";

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong(_) => "wrong",
            Self::Unreadable => "unreadable",
        }
    }
}

impl Judgement {
    fn new(verdict: Verdict, span: Span, message: impl Into<String>) -> Self {
        Self {
            verdict,
            message: message.into(),
            span,
            conventions: Conventions::ALL,
            route: Vec::new(),
        }
    }

    fn correct() -> Self {
        Self::new(Verdict::Correct, Span::default(), PRAISE)
    }

    fn wrong(mistake: Mistake, span: Span, proof: impl Into<String>) -> Self {
        Self::new(Verdict::Wrong(mistake), span, proof)
    }

    fn unreadable(span: Span, message: impl Into<String>) -> Self {
        Self::new(Verdict::Unreadable, span, message)
    }

    pub fn is_correct(&self) -> bool {
        self.verdict == Verdict::Correct
    }
}

impl Convention {
    /// The commonest first.
    pub const ALL: [Self; 4] = [
        Self { is_column_first: false, origin: 0 },
        Self { is_column_first: false, origin: 1 },
        Self { is_column_first: true, origin: 0 },
        Self { is_column_first: true, origin: 1 },
    ];
}

impl std::fmt::Display for Convention {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(
            f,
            "{} from {}",
            if self.is_column_first { "x and y" } else { "rows and columns" },
            self.origin
        )
    }
}

impl Conventions {
    pub const ALL: Self = Self(0b1111);

    pub fn those(test: impl Fn(Convention) -> bool) -> Self {
        let bits =
            Convention::ALL.into_iter().enumerate().map(|(bit, one)| u8::from(test(one)) << bit);
        Self(bits.sum())
    }

    pub fn iter(self) -> impl Iterator<Item = Convention> {
        Convention::ALL
            .into_iter()
            .enumerate()
            .filter(move |(bit, _)| self.0 >> bit & 1 != 0)
            .map(|(_, one)| one)
    }

    pub fn contains(self, convention: Convention) -> bool {
        self.iter().any(|one| one == convention)
    }

    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
