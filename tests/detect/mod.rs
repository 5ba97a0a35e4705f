//! Unit tests of each step of detection, on that step's own input.

use super::evidence::{ENOUGH, Evidence, Score};
use super::numbers::stream::Stream;
use super::{
    Likeness, Profile, Region, Spacing, candidates, containers, decide, numbers, rows, words,
};
use crate::dialect::MARKS;
use crate::model::{Place, Size};
use crate::options::{Dialect, Host, Language, Options};
use crate::text::{self, Skim, Span};

/// Every line is a row, so that no earlier step has a say.
fn profile(text: &str) -> Profile<'_> {
    Profile::new(text, Region::of_rows(text::lines(text).collect()))
}

fn rows_of<'t>(text: &'t str, region: &Region) -> Vec<&'t str> {
    region.rows.iter().map(|row| row.of(text)).collect()
}

mod of_containers {
    use super::*;

    #[test]
    fn a_program_gives_its_literals_and_no_plain_text() {
        let text = "# '###'\nm = ['#S#',\n     '#E#']\nart = \"\"\"\n#.#\n#.#\n\"\"\"\n";
        let found = containers::find(text, &Skim::of(text), Host::Code(Language::HashComments), "");
        assert_eq!(rows_of(text, &found.regions[0]), ["#S#", "#E#"]);
        assert_eq!(
            Vec::from_iter(found.stretches.iter().map(|one| one.span.of(text))),
            ["\n#.#\n#.#\n"]
        );
    }

    #[test]
    fn markdown_loses_its_quotation_marks_and_keeps_its_offsets() {
        let text = "> ```maze wall=1\n> 101\n> ```\n";
        let found = containers::find(text, &Skim::of(text), Host::Markdown, "");
        assert_eq!(found.plain_text, "  ```           \n  101\n  ```\n");
        assert_eq!(found.maze_fences[0].1.of(text), " wall=1");
    }

    #[test]
    fn a_map_header_gives_the_rows_even_with_a_typo() {
        let text = "type octle\nheight 2\nwidth 3\nmap\n...\nTTT\n";
        let found = containers::find(text, &Skim::of(text), Host::Plain, "");
        assert_eq!(rows_of(text, &found.regions[0]), ["...", "TTT"]);
        assert_eq!(found.regions[0].stated_sizes[0].size, Size::new(2, 3));
    }
}

mod of_words {
    use super::*;

    #[test]
    fn titles_have_words_and_rows_of_letters_have_none() {
        for line in ["Level 1", "# seed 42", "v1.0", "Этаж 2"] {
            assert!(words::has_words(line, ""), "{line}");
        }
        for line in ["#abc@ABC#", "wwsoooww", "DEAD", "wall,path,path,wall", "xSEx"] {
            assert!(!words::has_words(line, ""), "{line}");
        }
    }
}

mod of_numbers {
    use super::*;

    #[test]
    fn a_size_is_not_among_the_pairs() {
        let size = Size::new(5, 7);
        assert_eq!(numbers::pairs(&[5, 7, 2, 0, 0, 5], size), [[2, 0], [0, 5]]);
        assert_eq!(numbers::pairs(&[2, 0, 0, 5], size), [[2, 0], [0, 5]]);
        assert!(numbers::pairs(&[5, 7, 1], size).is_empty());
    }

    #[test]
    fn pairs_are_placed_in_each_way_that_lies_inside() {
        let ways = numbers::as_places([[1, 1], [3, 7]], Size::new(3, 7));
        assert_eq!(ways, [[Place { row: 0, column: 0 }, Place { row: 2, column: 6 }]]);
    }

    #[test]
    fn a_stream_is_problems_unless_it_is_rows_or_a_heading() {
        let holds_problems = |text: &str| {
            Stream::from(text, text::first_line(text))
                .is_some_and(|stream| stream.holds_problems(text, true, &Options::default()))
        };
        assert!(holds_problems("2 4\n1 4\n1\n1 2 9\n"));
        assert!(holds_problems("2 4 1 4 1 1 2 9\n"));
        assert!(!holds_problems("1 1 1 1 0\n1 1 1 1 0\n"));
        assert!(!holds_problems("3 5\n1 1\n2\n#####\n#S E#\n#####\n"));
    }
}

mod of_rows {
    use super::*;

    fn regions(text: &str) -> Vec<Region> {
        let (mut regions, _) =
            rows::find(text, &Skim::of(text), Span::new(0, text.len()), "", &Options::default());
        regions.retain(|region| region.rows.len() > 1);
        regions
    }

    #[test]
    fn a_title_a_size_and_a_note_are_no_rows() {
        let text = "# seed 4\n3 8\n  ## #####\n  #      #\n  ##### ##\n  --------\n";
        let [region] = &regions(text)[..] else { panic!() };
        assert_eq!(rows_of(text, region), ["## #####", "#      #", "##### ##"]);
        assert_eq!((region.title.unwrap().of(text), &region.numbers[..]), ("seed 4", &[3, 8][..]));
    }

