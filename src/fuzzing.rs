//! Ways in to the private readers, for the targets in `tests/fuzz`. No other build has this module.

use crate::finding::Change;
use crate::ide::{Analysis, drawing, hints, hover};
use crate::options::{Dialect, Options};
use crate::solve::Tints;
use crate::text::{Span, apply_edits, apply_edits_to_bytes, decode};
use crate::verify::{Output, Puzzle, verify};

/// Reads a file with no flags.
pub fn recognition(bytes: &[u8]) {
    document(bytes, Options::default());
}

/// Reads a picture. The first byte is its width, and each later one is a pixel in one of a few colours, so that
/// the search spends its time on our reader and not on a decoder.
pub fn picture(bytes: &[u8]) {
    const COLOURS: [[u8; 3]; 8] =
        [[0; 3], [255; 3], [0; 3], [255; 3], [180; 3], [0, 160, 0], [220, 0, 0], [0, 0, 220]];
    let [shape, pixels @ ..] = bytes else { return };
    let (width, zoom) = (1 + u32::from(shape % 32), 1 + u32::from(shape / 32));
    let height = pixels.len() as u32 / width;
    let colour_at =
        |x, y| image::Rgb(COLOURS[usize::from(pixels[(y / zoom * width + x / zoom) as usize] % 8)]);
    let mut file = std::io::Cursor::new(Vec::new());
    let image = image::RgbImage::from_fn(width * zoom, height * zoom, colour_at);
    if image.write_to(&mut file, image::ImageFormat::Bmp).is_ok()
        && let Ok(text) = crate::picture::read_maze(file.get_ref())
    {
        Analysis::new(text, &Options::default());
    }
}

/// Reads a file in each dialect in turn.
pub fn dialects(bytes: &[u8]) {
    for dialect in Dialect::all() {
        document(bytes, Options { dialect: Some(dialect), ..Options::default() });
    }
}

/// Reads a file as Markdown, and as a program in each kind of language.
pub fn hosts(bytes: &[u8]) {
    for name in ["a.md", "a.py", "a.c", "a.rs", "a.json"] {
        let mut options = Options::default();
        options.set_file_name(name);
        document(bytes, options);
    }
}

/// Judges what a program printed as its answer to `puzzle`.
pub fn answer(puzzle: &str, answer: &str) {
    judge(Analysis::new(puzzle.to_owned(), &Options::default()), &Options::default(), answer);
}

fn judge(analysis: Analysis, options: &Options, answer: &str) {
    let mut puzzle = Puzzle::new(&analysis.text, options);
    analysis.mazes.into_iter().for_each(|maze| puzzle.add(maze));
    let output = Output::new(answer);
    verify(&puzzle, &output).span.of(&output.text);
}

/// Reads a file, and then works out everything that an analysis can give.
fn document(bytes: &[u8], options: Options) {
    const MOST_CELLS: u64 = 10_000;
    let text = decode(bytes).into_owned();
    // A few digits can ask for a search of seconds, which would starve the fuzzer.
    let sizes = crate::read(&text, &options).into_iter().flatten().filter_map(|maze| maze.size());
    if sizes.map(|(rows, columns)| (rows * columns) as u64).sum::<u64>() > MOST_CELLS {
        return;
    }
    let analysis = Analysis::new(text, &options);
    let (text, whole) = (&analysis.text, Span::new(0, analysis.text.len()));
    for maze in &analysis.mazes {
        let fixes =
            maze.findings.iter().take(8).flat_map(|finding| &finding.fixes).map(|fix| &fix.change);
        for change in fixes.chain([&Change::DrawPath, &Change::ClearPath]) {
            apply_edits(text, whole, maze.edits(text, change));
        }
        maze.write_answer(text, &mut std::io::sink()).unwrap();
        hints::within(text, maze, whole, true);
        maze.stats();
        if let Some(model) = maze.model() {
            let tints = Tints { solution: &model.solution, shows_route: true };
            model.layout.visit_tints(text, whole, &tints, &mut |start, tints| {
                assert!(!text[start..start + tints.len()].contains(['\n', '\r']))
            });
        }
    }
    for (offset, _) in text.char_indices().step_by(7) {
        hover::at(&analysis, offset, true);
    }
    for finding in analysis.findings() {
        finding.span.of(text);
    }
    apply_edits(text, whole, drawing::toggle_walls(&analysis, &[whole]).edits);
    if !analysis.mazes.is_empty() && analysis.mazes.iter().all(|maze| !maze.is_invalid) {
        let solved = apply_edits_to_bytes(
            bytes,
            text,
            &Vec::from_iter(analysis.mazes.iter().flat_map(|maze| maze.path_edits(text))),
        );
        judge(analysis, &options, &decode(&solved));
    }
}

/// Parses a `maze.toml`.
pub fn config(text: &str) {
    if let Err(finding) = crate::config::Config::parse(text) {
        finding.span.of(text);
    }
}

/// Reads a stream of protocol messages, and the same bytes as one body.
pub fn transport(bytes: &[u8]) {
    let framed = [format!("Content-Length: {}\r\n\r\n", bytes.len()).as_bytes(), bytes].concat();
    assert_eq!(crate::server::filter_stream(framed.as_slice()).count(), 1);
    crate::server::filter_stream(bytes).count();
}
