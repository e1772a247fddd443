//! The shape of the source that docs/architecture.md describes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A file of src/, without its comments and its tests.
struct Source {
    /// Its module's path, such as `["puzzle", "keys", "rules"]`.
    module: Vec<String>,
    code: String,
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut sources = Vec::new();
    let mut pending: Vec<PathBuf> = vec![root.clone()];
    while let Some(path) = pending.pop() {
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        }
        if path.is_dir() {
            pending.extend(
                fs::read_dir(path)
                    .unwrap()
                    .map(|entry| entry.unwrap().path()),
            );
            continue;
        }
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let parts = name.iter().map(|part| part.to_string_lossy().into_owned());
        let text = fs::read_to_string(&path).unwrap();
        let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = product
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        sources.push(Source {
            module: parts.filter(|part| part != "mod").collect(),
            code: lines.collect::<Vec<_>>().join("\n"),
        });
    }
    sources
}

impl Source {
    /// The whole paths that it writes from `crate::` or `super::`.
    fn paths(&self) -> Vec<Vec<String>> {
        let mut written = Vec::new();
        for (at, _) in self
            .code
            .match_indices("crate::")
            .chain(self.code.match_indices("super::"))
        {
            let before = &self.code[..at];
            if before.ends_with([':', '$']) || before.ends_with("pub(in ") {
                continue;
            }
            let is_in_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
            let after = self.code[at..].trim_start_matches(is_in_path);
            let path = &self.code[at..self.code.len() - after.len()];
            match after
                .strip_prefix('{')
                .and_then(|list| list.split_once('}'))
            {
                Some((list, _)) if path.ends_with("::") => {
                    let names = list
                        .split(',')
                        .filter_map(|item| item.split_whitespace().next());
                    written.extend(names.map(|name| format!("{path}{name}")));
                }
                _ => written.push(path.to_owned()),
            }
        }
        let resolve = |written: &String| {
            let mut path = self.module.clone();
            for part in written.split("::") {
                match part {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    _ => path.push(part.to_owned()),
                }
            }
            path
        };
        written.iter().map(resolve).collect()
    }

    /// The text of its string literals, but for those in which a programmer is the reader.
    fn literals(&self) -> Vec<String> {
        let code = self
            .code
            .replace("'\"'", "")
            .replace("\\\\", "")
            .replace("\\\"", "");
        let pieces: Vec<&str> = code.split('"').collect();
        let for_programmers = ["expect(", "unreachable!(", "panic!("];
        let is_for_users = |before: &str| {
            let statement = before.rsplit([';', '{']).next().unwrap_or(before);
            !statement.contains("assert")
                && !for_programmers
                    .iter()
                    .any(|call| before.trim_end().ends_with(call))
        };
        let pairs = pieces.chunks_exact(2).filter(|pair| is_for_users(pair[0]));
        pairs.map(|pair| pair[1].to_owned()).collect()
    }
}

#[test]
fn a_module_imports_only_those_above_it_in_lib_rs() {
    let sources = sources();
    let lib = sources
        .iter()
        .find(|source| source.module == ["lib"])
        .unwrap();
    let declarations = lib.code.lines().filter_map(|line| line.split_once("mod "));
    let order: Vec<&str> = declarations
        .map(|(_, name)| name.trim_end_matches(';'))
        .collect();
    let rank = |name: &str| order.iter().position(|&other| other == name);
    for source in sources
        .iter()
        .filter(|source| rank(&source.module[0]).is_some())
    {
        for path in source.paths() {
            let is_above = rank(&path[0]).is_some() && rank(&path[0]) <= rank(&source.module[0]);
            assert!(is_above, "{:?} uses {path:?}", source.module);
        }
    }
}

#[test]
fn the_files_of_a_folder_import_each_other_in_no_circle() {
    let sources = sources();
    let modules: BTreeSet<&[String]> = sources.iter().map(|source| &source.module[..]).collect();
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for source in &sources {
        for path in source.paths() {
            // Where the two paths part, one sibling imports another.
            let shared = path
                .iter()
                .zip(&source.module)
                .take_while(|(a, b)| a == b)
                .count();
            if shared == 0 || shared == source.module.len() {
                continue;
            }
            let from = source.module[..=shared].join("::");
            match path
                .get(..=shared)
                .filter(|sibling| modules.contains(sibling))
            {
                Some(sibling) => drop(imports.entry(from).or_default().insert(sibling.join("::"))),
                // What a file takes from its folder's own mod.rs could hide a circle.
                None => assert!(
                    SHARED_BY_THEIR_FOLDER.contains(&path[..shared].join("::").as_str()),
                    "{from} uses {path:?}"
                ),
            }
        }
    }
    // A draft knows its puzzle, whose record builds drafts and lists the judges that make them.
    imports.remove("puzzle::spec");

    // Take away whatever imports nothing that is left. Only circles can remain.
    loop {
        let left: BTreeSet<String> = imports.keys().cloned().collect();
        imports.retain(|_, used| !used.is_disjoint(&left));
        if imports.len() == left.len() {
            break;
        }
    }
    assert!(imports.is_empty(), "{imports:#?}");
}

/// The mod.rs of these defines what everything in its folder is about.
const SHARED_BY_THEIR_FOLDER: [&str; 3] = ["grid", "messages", "puzzle"];

/// These reach the command line only inside another error, or not at all.
const ERRORS_THAT_END_NO_COMMAND: [&str; 6] = [
    "AnswerError",
    "Objection",
    "OpenError",
    "ProgramError",
    "Reason",
    "TraceError",
];

/// The command line has lost an error's type, and gets its Korean only by asking for it by name.
#[test]
fn the_command_line_knows_every_type_of_error() {
    let sources = sources();
    let words = |code: &str| -> Vec<String> {
        let words = code.split(|c: char| !c.is_alphanumeric());
        words.map(str::to_owned).collect()
    };
    let known: Vec<String> = sources
        .iter()
        .filter(|it| it.module == ["cli", "errors"] || it.module == ["flags", "misuse"])
        .flat_map(|source| words(&source.code))
        .collect();
    let mut unknown = Vec::new();
    for source in &sources {
        for declaration in source.code.split("thiserror::Error").skip(1) {
            let mut words = words(declaration).into_iter();
            words.find(|word| word == "enum" || word == "struct");
            unknown.extend(words.next().filter(|name| !known.contains(name)));
        }
    }
    unknown.sort();
    assert_eq!(unknown, ERRORS_THAT_END_NO_COMMAND);
}

#[test]
fn every_phrase_that_users_read_is_in_messages() {
    let is_word =
        |word: &&str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let mut phrases = Vec::new();
    for source in sources()
        .iter()
        .filter(|source| source.module[0] != "messages")
        // These look for the phrases of other programs.
        .filter(|source| {
            !["program::alarm", "program::digest"].contains(&&*source.module.join("::"))
        })
    {
        for literal in source.literals() {
            let words: Vec<&str> = literal.split(' ').collect();
            // The first line of a Moving AI map is for programs to read.
            if literal != "type octile" && words.windows(2).any(|pair| pair.iter().all(is_word)) {
                phrases.push((source.module.join("::"), literal));
            }
        }
    }
    assert!(phrases.is_empty(), "{phrases:#?}");
}