    #[test]
    fn words_beside_the_rows_are_cut_off_and_point_at_cells() {
        let text = "     #####\nIN->     #\n     #     <-OUT\n     #####\n";
        let [region] = &regions(text)[..] else { panic!() };
        assert_eq!(rows_of(text, region), ["#####", "    #", "#    ", "#####"]);
        assert_eq!(
            region.labelled_ends,
            [Some(region.rows[1].start()), Some(region.rows[2].end() - 1)]
        );
    }

    #[test]
    fn a_blank_line_parts_closed_mazes_and_strays_in_an_open_one() {
        assert_eq!(regions("* ***\n*   *\n*** *\n\n* ***\n*   *\n*** *\n").len(), 2);
        let [region] = &regions("* ***\n*   *\n\n*   *\n*** *\n")[..] else { panic!() };
        assert_eq!((region.rows.len(), region.blanks.len()), (4, 1));
    }
}

mod of_cells {
    use super::*;

    #[test]
    fn each_spacing_is_found_and_gives_three_cells() {
        for (text, spacing) in [
            ("###\n#.#\n###", Spacing::Packed),
            ("1, 0, 1\n0, 0, 1", Spacing::Separated),
            ("# # #\n#   #\n# # #", Spacing::Alternate),
            ("-1,10,-1\n10,10,-1", Spacing::Words),
            ("######\n##S ##\n######", Spacing::Doubled),
            ("'#','#','#'\n'#',' ','#'", Spacing::Quoted),
        ] {
            assert_eq!((profile(text).spacing, profile(text).size.columns), (spacing, 3), "{text}");
        }
    }
}

mod of_the_profile {
    use super::*;

    #[test]
    fn a_lone_symbol_is_found_in_any_row_of_a_large_maze() {
        for row in 0..60 {
            let mut rows = vec!["#..#....#..#"; 60];
            rows[row] = "#..#..S.#..#";
            assert_eq!(profile(&rows.join("\n")).lone, [('S', Place { row, column: 6 })]);
        }
    }

    #[test]
    fn the_border_runs_clockwise_and_areas_do_not_meet_at_corners() {
        assert_eq!(String::from_iter(profile("abc\nh.d\ngfe").border()), "abcdefgh");
        let areas = profile("..#\n##.\n...").areas(|symbol| symbol == '.');
        assert_eq!(Vec::from_iter(areas.iter().map(Vec::len)), [4, 2]);
    }
}

mod of_evidence {
    use super::*;

    #[test]
    fn each_piece_counts_once_and_is_named_in_the_log() {
        let score = Score::of(Evidence::UsualWall)
            .with(Evidence::UsualWall, true)
            .with(Evidence::Ring, false);
        assert_eq!((score.total, format!("{score:?}")), (ENOUGH, "{UsualWall: 4}".to_owned()));
    }
}

mod of_candidates {
    use super::*;

    #[test]
    fn each_dialect_is_known_by_its_marks() {
        for (text, dialect) in [
            ("* ***\n*   *\n*** *", Dialect::Labyrinth),
            ("*****\n     \n*****", Dialect::Grid),
            ("110\n011", Dialect::Matrix),
            ("+-+-+\n|S G|\n+-+-+", Dialect::Lattice),
            ("-----\n|S  |\n|-- |\n|G  |\n-----", Dialect::Lattice),
            (" _ _\n|S  |\n|_ G|", Dialect::Underscore),
            ("D53\nD56", Dialect::Hex),
            ("11111\n1PCE1\n11111", Dialect::SoLong),
            ("#######\n#a@.Ab#\n#######", Dialect::Keys),
        ] {
            assert_eq!(
                candidates::all(&profile(text), &Options::default(), &MARKS)[0].reading.dialect,
                dialect,
                "{text}"
            );
        }
    }

    #[test]
    fn a_ring_outranks_a_usual_wall() {
        let best =
            candidates::all(&profile("ooooo\no@##o\noo#%o\nooooo"), &Options::default(), &MARKS)
                .remove(0);
        assert_eq!((&best.reading.wall[..], &best.reading.floor[..]), ("o", "#"));
        assert!(best.for_the_wall.has(Evidence::Ring) && best.for_the_ends.has(Evidence::LonePair));
    }
}

mod of_the_decision {
    use super::*;

    #[test]
    fn what_the_evidence_leaves_open_is_asked() {
        for (text, question) in [
            ("001\n101\n000", Some("Is 0 or 1 the wall?")),
            ("11111\n00001\n11111\n10000\n11111", Some("Is 0 or 1 the wall?")),
            ("10111\n10001\n11101\n10001\n10111", None),
            ("111\n001\n111", None),
            ("#####\n#GGP#\n#####", Some("Where are the ends?")),
        ] {
            let decision = decide(&profile(text), &Options::default(), &MARKS).unwrap();
            assert_eq!(
                (
                    decision.question.as_ref().map(|question| &question.sentence[..]),
                    decision.likeness
                ),
                (question, Likeness::Maze),
                "{text}"
            );
        }
    }

    #[test]
    fn tables_and_staggered_rows_are_no_mazes() {
        for text in ["+---+---+\n| a | 2 |\n+---+---+", "# # # #\n # S . #\n# . E #\n # # # #"] {
            assert!(decide(&profile(text), &Options::default(), &MARKS).is_none(), "{text}");
        }
    }
}
