//! What the architecture page promises of the engine's sources.

use std::path::{Path, PathBuf};

use ignore::Walk;

#[test]
fn the_engine_touches_no_file_thread_clock_or_wire_format() {
    let shells = ["cli", "server", "system", "main.rs"];
    let outside = ["fs::", "thread::", "time::", "env::", "process::", "RandomState", "system::"];
    let wire = ["clap", "tower_lsp", "tokio", "serde"];
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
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

/// Each part of `src/` may import those before it that are listed with it, and no other. So there is no circle.
const PARTS: [(&str, &str); 24] = [
    ("cancel", ""),
    ("limits", ""),
    ("sync", ""),
    ("text", ""),
    ("model", "text"),
    ("finding", "model text"),
    ("options", "finding model text"),
    ("detect", "cancel finding model options text"),
    ("dialect", "cancel detect finding limits model options text"),
    ("solve", "cancel model"),
    ("lint", "detect dialect finding model options solve text"),
    ("font", "text"),
    ("picture", "cancel limits model"),
    ("render", "cancel font model solve text"),
    ("generate", "cancel dialect font limits model options solve text"),
    ("config", "finding model options text"),
    ("ide", "detect dialect finding limits lint model options render solve text"),
    ("convert", "cancel finding generate ide limits lint model options solve text"),
    ("verify", "detect dialect finding ide lint model options solve text"),
    ("trial", "convert detect finding generate ide model options text verify"),
    ("system", "config detect dialect finding font ide limits options render sync text trial"),
    ("api", "dialect finding ide model options solve text"),
    (
        "server",
        "cancel config convert detect dialect finding font generate ide limits model options picture render solve sync system text",
    ),
    (
        "cli",
        "api config convert detect dialect finding font generate ide model options picture render server solve system text trial verify",
    ),
];

/// The steps of `detect/` in order. Each may import those before it.
const STEPS: &str = "evidence symbols literal region words numbers cells program containers rows profile candidates likeness decide choices";

/// Each source file of a module, with the names that follow any of `prefixes` in it.
fn imports(module: &str, prefixes: impl Fn(&Path) -> Vec<&'static str>) -> Vec<(PathBuf, String)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module);
    let root = if path.is_dir() { path } else { path.with_extension("rs") };
    let mut found = Vec::new();
    for entry in Walk::new(&root).map(Result::unwrap).filter(|entry| entry.path().is_file()) {
        let code = std::fs::read_to_string(entry.path()).unwrap();
        for rest in prefixes(entry.path()).into_iter().flat_map(|prefix| code.split(prefix).skip(1))
        {
            let name = rest
                .split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
                .next()
                .unwrap();
            found.push((entry.path().to_owned(), name.to_owned()));
        }
    }
    found
}

#[test]
fn each_part_imports_only_the_parts_that_the_table_allows() {
    for (index, (part, allowed)) in PARTS.into_iter().enumerate() {
        let allowed = Vec::from_iter(allowed.split_whitespace());
        assert!(
            allowed.iter().all(|name| PARTS[..index].iter().any(|(earlier, _)| earlier == name)),
            "{part}"
        );
        for (file, name) in imports(part, |_| vec!["crate::"]) {
            assert!(name == part || allowed.contains(&&*name), "{} imports {name}", file.display());
        }
    }
    let source = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap();
    for path in source.map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        assert!(
            ["lib", "main", "fuzzing"].contains(&name)
                || PARTS.iter().any(|(part, _)| *part == name),
            "{name}"
        );
    }
}

#[test]
fn no_step_of_detection_imports_a_later_one() {
    let steps = Vec::from_iter(STEPS.split(' '));
    for (index, step) in steps.iter().enumerate() {
        let is_the_steps_own_file =
            |file: &Path| file.ends_with("mod.rs") || file.parent().unwrap().ends_with("detect");
        let prefixes = |file: &Path| {
            if is_the_steps_own_file(file) {
                vec!["crate::detect::", "super::"]
            } else {
                vec!["crate::detect::"]
            }
        };
        for (file, name) in imports(&format!("detect/{step}"), prefixes) {
            assert!(
                name.is_empty() || steps[..=index].contains(&&*name),
                "{} imports {name}",
                file.display()
            );
        }
    }
}

#[test]
fn the_plain_walk_knows_nothing_of_the_incremental_solver() {
    for module in ["solve/walk", "solve/sectors", "solve/flood"] {
        let imported = imports(module, |_| vec!["super::", "crate::solve::"]);
        assert!(
            !imported.is_empty() && imported.iter().all(|(_, name)| name != "incremental"),
            "{module}"
        );
    }
}
