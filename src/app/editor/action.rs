//! What the user can do in the editor.

use crate::app::map_window::ZoomStep;
use crate::app::way::Way;
use crate::grid::{Direction, Pos};
use crate::puzzle::Parameter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    // Painting with the keys.
    MoveCursor(Direction),
    /// Takes the tile that the key stands for onto the brush, and paints with it.
    TypeTile(char),
    Apply(Tool),
    NextBrush(Way),
    ChooseBrush(u8),

    // Painting with the mouse. All of a stroke is one edit.
    BeginStroke(Pos, Tool),
    StrokeTo(Pos),
    EndStroke,

    // Other edits.
    /// Moves the right or the bottom edge of the map by one cell.
    MoveEdge(Direction),
    /// Forward adds one.
    Nudge(&'static Parameter, Way),
    Undo,
    Redo,

    // The camera.
    Zoom(ZoomStep),
    /// The cell stays where it is on the screen.
    ZoomAt(ZoomStep, Pos),
    CentreOn(Pos),

    // Dialogs, and other screens.
    AskSize,
    AskNumbers,
    AskAlgorithm,
    Save,
    SaveAs,
    Play,
    Leave,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Eraser,
}
