//! Conversions and refactorings keep the maze, and the text around it.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{analyse, edited, for_all, generated, mazes, path_edits};
use crate::convert::refactorings::{self, Group};
use crate::convert::{Motion, Plan, Refusal, Target, as_piece, join_pieces};
use crate::ide::Analysis;
use crate::model::Maze;
use crate::options::{Dialect, Options};

fn convert(
    from: &Analysis,
    motions: &[Motion],
    target: Option<Target>,
) -> Result<Analysis, Refusal> {
    let mut plan = Plan::of(&from.text, &from.mazes[0])?;
    motions.iter().for_each(|&motion| plan.apply(motion));
    let mut options = Options::default();
    if let Some(Target::Literal(notation)) = target {
        options.set_file_name(notation.file_name());
    }
    Ok(Analysis::new(join_pieces(&[as_piece(&plan, target, None)?], target), &options))
}

fn maze_of(analysis: &Analysis) -> &Maze {
    analysis.mazes[0].trusted().unwrap().maze()
}

fn steps_of(analysis: &Analysis) -> Option<usize> {
    analysis.mazes[0].trusted().unwrap().solution.route().map(|route| route.steps)
}

fn walls_of(analysis: &Analysis) -> Vec<bool> {
    let grid = &maze_of(analysis).grid;
    grid.shape.sites().map(|site| grid.is_open(site)).collect()
}

fn texts() -> impl Strategy<Value = String> {
    let dialects = Vec::from_iter(Dialect::all().filter(|&dialect| dialect != Dialect::MovingAi));
    prop_oneof![
        mazes::drawn().prop_map(|case| case.text()),
        (select(dialects), any::<u64>()).prop_map(|(dialect, seed)| generated(dialect, seed)),
    ]
}

#[test]
fn there_and_back_gives_the_same_maze_and_answer() {
    let mut reached = Vec::new();
    for_all(600, (texts(), select(Vec::from_iter(Target::all()))), |(text, target)| {
        let original = analyse(&text);
        let dialect = original.mazes[0].dialect;
        let Ok(there) = convert(&original, &[], Some(target)) else { return };
        reached.push(target);
        let back = convert(&there, &[], Some(Target::Dialect(dialect)))
            .unwrap_or_else(|refusal| panic!("{refusal}:\n{text}\n{}", there.text));
        let shown = format!("{text}\n{}\n{}", there.text, back.text);
        assert_eq!(walls_of(&back), walls_of(&original), "{shown}");
        assert_eq!(maze_of(&back).starts, maze_of(&original).starts, "{shown}");
        assert_eq!(steps_of(&back), steps_of(&original), "{shown}");
        if maze_of(&there).grid.has_thin_walls() == maze_of(&original).grid.has_thin_walls() {
            assert_eq!(steps_of(&there), steps_of(&original), "{shown}");
        }
    });
    for name in
        ["labyrinth", "matrix", "grid", "lattice", "hex", "underscore", "json", "python", "c"]
    {
        assert!(reached.contains(&name.parse().unwrap()), "nothing became {name}");
    }
}

#[test]
fn four_turns_or_two_mirrors_give_the_same_maze_and_answer() {
    let motions = select(vec![vec![Motion::Turn; 4], vec![Motion::Mirror; 2]]);
    for_all(300, (texts(), motions), |(text, motions)| {
        let mut original = analyse(&text);
        let rules = original.mazes[0].dialect.rules();
        if rules.solution_file {
            return;
        }
        // Ends that a rule fixes cannot move, so such a maze turns as a grid.
        if rules.fixed_ends.is_some() {
            let Ok(grid) = convert(&original, &[], Some(Target::Dialect(Dialect::Grid))) else {
                return assert_eq!(steps_of(&original), None, "{text}");
            };
            original = grid;
        }
        let mut moved = analyse(&original.text);
        for motion in motions {
            moved = convert(&moved, &[motion], None)
                .unwrap_or_else(|refusal| panic!("{refusal}:\n{}", moved.text));
            assert_eq!(steps_of(&moved), steps_of(&original), "{text}\n{}", moved.text);
        }
        assert_eq!(maze_of(&moved), maze_of(&original), "{text}\n{}", moved.text);
    });
}

#[test]
fn a_refactoring_keeps_the_notes_and_the_other_mazes() {
    for_all(
        100,
        (mazes::drawn(), mazes::drawn(), any::<Index>(), any::<bool>()),
        |(case, other, cursor, is_drawn)| {
            let (above, below) = ("My own maze\n", format!("\nDrawn on 3 May\n\n{}", other.text()));
            let alone = analyse(&case.text());
            let maze = if is_drawn { edited(&alone.text, path_edits(&alone)) } else { case.text() };
            let document = analyse(&format!("{above}{maze}{below}"));
            let cursor = above.len() + cursor.index(maze.len() - 1);
            let cursor = (0..=cursor).rfind(|&at| document.text.is_char_boundary(at)).unwrap();
            let offers = refactorings::at(&document, cursor, &Options::default(), |_| true);
            assert!(offers.len() > 12);
            for offer in offers {
                let Ok(edit) = offer.edit else { continue };
                let new = analyse(&edited(&document.text, vec![edit]));
                let shown = format!("{}:\n{}\n{}", offer.title, document.text, new.text);
                assert!(new.text.starts_with(above) && new.text.ends_with(&below), "{shown}");
                assert_eq!(new.mazes.len(), 2, "{shown}");
                if offer.group == Group::Turn {
                    assert_eq!(steps_of(&new), steps_of(&document), "{shown}");
                }
            }
        },
    );
}
