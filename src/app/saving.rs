//! The steps of a save. Each asks before something would be lost, and otherwise takes the next.

use std::path::PathBuf;
use std::rc::Rc;

use super::command::{Departure, SavePlan};
use super::editor::{file_name_prompt, losses_menu, replace_menu};
use super::effect::{Conflict, Effect, Overwrite};
use super::notice::Notice;
use super::state::App;
use crate::files::{Fingerprint, display_path};
use crate::format::Format;
use crate::messages::app as words;

impl App {
    /// Saves to the map's own file, or asks for a name if it has none.
    pub(super) fn save_in_place(&mut self, then: Option<Departure>) -> Option<Effect> {
        let saved = &self.editor()?.saved;
        let format = saved.document.format;
        match saved.origin.path() {
            Some(path) => {
                let path = path.to_owned();
                self.save(path, format, then)
            }
            None => {
                self.ask_file_name(format, then);
                None
            }
        }
    }

    pub(super) fn ask_file_name(&mut self, format: &'static Format, then: Option<Departure>) {
        if let Some(editor) = self.editor() {
            self.ask(file_name_prompt(editor, format, then));
        }
    }

    pub(super) fn save(
        &mut self,
        path: PathBuf,
        format: &'static Format,
        then: Option<Departure>,
    ) -> Option<Effect> {
        let editor = self.editor()?;
        let content = Rc::new(editor.saved.text_of(&editor.draft, format));
        let plan = SavePlan {
            path,
            content,
            then,
        };
        match losses_menu(editor, &plan) {
            Some(menu) => {
                self.ask(menu);
                None
            }
            None => self.save_anyway(plan),
        }
    }

    pub(super) fn save_anyway(&mut self, plan: SavePlan) -> Option<Effect> {
        let saved = &self.editor()?.saved;
        let is_own_file = saved.origin.path() == Some(&plan.path);
        let overwrite = match saved.fingerprint {
            Some(fingerprint) if is_own_file => Overwrite::IfUnchanged(fingerprint),
            _ => Overwrite::Never,
        };
        self.write(plan, overwrite)
    }

    pub(super) fn save_over(&mut self, plan: SavePlan) -> Option<Effect> {
        self.write(plan, Overwrite::Always)
    }

    fn write(&mut self, plan: SavePlan, overwrite: Overwrite) -> Option<Effect> {
        let effect = Effect::Save {
            path: plan.path.clone(),
            text: plan.content.text.clone(),
            overwrite,
        };
        self.saving = Some(plan);
        Some(effect)
    }

    pub(super) fn save_was_blocked(&mut self, conflict: &Conflict) {
        if let Some(plan) = self.saving.take() {
            self.ask(replace_menu(conflict, plan));
        }
    }

    /// `path` is the plan's, with `~` expanded.
    pub(super) fn saved(&mut self, path: PathBuf, fingerprint: Fingerprint) -> Option<Effect> {
        let plan = self.saving.take()?;
        let editor = self.screens.editor_mut()?;
        let name = display_path(&path);
        let mut map = editor.saved.as_saved(&editor.draft, &plan.content);
        map.origin = crate::map::Origin::File(path);
        map.fingerprint = Some(fingerprint);
        editor.mark_saved(map);
        let flags = plan.content.options.flags();
        self.notice = Some(Notice::info(if flags.is_empty() {
            words::saved(&name)
        } else {
            words::saved_but_needs_flags(&name, &flags.join(" "))
        }));
        self.go(plan.then?)
    }
}
