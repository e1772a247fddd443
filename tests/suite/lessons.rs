//! Lessons: the built-in ones, a user's own, and adding a view to one.

use std::fs;
use std::path::Path;

use gridscope::internal::{
    App, Language, Map, PUZZLES, RunFlags, Start, builtin_lesson, open_lesson,
};

use crate::korean::assert_korean;
use crate::session::{Session, is_hangul};
use crate::shell::{Folder, command_names};

const MAP: &str = "1 4\na0A1\n";

fn scenes(commands: &[&str]) -> String {
    let scene = |command| format!("About it.\n\n```sh\ngridscope {command}\n```\n");
    commands.iter().map(scene).collect()
}

fn play(file: &Path) -> Session {
    let lesson = open_lesson(file).unwrap();
    let mut session = Session::of(App::learning(lesson, RunFlags::default().memory));
    session.resize(80, 24);
    session
}

fn built_in(puzzle: &str, language: Language) -> Session {
    let mut session = Session::gallery();
    session.driver.theme.language = language;
    for _ in PUZZLES.iter().take_while(|spec| spec.name != puzzle) {
        session.press("Right");
    }
    session.resize(80, 24).press("Enter");
    session
}

#[test]
fn every_scene_of_every_lesson_fits_80x24_and_is_the_same_in_both_languages() {
    for spec in PUZZLES {
        let [english, korean] = Language::ALL.map(|language| {
            let lesson = builtin_lesson(spec, language).unwrap();
            let mut session = built_in(spec.name, language);
            let mut commands = Vec::new();
            for place in 0..=lesson.scenes.len() {
                let screen = session.finish_work().text();
                let player = session.driver.app.lesson().unwrap();
                assert_eq!((player.place, player.page), (place, 0), "{screen}");
                let rows = screen
                    .lines()
                    .skip(1)
                    .take_while(|row| row.starts_with(" │ "));
                assert!(
                    (1..=4).contains(&rows.count()) && !screen.contains("**"),
                    "{screen}"
                );
                assert_eq!(screen.contains(is_hangul), language == Language::Korean);
                assert!(session.driver.app.notice().is_none(), "{screen}");
                commands.push(session.viewer().bookmark().command().unwrap());
                session.press("PageDown");
            }
            assert!(commands.iter().any(|command| command.contains("--predict")));
            commands
        });
        assert_eq!(english, korean);
    }
    assert_korean(&built_in("budget", Language::Korean).text());
}

#[test]
fn the_figures_in_the_prose_are_those_of_the_scenes() {
    for (puzzle, scene, prose, keys, shown) in [
        ("keys", 3, "answers -1", "", "answer -1"),
        (
            "keys",
            4,
            "Mark that cell",
            "l m Enter",
            "All correct: 1 of 1",
        ),
        ("keys", 6, "that test at door A", "", "000001 & 000001"),
        ("budget", 3, "counts 25", "", "answer 25"),
        ("budget", 3, "only L0 R2", "", "seen with L0 R2, though"),
        (
            "budget",
            4,
            "(3, 3) with L1 R3",
            "k m l l m Enter",
            "All correct: 2 of 2",
        ),
        (
            "budget",
            6,
            "five times",
            "Right Right Right Right Right",
            "answer 31",
        ),
        (
            "bombs",
            2,
            "first map is back",
            "Home End Left Left Left Left",
            "leaves 1 bomb.",
        ),
        ("bombs", 3, "three bombs", "", "answer 3 bombs"),
        ("bombs", 5, "corner (0, 0)", "", "1 bomb differs"),
        ("bombs", 6, "same as second 3", "", "Second 7 is second 3"),
        ("bombs", 7, "grid of second 5", "", "is second 5"),
        ("breach", 3, "answers -1", "", "answer -1"),
        ("breach", 4, "three cells", "Enter", "3 missed"),
        ("spread", 3, "14 days", "", "answer 14"),
        ("spread", 5, "7 days", "End", "answer 7"),
        ("spread", 6, "-1", "", "answer -1"),
        ("terrain", 3, "pays 50", "", "answer 50"),
        (
            "terrain",
            4,
            "One of them",
            "k l m Enter",
            "All correct: 1 of 1",
        ),
        ("terrain", 5, "for 16", "End", "answer 16"),
    ] {
        let mut session = built_in(puzzle, Language::English);
        session
            .resize(200, 50)
            .press(&"PageDown ".repeat(scene - 1));
        let app = &session.driver.app;
        let text = app.lesson().unwrap().prose().paragraphs[0].text();
        assert!(text.contains(prose), "{text}");
        session.press(keys).shows(shown);
    }
}

#[test]
fn the_budgets_to_compare_are_on_the_map_while_they_are_predicted() {
    for language in Language::ALL {
        built_in("budget", language)
            .press("PageDown PageDown PageDown")
            .shows("R2");
    }
}

