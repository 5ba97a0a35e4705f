//! Whoever steps on ice slides on, until the next cell is blocked or they are off the ice.

use super::GroundRule;
use crate::model::Tint;

pub const RULE: GroundRule = GroundRule {
    name: "ice",
    help: "Whoever steps on one of these slides on, until blocked or off the ice",
    example: "_",
    noun: "ice",
    plural: "ice",
    effect: "Whoever steps on it slides on, until blocked or off the ice",
    tint: Tint::Ice,
    has_direction: false,
    may_leave: |_, _| true,
    is_slippery: true,
};
