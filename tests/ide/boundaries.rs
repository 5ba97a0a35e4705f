//! What the architecture page promises of the engine's sources.

use ignore::Walk;

#[test]
fn the_engine_touches_no_file_thread_clock_or_wire_format() {
    let shells = ["cli", "server", "system", "main.rs"];
    let outside = ["fs::", "thread::", "time::", "env::", "process::", "RandomState", "system::"];
    let wire = ["clap", "tower_lsp", "tokio", "serde"];
    let source = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = 0;
    for entry in Walk::new(&source).map(Result::unwrap).filter(|entry| entry.path().is_file()) {
        let name = entry.path().strip_prefix(&source).unwrap();
        if shells.iter().any(|shell| name.starts_with(shell)) {
            continue;
        }
        let code = std::fs::read_to_string(entry.path()).unwrap();
        // `maze.toml` is parsed with serde.
        let banned = outside.iter().chain(wire.iter().filter(|_| !name.starts_with("config")));
        for word in banned {
            assert!(!code.contains(word), "{} uses {word}", name.display());
        }
        files += 1;
    }
    assert!(files > 50);
}
