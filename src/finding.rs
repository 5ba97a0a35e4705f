//! What can be wrong with a maze, and what would mend it.

use std::collections::BTreeMap;

use crate::grid::Cell;
use crate::text::{Edit, Span};

/// How many findings of one code a maze lists.
pub const MOST_OF_A_CODE: usize = 100;

macro_rules! codes {
    ($($variant:ident $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Code { $($variant,)* }

        impl Code {
            pub const ALL: &[Code] = &[$(Self::$variant,)*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }
        }
    };
}

codes! {
    UnreachableExit "unreachable-exit",
    NoEntrance "no-entrance",
    NoExit "no-exit",
    BadSize "bad-size",
    RaggedRow "ragged-row",
    StrayCharacter "stray-character",
    BadCell "bad-cell",
    TooLarge "too-large",
    NotAMaze "not-a-maze",
    AmbiguousReading "ambiguous-reading",
    BadConfig "bad-config",
    StalePath "stale-path",
    AmbiguousPath "ambiguous-path",
    SeveralOpenings "several-openings",
    OpenBorder "open-border",
    BlankRow "blank-row",
    InvertedWalls "inverted-walls",
    SealedRegion "sealed-region",
}

impl Code {
    /// Whether an error of this code means that the maze as read is only a guess.
    fn doubts_reading(self) -> bool {
        use Code::*;
        matches!(self, BadSize | RaggedRow | StrayCharacter | BadCell | AmbiguousReading)
            || self.is_always_an_error()
    }

    /// These stand for checks that did not run, so no setting may soften them.
    pub fn is_always_an_error(self) -> bool {
        matches!(self, Self::TooLarge | Self::NotAMaze | Self::BadConfig)
    }
}

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// Worth knowing, and no fault.
    Information,
    /// The maze is solved all the same.
    Warning,
    /// The maze has no route, or cannot be read with certainty.
    Error,
}

impl Severity {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Information => "information",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

/// A user's choice of severity for some codes. `None` turns a code off.
pub type Severities = BTreeMap<Code, Option<Severity>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub code: Code,
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub related: Vec<(Span, String)>,
    /// The best first.
    pub fixes: Vec<Fix>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub title: String,
    pub change: Change,
}

/// What a fix or an action does. It becomes edits only when it is chosen, as most never are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// Rests on the text alone, so it is the one kind that a doubtful reading may offer.
    Text(Edit),
    Paint(Vec<(Cell, Paint)>),
    DrawPath,
    ClearPath,
    /// Turns the region of this cell into walls.
    Fill(Cell),
    /// Opens the fewest walls between the start and this cell.
    Connect(Cell),
    /// Opens one of these walls, the best first, where it connects to the other end.
    OpenEnd(Vec<Cell>),
    /// Puts this marker as far from the other end as a route goes.
    PlaceMarker(char),
}

/// A value to give a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Wall,
    Floor,
    Path,
    Symbol(char),
}

impl Finding {
    pub fn new(code: Code, severity: Severity, span: Span, message: impl Into<String>) -> Self {
        Self {
            code,
            severity,
            span,
            message: message.into(),
            related: Vec::new(),
            fixes: Vec::new(),
        }
    }

    pub fn error(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self::new(code, Severity::Error, span, message)
    }

    pub fn warning(code: Code, span: Span, message: impl Into<String>) -> Self {
        Self::new(code, Severity::Warning, span, message)
    }

    pub fn with_fix(mut self, title: impl Into<String>, change: Change) -> Self {
        self.fixes.push(Fix { title: title.into(), change });
        self
    }

    pub fn with_edit(self, title: impl Into<String>, span: Span, text: impl Into<String>) -> Self {
        self.with_fix(title, Change::Text(Edit::new(span, text)))
    }

    /// Drops the fixes that rest on the maze as it was read.
    pub fn keep_text_fixes(&mut self) {
        self.fixes.retain(|fix| matches!(fix.change, Change::Text(_)));
    }

    pub fn with_related(mut self, span: Span, message: impl Into<String>) -> Self {
        self.related.push((span, message.into()));
        self
    }
}

/// Collects one maze's findings, with the user's severities and the cap on each code.
#[derive(Clone, Debug)]
pub struct Findings {
    severities: Severities,
    listed: Vec<Finding>,
    counts: BTreeMap<Code, usize>,
    refuses: bool,
}

impl Findings {
    pub fn new(severities: &Severities) -> Self {
        Self {
            severities: severities.clone(),
            listed: Vec::new(),
            counts: BTreeMap::new(),
            refuses: false,
        }
    }

    pub fn push(&mut self, finding: Finding) {
        self.push_with(finding.code, finding.severity, || finding);
    }

    /// For an error that leaves nothing to solve, whatever the user's severities.
    pub fn insist(&mut self, finding: Finding) {
        self.severities.remove(&finding.code);
        self.push(finding);
    }

    /// For faults that can come by the million: past the cap, `make` is not called.
    pub fn push_with(&mut self, code: Code, severity: Severity, make: impl FnOnce() -> Finding) {
        let Some(severity) = self.severities.get(&code).copied().unwrap_or(Some(severity)) else {
            return;
        };
        let refuses = severity == Severity::Error && code.doubts_reading();
        let count = self.counts.entry(code).or_default();
        *count += 1;
        if *count <= MOST_OF_A_CODE {
            self.listed.push(Finding { severity, ..make() });
        } else if refuses && !self.refuses {
            // The reason for a refusal must be seen, even after a hundred warnings of its code.
            self.listed.remove(self.last_of(code));
            self.listed.push(Finding { severity, ..make() });
        }
        self.refuses |= refuses;
    }

    /// Whether an error makes the maze as read a guess, on which no answer or edit may rest.
    pub fn refuses(&self) -> bool {
        self.refuses
    }

    pub fn count(&self, code: Code) -> usize {
        self.counts.get(&code).copied().unwrap_or(0)
    }

    pub fn has(&self, code: Code) -> bool {
        self.count(code) > 0
    }

    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// The findings in the order of the text.
    pub fn into_list(mut self) -> Vec<Finding> {
        self.listed.sort_by_key(|finding| (finding.span, finding.code));
        for (&code, count) in self.counts.iter().filter(|(_, count)| **count > MOST_OF_A_CODE) {
            let last = self.last_of(code);
            self.listed[last].message += &format!(" ({} more like this)", count - MOST_OF_A_CODE);
        }

        self.listed
    }

    fn last_of(&self, code: Code) -> usize {
        self.listed.iter().rposition(|finding| finding.code == code).unwrap_or_default()
    }
}
