//! `maze render` to a PDF.

use crate::common::{Folder, SMALL, SMALL_SOLVED, maze};

/// The drawing commands of each page.
fn pages(text: &str, flags: &str) -> Vec<String> {
    let folder = Folder::with(&[("set.maze", text)]);
    let ran = folder.maze(&format!("render set.maze -o set.pdf {flags}"));
    assert_eq!(ran.status, 0, "{ran:?}");
    let file = std::fs::read(folder.path("set.pdf")).unwrap();
    let inflate =
        |at: usize| miniz_oxide::inflate::decompress_to_vec_zlib(&file[at + 8..]).unwrap();
    let streams = memchr::memmem::find_iter(&file, b"\nstream\n").map(inflate);
    let texts = streams.map(|page| String::from_utf8_lossy(&page).into_owned());
    texts.filter(|stream| stream.contains("ActualText")).collect()
}

#[test]
fn a_set_is_numbered_across_its_pages_and_the_key_comes_last() {
    let set = maze("new --count 5 --seed 1", "").out;
    let (puzzles, all) = (pages(&set, "--per-page 2"), pages(&set, "--per-page 2 --answers"));
    assert_eq!((puzzles.len(), all.len()), (3, 6));
    assert!(puzzles[1].contains("Maze 3") && puzzles[1].contains("Maze 4"));
    assert!(all.starts_with(&puzzles) && all[3].contains("steps"));
}

#[test]
fn a_puzzle_shows_neither_a_drawn_path_nor_the_steps_in_its_title() {
    let plain = pages(&format!("The cellar\n{SMALL}"), "");
    assert!(plain[0].contains("The cellar"));
    assert_eq!(pages(&format!("The cellar (10 steps)\n{SMALL_SOLVED}"), ""), plain);
    assert_eq!(pages(&format!("The cellar\n{SMALL}"), "--answers --heat-map")[0], plain[0]);
}

#[test]
fn a_flag_that_the_format_would_ignore_is_refused() {
    let folder = Folder::with(&[("a.maze", SMALL)]);
    for flags in ["-o a.svg --answers", "-o a.pdf --heat-map", "-o a.pdf --cell-size 9"] {
        assert_eq!(folder.maze(&format!("render a.maze {flags}")).status, 2, "{flags}");
    }
    assert!(!folder.path("a.svg").exists() && !folder.path("a.pdf").exists());
}

/// The lines of text on a page, each with the points at which its first and its last glyph begin.
fn lines_of(page: &str) -> Vec<(String, f32, f32)> {
    let line = |span: &str| {
        let text = match span.strip_prefix("<FEFF") {
            Some(hex) => {
                let units = hex.as_bytes()[..hex.find('>').unwrap()].chunks(4);
                let unit =
                    |digits| u16::from_str_radix(str::from_utf8(digits).unwrap(), 16).unwrap();
                String::from_utf16(&Vec::from_iter(units.map(unit))).unwrap()
            }
            None => span[1..span.find(")\n").unwrap()].to_owned(),
        };
        let placings = span.lines().filter(|line| line.ends_with(" Tm"));
        let lefts =
            Vec::from_iter(placings.map(|line| line.split(' ').nth(4).unwrap().parse().unwrap()));
        (text, lefts[0], lefts[lefts.len() - 1])
    };
    page.split("/ActualText ").skip(1).map(line).collect()
}

#[test]
fn titles_are_printed_whole_in_latin_greek_and_cyrillic_letters() {
    for title in ["The 39 steps", "Łódź: the long route", "Ο λαβύρινθος", "Лабіринт (легкий)"]
    {
        let lines = lines_of(&pages(&format!("{title}\n{SMALL}"), "")[0]);
        assert_eq!(lines[1].0, format!("1. {title}"));
    }
}

#[test]
fn a_long_caption_ends_before_its_neighbour_begins() {
    let titled = format!("{}\n{SMALL}\n", "WWW Щщ wide words ".repeat(4).trim());
    let lines = lines_of(&pages(&titled.repeat(12), "--per-page 12")[0]);
    let captions = Vec::from_iter(lines.iter().filter(|(text, ..)| text.contains("WWW")));
    assert!(captions[0].0.ends_with('…') && captions[0].2 + 7.0 < captions[1].1, "{captions:?}");
}

#[test]
fn a_missing_glyph_is_named_and_a_given_font_is_used() {
    let folder =
        Folder::with(&[("a.maze", &format!("The star ★ maze\n{SMALL}")), ("bad.ttf", "no")]);
    for output in ["a.pdf", "a.png"] {
        let ran = folder.maze(&format!("render a.maze -o {output}"));
        assert!(ran.err.contains("the font lacks '★' (U+2605)"), "{ran:?}");
        let ran = folder.maze(&format!("render a.maze -o {output} --font bad.ttf"));
        assert!(ran.status == 2 && ran.err.contains("cannot use the font bad.ttf"), "{ran:?}");
    }
    std::fs::write(folder.path("bold.ttf"), notosans::BOLD_TTF).unwrap();
    let picture = |flags: &str| {
        assert_eq!(folder.maze(&format!("render a.maze -o a.png {flags}")).status, 0);
        std::fs::read(folder.path("a.png")).unwrap()
    };
    assert_ne!(picture(""), picture("--font bold.ttf"));
    // The whole font is 200 KB.
    assert!(std::fs::metadata(folder.path("a.pdf")).unwrap().len() < 10_000);
}

#[test]
fn an_error_in_a_worksheet_names_its_maze() {
    let folder = Folder::with(&[("a.maze", &format!("{SMALL}\nThe cellar\n* ***\n*  *\n*** *\n"))]);
    let ran = folder.maze("render a.maze -o a.pdf");
    assert!(ran.status == 2 && ran.err.contains("maze 2, 'The cellar', has errors"), "{ran:?}");
}
