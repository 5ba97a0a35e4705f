//! A search that does not flood has the flood's very outcome: the route, its ties and its fork, the
//! sealed areas, what is reached, and the wall to open.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{analyse, for_all};
use crate::cancel::Interrupted;
use crate::cancel::tests::cancelled_after;
use crate::generate::{Algorithm, Order, generate};
use crate::model::{Maze, Site, Size, tile};
use crate::options::Dialect;
use crate::solve::{Outcome, Pace, Scope, Tracker, Tuning};

#[derive(Clone, Copy, Debug)]
enum Edit {
    Toggle(Index),
    CutRoute(Index),
    /// Opens the wall that the last outcome named.
    Fix,
    ShiftRow(Index),
    /// Adds a start or a goal, and with `true` removes the others.
    PlaceStart(Index, bool),
    PlaceGoal(Index, bool),
    Undo,
}

/// What happens between an edit and its answer.
#[derive(Clone, Copy, Debug)]
enum Timing {
    AtOnce,
    AfterAPause,
    PauseCancelledAfter(usize),
    CancelledAfter(usize),
    Skipped,
}

/// Small sectors, budgets from tight to ample, and either way to find the route.
pub fn tuning() -> impl Strategy<Value = Tuning> {
    (1..12_usize, select(vec![0.5, 3.0, 100.0, 100.0]), select(vec![0.0, 0.3, 1.0, 1.0])).prop_map(
        |(side, budget, most_junctions)| Tuning {
            fewest_sites: 0,
            sector_side: Some(side),
            budget,
            most_junctions,
        },
    )
}

fn maze() -> impl Strategy<Value = Maze> {
    let dialects = select(vec![Dialect::Labyrinth, Dialect::Matrix, Dialect::Lattice]);
    let algorithms =
        select(Algorithm::ALL.into_iter().chain([Algorithm::BLANK]).collect::<Vec<_>>());
    (dialects, algorithms, select(vec![0.0, 0.3, 1.0]), 2..14_usize, 2..14_usize, any::<u64>())
        .prop_map(|(dialect, algorithm, braid, rows, columns, seed)| {
            let sizes = Some(Size::new(2 * rows + 1, 2 * columns + 1).into());
            let order = Order { sizes, braid, ..Order::new(dialect, algorithm, seed) };
            let analysis = analyse(&generate(&order, &mut |_| {}).unwrap());
            analysis.mazes[0].model().unwrap().maze().clone()
        })
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        8 => any::<Index>().prop_map(Edit::Toggle),
        4 => any::<Index>().prop_map(Edit::CutRoute),
        6 => Just(Edit::Fix),
        1 => any::<Index>().prop_map(Edit::ShiftRow),
        1 => any::<(Index, bool)>().prop_map(|(at, is_alone)| Edit::PlaceStart(at, is_alone)),
        1 => any::<(Index, bool)>().prop_map(|(at, is_alone)| Edit::PlaceGoal(at, is_alone)),
        4 => Just(Edit::Undo),
    ]
}

fn timing() -> impl Strategy<Value = Timing> {
    prop_oneof![
        6 => Just(Timing::AtOnce),
        2 => Just(Timing::AfterAPause),
        1 => (0..20_usize).prop_map(Timing::PauseCancelledAfter),
        1 => (0..4_usize).prop_map(Timing::CancelledAfter),
        1 => Just(Timing::Skipped),
    ]
}

fn apply(edit: Edit, maze: &mut Maze, earlier: &Maze, last: &Outcome) {
    let sites = Vec::from_iter(maze.grid.shape.sites());
    let place = |ends: &mut Vec<Site>, site: Site, is_alone: bool| {
        ends.retain(|&end| !is_alone && end != site);
        ends.insert(ends.partition_point(|&end| end < site), site);
    };
    match edit {
        Edit::Toggle(at) => {
            maze.grid.set(*at.get(&sites), maze.grid.tile(*at.get(&sites)) ^ tile::OPEN)
        }
        Edit::CutRoute(at) => {
            last.route.iter().for_each(|route| maze.grid.set(*at.get(&route.sites), tile::WALL))
        }
        Edit::Fix => last.walls_in_the_way.iter().for_each(|&wall| maze.grid.set(wall, tile::OPEN)),
        Edit::ShiftRow(at) => maze.grid.row_mut(at.index(earlier.grid.shape.rows)).rotate_right(1),
        Edit::PlaceStart(at, is_alone) => place(&mut maze.starts, *at.get(&sites), is_alone),
        Edit::PlaceGoal(at, is_alone) => place(&mut maze.goals, *at.get(&sites), is_alone),
        Edit::Undo => *maze = earlier.clone(),
    }
    // As in a matrix, a wall that is a goal in waiting becomes one when it is opened.
    for wall in maze.latent_goals.clone().into_iter().filter(|&wall| maze.grid.is_open(wall)) {
        place(&mut maze.goals, wall, false);
    }
    for end in [maze.starts.clone(), maze.goals.clone()].concat() {
        maze.grid.set(end, tile::OPEN);
    }
    maze.latent_goals.retain(|&wall| !maze.grid.is_open(wall));
}

