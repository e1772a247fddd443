//! `export`: each file is decoded again and compared with the screen.

use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use gridscope::internal::{BUILTIN_MAPS, Theme};
use ratatui::buffer::Buffer;
use ratatui::style::Color;
use serde_json::Value;

use crate::session::Session;
use crate::shell::{Folder, finish};

/// Its width, and a colour's number for each pixel.
type Picture = (usize, Vec<u8>);

fn png(path: &Path) -> Picture {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).unwrap()))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (
        reader.next_frame(&mut pixels).unwrap().width as usize,
        pixels,
    )
}

/// How long each frame lasts, and the picture that all of them leave.
fn gif(path: &Path) -> (Vec<u16>, Picture) {
    let mut decoder = gif::DecodeOptions::new()
        .read_info(File::open(path).unwrap())
        .unwrap();
    let width = usize::from(decoder.width());
    let mut delays = Vec::new();
    let mut pixels = vec![0; width * usize::from(decoder.height())];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
        for (n, &colour) in frame
            .buffer
            .iter()
            .enumerate()
            .filter(|&(_, &colour)| Some(colour) != frame.transparent)
        {
            pixels[(top + n / across) * width + left + n % across] = colour;
        }
        delays.push(frame.delay);
    }
    (delays, (width, pixels))
}

fn last_screen(name: &str) -> Buffer {
    let mut session = Session::view(name);
    session.driver.theme = Theme::COLOUR;
    session.resize(100, 30).finish_work().press("End").buffer()
}

#[test]
fn text_is_the_screen() {
    let folder = Folder::new();
    folder
        .run("export detour --at 20 --vs count-keys --screen 90x28 --hints -o s.txt")
        .ok();
    assert_eq!(
        folder.read("s.txt"),
        Session::compare("detour", "count-keys")
            .resize(90, 28)
            .go_to(20)
            .text()
    );
}

#[test]
fn a_png_has_each_characters_colours_and_a_gif_rests_on_the_same_picture() {
    let folder = Folder::new();
    for name in ["walk-back", "short-cut", "snowflake"] {
        folder
            .run(&format!("export {name} --at end --hints -o s.png"))
            .ok();
        let (width, pixels) = png(&folder.path("s.png"));
        let screen = last_screen(name);
        assert_eq!((width, pixels.len()), (900, 900 * 540));
        for (n, cell) in screen.content.iter().enumerate() {
            let block = (0..18 * 9).map(|at| {
                Color::Indexed(pixels[(n / 100 * 18 + at / 9) * width + n % 100 * 9 + at % 9])
            });
            assert!(
                block
                    .clone()
                    .all(|colour| colour == cell.fg || colour == cell.bg)
            );
            assert_eq!(
                block.clone().any(|colour| colour != cell.bg),
                cell.symbol() != " ",
                "{name}: {cell:?}"
            );
        }
        folder.run(&format!("export {name} --hints -o s.gif")).ok();
        let (delays, picture) = gif(&folder.path("s.gif"));
        assert!(
            picture == (width, pixels) && delays[delays.len() - 1] > 3 * delays[0],
            "{name}"
        );
    }
}

#[test]
fn a_cast_replays_to_the_screen_in_colour_whatever_no_color_says() {
    let folder = Folder::new();
    finish(
        folder
            .command("export two-keys --hints -o s.cast")
            .env("NO_COLOR", "1"),
    )
    .ok();
    let lines: Vec<Value> = folder
        .read("s.cast")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        ["version", "width", "height"].map(|field| lines[0][field].as_u64().unwrap()),
        [2, 100, 30]
    );
    assert!(
        lines[1..]
            .iter()
            .map(|event| event[0].as_f64().unwrap())
            .is_sorted()
    );
    let mut terminal = vt100::Parser::new(30, 100, 0);
    for event in &lines[1..] {
        terminal.process(event[2].as_str().unwrap().as_bytes());
    }
    for (n, expected) in (0..).zip(&last_screen("two-keys").content) {
        let cell = terminal.screen().cell(n / 100, n % 100).unwrap();
        let colours = [cell.fgcolor(), cell.bgcolor()].map(|colour| match colour {
            vt100::Color::Idx(index) => Color::Indexed(index),
            _ => Color::Reset,
        });
        assert_eq!(
            (cell.contents(), colours),
            (expected.symbol(), [expected.fg, expected.bg])
        );
    }
}

#[test]
fn a_range_includes_both_ends_and_a_long_run_is_sampled() {
    let folder = Folder::new();
    assert_eq!(
        folder.run("export labyrinth --steps 3..14 -o s.gif").err,
        ""
    );
    assert_eq!(gif(&folder.path("s.gif")).0.len(), 12);
    assert!(
        folder
            .run("export labyrinth -o s.gif")
            .err
            .contains("sampled: 80 frames")
    );
    assert_eq!(gif(&folder.path("s.gif")).0.len(), 80);
}