#[test]
fn the_viewers_keys_work_in_a_scene_and_a_scene_begins_afresh() {
    let mut session = built_in("keys", Language::English);
    session
        .shows("scene 1/7")
        .press("Right Right")
        .shows("step 2/15");
    session
        .press("e")
        .missing("scene 1/7")
        .press("PageDown Esc")
        .shows("scene 1/7");
    session.press("?").shows("next scene").press("Esc");
    session
        .press("PageDown")
        .shows("(wrong)")
        .missing("is wrong");
    session
        .press("PageUp")
        .shows("scene 1/7")
        .shows("step 0/15");
    session.paste(MAP).shows("scene 1/7").shows("step 0/4");
    session.click("▶").shows("scene 2/7");
    session
        .press(&"PageDown ".repeat(6))
        .shows("the end")
        .shows("step 0/53");
    session.press("PageDown").shows("end of the lesson");
    session
        .press("Esc")
        .shows("the lesson")
        .press("Down Enter")
        .missing("scene");
}

#[test]
fn files_are_found_beside_the_lesson_and_win_over_built_in_maps() {
    let folder = Folder::new();
    folder.write("my map.txt", MAP);
    folder.write("detour", "1 3\n0.1\n");
    let text = scenes(&[
        "'my map.txt' --at end  # a note",
        "detour --theme light",
        "decoy --at 3",
    ]);
    let mut session = play(&folder.write("class.md", text));
    session
        .shows("class.md")
        .shows("About it.")
        .shows("answer 4");
    session.press("PageDown").shows("step 0/2");
    session
        .press("PageDown")
        .shows("step 3/16")
        .shows("scene 3/3");
    session
        .press("PageDown")
        .shows("scene 3/3")
        .shows("end of the lesson");
}

#[test]
fn long_prose_has_pages_and_no_word_is_lost_or_acted_on() {
    let folder = Folder::new();
    let prose: String = (1..=8)
        .map(|number| format!("line{number}\x1b[2J\n\n"))
        .collect();
    let mut session = play(&folder.write("a.md", prose + &scenes(&["detour", "decoy"])));
    session
        .shows("page 1/2")
        .shows(r"line6\x1b[2J")
        .missing("line7")
        .press("Right");
    session
        .press("PageDown")
        .shows("line7")
        .shows("step 1/53")
        .shows("scene 1/2");
    session
        .press("PageUp")
        .shows("line1")
        .press("PageDown PageDown")
        .shows("scene 2/2");
}

#[test]
fn a_lesson_opens_however_it_was_saved() {
    let text = format!("# 수업\n{}", scenes(&["detour --at 2"]));
    let wide = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(unit)
            .collect()
    };
    let folder = Folder::new();
    for bytes in [
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{text}").into_bytes(),
        wide(u16::to_le_bytes),
        wide(u16::to_be_bytes),
    ] {
        let mut session = play(&folder.write("a.md", bytes));
        assert!(session.shows("step 2/53").text().starts_with(" 수업 "));
    }
    folder.write("a.md", b"#\n \xbc\xf6\xbe\xf7");
    folder
        .run("learn a.md")
        .refused("a.md:2:2: this is in another encoding");
}

#[test]
fn a_bad_scene_has_its_place_and_its_cause() {
    let folder = Folder::new();
    folder.write("bad.txt", "2 2\n0.\n1?\n");
    folder.write("bad.log", "@push 9 9\n");
    folder.write("lacking.txt", "020\n000\n");
    fs::create_dir(folder.path("maps")).unwrap();
    for (command, column, cause) in [
        ("", 1, "has no map"),
        ("--at 3", 1, "has no map"),
        ("-", 11, "standard input"),
        ("grid", 11, "grid: no such file"),
        ("maps", 11, "not a regular file"),
        ("bad.txt", 11, "bad.txt:3:2: unknown tile"),
        ("lacking.txt", 1, "lacks"),
        ("detour --at x", 18, "invalid value 'x'"),
        ("detour --plya", 18, "did you mean '--play'"),
        ("detour --help", 18, "unexpected argument"),
        ("detour 'a", 1, "quote is not closed"),
        ("detour --vs nobody", 23, "no algorithm 'nobody'"),
        ("detour --cursor 99,0", 18, "outside the map"),
        ("detour --layer z", 18, "no layer 'z'"),
        ("detour --vs bad.log", 23, "bad.log:1:"),
        ("one-bomb --order UDLR", 20, "does not fit"),
    ] {
        folder.write("a.md", scenes(&["detour", command]));
        let ran = folder.run("learn a.md");
        assert!(
            ran.err.starts_with(&format!("a.md:9:{column}: ")),
            "{ran:?}"
        );
        ran.refused(cause);
    }
    folder.write("a.md", "Only words.");
    folder
        .run("learn a.md")
        .refused("a.md:1:1: this has no scene");
    folder.run("learn nothing").refused("one of keys, budget");
}

#[test]
fn every_other_command_is_refused_by_its_name() {
    let folder = Folder::new();
    for command in command_names() {
        folder.write("a.md", scenes(&[&command]));
        let cause = format!("cannot run '{command}'");
        folder.run("learn a.md").refused(&cause);
    }
}

