//! The real binary on a pseudo-terminal.

use std::fs;
use std::process::Command;

use gridscope::internal::{Map, Origin, ReadOptions, Recovery, TileNames, guarded};
use portable_pty::PtySize;
use vt100::MouseProtocolMode;

use crate::pty::{BINARY, FRAME_END, Terminal, terminal_command};
use crate::session::{Session, key};
use crate::shell::{Folder, finish};

/// Runs a shell script whose `$0` is the binary.
fn run(folder: &Folder, script: &str) -> Terminal {
    Terminal::run(&["sh", "-c", script, BINARY], folder.0.path(), (100, 30))
}

fn signal(id: impl ToString, name: &str) {
    finish(Command::new("sh").args(["-c", "kill -s $0 $1", name, &id.to_string()])).ok();
}

fn is_whole(terminal: &Terminal) -> bool {
    let screen = terminal.parser.screen();
    let is_cooked =
        format!("{:?}", terminal.master.get_termios().unwrap().local_flags).contains("ICANON");
    is_cooked
        && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
        && screen.mouse_protocol_mode() == MouseProtocolMode::None
}

#[test]
fn the_terminal_comes_back_whole_however_the_viewer_ends() {
    let folder = Folder::new();
    for ending in ["q", "ㅂ", "\x03", "TERM", "INT", "HUP"] {
        let mut terminal = run(&folder, r#"exec "$0" detour --play"#);
        assert!(!is_whole(terminal.wait_for("/53")));
        let is_signal = ending.bytes().all(|byte| byte.is_ascii_uppercase());
        if is_signal {
            signal(terminal.id(), ending)
        } else {
            _ = terminal.send(ending)
        }
        assert_eq!(terminal.finish().success(), !is_signal, "{ending}");
        assert!(is_whole(&terminal), "{ending}");
    }
}

#[test]
fn a_bad_map_is_an_error_on_the_ordinary_screen() {
    let folder = Folder::new();
    let mut terminal = run(&folder, r#"printf '1 3\n0?1\n' | "$0""#);
    assert_eq!(
        terminal
            .wait_for("<stdin>:2:2: unknown tile")
            .finish()
            .exit_code(),
        2
    );
    assert!(is_whole(&terminal));
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_fg_takes_it_again() {
    let folder = Folder::new();
    let mut terminal = run(
        &folder,
        r#"set -m; "$0" detour --at 7; echo stopped; read line; fg"#,
    );
    assert!(is_whole(
        terminal
            .wait_for("step 7/53")
            .send("\x1a")
            .wait_for("stopped")
    ));
    assert!(!is_whole(
        terminal
            .send("\n")
            .wait_for("step 7/53")
            .send("\x1b[C")
            .wait_for("step 8/53")
    ));
    assert!(terminal.send("q").finish().success() && is_whole(&terminal));
}

#[test]
fn the_process_ends_when_its_terminal_goes_away_even_if_sighup_never_comes() {
    use std::io::Read;
    let pair = portable_pty::native_pty_system()
        .openpty(PtySize::default())
        .unwrap();
    let mut command = terminal_command(&[BINARY, "detour"]);
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    // While this end is open, a read would wait for ever on a viewer that has ended.
    drop(pair.slave);
    let mut reader = pair.master.try_clone_reader().unwrap();
    let mut bytes = Vec::new();
    while !bytes.ends_with(FRAME_END) {
        assert_eq!(reader.by_ref().take(1).read_to_end(&mut bytes).unwrap(), 1);
    }
    drop((reader, pair.master));
    assert!(!child.wait().unwrap().success());
}

#[test]
fn a_piped_map_opens_and_keys_come_from_the_terminal() {
    let folder = Folder::new();
    let mut terminal = run(&folder, r#"printf '1 7\nf0.F..1\n' | "$0""#);
    terminal
        .wait_for("step 0/7")
        .send(" ")
        .wait_for("answer 7")
        .send("\x1b[H")
        .wait_for("step 0/7");
    terminal
        .send("\x1b[200~1 3\r0.1\x1b[201~")
        .wait_for("step 0/2");
    assert!(terminal.send("q").finish().success());
}

#[test]
fn a_burst_of_input_is_all_taken_in_far_fewer_frames_and_an_idle_screen_sends_nothing() {
    let folder = Folder::new();
    let mut terminal = run(&folder, r#"exec "$0" labyrinth"#);
    let frames =
        |terminal: &Terminal| memchr::memmem::find_iter(&terminal.bytes, FRAME_END).count();
    terminal
        .wait_for("step 0/648")
        .send(&"\x1b[C".repeat(600))
        .wait_for("step 600/648");
    let before = frames(terminal.wait_until(|terminal| terminal.bytes.ends_with(FRAME_END)));
    terminal
        .send(&"\x1b[<35;10;10M".repeat(200))
        .send("?")
        .wait_for("this help");
    assert_eq!(
        frames(terminal.wait_until(|terminal| terminal.bytes.ends_with(FRAME_END))),
        before + 1
    );
    assert!(before < 600);
}

#[test]
fn a_resize_redraws_at_the_same_step_even_after_an_unknown_key() {
    let folder = Folder::new();
    let mut terminal = run(&folder, r#"exec "$0" detour --at 9"#);
    terminal.wait_for("q quit").send("\x1b[E");
    // Nothing shows that the key has been read, and a resize before that would prove nothing.
    std::thread::sleep(std::time::Duration::from_millis(100));
    terminal.parser.screen_mut().set_size(40, 140);
    terminal
        .master
        .resize(PtySize {
            rows: 40,
            cols: 140,
            ..PtySize::default()
        })
        .unwrap();
    terminal.wait_until(|terminal| {
        terminal
            .text()
            .lines()
            .nth(39)
            .is_some_and(|line| line.contains("q quit"))
    });
    assert!(terminal.text().contains("step 9/53"));
}

#[test]
fn a_prompt_shows_the_real_cursor_after_what_is_typed() {
    let folder = Folder::new();
    let mut terminal = run(&folder, r#"exec "$0" detour"#);
    let has_cursor = |terminal: &Terminal| !terminal.parser.screen().hide_cursor();
    terminal.wait_for("q quit").send("E한a").wait_for("> 한a");
    terminal.wait_until(|terminal| terminal.bytes.ends_with(FRAME_END));
    let screen = terminal.parser.screen();
    let (row, col) = screen.cursor_position();
    assert!(has_cursor(&terminal));
    assert_eq!(screen.cell(row, col - 1).unwrap().contents(), "a");
    terminal
        .send("\x1b")
        .wait_until(|terminal| !has_cursor(terminal));
}

#[test]
fn no_color_sends_no_colour() {
    let folder = Folder::new();
    let mut terminal = run(&folder, r#"NO_COLOR=1 exec "$0" detour --at 9 --ascii"#);
    let sent = String::from_utf8(terminal.wait_for("q quit").bytes.clone()).unwrap();
    assert!(sent.is_ascii() && !sent.contains("8;5;") && sent.contains("\x1b[7m"));
}

#[test]
fn watch_follows_writes_and_renames() {
    let folder = Folder::new();
    folder.write("m.txt", "1 3\n0.1\n");
    let mut terminal = run(&folder, r#"exec "$0" m.txt --watch --at end"#);
    terminal.wait_for("answer 2");
    folder.write("m.txt", "2 4\n0..1\n");
    terminal
        .wait_for("the map ends after 1 row")
        .wait_for("answer 2");
    fs::rename(
        folder.write("new.txt", "1 5\n0...1\n"),
        folder.path("m.txt"),
    )
    .unwrap();
    terminal.wait_for("step 4/4").wait_for("answer 4");
}

#[test]
fn a_new_file_is_drawn_saved_and_after_sigterm_recovered() {
    let folder = Folder::new();
    let mut terminal = run(&folder, r#"exec "$0" edit m.txt --puzzle 1194 --size 1x3"#);
    terminal
        .wait_for("lacks a start and an exit")
        .send("0\x1b[C\x1b[C1\x13")
        .wait_for("Saved m.txt");
    signal(terminal.send("\x1b[D#").wait_for("answer -1").id(), "TERM");
    terminal
        .wait_for("unsaved edits are in m.recovered.txt")
        .finish();
    assert_eq!(
        [folder.read("m.txt"), folder.read("m.recovered.txt")],
        ["1 3\n0.1\n", "1 3\n0#1\n"]
    );
}

#[test]
fn a_judges_number_opens_the_gallery_at_its_puzzle_unless_a_file_has_that_name() {
    let folder = Folder::new();
    folder.write("1194", "1 3\n0.1\n");
    for (name, expected) in [
        ("16919", "BOJ 16918: Which"),
        ("1063B", "BOJ 17267: How"),
        ("1194", "step 0/2"),
    ] {
        let mut terminal = Terminal::run(&[BINARY, name], folder.0.path(), (100, 30));
        terminal.wait_for(expected).send("q");
        terminal.finish();
    }
}

#[test]
fn a_limit_on_file_size_loses_no_edit_and_leaves_no_file() {
    let folder = Folder::new();
    let rows = format!("{}\n", ".".repeat(60)).repeat(59);
    let text = format!("60 60\n.01{}\n{rows}", ".".repeat(57));
    folder.write("m.txt", &text);
    let mut terminal = run(&folder, r#"ulimit -f 1; TMPDIR=. exec "$0" edit m.txt"#);
    terminal
        .wait_for("answer 1")
        .send("#\x13")
        .wait_for("Cannot save m.txt")
        .wait_for("unsaved");
    signal(terminal.id(), "TERM");
    terminal.finish();
    let sent = String::from_utf8_lossy(&terminal.bytes);
    assert!(
        is_whole(&terminal) && sent.contains("here is the unsaved map") && sent.contains("#01..")
    );

    let mut export = run(
        &folder,
        r#"ulimit -f 1; exec "$0" export detour -o run.gif"#,
    );
    assert_eq!(export.wait_for("ulimit -f").finish().exit_code(), 2);
    assert_eq!(
        (folder.names(), folder.read("m.txt")),
        (vec!["m.txt".to_owned()], text)
    );
}

#[test]
fn every_fatal_signal_gives_back_the_terminal_and_the_edits() {
    for name in "HUP INT QUIT ABRT ALRM VTALRM PROF USR1 USR2 XCPU XFSZ SYS TRAP SEGV BUS ILL FPE"
        .split(' ')
    {
        let folder = Folder::new();
        folder.write("m.txt", "1 3\n0.1\n");
        let mut terminal = run(&folder, r#"ulimit -c 0; exec "$0" edit m.txt"#);
        terminal
            .wait_for("answer 2")
            .send("\x1b[C#")
            .wait_for("answer -1");
        signal(terminal.id(), name);
        assert!(
            !terminal.finish().success() && is_whole(&terminal),
            "{name}"
        );
        assert_eq!(folder.read("m.recovered.txt"), "1 3\n0#1\n", "{name}");
    }
}

/// No input makes the program panic, so this test runs itself on a terminal, and panics there.
#[test]
fn a_panic_gives_back_the_terminal_and_the_edits() {
    const IS_INNER: &str = "GRIDSCOPE_TEST_PANICS";
    if std::env::var_os(IS_INNER).is_some() {
        let driver = Session::edit_file("m.txt".as_ref()).driver;
        let error = guarded(driver, &Recovery::default(), |driver| {
            driver.handle(key("#"));
            panic!("on purpose")
        });
        return println!("{}", error.unwrap_err());
    }
    let folder = Folder::new();
    folder.write("m.txt", "1 3\n.01\n");
    let tests = std::env::current_exe().unwrap();
    let words = [
        "env",
        &format!("{IS_INNER}=1"),
        tests.to_str().unwrap(),
        "--nocapture",
        "a_panic_gives_back",
    ];
    let mut terminal = Terminal::run(&words, folder.0.path(), (100, 30));
    terminal.finish();
    let was_taken = memchr::memmem::find(&terminal.bytes, b"\x1b[?1049h").is_some();
    assert!(was_taken && is_whole(&terminal));
    for said in [
        "this is a bug",
        "on purpose",
        "edits are in m.recovered.txt",
    ] {
        assert!(terminal.text().contains(said), "{}", terminal.text());
    }
    assert_eq!(folder.read("m.recovered.txt"), "1 3\n#01\n");
}

#[test]
fn a_signal_during_an_export_leaves_no_temporary_file() {
    let folder = Folder::new();
    let mut terminal = run(&folder, r#"exec "$0" labyrinth"#);
    terminal.wait_for("step 0/648").send("Erun.gif\r");
    while folder.names().is_empty() {
        std::thread::yield_now();
    }
    signal(terminal.id(), "TERM");
    terminal.finish();
    let mut names = folder.names();
    names.retain(|name| name != "run.gif");
    assert!(names.is_empty() && is_whole(&terminal), "{names:?}");
}

#[test]
fn a_scripts_keys_wait_for_each_file_in_turn() {
    let folder = Folder::new();
    folder.write("m.txt", "1 3\n0.1\n");
    let mut terminal = run(&folder, r#"exec "$0" detour"#);
    terminal.wait_for("step 0/53");
    terminal.send("om.txt\r\x1b[FEend.txt\re\x1b[C#\x13\x03");
    assert!(terminal.finish().success());
    assert!(folder.read("end.txt").contains("step 2/2"));
    assert_eq!(folder.read("m.txt"), "1 3\n0#1\n");
}

#[test]
fn a_dumb_terminal_gets_plain_words_and_no_escape() {
    let folder = Folder::new();
    for (command, status) in [
        ("detour", 2),
        ("edit m.txt", 2),
        ("export dead-end -o run.cast", 0),
        ("--help", 0),
        ("help solve", 0),
    ] {
        for setting in ["", "CI=true", "CLICOLOR=1", "CLICOLOR_FORCE=1"] {
            let script = format!(r#"TERM=dumb {setting} exec "$0" {command}"#);
            let mut terminal = run(&folder, &script);
            assert_eq!(terminal.finish().exit_code(), status, "{script}");
            let sent = String::from_utf8_lossy(&terminal.bytes);
            assert_eq!(sent.contains("TERM=dumb"), status == 2, "{script}");
            assert_eq!(
                sent.contains("Usage:"),
                command.contains("help"),
                "{script}"
            );
            assert!(!sent.contains('\x1b'), "{script}");
        }
    }
}

#[test]
fn the_command_that_is_printed_for_a_file_opens_it_whatever_its_name() {
    for name in [
        "solve",
        "list",
        "help",
        "-",
        "-x",
        "=a",
        "a\tb",
        "it's 100%\\\n한.txt",
        "~",
        "*",
    ] {
        let folder = Folder::new();
        let mut map = Map::open(&folder.write(name, "q~z\n...\n"), ReadOptions::default()).unwrap();
        map.origin = Origin::File(name.into());
        map.options.tiles = TileNames {
            wall: Some("~".into()),
            start: Some("q".into()),
            exit: Some("z".into()),
        };
        let command = map
            .command(map.spec().default_config(), None, [None, None])
            .unwrap();
        assert!(!command.contains(char::is_control), "{command}");
        let mut terminal = run(&folder, &command.replacen("gridscope", r#"exec "$0""#, 1));
        assert!(terminal.wait_for("step 0/4").send("q").finish().success());
    }
}

#[test]
fn a_dropped_file_opens_however_the_terminal_quotes_it() {
    let folder = Folder::new();
    let url = format!("file://{}/%ED%95%9C%20a.txt", folder.0.path().display());
    let drops = [
        ("m (1).txt", r"m\ \(1\).txt "),
        ("it's.txt", r"'it'\''s.txt'"),
        (r"C:\maps\a.txt", r"C:\maps\a.txt"),
        (r"C:\my maps\a.txt", r#""C:\my maps\a.txt""#),
        ("한 a.txt", &url),
        ("maze01.txt", "maze01.txt"),
    ];
    let mut terminal = run(&folder, r#"exec "$0""#);
    terminal.wait_for("q quit");
    for (moves, (name, dropped)) in (11..).zip(drops) {
        folder.write(name, format!("0{}1\n", ".".repeat(moves - 1)));
        terminal
            .send(&format!("\x1b[200~{dropped}\x1b[201~"))
            .wait_for(&format!("step 0/{moves}"));
    }
    terminal
        .send("o\x1b[200~'m (1).txt'\x1b[201~\r")
        .wait_for("step 0/11");
    terminal
        .send("\x1b[200~C:\\gone.txt\x1b[201~")
        .wait_for(r"C:\gone.txt: no such file");
    terminal.send("\x1b[200~a0A1\x1b[201~").wait_for("step 0/4");
}

#[test]
fn a_burst_of_keys_that_is_a_map_opens_it() {
    let folder = Folder::new();
    let mut terminal = run(&folder, r#"exec "$0" detour"#);
    terminal
        .wait_for("step 0/53")
        .send("2 4\rq0Q1\re.#.\r")
        .wait_for("step 0/4");
    let rows = format!("{}\r", ".".repeat(100)).repeat(99);
    terminal
        .send(&format!("S{}\r{rows}{}E\r", ".".repeat(99), ".".repeat(99)))
        .wait_for("step 0/199");
    assert!(
        terminal
            .send(":7\r")
            .wait_for("step 7/199")
            .send("q")
            .finish()
            .success()
    );
}
