//! A maze that is written as a literal of a program, with all that the program says of it.

use std::sync::Arc;

use crate::model::Place;
use crate::text::Span;

#[derive(Clone, Debug, Default)]
pub struct Literal {
    pub form: Form,
    /// Some row mixes kinds of cell, holds a comment, or is one cell repeated.
    pub is_irregular: bool,
    /// Some row is written like `"#" * 7`. Its cells have no text of their own, so none can be edited.
    pub has_repeated_rows: bool,
    /// A row whose cells are known only when the program runs.
    pub unevaluated: Option<Span>,
    /// The name of the variable that holds the maze, or else the literal's first token.
    pub head: Span,
    pub naming: Naming,
    /// Where a settings comment can be inserted: the start of the nearest line above which a
    /// comment is valid code.
    pub comment_line: usize,
    /// What such a comment begins with, where the language has comments and is known.
    pub comment_mark: Option<&'static str>,
    /// Each pair of ends that the program gives it, the likeliest first.
    pub ends: Vec<StatedEnds>,
    /// An end that the program names, and whose value is known only when it runs.
    pub unknown_end: Option<Span>,
    pub symbols: Arc<[StatedSymbol]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// Lists of numbers, or of names such as `true`. Some cells may be in quotes.
    Numbers,
    /// Lists of characters in quotes.
    Characters,
    /// Text in which a backslash is a cell like any other.
    #[default]
    RawText,
    /// Text in which a backslash begins an escape.
    Text,
}

/// What the name of a literal says of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Naming {
    /// Such as `maze`.
    Maze,
    /// Such as `grid`, `level` or `map`, which other things are called too.
    Grid,
    #[default]
    Neutral,
    /// Such as `directions`, `visited` or `font`.
    Table,
}

/// What a symbol or a name stands for. The two ends come first, so that each can index a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    Start,
    Goal,
    Wall,
    Floor,
}

/// A symbol whose meaning the program gives, as in `# 1 = wall`.
#[derive(Clone, Copy, Debug)]
pub struct StatedSymbol {
    pub symbol: char,
    pub meaning: Meaning,
    pub span: Span,
    /// The meaning was inferred from how the program tests a cell, since no comment or constant
    /// states it.
    pub is_from_a_test: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedEnds {
    /// The start and the goal.
    pub ends: [Option<StatedEnd>; 2],
    pub order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedEnd {
    pub place: Place,
    /// The variable or the argument that gives it.
    pub span: Span,
    /// The spans of its row and its column, where each is a plain number that is used for nothing
    /// else. A refactoring may then rewrite them.
    pub digits: Option<[Span; 2]>,
}

/// How sure it is which number of a pair is the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The numbers have names, such as `row` or `x`.
    Named,
    /// The row comes first, unless only the other order lands on floor.
    Usual,
    /// The program writes `maze[y][x]`, so the column may well come first.
    Doubtful,
}

impl StatedEnds {
    pub fn places(self) -> [Option<Place>; 2] {
        self.ends.map(|end| end.map(|end| end.place))
    }

    /// The same numbers with the column first, if their order is not named.
    pub fn swapped(self) -> Option<Self> {
        let swap = |end: StatedEnd| StatedEnd {
            place: Place { row: end.place.column, column: end.place.row },
            digits: end.digits.map(|[row, column]| [column, row]),
            ..end
        };
        if self.order == Order::Named {
            return None;
        }
        Some(Self { ends: self.ends.map(|end| end.map(swap)), ..self })
    }
}

impl Literal {
    pub fn is_computed(&self) -> bool {
        self.has_repeated_rows || self.unevaluated.is_some()
    }

    /// The pieces of code that give the start and the goal in use, for those that the program
    /// gives.
    pub fn sources_of(&self, places: [Option<Place>; 2]) -> [Option<StatedEnd>; 2] {
        let mut best = [None; 2];
        for stated in self.ends.iter().flat_map(|&ends| [Some(ends), ends.swapped()]).flatten() {
            let found =
                [0, 1].map(|side| stated.ends[side].filter(|end| Some(end.place) == places[side]));
            if found.iter().flatten().count() > best.iter().flatten().count() {
                best = found;
            }
        }
        best
    }

    pub fn symbols_for(&self, meaning: Meaning) -> impl Iterator<Item = &StatedSymbol> {
        self.symbols.iter().filter(move |stated| stated.meaning == meaning)
    }

    /// The same literal in another text, where `moved` says what has become of each span.
    pub(super) fn moved(&self, moved: &impl Fn(Span) -> Span) -> Self {
        let move_end = |end: StatedEnd| StatedEnd {
            span: moved(end.span),
            digits: end.digits.map(|digits| digits.map(moved)),
            ..end
        };
        let move_ends = |stated: &StatedEnds| StatedEnds {
            ends: stated.ends.map(|end| end.map(move_end)),
            ..*stated
        };
        let move_symbol =
            |stated: &StatedSymbol| StatedSymbol { span: moved(stated.span), ..*stated };
        Self {
            unevaluated: self.unevaluated.map(moved),
            head: moved(self.head),
            comment_line: moved(Span::empty(self.comment_line)).start(),
            ends: self.ends.iter().map(move_ends).collect(),
            unknown_end: self.unknown_end.map(moved),
            symbols: self.symbols.iter().map(move_symbol).collect(),
            ..*self
        }
    }
}
