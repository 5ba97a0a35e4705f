//! Runs what the manual shows. In a `console` block, `$ cat FILE` makes that file, and every other
//! command must print what stands under it. Each page has a folder with a copy of `examples`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::common::{Folder, ROOT};

fn pages() -> Vec<PathBuf> {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.is_file()).chain([Path::new(ROOT).join("README.md")]).collect()
}

#[test]
fn every_command_prints_what_the_manual_shows() {
    let mut commands = 0;
    for page in pages() {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), Folder::with(&[]));
        folder.shell(&format!("cp -r '{ROOT}/examples' ."));
        for block in
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap())
        {
            for step in block.split("\n$ ").skip(1) {
                let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
                match command.strip_prefix("cat ").filter(|name| !folder.path(name).exists()) {
                    Some(name) => folder.write(name, format!("{shown}\n")),
                    None => assert_eq!(
                        folder.shell(&format!("exec 2>&1; {command}")).out.trim_end(),
                        shown.trim_end(),
                        "{command} in {}",
                        page.display()
                    ),
                }
                commands += 1;
            }
        }
    }
    assert!(commands > 40);
}

#[test]
fn every_link_leads_to_a_file_and_the_readme_lists_every_page() {
    let readme = fs::read_to_string(Path::new(ROOT).join("README.md")).unwrap();
    for page in pages() {
        for target in fs::read_to_string(&page)
            .unwrap()
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
        {
            assert!(
                target.starts_with("https://") || page.with_file_name(target).exists(),
                "{target} in {}",
                page.display()
            );
        }
        let name = page.file_name().unwrap().to_str().unwrap();
        assert!(name == "README.md" || readme.contains(&format!("(docs/{name})")), "{name}");
    }
}

#[test]
fn every_code_is_explained_by_its_own_section_of_the_manual() {
    let manual = fs::read_to_string(Path::new(ROOT).join("docs/findings.md")).unwrap();
    let unknown = crate::common::maze("explain zzz", "");
    let (_, codes) = unknown.err.split_once("possible values: ").unwrap();
    let codes = Vec::from_iter(codes.split_once(']').unwrap().0.split(',').map(str::trim));
    assert_eq!((unknown.status, codes.len()), (2, manual.matches("\n## ").count()));
    for code in codes {
        let section = crate::common::maze(&format!("explain {code}"), "").out;
        assert!(section.starts_with(code) && manual.contains(&format!("## {section}")), "{code}");
    }
}
