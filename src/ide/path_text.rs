//! A route as text to paste into a program or a test.

use crate::model::Place;
use crate::solve::Solution;

/// Each form with its name. A route with diagonals or jumps has no letters for its moves.
pub fn forms(solution: &Solution) -> Option<Vec<(&'static str, String)>> {
    let places = Vec::from_iter(solution.maze.grid.places_along(&solution.route()?.sites));
    let coordinates = |first: usize| {
        let pairs =
            places.iter().map(|place| format!("[{}, {}]", place.row + first, place.column + first));
        format!("[{}]", Vec::from_iter(pairs).join(", "))
    };
    let moves = |letters: [char; 4]| {
        places
            .windows(2)
            .map(|pair| Some(letters[direction(pair[0], pair[1])?]))
            .collect::<Option<String>>()
    };
    let mut forms = vec![
        ("Rows and columns from 0", coordinates(0)),
        ("Rows and columns from 1", coordinates(1)),
    ];
    forms.extend(moves(['U', 'D', 'L', 'R']).map(|moves| ("Moves as UDLR", moves)));
    forms.extend(moves(['N', 'S', 'W', 'E']).map(|moves| ("Moves as NESW", moves)));
    Some(forms)
}

/// Up, down, left or right, from 0.
fn direction(from: Place, to: Place) -> Option<usize> {
    let offset = (to.row as isize - from.row as isize, to.column as isize - from.column as isize);
    [(-1, 0), (1, 0), (0, -1), (0, 1)].iter().position(|&known| known == offset)
}
