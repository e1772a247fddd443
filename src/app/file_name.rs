//! The name to suggest for a file that is made from a map.

use crate::files::display_path;
use crate::map::Origin;

/// It has no folder and no extension.
pub fn file_stem(origin: &Origin) -> String {
    match origin {
        Origin::File(path) => display_path(path.file_stem().unwrap_or_default().as_ref()),
        Origin::BuiltIn(builtin) => builtin.name.to_owned(),
        Origin::Stdin | Origin::Unsaved(_) => "map".to_owned(),
    }
}
