//! The viewer's prompts and menus.

use super::state::Viewer;
use crate::app::command::DialogCommand;
use crate::app::file_name::file_stem;
use crate::app::overlay::{Menu, MenuItem, Prompt, Question};
use crate::messages::{Message, app as words};
use crate::puzzle::Algorithm;

pub fn place_prompt(viewer: &Viewer) -> Prompt {
    let unit = viewer.step_name();
    Prompt::new(
        Question::Place(viewer.size()),
        words::go_to_title(&unit),
        words::go_to_text(&unit),
    )
}

pub fn export_prompt(viewer: &Viewer) -> Prompt {
    Prompt::new(
        Question::ExportName,
        words::EXPORT_TITLE,
        words::EXPORT_TEXT,
    )
    .suggesting(format!("{}.png", file_stem(&viewer.map.origin)))
}

pub fn algorithm_menu(viewer: &Viewer) -> Menu {
    let algorithms = on_offer(viewer).into_iter();
    let items = algorithms.map(|algorithm| item(algorithm, DialogCommand::SetAlgorithm(algorithm)));
    Menu::new(words::ALGORITHM_TITLE, items.collect())
}

pub fn rival_menu(viewer: &Viewer) -> Menu {
    let own = viewer.config.algorithm;
    let mut items = Vec::new();
    for algorithm in on_offer(viewer) {
        if algorithm != own {
            items.push(item(algorithm, DialogCommand::SetRival(Some(algorithm))));
        }
    }
    if viewer.is_comparing() {
        let none = MenuItem::new(words::NO_RIVAL, DialogCommand::SetRival(None));
        items.push(none.with_detail(words::STOP_COMPARING));
    }
    Menu::new(words::rival_title(own.name), items)
}

/// Those that are no mistakes come first.
fn on_offer(viewer: &Viewer) -> Vec<&'static Algorithm> {
    let mut algorithms = viewer.map.spec().algorithms();
    algorithms.retain(|algorithm| viewer.puzzle.solvable().offers(algorithm));
    algorithms.sort_by_key(|algorithm| algorithm.flaw.is_some());
    algorithms
}

fn item(algorithm: &Algorithm, command: DialogCommand) -> MenuItem {
    let mut item = MenuItem::new(Message::verbatim(algorithm.name), command);
    item.is_wrong = algorithm.flaw.is_some();
    item.with_detail(algorithm.summary.clone())
}
