//! Sends each action to the screen or the overlay that it is for, and does what that asks in turn.

use tui_input::InputRequest;

use super::action::Action;
use super::command::{Departure, DialogCommand};
use super::editor::EditorAction;
use super::effect::{Computation, Effect};
use super::gallery::generator_menu;
use super::lesson_dialogs::{lesson_file_prompt, scene_text_prompt};
use super::metrics::ViewMetrics;
use super::overlay::{Browser, BrowserAction, Help, Overlay, PromptAction};
use super::overwrite::Overwrite;
use super::request::Request;
use super::screen::Screen;
use super::state::App;
use super::viewer::program_prompt;

/// The most characters of a paste that are typed into a dialog, or tried as a path.
const LONGEST_TYPED_PASTE: usize = 4096;

impl App {
    /// An action for something that is not in front does nothing. That happens when a key opens a
    /// dialog in the middle of a drag.
    pub fn update(&mut self, action: Action, metrics: ViewMetrics) -> Option<Effect> {
        // Letting go of the mouse is not a new thing that the user did.
        if action != Action::Editor(EditorAction::EndStroke) {
            self.notice = None;
        }
        match action {
            Action::Quit => self.depart(Departure::Quit),
            Action::Suspend => Some(Effect::Suspend),
            Action::ToggleHelp => {
                if self.close_help().is_none() {
                    self.overlays.push(Overlay::Help(Help::default()));
                }
                None
            }
            Action::CloseOverlay => {
                self.overlays.pop();
                None
            }
            Action::DismissNotice => None,
            Action::TurnPage(way) => {
                self.front_screen()?;
                self.turn_page(way, metrics);
                None
            }

            Action::Gallery(action) => {
                let request = self.front_screen()?.as_gallery()?.update(action)?;
                self.grant(request)
            }
            Action::Viewer(action) => {
                let request = self.front_screen()?.as_viewer()?.update(action, metrics)?;
                self.grant(request)
            }
            Action::Editor(action) => {
                let request = self.front_screen()?.as_editor()?.update(action, metrics)?;
                self.grant(request)
            }

            Action::Help(action) => {
                self.overlays.last_mut()?.as_help()?.update(action, metrics);
                None
            }
            Action::Menu(action) => {
                let command = self.front_dialog()?.as_menu()?.update(action)?;
                self.run_command(command)
            }
            Action::Prompt(action) => {
                let command = self.front_dialog()?.as_prompt()?.update(action)?;
                self.run_command(command)
            }
            Action::Browser(action) => self.front_dialog()?.as_browser()?.update(action),
        }
    }

    pub fn takes_pasted_maps(&self) -> bool {
        matches!(self.overlays.last(), None | Some(Overlay::Browser(_)))
    }

    /// One line is typed into a dialog that takes text. Elsewhere a paste is a map, or its path.
    pub fn paste(&mut self, text: String) -> Option<Effect> {
        let trimmed = text.trim();
        let is_one_line = !trimmed.contains(['\n', '\r']);
        match self.overlays.last() {
            Some(Overlay::Prompt(_)) if is_one_line => {
                self.type_text(trimmed, |edit| PromptAction::Edit(edit).into())
            }
            Some(Overlay::Browser(_)) if is_one_line => {
                self.type_text(trimmed, |edit| BrowserAction::Edit(edit).into())
            }
            Some(Overlay::Prompt(_) | Overlay::Menu(_) | Overlay::Help(_)) => None,
            None if is_one_line && trimmed.len() <= LONGEST_TYPED_PASTE => {
                Some(Effect::OpenPastedLine(trimmed.to_owned()))
            }
            Some(Overlay::Browser(_)) | None => Some(Computation::ReadPaste(text).into()),
        }
    }

    /// Only the last effect matters: it lists the folder in which the typing ended.
    fn type_text(&mut self, text: &str, action: fn(InputRequest) -> Action) -> Option<Effect> {
        let mut effect = None;
        let typed = text.chars().filter(|c| !c.is_control());
        for c in typed.take(LONGEST_TYPED_PASTE) {
            let action = action(InputRequest::InsertChar(c));
            effect = self.update(action, ViewMetrics::default()).or(effect);
        }
        effect
    }