#[test]
fn after_any_edits_the_outcome_is_that_of_a_flood() {
    let (mut asked, mut answered) = (0, 0);
    let scope = any::<(bool, bool)>()
        .prop_map(|(unreached_goals, sealed_areas)| Scope { unreached_goals, sealed_areas });
    for_all(
        150,
        (maze(), tuning(), scope, vec((edit(), timing()), 1..200)),
        |(mut maze, tuning, scope, steps)| {
            let (mut tracker, mut earlier, mut last) =
                (Tracker::with(tuning), maze.clone(), Outcome::default());
            for (edit, timing) in steps {
                let interrupted = match timing {
                    Timing::AfterAPause => {
                        cancelled_after(usize::MAX, || tracker.catch_up([&maze]))
                    }
                    Timing::PauseCancelledAfter(checks) => {
                        cancelled_after(checks, || tracker.catch_up([&maze]))
                    }
                    _ => Ok(()),
                };
                assert_ne!(interrupted, Err(Interrupted::Panicked));
                let before = maze.clone();
                apply(edit, &mut maze, &earlier, &last);
                (earlier, last) = (before, Outcome::by_flood(&maze, scope));
                let expected = format!("{last:?}");
                assert_eq!(format!("{:?}", Outcome::of(&maze, scope)), expected);
                let checks = match timing {
                    Timing::Skipped => continue,
                    Timing::CancelledAfter(checks) => checks,
                    _ => usize::MAX,
                };
                asked += 1;
                match cancelled_after(checks, || tracker.outcome(&maze, scope, Pace::Thorough)) {
                    Ok(Some(outcome)) => {
                        answered += 1;
                        assert_eq!(format!("{outcome:?}"), expected);
                    }
                    Ok(None) | Err(Interrupted::Cancelled) => {}
                    Err(Interrupted::Panicked) => panic!("the tracker panicked"),
                }
            }
        },
    );
    assert!(2 * answered > asked, "it answered only {answered} of {asked}");
}

#[test]
fn a_large_maze_is_called_blocked_or_stale_before_the_details_are_known() {
    let room = |inner: &str, middle: &str| {
        let (edge, half) = (
            format!("*{}{}\n", &inner[..1], "*".repeat(599)),
            format!("*{inner:599}*\n").repeat(300),
        );
        format!("{edge}{half}{middle}{half}{edge}")
    };
    let (wall, floor) = (format!("{}\n", "*".repeat(601)), format!("*{:599}*\n", ""));
    let detour = format!("**{:598}*\n", "");
    for (before, after, early_message) in [
        (
            room(" ", &floor.repeat(2)),
            room(" ", &wall.repeat(2)),
            "the exit cannot be reached from the entrance",
        ),
        (
            room("+", &floor),
            room("+", &detour),
            "the drawn path is not a shortest one; update the path (604 steps) or clear it",
        ),
    ] {
        let (mut document, options) =
            (crate::ide::Document::default(), crate::options::Options::default());
        document.analyse(&before.as_str().into(), &options);
        document.prepare();
        let mut told = Vec::new();
        let whole = document.analyse_in_stages(&after.as_str().into(), &options, |early| {
            told.extend(early.findings().map(|finding| finding.message.clone()));
        });
        assert!(told.iter().any(|message| message == early_message), "{told:?}");
        assert!(whole.findings().all(|finding| finding.message != early_message));
        assert!(whole.findings().eq(crate::ide::Analysis::new(after, &options).findings()));
    }
}
