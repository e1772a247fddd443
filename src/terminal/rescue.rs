//! Keeps unsaved edits within reach of the threads that end the process.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::app::App;
use crate::files;
use crate::files::display_path;
use crate::format::Format;
use crate::puzzle::Draft;

struct Unsaved {
    /// It shares its tiles with the editor's, so keeping it costs nothing until the next stroke.
    draft: Draft,
    format: &'static Format,
    path: Option<PathBuf>,
}

#[derive(Clone, Default)]
pub struct Rescue(Arc<Mutex<Option<Unsaved>>>);

impl Rescue {
    pub fn update(&self, app: &App) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = app
            .editor()
            .filter(|editor| editor.is_dirty)
            .map(|editor| Unsaved {
                draft: editor.draft.clone(),
                format: editor.saved.document.format,
                path: editor.saved.origin.path().map(Path::to_owned),
            });
    }

    /// Writes the recovery file, and prints its name.
    pub fn save(&self) {
        tell(self.write());
    }

    /// Writes the recovery file, and gives what to tell the user. The lock is held throughout,
    /// so a second caller cannot end the process halfway.
    pub fn write(&self) -> Option<String> {
        let mut unsaved = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Unsaved {
            draft,
            format,
            path,
        } = unsaved.take()?;
        let format = if format.losses(&draft).is_empty() {
            format
        } else {
            Format::of_judge(draft.spec)
        };
        let text = format.write(&draft);
        let stem = path
            .as_deref()
            .and_then(Path::file_stem)
            .map_or("gridscope".into(), |stem| stem.to_string_lossy());
        let beside = path.as_deref().and_then(Path::parent).map(Path::to_owned);
        let folders = beside
            .into_iter()
            .chain([PathBuf::new(), std::env::temp_dir()]);
        Some(
            match folders.into_iter().find_map(|folder| {
                files::write_new(&folder, &format!("{stem}.recovered"), &text).ok()
            }) {
                Some(path) => format!("gridscope: unsaved edits are in {}", display_path(&path)),
                None => format!(
                    "gridscope: no recovery file could be written; here is the unsaved map:\n{text}"
                ),
            },
        )
    }
}

/// `eprintln!` would panic on a dead terminal.
pub fn tell(report: Option<String>) {
    if let Some(report) = report {
        let _ = writeln!(io::stderr(), "{report}");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::{EditorAction, ViewMetrics};

    #[test]
    fn only_unsaved_edits_are_written_and_only_once() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("m.txt");
        std::fs::write(&path, "1 3\n.01\n").unwrap();
        let map = crate::map::Map::open(&path, Default::default()).unwrap();
        let (mut app, rescue) = (
            App::editing(map.clone(), map.spec().default_config(), None),
            Rescue::default(),
        );
        rescue.update(&app);
        assert_eq!(rescue.write(), None);
        app.update(EditorAction::TypeTile('#').into(), ViewMetrics::default());
        rescue.update(&app);
        assert!(rescue.write().unwrap().ends_with("m.recovered.txt"));
        assert_eq!(
            std::fs::read_to_string(folder.path().join("m.recovered.txt")).unwrap(),
            "1 3\n#01\n"
        );
        assert_eq!(rescue.write(), None);
    }
}
