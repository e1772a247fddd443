//! What the name of a file says to export.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportType {
    Text,
    Png,
    Gif,
    Cast,
}

impl ExportType {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "txt" => Some(Self::Text),
            "png" => Some(Self::Png),
            "gif" => Some(Self::Gif),
            "cast" => Some(Self::Cast),
            _ => None,
        }
    }

    pub fn is_animation(self) -> bool {
        matches!(self, Self::Gif | Self::Cast)
    }
}
