//! The command line in Korean, and what stays the same in both languages.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use gridscope::internal::{BUILTIN_MAPS, FORMATS, PUZZLES};

use crate::session::is_hangul;
use crate::shell::{Folder, Ran, command_names, finish};

/// Keys, code and commands, which Korean programmers write in Latin letters too.
const BORROWED: &str = "gridscope space enter esc tab shift home end pgup pgdn backspace delete \
    push pop seen next best bit broken digit solve trace edit gen check export learn list help \
    completions dark light none left right entries bash elvish fish powershell zsh \
    fedcba";

/// Every word in lower case must be a name, a flag, a file or one of [`BORROWED`].
#[track_caller]
pub fn assert_korean(text: &str) {
    let mut names: BTreeSet<&str> = BORROWED.split_whitespace().collect();
    names.extend(BUILTIN_MAPS.iter().map(|map| map.name));
    names.extend(FORMATS.iter().map(|format| format.name));
    for spec in PUZZLES {
        names.insert(spec.name);
        names.extend(spec.algorithms().iter().map(|algorithm| algorithm.name));
        names.extend(spec.generators.iter().map(|style| style.name));
    }
    let is_in_a_word = |c: char| c.is_ascii_alphanumeric() || "-./…".contains(c);
    let is_english = |word: &&str| {
        word.len() > 2
            && word.starts_with(|c: char| c.is_ascii_lowercase())
            && word.bytes().all(|byte| byte.is_ascii_lowercase())
            && !word.as_bytes().is_sorted()
            && !names.iter().any(|name| name.contains(word))
    };
    let words = text.split(|c| !is_in_a_word(c));
    let words = words.map(|word| word.trim_end_matches('.'));
    let english: Vec<&str> = words.filter(is_english).collect();
    assert!(
        english.is_empty() && text.contains(is_hangul),
        "{english:?} in:\n{text}"
    );
}

fn under(folder: &Folder, settings: &[(&str, &str)], words: &str) -> Ran {
    finish(folder.command(words).envs(settings.iter().copied()))
}

#[test]
fn the_flag_decides_and_else_the_first_locale_that_is_set() {
    let korean = "ko_KR.UTF-8";
    for (settings, words, is_korean) in [
        (&[][..], "list", false),
        (&[], "list --lang ko", true),
        (&[], "--lang=ko list", true),
        (&[("LANG", korean)], "list", true),
        (&[("LANG", korean)], "--lang en list", false),
        (&[("LANG", korean), ("LC_ALL", "")], "list", true),
        (&[("LANG", korean), ("LC_MESSAGES", "C")], "list", false),
        (&[("LC_MESSAGES", "C"), ("LC_ALL", korean)], "list", true),
    ] {
        let out = under(&Folder::new(), settings, words).ok();
        assert_eq!(out.contains(is_hangul), is_korean, "{settings:?} {words}");
    }
    Folder::new().run("list --lang fr").refused("en, ko");
}

#[test]
fn every_help_and_the_list_are_korean_or_english_throughout() {
    let folder = Folder::new();
    // The command `help` takes no flag.
    let commands = command_names().into_iter().filter(|name| name != "help");
    for command in commands.chain([String::new()]) {
        assert_korean(&folder.run(&format!("--lang ko {command} --help")).ok());
        let english = folder.run(&format!("{command} --help")).ok();
        assert!(english.is_ascii() && !english.contains('\0'), "{english}");
    }
    assert_korean(&folder.run("list --lang ko").ok());
    assert!(folder.run("completions zsh --lang ko").ok().is_ascii());
}

