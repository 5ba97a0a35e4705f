//! Fields with no wall round them, as path-finding exercises have them.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{analyse, for_all};
use crate::model::Size;
use crate::options::Dialect;

#[test]
fn a_field_is_read_whole_whatever_barriers_cross_it() {
    let size = (3..16_usize, prop_oneof![4..20_usize, 60..80_usize]);
    let barriers = vec((any::<Index>(), any::<Option<Index>>()), 1..4);
    let drawing =
        (select(vec!['#', 'X', '*', '█']), select(vec!['.', '_']), select(vec!["", " ", ","]));
    let title = select(vec!["", "Map\n", "Map\n=====\n", "# Level 1\n\n"]);
    let field = (
        size,
        barriers,
        vec(any::<Index>(), 0..12),
        any::<[Index; 2]>(),
        drawing,
        title,
        select(vec!["\n", "\n", "\n\n"]),
    );
    for_all(
        1000,
        field,
        |((rows, columns), barriers, rocks, ends, (wall, floor, separator), title, line_end)| {
            let mut cells = vec![floor; rows * columns];
            for rock in rocks {
                *rock.get_mut(&mut cells) = wall;
            }
            for (row, gap) in barriers {
                let barrier = &mut cells[row.index(rows) * columns..][..columns];
                barrier.fill(wall);
                if let Some(gap) = gap {
                    *gap.get_mut(barrier) = floor;
                }
            }
            let mut open = Vec::from_iter((0..cells.len()).filter(|&at| cells[at] == floor));
            if open.len() < columns {
                return;
            }
            let [start, goal] = ends.map(|end| open.remove(end.index(open.len())));
            (cells[start], cells[goal]) = ('S', 'E');
            let row = |row: &[char]| {
                Vec::from_iter(row.iter().map(char::to_string)).join(separator) + line_end
            };
            let text = format!("{title}{}", String::from_iter(cells.chunks(columns).map(row)));

            let neighbours = |&at: &usize| {
                let beside = [at.wrapping_sub(1), at + 1]
                    .into_iter()
                    .filter(move |next| next / columns == at / columns);
                beside
                    .chain([at.wrapping_sub(columns), at + columns])
                    .filter(|&next| cells.get(next).is_some_and(|&cell| cell != wall))
            };
            let steps = pathfinding::prelude::bfs(&start, neighbours, |&at| at == goal)
                .map(|route| route.len() - 1);
            let analysis = analyse(&text);
            let answers = analysis
                .mazes
                .iter()
                .map(|maze| (maze.size(), maze.trusted().map(|model| model.solution.steps())));
            assert_eq!(
                Vec::from_iter(answers),
                [(Some(Size::new(rows, columns)), Some(steps))],
                "in\n{text}"
            );
        },
    );
}

#[test]
fn a_rule_of_dots_beside_a_walled_maze_makes_no_field() {
    let analysis = analyse(".......\n#######\n#S   E#\n#######\n.......\n");
    assert_eq!(
        Vec::from_iter(analysis.mazes.iter().map(|maze| maze.size())),
        [Some(Size::new(3, 7))]
    );
}

#[test]
fn an_empty_room_of_bits_is_no_hex_maze_for_its_markers() {
    let inside = "1000000001\n".repeat(2);
    let analysis = analyse(&format!("1111111111\n{inside}10A0000B01\n{inside}1111111111\n"));
    let maze = &analysis.mazes[0];
    assert_eq!((maze.dialect, maze.trusted().unwrap().solution.steps()), (Dialect::Grid, Some(5)));
}

#[test]
fn a_few_ones_among_zeros_are_never_taken_for_the_floor() {
    let text = "00000\n00000\n0E000\n00000\n01S10\n00000\n";
    let analysis = analyse(text);
    assert_eq!(analysis.mazes[0].verdict(), "Is 0 or 1 the wall?");
    let titles =
        Vec::from_iter(analysis.mazes[0].choices(text).iter().map(|choice| choice.title()));
    assert!(titles.contains(&"wall 1, S → E: 3 steps".to_owned()), "{titles:?}");
}
