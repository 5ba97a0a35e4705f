use std::io::BufReader;

use crate::common::{BLOCKED, DEMOLITION, Folder, SMALL, SMALL_SOLVED, maze};

fn pixels_of(folder: &Folder) -> (Vec<u8>, png::OutputInfo) {
    let mut decoder =
        png::Decoder::new(BufReader::new(std::fs::File::open(folder.path("a.png")).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    (pixels, frame)
}

/// The middle of each 10-pixel cell of a PNG, by its lightness: `#` for black to a space for white.
fn in_greyscale(folder: &Folder, flags: &str) -> Vec<String> {
    assert_eq!(folder.maze(&format!("render a.maze -o a.png --cell-size 10 {flags}")).status, 0);
    let (pixels, frame) = pixels_of(folder);
    let tone = |pixel: &[u8]| match (3 * u32::from(pixel[0])
        + 6 * u32::from(pixel[1])
        + u32::from(pixel[2]))
        / 10
    {
        0 => '#',
        1..150 => '+',
        150..255 => '.',
        _ => ' ',
    };
    let rows =
        pixels.chunks(frame.line_size).skip(14).step_by(10).take(frame.height as usize / 10 - 2);
    rows.map(|row| {
        row.chunks(3).skip(16).step_by(10).take(frame.width as usize / 10 - 2).map(tone).collect()
    })
    .collect()
}

#[test]
fn a_png_reads_in_greyscale() {
    let folder = Folder::with(&[("a.maze", SMALL)]);
    assert_eq!(in_greyscale(&folder, "")[1..4], ["#+++  # #", "#+##### #", "#+++++  #"]);
    assert_eq!(in_greyscale(&folder, "--no-path")[1..4], ["#     # #", "# ##### #", "#       #"]);
    assert_eq!(in_greyscale(&folder, "--heat-map")[1..4], ["#+++..#.#", "#+#####.#", "#+++++..#"]);
}

#[test]
fn text_draws_any_maze_and_several_are_numbered() {
    let folder = Folder::with(&[
        ("a.maze", &format!("{SMALL}\n{BLOCKED}\n1 1 0\n0 1 1\n")),
        ("a.in", DEMOLITION),
    ]);
    assert_eq!(folder.maze("render a.maze -o out.TXT").status, 0);
    assert_eq!(
        ["out-1.TXT", "out-2.TXT", "out-3.TXT"].map(|name| folder.read(name)),
        [SMALL_SOLVED, BLOCKED, "++*\n*++\n"]
    );
    folder.maze("render a.in -o out.txt --no-path");
    assert_eq!(folder.read("out.txt"), "S #  \n  #  \n  * E\n");
    folder.maze("render a.in -o out.txt");
    assert_eq!(folder.read("out.txt"), "++#  \n ++++\n  * +\n");
}

#[test]
fn an_svg_keeps_its_title_as_text_and_stays_small() {
    let large = maze("new --size 1001x1001 --seed 1", "").out;
    let folder = Folder::with(&[
        ("a.maze", &format!("Tom & <script>\u{1}Jerry\n{large}")),
        ("a.in", DEMOLITION),
    ]);
    folder.maze("render a.maze -o a.svg");
    let svg = folder.read("a.svg");
    assert!(
        svg.contains(">Tom &amp; &lt;script&gt;␁Jerry</text>")
            && !svg.contains("<script")
            && svg.len() < 3_000_000
    );
    folder.maze("render a.in -o a.svg");
    assert!([">7<", ">4<", ">S<", ">E<"].iter().all(|label| folder.read("a.svg").contains(label)));
}

#[test]
fn what_cannot_be_drawn_is_refused_with_the_reason() {
    let folder = Folder::with(&[("a.txt", SMALL), ("ragged.maze", "* ***\n*  *\n*** *\n")]);
    for (arguments, reason) in [
        ("a.txt -o a.png --cell-size 4000000000", "a cell size of 2437 would fit"),
        ("a.txt -o a.gif", ".svg, .png, .txt or .pdf"),
        ("a.txt -o a.txt", "the maze's own file"),
        ("ragged.maze -o a.png", "ragged-row"),
    ] {
        let ran = folder.maze(&format!("render {arguments}"));
        assert!(ran.status == 2 && ran.err.contains(reason), "{ran:?}");
    }
    assert!(!folder.path("a.png").exists() && folder.read("a.txt") == SMALL);
}

#[test]
fn a_missing_folder_is_one_error_for_all_pictures() {
    let folder = Folder::with(&[("a.maze", &maze("new --count 12", "").out)]);
    let ran = folder.maze("render a.maze -o missing/a.svg");
    assert_eq!((ran.status, ran.err.lines().count()), (2, 1), "{ran:?}");
}

#[test]
fn no_attribute_of_a_large_svg_is_too_long_for_an_xml_reader() {
    let folder = Folder::with(&[("a.maze", &maze("new --size 1501x1501 --seed 1", "").out)]);
    folder.maze("render a.maze -o a.svg");
    let svg = folder.read("a.svg");
    assert!(svg.len() > 3_000_000 && svg.lines().all(|line| line.len() < 1_100_000));
}

#[test]
fn thin_walls_take_less_than_half_the_ink() {
    let folder = Folder::with(&[("a.maze", &maze("new --seed 1", "").out)]);
    let ink = |flags: &str| {
        assert_eq!(
            folder.maze(&format!("render a.maze -o a.png --cell-size 20 {flags}")).status,
            0
        );
        let (pixels, _) = pixels_of(&folder);
        pixels.chunks(3).filter(|pixel| pixel == &[0, 0, 0]).count()
    };
    assert!((1..ink("") / 2).contains(&ink("--thin")));
}

#[test]
fn a_guessed_reading_is_not_drawn_in_silence() {
    let folder = Folder::with(&[("a.maze", include_str!("../fixtures/symbols-letters.maze"))]);
    let ran = folder.maze("render a.maze -o a.svg");
    assert!(ran.status == 0 && ran.err.contains("assumed-reading"), "{ran:?}");
}