    fn close_help(&mut self) -> Option<Overlay> {
        self.overlays.pop_if(|overlay| overlay.is_help())
    }

    /// The help closes first: an action for what lies under it is a click on one of its lines.
    fn front_dialog(&mut self) -> Option<&mut Overlay> {
        self.close_help();
        self.overlays.last_mut()
    }

    fn front_screen(&mut self) -> Option<&mut Screen> {
        match self.front_dialog() {
            Some(_) => None,
            None => Some(&mut self.screens.top),
        }
    }

    fn grant(&mut self, request: Request) -> Option<Effect> {
        match request {
            Request::Notify(notice) => self.notice = Some(notice),
            Request::Ask(dialog) => self.ask(*dialog),
            Request::Browse => {
                let browser = Browser::default();
                let effect = browser.list();
                self.ask(browser);
                return Some(effect);
            }
            Request::Generate(spec) => self.ask(generator_menu(spec, self.next_seed)),
            Request::Watch(builtin) => return self.open(builtin.map()),
            Request::Learn(spec) => return Some(Effect::Learn(spec)),
            Request::AddScene => self.ask(lesson_file_prompt(self.lesson_file.as_deref())),
            Request::Edit => self.edit_what_shows(),
            Request::CloseViewer => self.close_viewer(),
            Request::PlayDraft => self.play_draft(),
            Request::SaveDraft => return self.save_in_place(None),
            Request::LeaveEditor => return self.depart(Departure::LeaveEditor),
        }
        None
    }

    /// Closes the dialog that was answered, and acts on the answer.
    fn run_command(&mut self, command: DialogCommand) -> Option<Effect> {
        // Only the reading shows whether an answer fits, so its prompt stays until then.
        if !matches!(command, DialogCommand::Reread(..)) {
            self.overlays.clear();
        }
        let screen = &mut self.screens.top;
        match command {
            DialogCommand::Cancel => {}
            DialogCommand::Reread(opening, options) => {
                return Some(Computation::ReadAnswered(*opening, options).into());
            }
            DialogCommand::Generate(spec, generator) => {
                return self.view_generated(spec, generator);
            }
            DialogCommand::NewMap(spec) => self.edit_new_map(spec),
            DialogCommand::Learn(spec) => return Some(Effect::Learn(spec)),

            DialogCommand::GoTo(target) => self.notice = screen.as_viewer()?.go_to(target),
            DialogCommand::SetAlgorithm(algorithm) => screen.as_viewer()?.set_algorithm(algorithm),
            DialogCommand::SetRival(rival) => screen.as_viewer()?.set_rival(rival),
            DialogCommand::ReadAs(format) => {
                let map = screen.as_viewer()?.map.clone();
                return Some(Computation::ReadAs(map, format).into());
            }
            DialogCommand::AskProgram(side) => {
                let prompt = program_prompt(screen.as_viewer()?, side);
                self.ask(prompt);
            }
            DialogCommand::SetProgram(side, path) => screen.as_viewer()?.set_program(side, &path),
            DialogCommand::Export(path, overwrite) => {
                return Some(Effect::Export(path, overwrite));
            }
            DialogCommand::AskSceneText(path) => self.ask(scene_text_prompt(path)),
            DialogCommand::AddScene(path, text) => {
                let view = Box::new(screen.as_viewer()?.bookmark());
                return Some(Effect::AddScene { path, text, view });
            }

            DialogCommand::Resize(size) => screen.as_editor()?.resize(size),
            DialogCommand::SetNumbers(values) => screen.as_editor()?.set_numbers(&values),
            DialogCommand::SetLiveAlgorithm(algorithm) => {
                screen.as_editor()?.set_algorithm(algorithm)
            }
            DialogCommand::SaveThen(departure) => return self.save_in_place(Some(departure)),
            DialogCommand::DiscardThen(departure) => return self.go(departure),
            DialogCommand::AskFileName(format, then) => self.ask_file_name(format, then),
            DialogCommand::Save(path, format, then) => return self.save(path, format, then),
            DialogCommand::SaveAnyway(plan) => return self.save_anyway(plan),
            DialogCommand::Replace(plan) => return Some(Effect::Save(plan, Overwrite::Always)),
        }
        None
    }
}