#[test]
fn a_lesson_starts_no_program_and_writes_no_file() {
    let folder = Folder::new();
    folder.write("main.py", "open('ran', 'w')");
    folder.write("map.txt", MAP);
    for (command, cause) in [
        ("map.txt --vs main.py", "never starts a program"),
        (
            "map.txt --algorithm=./main.py --predict",
            "never starts a program",
        ),
        ("map.txt --vs MAIN.PY", "never starts a program"),
        ("check 1194 main.py", "cannot run 'check'"),
        ("--lang ko check 1194 -- touch ran", "unexpected argument"),
        ("export map.txt -o ran.txt", "cannot run 'export'"),
        ("edit ran.txt", "cannot run 'edit'"),
        ("map.txt > ran", "unexpected argument '>'"),
        ("map.txt; touch ran", "unexpected argument"),
        ("\"$(touch ran)\"", "no such file"),
    ] {
        folder.write("a.md", scenes(&[command]));
        folder.run("learn a.md").refused(cause);
        assert_eq!(folder.names(), ["a.md", "main.py", "map.txt"]);
    }
}

fn add(session: &mut Session, file: &Path, prose: &str) {
    session
        .press("t")
        .paste(file)
        .press("Enter")
        .paste(prose)
        .press("Enter");
}

#[test]
fn a_view_is_appended_after_every_byte_that_was_there_and_plays_as_it_looked() {
    let folder = Folder::new();
    for before in [
        "",
        "no line break",
        "\u{feff}# 수업\r\n",
        &scenes(&["decoy"]),
    ] {
        let file = folder.write("a.md", before);
        let mut session = Session::compare("detour", "count-keys");
        session.go_to(9).press("Tab l f Right s Space");
        add(&mut session, &file, "Look *here*.");
        let after = folder.read("a.md");
        assert!(
            after.starts_with(before) && session.text().contains("Added scene"),
            "{after}"
        );
        assert_eq!(after.ends_with("\r\n"), before.ends_with("\r\n"));
        let mut played = play(&file);
        played.press("PageDown").shows("Look here.");
        assert_eq!(
            played.viewer().bookmark().command(),
            session.viewer().bookmark().command()
        );
    }
}

#[test]
fn an_appended_scene_finds_its_map_from_the_lessons_folder() {
    let folder = Folder::new();
    fs::create_dir(folder.path("class")).unwrap();
    let file = folder.path("class/a.md");
    let map = Map::open(&folder.write("my map.txt", MAP), Default::default()).unwrap();
    let mut session =
        Session::of(App::viewing(map, &RunFlags::default(), Start::default()).unwrap());
    add(session.press("P"), &file, "");
    assert_eq!(
        folder.read("class/a.md"),
        "```sh\ngridscope '../my map.txt' --at 0 --cursor 0,1 --predict\n```\n"
    );

    // A map that is in no file, or no longer, or whose name is taken there, is saved beside it.
    folder.write("my map.txt", "1 2\n01\n");
    folder.write("class/decoy", "1 2\n01\n");
    folder.write("class/a-map.txt", "mine");
    add(&mut session, &file, "");
    add(session.paste("S..\n#.E\n"), &file, "");
    add(&mut Session::view("decoy"), &file, "");
    assert_eq!(folder.read("class/a-map.txt"), "mine");
    let mut played = play(&file);
    for status in ["step 0/?", "step 0/3", "step 0/16"] {
        played.press("PageDown").shows(status);
    }
}

#[test]
fn what_cannot_be_appended_changes_nothing() {
    let folder = Folder::new();
    for (before, prose, cause) in [
        (&b"```\nopen"[..], "", "left open"),
        (b"~~~\nopen", "", "left open"),
        (b"<!-- open", "", "left open"),
        (b"text", "```", "left open"),
        (b"\xbc\xf6", "", "not UTF-8"),
    ] {
        let file = folder.write("a.md", before);
        let mut session = Session::view(MAP);
        add(session.resize(200, 30), &file, prose);
        session.shows(cause);
        assert_eq!(fs::read(&file).unwrap(), before);
        assert_eq!(folder.names(), ["a.md"]);
    }
    let mut session = Session::compare("detour", "main.py");
    session.press("t").shows("never starts a program");
    Session::view(MAP)
        .press("t")
        .paste("map.txt")
        .press("Enter")
        .shows("ends in .md");
    assert_eq!(folder.names(), ["a.md"]);
}

#[cfg(unix)]
#[test]
fn a_log_plays_in_a_scene() {
    let folder = Folder::new();
    let log = folder.write("a.log", "@push 2 3\n@pop 2 3\n@push 2 2\n@pop 2 2\n");
    let mut session = Session::compare("dead-end", log.to_str().unwrap());
    add(session.finish_following(), &folder.path("a.md"), "");
    assert!(folder.read("a.md").contains("--vs a.log"));
    let mut played = play(&folder.path("a.md"));
    played.driver.theme = crate::session::KOREAN;
    played.finish_following().shows("a.log · 내 프로그램");
}
