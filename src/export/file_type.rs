//! What a file's name says to write.

use std::path::Path;

use super::error::ExportError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileType {
    Text,
    Png,
    Gif,
    Cast,
}

impl FileType {
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        match ending.to_str() {
            Some("txt") => Ok(Self::Text),
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            Some("cast") => Ok(Self::Cast),
            _ => Err(ExportError::UnknownEnding(path.to_owned())),
        }
    }

    pub fn is_animation(self) -> bool {
        matches!(self, Self::Gif | Self::Cast)
    }
}