#[test]
fn every_kind_of_error_is_korean() {
    let folder = Folder::new();
    folder.write("bad.txt", "2 2\n0.\n1?\n");
    folder.write("bad.log", "@push 9 9\n");
    folder.write("good.log", "@push 1 1\n@pop 1 1\n");
    for words in [
        "solve --x1",
        "solve --from",
        "solve --from x1",
        "solve --order x1",
        "solve --left x1",
        "solve --format x1",
        "solve --max-memory 0",
        "solve --order UDLR --order UDLR",
        "detour --theme x1",
        "detour --play=3",
        "help x1",
        "--ascii solve x1",
        "gen x1",
        "gen keys --size x1",
        "gen keys --size 1x1",
        "gen keys --style x1",
        "gen keys --seed x1",
        "export detour",
        "export detour -o x1",
        "export detour -o x1/a.txt",
        "export detour -o a.txt --layer x1",
        "export detour -o a.txt --vs x1",
        "export detour -o a.txt --vs bad.log",
        "export detour -o a.txt --vs x1.py",
        "solve x1",
        "solve .",
        "learn x1",
        "learn bad.txt",
        "solve bad.txt",
        "solve detour --left 1",
        "solve detour --algorithm good.log",
        "solve one-bomb --order UDLR",
        "check 1194 x1.py",
        "check 1194 -- ./x1",
        "check 1194 x1.py --map bad.txt",
        "check 1194 bad.txt --save bad.txt",
        "detour",
    ] {
        let ran = folder.run(&format!("--lang ko {words}"));
        assert_eq!(ran.status, 2, "{words}");
        assert_korean(&ran.err);
    }
    let large = folder.run("gen keys --size 2000x2000").ok();
    let stopped = folder.pipe("trace --lang ko --max-memory 1", large);
    assert_korean(&stopped.err);
}

#[test]
fn what_scripts_read_is_the_same() {
    let folder = Folder::new();
    let both = |words: &str| ["en", "ko"].map(|code| folder.run(&format!("--lang {code} {words}")));
    for words in [
        "solve dead-end --algorithm forget-keys",
        "trace short-cut",
        "trace corner",
        "gen 1194",
        "check 1194 --json -- false",
        "check 16918 --json -- cat",
    ] {
        let [english, korean] = both(words);
        assert!(!english.out.is_empty(), "{words}");
        assert_eq!((english.status, english.out), (korean.status, korean.out));
    }
    folder.write("bad.txt", "2 2\n0.\n1?\n");
    for ran in both("solve bad.txt") {
        assert!(ran.err.starts_with("bad.txt:3:2: ") && ran.err.ends_with("\n1?\n ^\n"));
    }
}

#[cfg(unix)]
#[test]
fn the_report_of_check_is_korean() {
    use crate::programs::{can_build, source};

    let folder = Folder::new();
    let grids = folder.run("--lang ko check 16918 -- echo O").out;
    assert!(
        grids.starts_with("틀렸습니다") && grids.contains("정답   출력   차이(x)"),
        "{grids}"
    );
    assert!(
        folder
            .run("--lang ko check 1194 -- false")
            .out
            .contains("(종료 코드 1)")
    );
    if can_build("keys.py") {
        folder.write("keys.py", source("keys.py", "65 == 0", "65 != 1"));
        let report = folder.run("--lang ko check 1194 keys.py").out;
        // What is indented is quoted from the map or the source.
        let sentences: Vec<&str> = report.lines().filter(|it| !it.starts_with(' ')).collect();
        assert!(
            report.contains("반례") && report.contains("번째 줄에서"),
            "{report}"
        );
        assert_korean(&sentences.join("\n"));
    }
}

#[test]
fn an_export_is_in_the_language() {
    let folder = Folder::new();
    folder.run("export detour --at end --lang ko -o a.txt").ok();
    assert_korean(&folder.read("a.txt"));
    let picture = |code| {
        folder
            .run(&format!("export detour --lang {code} -o {code}.png"))
            .ok();
        fs::read(folder.path(&format!("{code}.png"))).unwrap()
    };
    assert!(picture("en") != picture("ko"));
}

#[test]
fn no_sentence_is_passed_off_as_the_same_in_korean() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/messages");
    let mut checked = 0;
    for file in fs::read_dir(folder).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for (at, _) in source.match_indices("=> same;") {
            let declaration = source[..at].rsplit(";\n").next().unwrap();
            let text = declaration.split('"').nth(1).unwrap_or_default();
            // A name in angle brackets stands for a file, in the place of an error.
            let words: Vec<&str> = text.split(' ').filter(|_| !text.starts_with('<')).collect();
            let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_lowercase);
            assert!(
                !words.windows(2).any(|pair| pair.iter().all(is_word)),
                "{declaration}"
            );
            checked += 1;
        }
    }
    assert!(checked > 30);
}
