//! The steps of a save. Each asks before something would be lost, and otherwise takes the next.

use std::path::PathBuf;

use super::command::{Departure, SavePlan};
use super::editor::{file_name_prompt, losses_menu};
use super::effect::{Computation, Effect};
use super::notice::Notice;
use super::overwrite::Overwrite;
use super::state::App;
use crate::files::display_path;
use crate::format::Format;
use crate::map::Origin;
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
        let computation = Computation::PlanSave {
            saved: editor.saved.clone(),
            draft: editor.draft.clone(),
            format,
            path,
            then,
        };
        Some(computation.into())
    }

    pub(super) fn save_as_planned(&mut self, plan: SavePlan) -> Option<Effect> {
        match losses_menu(self.editor()?, &plan) {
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
        Some(Effect::Save(plan, overwrite))
    }

    pub(super) fn saved(&mut self, plan: SavePlan) -> Option<Effect> {
        let name = display_path(&plan.path);
        let mut map = *plan.map;
        map.origin = Origin::File(plan.path);
        self.screens.editor_mut()?.mark_saved(map);
        let flags = plan.content.options.flags();
        self.notice = Some(Notice::info(if flags.is_empty() {
            words::saved(&name)
        } else {
            words::saved_but_needs_flags(&name, &flags.join(" "))
        }));
        self.go(plan.then?)
    }
}
