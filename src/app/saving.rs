//! Nothing is lost: the questions to ask before edits are dropped or a file is written over.

use std::path::PathBuf;

use super::asking::stem;
use super::dialog::{Command, Departure, Item, Question};
use super::{App, Dialog, Effect, Guard, Menu, Notice, Prompt};
use crate::files::{Fingerprint, display_path};
use crate::format::{Format, ReadOptions};
use crate::map::Origin;
use crate::text::series;

/// A save that is under way, perhaps waiting for an answer.
#[derive(Default)]
pub struct Saving {
    destination: Option<(PathBuf, &'static Format)>,
    then: Option<Departure>,
}

fn cancel() -> Item {
    Item::keyed('c', "Cancel", Command::Cancel)
}

impl App {
    /// Goes, unless there are unsaved edits to ask about first.
    pub(super) fn depart(&mut self, departure: Departure) -> Option<Effect> {
        let Some(editor) = self.editor().filter(|editor| editor.is_dirty) else {
            return self.go(departure);
        };
        let text = format!(
            "{} has unsaved changes. Save them, or discard them?",
            editor.saved.origin.name()
        );
        let items = vec![
            Item::keyed('s', "Save", Command::SaveThen(departure.clone())),
            Item::keyed('d', "Discard", Command::Discard(departure)),
            cancel(),
        ];
        (self.dialog, self.help) = (
            Some(Dialog::Menu(Menu::new("Unsaved changes", text, items))),
            None,
        );
        None
    }

    pub(super) fn go(&mut self, departure: Departure) -> Option<Effect> {
        match departure {
            Departure::Quit => return Some(Effect::Quit),
            Departure::LeaveEditor => return self.leave_editor(),
            Departure::Open(map) => self.view(*map, &self.default_choice()),
        }
        None
    }

    pub(super) fn save_then(&mut self, departure: Departure) -> Option<Effect> {
        self.saving.then = Some(departure);
        self.save(None)
    }

    /// Saves to the destination, or else to the map's own file, once it is clear that nothing
    /// is dropped without the user's word.
    pub(super) fn save(
        &mut self,
        destination: Option<(PathBuf, &'static Format)>,
    ) -> Option<Effect> {
        let editor = self.editor()?;
        let (own_path, own_format) = (editor.saved.origin.path(), editor.saved.document.format);
        let Some((path, format)) =
            destination.or(own_path.map(|path| (path.to_owned(), own_format)))
        else {
            self.dialog = Some(self.name_prompt(own_format));
            return None;
        };
        let lost_tiles = format.losses(&editor.draft);
        let lost_text = if own_path == Some(&path) {
            editor.saved.document.extras.as_slice()
        } else {
            &[]
        };
        let losses = series(lost_text.iter().chain(&lost_tiles), "and");
        let roomier = if lost_tiles.is_empty() {
            format
        } else {
            Format::of_judge(editor.draft.spec)
        };
        let text = format!(
            "Saving {} as {} would drop {losses}.",
            display_path(&path),
            format.name
        );
        self.saving.destination = Some((path, format));
        if losses.is_empty() {
            return self.write();
        }
        let other_name = Item::keyed(
            'a',
            format!("Save under another name, as {}", roomier.name),
            Command::AskName(roomier),
        );
        let items = vec![
            other_name,
            Item::keyed('y', "Save anyway", Command::SaveAnyway),
            cancel(),
        ];
        self.dialog = Some(Dialog::Menu(Menu::new(
            "Something would be lost",
            text,
            items,
        )));
        None
    }

    pub(super) fn write(&self) -> Option<Effect> {
        let (editor, (path, format)) = (self.editor()?, self.saving.destination.clone()?);
        let fingerprint = editor
            .saved
            .fingerprint
            .filter(|_| editor.saved.origin.path() == Some(&path));
        Some(Effect::Save {
            path,
            text: format.write(&editor.draft),
            guard: fingerprint.map_or(Guard::Absent, Guard::Unchanged),
        })
    }

    pub(super) fn name_prompt(&self, format: &'static Format) -> Dialog {
        let suggestion = self.editor().map(|editor| match &editor.saved.origin {
            Origin::File(path) => display_path(
                &path.with_file_name(format!("{}-edited.txt", stem(&editor.saved.origin))),
            ),
            origin => format!("{}.txt", stem(origin)),
        });
        let text = format!(
            "Type a name for the file. Its format will be {}.",
            format.name
        );
        Dialog::Prompt(Prompt::new(
            Question::SaveAs(format),
            "Save as",
            text,
            &suggestion.unwrap_or_default(),
        ))
    }

    pub(super) fn ask_to_replace(&mut self, why: &str, insist: Effect) {
        let format = self
            .saving
            .destination
            .as_ref()
            .filter(|_| matches!(insist, Effect::Save { .. }))
            .map(|&(_, format)| format);
        let mut items = vec![
            cancel(),
            Item::keyed('y', "Replace it", Command::Perform(insist)),
        ];
        items.extend(
            format.map(|format| {
                Item::keyed('a', "Save under another name", Command::AskName(format))
            }),
        );
        self.dialog = Some(Dialog::Menu(Menu::new("Replace the file?", why, items)));
    }

    pub(super) fn failed(&mut self, why: String) {
        (self.saving, self.notice) = (Saving::default(), Some(Notice::error(why)));
    }

    pub(super) fn saved(&mut self, path: PathBuf, fingerprint: Fingerprint) -> Option<Effect> {
        let Saving { destination, then } = std::mem::take(&mut self.saving);
        let ((editor, _), (_, format)) = (self.editor.as_mut()?, destination?);
        let named = format.must_be_named(&editor.draft).then_some(format);
        let hint = named
            .map(|format| format!(" Open it with --format {}.", format.name))
            .unwrap_or_default();
        self.notice = Some(Notice::info(format!(
            "Saved {}.{hint}",
            display_path(&path)
        )));
        let mut map = editor.map();
        // The flags are now part of the file, as far as its format can hold them.
        let overrides = format.flags_to_complete(&editor.draft);
        (map.origin, map.fingerprint, map.options) = (
            Origin::File(path),
            Some(fingerprint),
            ReadOptions {
                format: named,
                overrides,
            },
        );
        (
            map.document.format,
            map.document.draft.objective,
            map.document.extras,
        ) = (format, format.objective, Vec::new());
        editor.mark_saved(map);
        then.and_then(|departure| self.go(departure))
    }
}
