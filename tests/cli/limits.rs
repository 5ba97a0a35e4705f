//! Nothing here is timed: the benchmark shows the times. Anything quadratic would never end.

use crate::common::{Folder, maze};

#[test]
#[cfg(target_os = "linux")]
fn input_past_a_limit_is_refused_under_a_memory_cap() {
    let folder = Folder::with(&[
        ("size.in", "100000 100000"),
        ("total.in", &"14000 14000\n2 2\n0\n".repeat(6)),
        ("count.in", "2 2\n2 2\n9000000000000000000\n"),
    ]);
    folder.write("padded.maze", format!("{}\n{}", "#".repeat(30_000), "##\n".repeat(30_000)));
    std::fs::File::create(folder.path("huge.maze")).unwrap().set_len(300 << 20).unwrap();
    for (command, code) in [
        ("maze solve size.in", "too-large"),
        ("maze solve total.in", "too-large"),
        ("maze solve padded.maze", "too-large"),
        ("maze solve huge.maze", "too-large"),
        ("yes '* *' | maze solve", "too-large"),
        ("maze solve count.in", "bad-size"),
        ("maze new --size 100001x100001", "too-large"),
        ("maze new --count 999999999999", "too-large"),
    ] {
        let ran = folder.shell(&format!("ulimit -v 1048576; {command}"));
        assert!(ran.status == 2 && ran.err.contains(code), "{command}: {ran:?}");
    }
}

#[test]
fn extreme_shapes_below_the_limits_are_answered() {
    let strays = format!(
        "* {0}\n{1}* {0}\n",
        "*".repeat(998),
        format!("*{}*\n", "?".repeat(998)).repeat(1000)
    );
    for (text, status, mazes) in [
        ("* ".repeat(25_000_000), 2, 1),
        ("*\n".repeat(1_000_000), 1, 1),
        ("* *\n* *\n* *\n\n".repeat(100_000), 0, 100_000),
        ("#S#\n#E#\n\n".repeat(100_000), 0, 100_000),
        ("2 2 9 9 0 ".repeat(100_000), 1, 100_000),
        ("[1,0],".repeat(200_000), 1, 1),
        ("#  #\n\n".repeat(200_000), 0, 1),
        (strays, 2, 1),
    ] {
        let ran = maze("solve --format json", &text);
        assert_eq!((ran.status, ran.out.lines().count()), (status, mazes), "{}", &text[..20]);
    }
}
