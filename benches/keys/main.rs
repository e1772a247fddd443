//! How long any key can keep the user waiting, against a seek on `keys-50`.
//! `cargo bench --bench keys -- NAME...` tries only the maps whose names contain one of those words.
//! With `--all` among them, it lists every key and not only the slowest.
//!
//! The keys come from the key table, so a new one is tried too. The work between keys is timed as
//! well, since a key that comes in the middle of it waits for the rest.

mod clock;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod user;
mod viewer;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Error, Result};
use crossterm::event::KeyCode;
use gridscope::internal::{
    App, Key, Map, Random, ReadOptions, RunFlags, Screen, Start, ViewerAction,
};

use self::common::{BIG_MAPS, is_wanted, make_map, median};
use self::user::{User, Wait};

/// In seeks.
const TARGET: f64 = 25.0;
/// Of each map's waits, those that miss the target are listed, within these bounds.
const FEWEST_LISTED: usize = 3;
const MOST_LISTED: usize = 12;
/// Less than the usual limit, so that a search reaches it sooner.
const MEMORY: usize = 384 << 20;

const MAPS_AT_THE_LIMITS: [&str; 9] = [
    "keys-4096",
    "key-hall-27",
    "corridor-4096",
    "budget-4096",
    "budget-snake-4096",
    "bombs-4096",
    "breach-4096",
    "spread-4096",
    "terrain-4096",
];
/// Of its puzzle's rivals, each is the hardest to show, and gets the whole tour.
const HARD_RIVALS: [&str; 4] = ["column-sweep", "one-by-one", "source-by-source", "dfs"];

fn user_of(path: &Path) -> Result<User> {
    let map = Map::open(path, ReadOptions::default())?;
    let run_flags = RunFlags {
        memory: MEMORY,
        ..RunFlags::default()
    };
    let app = App::viewing(map, &run_flags, Start::default()).map_err(Error::msg)?;
    Ok(User::new(app))
}

/// The median, in milliseconds.
fn seek_time(path: &Path) -> Result<f64> {
    let mut user = user_of(path)?;
    user.let_work(usize::MAX);
    let steps = user.viewer().runs.progress().end() as usize;
    let mut random = Random::new(0);
    let seek = |_| user.click("", ViewerAction::Seek(random.below(steps) as u64));
    Ok(median((0..200).map(seek).collect()))
}

fn waits_on(name: &str) -> Result<Vec<Wait>> {
    let file = format!("{name}.txt");
    let mut user = user_of(Path::new(&file))?;
    viewer::tour(&mut user);
    files::export(&mut user)?;

    let rivals = viewer::algorithms_in_menu(&mut user, 'c');
    let is_on_offer = |name: &&str| rivals.iter().any(|rival| rival == name);
    if let Some(rival) = HARD_RIVALS.into_iter().find(is_on_offer) {
        viewer::choose(&mut user, 'c', rival);
        viewer::tour(&mut user);
    }
    viewer::try_each_in_menu(&mut user, 'c');
    user.press_for("stop comparing", Key::Plain(KeyCode::Esc));
    viewer::try_each_in_menu(&mut user, 'a');

    viewer::record(&mut user);
    viewer::reset(&mut user, 0);
    files::edit(&mut user)?;
    files::open(&mut user, &file)?;
    user.let_work(usize::MAX);
    user.press_for("close the viewer", Key::Plain(KeyCode::Esc));
    user.situation = "in the gallery".to_owned();
    for (key, _) in user.shortcuts() {
        user.press(key);
        user.close_overlays();
        while !matches!(user.driver.app.screen(), Screen::Gallery(_)) {
            user.prepare(Key::Plain(KeyCode::Esc));
        }
    }
    Ok(user.into_waits())
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    env::set_current_dir(folder.path())?;
    let reference = make_map(BIG_MAPS[0], &folder.path().join("reference"))?;
    let names = BIG_MAPS.into_iter().chain(MAPS_AT_THE_LIMITS);
    let lists_all = env::args().any(|word| word == "--all");
    let mut worst = (0.0, String::new());
    println!("| Map | Key | Situation | ms | ÷ a seek |");
    for name in names.filter(|name| is_wanted(name)) {
        let path = make_map(name, folder.path())?;
        // The machine's speed drifts, so each map has a seek of its own time.
        let seek = seek_time(&reference)?;
        let waits = waits_on(name).with_context(|| format!("cannot try {name}"))?;
        let misses = waits.iter().filter(|wait| wait.ms > TARGET * seek).count();
        let listed = if lists_all {
            waits.len()
        } else {
            misses.clamp(FEWEST_LISTED, MOST_LISTED)
        };
        for wait in waits.iter().take(listed) {
            let (what, situation, ms) = (&wait.what, &wait.situation, wait.ms);
            let seeks = ms / seek;
            println!("| `{name}` | {what} | {situation} | {ms:.1} | {seeks:.1} |");
            if seeks > worst.0 {
                worst = (seeks, format!("{what} on {name} ({situation})"));
            }
        }
        fs::remove_file(path)?;
    }
    let (seeks, which) = worst;
    println!("\nThe longest wait is {seeks:.1} seeks, against a target of {TARGET}: {which}");
    Ok(())
}
