//! Keeps unsaved edits within reach of the threads that end the process.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::app::App;
use crate::files::{self, display_path};
use crate::format::Format;
use crate::messages::{Language, Message, terminal as words};
use crate::puzzle::Draft;

#[derive(Clone, Default)]
pub struct Recovery(Arc<Mutex<Option<Unsaved>>>);

struct Unsaved {
    /// It shares its tiles with the editor's, so keeping it costs nothing until the next stroke.
    draft: Draft,
    format: &'static Format,
    path: Option<PathBuf>,
}

impl Recovery {
    /// Takes note of the app's unsaved edits, or that it has none.
    pub fn update(&self, app: &App) {
        let editor = app.editor().filter(|editor| editor.is_dirty);
        *self.lock() = editor.map(|editor| Unsaved {
            draft: editor.draft.clone(),
            format: editor.saved.document.format,
            path: editor.saved.origin.path().map(Path::to_owned),
        });
    }

    /// Writes the recovery file, if there is anything to recover, and gives what to tell the user.
    pub fn write(&self) -> Option<Message> {
        // The lock is held throughout, so that a second caller cannot end the process halfway.
        let mut unsaved = self.lock();
        Some(unsaved.take()?.write())
    }

    /// A panic is just when the edits are needed, so a poisoned lock is no obstacle.
    fn lock(&self) -> MutexGuard<'_, Option<Unsaved>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Unsaved {
    /// Tries the map's folder, the current one, and then the temporary one.
    fn write(&self) -> Message {
        let text = self.format.or_lossless(&self.draft).write(&self.draft);
        let path = self.path.as_deref();
        let stem = path.and_then(Path::file_stem);
        let stem = stem.map_or("gridscope".into(), |stem| stem.to_string_lossy());
        let name = format!("{stem}.recovered");
        let beside = path.and_then(Path::parent).map(Path::to_owned);
        let elsewhere = [PathBuf::new(), std::env::temp_dir()];
        for folder in beside.into_iter().chain(elsewhere) {
            if let Ok(path) = files::write_new(&folder, &name, &text) {
                return words::recovered_in(&display_path(&path));
            }
        }
        words::not_recovered(&text)
    }
}

/// `eprintln!` would panic on a dead terminal.
pub fn print_report(report: Option<Message>, language: Language) {
    if let Some(report) = report {
        let _ = writeln!(io::stderr(), "{}", report.text(language));
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::app::{EditorAction, ViewMetrics};
    use crate::map::Map;

    #[test]
    fn only_unsaved_edits_are_written_and_only_once() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("m.txt");
        fs::write(&path, "1 3\n.01\n").unwrap();
        let map = Map::open(&path, Default::default()).unwrap();
        let config = map.spec().default_config();
        let mut app = App::editing(map, config, None);
        let recovery = Recovery::default();
        recovery.update(&app);
        assert!(recovery.write().is_none());

        app.update(EditorAction::TypeTile('#').into(), ViewMetrics::default());
        recovery.update(&app);
        let report = recovery.write().unwrap().english().to_owned();
        assert!(report.ends_with("m.recovered.txt"), "{report}");
        let recovered = fs::read_to_string(folder.path().join("m.recovered.txt"));
        assert_eq!(recovered.unwrap(), "1 3\n#01\n");
        assert!(recovery.write().is_none());
    }
}
