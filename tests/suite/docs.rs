//! The commands and the figures that the README and docs/ show.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use gridscope::internal::BUILTIN_MAPS;

use crate::programs::can_build;
use crate::pty::{BINARY, Terminal};
use crate::shell::{Folder, finish};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<(PathBuf, String)> {
    let docs = ["docs", "docs/ko"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(Path::new(ROOT).join(folder)).unwrap())
        .map(|entry| entry.unwrap().path());
    let paths = docs
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .chain(["README.md", "README.ko.md"].map(|name| Path::new(ROOT).join(name)));
    paths
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn blocks(language: &str) -> Vec<String> {
    let of_page = |page: &str| -> Vec<String> {
        let fenced = page.split("```").skip(1).step_by(2);
        fenced
            .filter_map(|block| Some(block.strip_prefix(language)?.strip_prefix('\n')?.to_owned()))
            .collect()
    };
    pages().iter().flat_map(|(_, page)| of_page(page)).collect()
}

/// A script that runs the line with `gridscope` on the PATH.
fn script(line: &str) -> String {
    format!(
        "PATH=\"{}:$PATH\"; {line}",
        Path::new(BINARY).parent().unwrap().display()
    )
}

/// A folder with the files that the pages speak of.
fn readers_folder() -> Folder {
    let folder = Folder::new();
    folder.write("map.txt", "1 4\na0A1\n");
    folder.write("class.md", "```\ngridscope map.txt\n```\n");
    folder.write("main.cpp", "int main() {}\n");
    std::os::unix::fs::symlink("/bin/cat", folder.path("solution")).unwrap();
    fs::create_dir_all(folder.path("docs/example")).unwrap();
    for file in ["docs/example/main.py", "docs/example/map.txt"] {
        fs::copy(Path::new(ROOT).join(file), folder.path(file)).unwrap();
    }
    fs::copy(folder.path("docs/example/main.py"), folder.path("main.py")).unwrap();
    folder
}

#[test]
fn every_command_runs_and_the_readmes_picture_is_what_its_command_makes() {
    let folder = readers_folder();
    let blocks = blocks("sh");
    let lines: BTreeSet<&str> = blocks
        .iter()
        .flat_map(|block| block.lines())
        .filter(|line| line.contains("gridscope"))
        .filter(|line| !line.contains("main.py") || can_build("main.py"))
        .collect();
    assert!(lines.len() > 40);
    for line in lines {
        let script = script(&format!("{line}\necho \"\nstatus $?.\""));
        let mut terminal = Terminal::run(&["sh", "-c", &script], folder.0.path(), (100, 30));
        let is_open = |terminal: &Terminal| terminal.parser.screen().alternate_screen();
        if is_open(
            terminal
                .wait_until(|terminal| is_open(terminal) || terminal.text().contains("\nstatus ")),
        ) {
            terminal
                .wait_for(if line.contains("--lang ko") {
                    " 종료"
                } else {
                    " quit"
                })
                .send("\x03");
        }
        terminal.finish();
        let screen = terminal.text();
        let status = u8::from(line.contains("gridscope check"));
        let lacks_compiler = screen.contains("expected g++");
        assert!(
            screen.contains(&format!("status {status}.")) || lacks_compiler,
            "{line}\n{screen}"
        );
    }
    let of_a_program = can_build("main.py").then_some("docs/program.png");
    for picture in ["docs/demo.gif", "docs/bombs.gif"]
        .into_iter()
        .chain(of_a_program)
    {
        let [made, kept] =
            [folder.0.path(), Path::new(ROOT)].map(|root| fs::read(root.join(picture)).unwrap());
        assert!(
            made == kept,
            "{picture} is out of date; the README has the command that remakes it"
        );
    }
}

#[test]
fn every_transcript_is_what_its_command_prints() {
    let blocks = blocks("console");
    assert!(blocks.len() > 5);
    for block in blocks {
        let (line, expected) = block.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        let ran = finish(
            Command::new("sh")
                .args(["-c", &script(line)])
                .env("LC_ALL", "C")
                .current_dir(&Folder::new().0),
        );
        assert_eq!(ran.out + &ran.err, expected, "{line}");
    }
}

#[test]
fn the_pages_show_each_mistake_with_its_true_answers() {
    let text: String = pages().into_iter().map(|(_, page)| page).collect();
    for (builtin, mistake) in BUILTIN_MAPS
        .iter()
        .filter_map(|builtin| Some((builtin, builtin.rival?)))
    {
        let name = builtin.name;
        assert!(
            text.contains(&format!("gridscope {name} --vs {mistake}")),
            "{mistake}"
        );
        let [right, wrong] = [String::new(), format!("--algorithm {mistake}")]
            .map(|flags| Folder::new().run(&format!("solve {name} {flags}")).ok());
        let row = format!("| `{name}` | {} | {} |", right.trim(), wrong.trim());
        assert!(builtin.spec.name == "bombs" || text.contains(&row), "{row}");
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, page) in pages() {
        let targets = page
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            assert!(
                path.with_file_name(target).is_file(),
                "{}: {target}",
                path.display()
            );
        }
    }
}
