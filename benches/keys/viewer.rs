//! Every key of the viewer, in every situation, and the answers to its dialogs.

use crossterm::event::KeyCode;
use gridscope::internal::{Action, Key, MenuAction, Overlay, Screen, ViewerAction};

use crate::clock::own_time;
use crate::user::User;

const ESC: Key = Key::Plain(KeyCode::Esc);
/// The slices of work after which a run is looked at while it records.
const EARLY: usize = 160;
/// In milliseconds. Keys that take this long together have missed by far, and the rest are skipped.
const PATIENCE: f64 = 2000.0;

/// A name, and the keys that lead there from a fitted map.
type Look = (&'static str, &'static str);

const WITH_CURSOR: Look = ("with the cursor", "l");
const LOOKS: [Look; 7] = [
    ("fitted", ""),
    WITH_CURSOR,
    ("zoomed in and following", "lzzzzzzF"),
    ("in fine steps", "lf"),
    ("on a layer", "\t"),
    ("predicting", "P"),
    ("playing fast to a breakpoint", "Lzllb0++++++++ "),
];

/// Tries the runs on show while they record, in the middle and at the end.
pub fn tour(user: &mut User) {
    user.situation = format!("{}, recording", names(user));
    user.let_work(EARLY);
    if user.viewer().is_recording() {
        let step = user.viewer().runs.progress().recorded;
        try_looks(user, "recording", step, &LOOKS);
    }
    record(user);
    let progress = user.viewer().runs.progress();
    let end = progress.end().min(progress.recorded);
    try_looks(user, "in the middle", end / 2, &LOOKS);
    try_looks(user, "at the end", end, &LOOKS);
    go_to_places(user);
}

/// Records to the end, and looks all the while for a cell that comes late.
pub fn record(user: &mut User) {
    reset(user, 0);
    user.situation = format!("{}, recording", names(user));
    let size = user.viewer().size();
    let last = format!("{},{}", size.rows - 1, size.cols - 1);
    user.answer("go to a cell", ':', &last);
    user.let_work(usize::MAX);
}

/// Chooses each algorithm in the menu that the key opens, and tries it briefly.
pub fn try_each_in_menu(user: &mut User, key: char) {
    // The menu of rivals leaves out the algorithm, so the first one comes last and stays.
    for name in algorithms_in_menu(user, key).into_iter().rev() {
        choose(user, key, &name);
        user.let_work(EARLY);
        let step = user.viewer().runs.progress().recorded;
        try_looks(user, "early", step, &[WITH_CURSOR]);
    }
}

pub fn algorithms_in_menu(user: &mut User, key: char) -> Vec<String> {
    let spec = user.viewer().map.spec();
    user.prepare(key);
    let mut labels = labels(user);
    user.close_overlays();
    labels.retain(|label| spec.algorithm(label).is_ok());
    labels
}

pub fn choose(user: &mut User, key: char, name: &str) {
    reset(user, 0);
    user.situation = format!("{}, to {name}", names(user));
    user.press(key);
    let row = labels(user).iter().position(|label| label == name);
    let row = row.expect("the menu has it");
    user.click(
        &format!("choose after {key}"),
        Action::Menu(MenuAction::Pick(row)),
    );
}

/// Leaves no cursor, no dialog and nothing playing, at that step.
pub fn reset(user: &mut User, step: u64) {
    user.close_overlays();
    if matches!(user.driver.app.screen(), Screen::Editor(_)) {
        user.prepare(ESC);
    }
    if user.viewer().is_predicting() {
        user.driver.act(ViewerAction::TogglePrediction);
    }
    let viewer = user.viewer();
    viewer.playback = Default::default();
    viewer.camera = Default::default();
    viewer.selection = Default::default();
    viewer.breakpoints.clear();
    user.driver.act(ViewerAction::Seek(step));
}

fn try_looks(user: &mut User, when: &str, step: u64, looks: &[Look]) {
    for (look, keys) in looks {
        user.situation = format!("{}, {when}, {look}", names(user));
        let enter = |user: &mut User| {
            reset(user, step);
            for key in keys.chars() {
                user.prepare(match key {
                    '\t' => Key::Plain(KeyCode::Tab),
                    key => key.into(),
                });
            }
        };
        let mut spent = own_time(|| enter(user));
        for (key, action) in user.shortcuts() {
            // These would close the runs. They are tried once the runs are done with.
            let closes = [ViewerAction::Back, ViewerAction::OpenExample].map(Action::from);
            if spent < PATIENCE && !closes.contains(&action) {
                spent += own_time(|| enter(user)) + user.press(key);
                user.let_play();
                user.let_work(1);
            }
        }
    }
    reset(user, step);
}

fn go_to_places(user: &mut User) {
    user.situation = format!("{}, recorded", names(user));
    let size = user.viewer().size();
    let step = user.viewer().playback.at.step;
    user.answer("go to a step", ':', &(step / 3).to_string());
    for (row, col) in [(0, 0), (size.rows / 2, size.cols / 2)] {
        user.answer("go to a cell", ':', &format!("{row},{col}"));
        user.press(Key::Plain(KeyCode::End));
    }
    reset(user, step);
}

fn labels(user: &User) -> Vec<String> {
    let Some(Overlay::Menu(menu)) = user.driver.app.overlays().last() else {
        return Vec::new();
    };
    let labels = menu.items.iter().map(|item| item.label.english());
    labels.map(str::to_owned).collect()
}

fn names(user: &mut User) -> String {
    let viewer = user.viewer();
    let name = viewer.config.algorithm.name;
    match viewer.rival {
        Some(rival) => format!("{name} beside {}", rival.name),
        None => name.to_owned(),
    }
}
