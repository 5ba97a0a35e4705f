//! Ground is floor that changes how a player moves on from it, such as ice or a one-way tile.
//!
//! Each kind is a module with a [`GroundRule`], and one entry in [`GROUND_RULES`]. The flags, the settings, the
//! searches, the messages and the pictures all follow from that table.

mod ice;
mod one_way;

use super::{Direction, Tint};

pub const GROUND_RULES: &[GroundRule] = &[one_way::RULE, ice::RULE];

/// All that sets one kind of ground apart.
pub struct GroundRule {
    /// The name of its flag, its setting and its key in `maze.toml`.
    pub name: &'static str,
    /// What `--help` says of the flag.
    pub help: &'static str,
    /// A value that a user might give it.
    pub example: &'static str,
    /// What a message calls one such tile, and all of them.
    pub noun: &'static str,
    pub plural: &'static str,
    /// What a hover says that it does. The tile's direction, if it has one, completes the sentence.
    pub effect: &'static str,
    pub tint: Tint,
    /// Whether each of its symbols points in a direction, as an arrow does.
    pub has_direction: bool,
    /// Whether a tile with this direction may be left with this heading. A diagonal move has no heading.
    pub may_leave: fn(direction: Option<Direction>, heading: Option<Direction>) -> bool,
    /// Whoever steps on it goes on in a straight line.
    pub is_slippery: bool,
}

/// The ground that one symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ground {
    /// An index into [`GROUND_RULES`].
    rule: usize,
    pub direction: Option<Direction>,
}

impl Ground {
    /// The one that sorts first, as the lower end of a range.
    pub const LEAST: Self = Self { rule: 0, direction: None };

    /// The ground with this name, as yet without a direction.
    pub fn named(name: &str) -> Option<Self> {
        let rule = GROUND_RULES.iter().position(|rule| rule.name == name)?;
        Some(Self { rule, direction: None })
    }

    pub fn pointing(self, direction: Direction) -> Self {
        Self { direction: Some(direction), ..self }
    }

    pub fn rule(self) -> &'static GroundRule {
        &GROUND_RULES[self.rule]
    }
}
