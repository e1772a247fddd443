//! What the app does with the outcome of an effect.

use std::path::Path;

use super::command::DialogCommand;
use super::editor::replace_menu;
use super::effect::Effect;
use super::navigation::notes_on;
use super::notice::Notice;
use super::outcome::{AddedScene, FileError, Outcome};
use super::overlay::{Browser, Menu, Overlay};
use super::overwrite::{Conflict, Overwrite};
use super::state::App;
use crate::files::{cause, display_path};
use crate::map::{Map, MapError};
use crate::messages::{Message, app as words, lesson};
use crate::text::shell_path;

impl App {
    pub fn receive(&mut self, outcome: Outcome) -> Option<Effect> {
        self.wait = None;
        match outcome {
            Outcome::Cancelled => self.notice = Some(Notice::info(words::CANCELLED)),
            Outcome::Loaded(map) => return self.open(map),
            Outcome::Asked(opening, prompt) => self.ask_or_view(*opening, prompt.map(|it| *it)),
            Outcome::Answered(Ok(opening)) => {
                self.overlays.clear();
                return self.view(*opening);
            }
            Outcome::Answered(Err(error)) => {
                self.overlays.last_mut()?.as_prompt()?.refuse(error.cause());
            }
            Outcome::IsFolder => match self.browser() {
                Some(browser) => return Some(browser.descend()),
                None => self.notice = Some(Notice::error(words::IS_A_FOLDER)),
            },
            Outcome::Listed(Ok(listing)) => return self.browser()?.show_listing(listing),
            Outcome::Previewed(preview) => self.browser()?.preview = Some(preview),
            Outcome::Listed(Err(FileError { path, error })) => {
                let error = words::cannot_list(&display_path(&path), &cause(&error));
                self.browser()?.show_error(error);
            }
            Outcome::Reloaded(map) => self.reload(map),

            Outcome::SourceChanged(path) => self.screens.top.as_viewer()?.source_has_changed(&path),
            Outcome::Following(job, activity, seconds) => {
                self.screens
                    .top
                    .as_viewer()?
                    .note_progress(&job, activity, seconds);
            }
            Outcome::Followed(job, followed) => {
                let had_run = self.viewer()?.program_side().is_some();
                let notice = self
                    .screens
                    .top
                    .as_viewer()?
                    .receive_program(&job, followed);
                // What the reader had to say of the map is still to be read.
                self.notice = notice.or(self.notice.take().filter(|_| !had_run));
            }

            Outcome::SavePlanned(plan) => return self.save_as_planned(plan),
            Outcome::Saved(plan) => return self.saved(plan),
            Outcome::SaveBlocked(plan, conflict) => self.ask(replace_menu(&conflict, plan)),
            Outcome::SaveFailed(FileError { path, error }) => {
                let error = words::cannot_save(&display_path(&path), &cause(&error));
                self.notice = Some(Notice::error(error));
            }

            Outcome::Exported { path, note } => self.exported(&path, note),
            Outcome::ExportBlocked(conflict) => {
                let (Conflict::Exists(path) | Conflict::Changed(path)) = &conflict;
                let replace = DialogCommand::Export(path.clone(), Overwrite::Always);
                self.ask(Menu::for_conflict(&conflict, replace));
            }
            Outcome::LessonRead(Ok(lesson)) => self.start_lesson(*lesson),
            Outcome::SceneAdded(Ok(added)) => self.scene_was_added(added),
            Outcome::ExportFailed(error)
            | Outcome::LessonRead(Err(error))
            | Outcome::SceneAdded(Err(error)) => self.notice = Some(Notice::error(error)),
        }
        None
    }

    fn browser(&mut self) -> Option<&mut Browser> {
        self.overlays.iter_mut().find_map(Overlay::as_browser)
    }

    fn exported(&mut self, path: &Path, note: Option<Message>) {
        let mut sentences = vec![words::exported(&display_path(path))];
        sentences.extend(note);
        sentences.push(
            match self.viewer().and_then(|viewer| viewer.bookmark().command()) {
                Some(command) => words::reopen_with(&command),
                None => words::SAVE_TO_REOPEN,
            },
        );
        self.notice = Some(Notice::info(Message::sentences(sentences)));
    }

    fn scene_was_added(&mut self, added: AddedScene) {
        let mut sentences = vec![lesson::added(added.number, &display_path(&added.lesson))];
        sentences.extend(
            added
                .saved_map
                .map(|map| lesson::map_is_in(&display_path(&map))),
        );
        sentences.push(lesson::play_it(&shell_path(&added.lesson)));
        self.notice = Some(Notice::info(Message::sentences(sentences)));
        self.lesson_file = Some(added.lesson);
    }

    /// A half-written file shows its error over the last good map.
    fn reload(&mut self, map: Result<Map, MapError>) {
        let Some(viewer) = self.screens.top.as_viewer() else {
            return;
        };
        match map.and_then(|map| Ok((map.build()?, map))) {
            Ok((_, map)) if map.fingerprint == viewer.map.fingerprint => viewer.reload_error = None,
            Ok((puzzle, map)) => {
                let notes = notes_on(&map);
                viewer.replace_map(map, puzzle);
                self.notice = notes;
            }
            Err(error) => viewer.reload_error = Some(error.message()),
        }
    }
}
