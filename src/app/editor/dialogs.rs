//! The editor's prompts, and the questions that it asks before anything would be lost.

use super::state::Editor;
use crate::app::command::{Departure, DialogCommand, SavePlan};
use crate::app::file_name::file_stem;
use crate::app::overlay::{Menu, MenuItem, Prompt, Question};
use crate::app::overwrite::Conflict;
use crate::files::display_path;
use crate::format::Format;
use crate::messages::app as words;

pub fn size_prompt(editor: &Editor) -> Prompt {
    Prompt::new(Question::Size, words::SIZE_TITLE, words::SIZE_TEXT)
        .suggesting(editor.draft.size().to_string())
}

pub fn numbers_prompt(editor: &Editor) -> Prompt {
    let parameters = editor.draft.spec.parameters;
    let mut meanings = Vec::new();
    let mut values = Vec::new();
    for &parameter in parameters {
        meanings.push(parameter.meaning.clone());
        values.push(editor.number(parameter).to_string());
    }
    let question = Question::Numbers(parameters.len());
    Prompt::new(
        question,
        words::NUMBERS_TITLE,
        words::type_numbers(&meanings),
    )
    .suggesting(values.join(" "))
}

/// Those that are no mistakes come first.
pub fn algorithm_menu(editor: &Editor) -> Menu {
    let mut algorithms = editor.draft.spec.algorithms();
    algorithms.sort_by_key(|algorithm| algorithm.flaw.is_some());
    let item =
        |algorithm| MenuItem::of_algorithm(algorithm, DialogCommand::SetLiveAlgorithm(algorithm));
    Menu::new(
        words::ALGORITHM_TITLE,
        algorithms.into_iter().map(item).collect(),
    )
}

pub fn file_name_prompt(
    editor: &Editor,
    format: &'static Format,
    then: Option<Departure>,
) -> Prompt {
    let origin = &editor.saved.origin;
    let stem = file_stem(origin);
    let suggestion = match origin.path() {
        Some(path) => display_path(&path.with_file_name(format!("{stem}-edited.txt"))),
        None => format!("{stem}.txt"),
    };
    let text = words::type_a_file_name(format.name);
    Prompt::new(Question::FileName(format, then), words::SAVE_AS_TITLE, text).suggesting(suggestion)
}

pub fn unsaved_changes_menu(editor: &Editor, departure: Departure) -> Menu {
    let save = DialogCommand::SaveThen(departure.clone());
    let discard = DialogCommand::DiscardThen(departure);
    let items = vec![
        MenuItem::new(words::SAVE, save).with_shortcut('s'),
        MenuItem::new(words::DISCARD, discard).with_shortcut('d'),
        MenuItem::cancel(),
    ];
    let text = words::has_unsaved_changes(&editor.saved.origin.name());
    Menu::new(words::UNSAVED_TITLE, items).with_text(text)
}

/// Says what a save would drop, if it would drop anything: tiles that the format lacks, or
/// something of the file to be replaced.
pub fn losses_menu(editor: &Editor, plan: &SavePlan) -> Option<Menu> {
    let content = &plan.content;
    let replaces_source = editor.saved.origin.path() == Some(&plan.path);
    let mut losses = if replaces_source {
        content.changes.clone()
    } else {
        Vec::new()
    };
    losses.extend_from_slice(&content.losses);
    let lossless = if content.losses.is_empty() {
        content.format
    } else {
        Format::of_puzzle(editor.draft.spec)
    };
    if losses.is_empty() {
        return None;
    }
    let rename = DialogCommand::AskFileName(lossless, plan.then.clone());
    let insist = DialogCommand::SaveAnyway(plan.clone());
    let items = vec![
        MenuItem::new(words::save_elsewhere_as(lossless.name), rename).with_shortcut('a'),
        MenuItem::new(words::SAVE_ANYWAY, insist).with_shortcut('y'),
        MenuItem::cancel(),
    ];
    let text = words::if_it_is_saved(&display_path(&plan.path), content.format.name, &losses);
    Some(Menu::new(words::LOSSES_TITLE, items).with_text(text))
}

pub fn replace_menu(conflict: &Conflict, plan: SavePlan) -> Menu {
    let rename = DialogCommand::AskFileName(plan.content.format, plan.then.clone());
    let rename = MenuItem::new(words::SAVE_ELSEWHERE, rename).with_shortcut('a');
    let mut menu = Menu::for_conflict(conflict, DialogCommand::Replace(plan));
    menu.items.push(rename);
    menu
}
