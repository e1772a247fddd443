//! The viewer's prompts and menus.

use super::state::Viewer;
use crate::app::command::DialogCommand;
use crate::app::file_name::file_stem;
use crate::app::overlay::{Menu, MenuItem, Prompt, Question};
use crate::app::side::Side;
use crate::messages::{Message, app as words};
use crate::puzzle::Algorithm;

/// In cells. No menu has room for a larger map, and each picture costs a reading of the text.
const LARGEST_PICTURE: usize = 1 << 17;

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
    let items = algorithms
        .map(|algorithm| MenuItem::of_algorithm(algorithm, DialogCommand::SetAlgorithm(algorithm)));
    Menu::new(
        words::ALGORITHM_TITLE,
        items.chain([own_program(Side::First)]).collect(),
    )
}

pub fn rival_menu(viewer: &Viewer) -> Menu {
    let own = viewer.config.algorithm;
    let mut items = Vec::new();
    for algorithm in on_offer(viewer) {
        if algorithm != own || viewer.programs[0].is_some() {
            items.push(MenuItem::of_algorithm(
                algorithm,
                DialogCommand::SetRival(Some(algorithm)),
            ));
        }
    }
    items.push(own_program(Side::Rival));
    if viewer.rival.is_some() || viewer.programs[1].is_some() {
        let none = MenuItem::new(words::NO_RIVAL, DialogCommand::SetRival(None));
        items.push(none.with_detail(words::STOP_COMPARING));
    }
    Menu::new(words::rival_title(&viewer.runs.first().info().name), items)
}

/// Each format that reads the map's text, with a picture of what it makes of it.
pub fn format_menu(viewer: &Viewer) -> Menu {
    let map = &viewer.map;
    let formats = [map.document.format]
        .into_iter()
        .chain(map.document.other_formats.clone());
    let mut items = Vec::new();
    for format in formats {
        let mut item = MenuItem::new(
            Message::verbatim(format.name),
            DialogCommand::ReadAs(format),
        );
        if viewer.size().cells() <= LARGEST_PICTURE {
            item.preview = map.read_as(format).ok().map(|map| map.document.draft);
        }
        items.push(item.with_detail(Message::verbatim(format.spec.name)));
    }
    Menu::new(words::FORMAT_TITLE, items)
}

fn own_program(side: Side) -> MenuItem {
    MenuItem::new(words::YOUR_PROGRAM, DialogCommand::AskProgram(side))
        .with_detail(words::YOUR_PROGRAM_DETAIL)
}

pub fn program_prompt(viewer: &Viewer, side: Side) -> Prompt {
    let prompt = Prompt::new(
        Question::Program(side),
        words::PROGRAM_TITLE,
        words::PROGRAM_TEXT,
    );
    match viewer.programs[side as usize]
        .as_ref()
        .and_then(|it| it.path.to_str())
    {
        Some(path) => prompt.suggesting(path),
        None => prompt,
    }
}

/// Those that are no mistakes come first.
fn on_offer(viewer: &Viewer) -> Vec<&'static Algorithm> {
    let mut algorithms = viewer.map.spec().algorithms();
    algorithms.retain(|algorithm| viewer.puzzle.solvable().offers(algorithm));
    algorithms.sort_by_key(|algorithm| algorithm.flaw.is_some());
    algorithms
}
