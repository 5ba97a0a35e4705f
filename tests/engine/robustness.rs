//! The quick, seeded stand-ins for the fuzz targets in `tests/fuzz`.

use maze_lsp::{Dialect, Options};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::common::{for_all, mazes};

const DIALECTS: [Dialect; 7] = [
    Dialect::Labyrinth,
    Dialect::Matrix,
    Dialect::Demolition,
    Dialect::Grid,
    Dialect::Lattice,
    Dialect::Hex,
    Dialect::Underscore,
];

fn assert_findings_lie_in(text: &str) {
    let unified = text.replace("\r\n", "\n").replace('\r', "\n");
    let lengths: Vec<usize> = unified.split('\n').map(|line| line.chars().count()).collect();
    let forced = DIALECTS.map(|dialect| Options::default().with_dialect(dialect));
    for options in [Options::default(), Options::default().with_wall("1")].iter().chain(&forced) {
        for finding in maze_lsp::check(text, options) {
            let is_inside = |(line, column): (usize, usize)| column <= lengths[line - 1] + 1;
            assert!(
                finding.start <= finding.end && is_inside(finding.start) && is_inside(finding.end),
                "{finding}"
            );
        }
    }
}

#[test]
fn scraps_of_every_dialect_never_panic() {
    let scraps = "*|***|#|###| |  |\n|\n|\n\n|\r|\r\n|\t|0|1|1 0|0,1|2|3 3|10|-1|P|S|E|G|.|+|+-+|o---o|-|[|]|[[|,|é|😀|█|\u{a0}|\u{feff}|Title|99999999999999999999|18446744073709551615|```|D3|9f|_|__| _ |0,0|NES|w|wow|-1,|# maze: wall=|\u{fe0f}";
    let scraps: Vec<&str> = scraps.split('|').chain(["|", "| |"]).collect();
    for_all(6000, vec(select(scraps), 0..30), |scraps| assert_findings_lie_in(&scraps.concat()));
}

#[test]
fn damaged_mazes_never_panic() {
    let rows = prop_oneof![
        mazes::drawn().prop_map(|case| case.rows),
        mazes::problem().prop_map(|problem| problem.rows())
    ];
    for_all(
        2000,
        (rows, vec(mazes::typo("*#01 +-|S.E\n\t9é😀["), 1..8), mazes::saving()),
        |(mut rows, typos, saving)| {
            for typo in typos {
                typo.apply(&mut rows);
            }
            assert_findings_lie_in(&saving.save(&rows));
        },
    );
}

#[test]
fn a_tile_may_have_a_symbol_that_would_otherwise_be_a_blank() {
    let level = "# maze: collect=\u{fffd}\n#######\n#S\u{fffd}\u{fffd}\u{fffd}E#\n#######\n";
    assert_eq!(crate::read(level)[0].solve().map(|route| route.steps()), Ok(4));
}

#[test]
fn an_end_at_the_largest_number_is_outside_the_maze() {
    let findings =
        maze_lsp::check("D53\nD56\n\n0,0\n0,18446744073709551615\n", &Options::default());
    assert!(findings.iter().any(|finding| finding.message.contains("outside")), "{findings:?}");
}
