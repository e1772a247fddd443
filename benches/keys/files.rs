//! The viewer's keys that write and read files, and the editor. Files go into the current folder.

use std::fs;

use anyhow::{Result, ensure};
use crossterm::event::{Event, KeyCode};
use gridscope::internal::{EditorAction, Effect, Key, Screen};

use crate::user::User;

const ENTER: Key = Key::Plain(KeyCode::Enter);
const ESC: Key = Key::Plain(KeyCode::Esc);
const DOWN: Key = Key::Plain(KeyCode::Down);
/// The slices of work that the editor gets after a key.
const SLICES: usize = 24;

pub fn export(user: &mut User) -> Result<()> {
    user.situation = "recorded".to_owned();
    for name in ["out.txt", "out.png", "out.gif", "out.cast"] {
        user.answer(&format!("export {name}"), 'E', name);
        fs::remove_file(name)?;
    }
    user.press('l');
    user.answer("export with the cursor", 'E', "out.cast");
    fs::remove_file("out.cast")?;
    user.answer("name a lesson", 't', "lesson.md");
    user.press_for("add a scene", ENTER);
    Ok(fs::remove_file("lesson.md")?)
}

/// Each way to another map. It leaves the same map open.
pub fn open(user: &mut User, name: &str) -> Result<()> {
    user.situation = "opening".to_owned();
    user.press('R');
    user.press(DOWN);
    user.press_for("read in another format", ENTER);
    user.close_overlays();
    user.send("paste a map", Event::Paste(fs::read_to_string(name)?));
    user.close_overlays();

    let size = user.viewer().size();
    let row = "..#".repeat(size.cols)[..size.cols].to_owned() + "\n";
    user.send(
        "paste a maze with no start",
        Event::Paste(row.repeat(size.rows)),
    );
    user.press_for("point at a start", DOWN);
    user.press_for("accept a start", ENTER);
    user.close_overlays();

    user.answer("open a file", 'o', name);
    let map = Box::new(user.viewer().map.clone());
    fs::write(name, fs::read_to_string(name)? + "\n")?;
    user.time_with_wait("read a watched file again", |driver| {
        driver.start(Some(Effect::Reload(map)))
    });
    Ok(())
}

pub fn edit(user: &mut User) -> Result<()> {
    user.situation = "editing".to_owned();
    let size = user.viewer().size();
    user.press('e');
    for (key, action) in user.shortcuts() {
        if action == EditorAction::Leave.into() {
            continue;
        }
        // Each key meets a draft that differs from the file, and whose answer is being sought.
        user.prepare(Key::Plain(KeyCode::Right));
        user.press_for("paint", ' ');
        user.let_work(SLICES);
        user.press(key);
        user.let_work(SLICES);
        user.close_overlays();
        if matches!(user.driver.app.screen(), Screen::Viewer(_)) {
            user.press_for("back to the editor", 'e');
        }
    }
    user.let_work(usize::MAX);
    user.press(DOWN);
    user.press_for("paint on a solved map", ' ');
    for size in ["1x1", "4096x4096", &size.to_string()] {
        user.answer("resize", Key::Ctrl('r'), size);
        user.let_work(SLICES);
        user.press_for("undo a resize", Key::Ctrl('z'));
    }
    user.press(Key::Ctrl('g'));
    user.press(DOWN);
    user.press_for("choose the live algorithm", ENTER);
    user.let_work(SLICES);
    user.answer("save under another name", Key::Ctrl('a'), "saved.txt");
    if !user.driver.app.overlays().is_empty() {
        user.press_for("save anyway", 'y');
    }
    user.press_for("leave the editor", ESC);
    ensure!(
        user.driver.app.editor().is_none(),
        "the editor is still open"
    );
    Ok(fs::remove_file("saved.txt")?)
}
