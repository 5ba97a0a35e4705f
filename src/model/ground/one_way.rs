//! A one-way tile is entered from any side, and left only in its direction.

use super::GroundRule;
use crate::model::Tint;

pub const RULE: GroundRule = GroundRule {
    name: "one-way",
    help: "Arrows such as '<>^v', or SYMBOL=DIRECTION: such a cell is left only in its direction; may be repeated",
    example: "<>^v",
    noun: "one-way tile",
    plural: "one-way tiles",
    effect: "The only way on is",
    tint: Tint::OneWay,
    has_direction: true,
    may_leave: |direction, heading| heading == direction,
    is_slippery: false,
};
