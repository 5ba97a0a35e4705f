//! The kinds of finding, and how much each matters.

use std::collections::BTreeMap;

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
    SealedRegion "sealed-region",
    PathSymbolTaken "path-symbol-taken",
    AssumedReading "assumed-reading",
    WallMismatch "wall-mismatch",
    UnreachableItem "unreachable-item",
    MissingKey "missing-key",
    LonePortal "lone-portal",
    NoItem "no-item",
    StaleTitle "stale-title",
    CanGetStuck "can-get-stuck",
}

impl Code {
    /// Whether an error of this code means that the maze as read is only a guess.
    pub(super) fn doubts_reading(self) -> bool {
        use Code::*;
        matches!(
            self,
            BadSize | RaggedRow | StrayCharacter | BadCell | WallMismatch | AmbiguousReading
        ) || self.is_always_an_error()
    }

    /// Whether no setting may lower this code's severity. Such a finding means that the other
    /// checks did not run.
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