#[test]
fn gallery_gifs_are_small() {
    let folder = Folder::new();
    for builtin in BUILTIN_MAPS {
        for (steps, limit) in [("", 1_000_000), ("--steps 0..12", 500_000)] {
            folder
                .run(&format!("export {} {steps} -o s.gif", builtin.name))
                .ok();
            let size = folder.path("s.gif").metadata().unwrap().len();
            assert!(size < limit, "{} {steps}: {size}", builtin.name);
        }
    }
}

#[test]
fn the_same_call_gives_the_same_bytes() {
    let folder = Folder::new();
    for ending in ["txt", "png", "gif", "cast"] {
        let [first, second] = ["a", "b"].map(|stem| {
            folder
                .run(&format!("export two-keys -o {stem}.{ending}"))
                .ok();
            fs::read(folder.path(&format!("{stem}.{ending}"))).unwrap()
        });
        assert!(first == second, "{ending}");
    }
}

#[test]
fn the_map_alone_has_no_words() {
    let folder = Folder::new();
    folder
        .pipe("export - --map-only --screen 6x1 -o s.txt", "1 3\n0#1\n")
        .ok();
    assert_eq!(folder.read("s.txt"), "@ ▒▒⌂\n");
}

#[test]
fn a_failure_leaves_no_file_and_the_map_is_never_overwritten() {
    let folder = Folder::new();
    folder.write("m.txt", "1 2\n01\n");
    folder
        .run("export m.txt -o ./m.txt")
        .refused("the map itself");
    folder
        .run("export m.txt -o m.jpg")
        .refused(".txt, .png, .gif or .cast");
    folder
        .run("export m.txt -o missing/m.gif")
        .refused("cannot write");
    folder
        .run("export m.txt --steps 5..9 -o m.gif")
        .refused("the run ends at 1");
    assert_eq!(
        (folder.names(), folder.read("m.txt").as_str()),
        (vec!["m.txt".to_owned()], "1 2\n01\n")
    );
}

#[test]
fn the_viewer_exports_what_is_on_show_and_says_how_to_reopen_it() {
    let folder = Folder::new();
    let mut session = Session::compare("detour", "count-keys");
    session.go_to(9).press("l");
    session
        .press("E")
        .paste(folder.path("s.txt"))
        .press("Enter")
        .shows("gridscope detour --vs count-keys --at 9");
    let text = folder.read("s.txt");
    assert!(text.contains("(4, 2) · 2 visits") && text.contains("step 9/53"));
    session
        .press("E")
        .paste(folder.path("s.txt"))
        .press("Enter")
        .shows("already exists");
}

#[test]
fn an_export_has_a_theme_a_title_in_hangul_and_no_key_hints_unless_asked_for() {
    let folder = Folder::new();
    let export = |flags: &str, name: &str| {
        folder.run(&format!("export detour {flags} -o {name}")).ok();
        std::fs::read(folder.path(name)).unwrap()
    };
    let text = |flags| String::from_utf8(export(flags, "a.txt")).unwrap();
    assert!(!text("").contains("quit") && text("").lines().last().unwrap().contains("step 0/53"));
    assert!(text("--hints").ends_with("q quit\n"));
    assert!(text("--title 너비\x1b").starts_with(" 너비\\x1b\n╭"));
    assert!(text("--title 너비 --map-only").starts_with("너비\n"));

    let pictures =
        ["", "--theme light", "--title 너비", "--title 깊이"].map(|flags| export(flags, "a.png"));
    assert_eq!(std::collections::HashSet::from(pictures).len(), 4);
}

#[test]
fn the_prompt_keeps_a_name_without_an_ending_and_the_command_restores_all_that_is_on_show() {
    for (map, keys) in [
        ("detour", ": 2 5 Enter Tab Tab f Right l j"),
        ("six-keys", "] Tab Tab"),
        ("two-ways", "] BackTab f"),
        ("neighbours", ": 2 Enter f Right Right l"),
    ] {
        let folder = Folder::new();
        let mut session = Session::view(map);
        session.resize(200, 50).finish_work().press(keys).press("E");
        session
            .paste(folder.path("shown"))
            .press("Enter")
            .shows("add an ending");
        let screen = session.paste(".txt").press("Enter").text();
        let command = screen
            .split("Reopen: gridscope ")
            .nth(1)
            .unwrap()
            .lines()
            .next()
            .unwrap();
        folder
            .run(&format!("export {command} --screen 200x50 -o again.txt"))
            .ok();
        let [shown, again] = ["shown.txt", "again.txt"]
            .map(|name| std::fs::read_to_string(folder.path(name)).unwrap());
        assert_eq!(shown, again, "{command}");
    }
}
