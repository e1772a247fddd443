//! What the user can do in the viewer.

use crate::app::map_window::ZoomStep;
use crate::app::way::Way;
use crate::grid::{Direction, Pos};
use crate::scene::LayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerAction {
    // The playhead.
    TogglePlay,
    Reverse,
    Step(Way),
    First,
    Last,
    Seek(u64),
    NextMilestone(Way),
    GoToDifference,
    /// Forward is faster.
    ChangeSpeed(Way),
    ToggleFineSteps,

    // The camera.
    Pan(Direction),
    CentreOn(Pos),
    Zoom(ZoomStep),
    /// The cell stays where it is on the screen.
    ZoomAt(ZoomStep, Pos),
    Fit,
    ToggleFollow,

    // What is looked at.
    MoveCursor(Direction),
    Inspect(Pos),
    ToggleBreakpoint,
    /// Forward is older.
    NextVisit(Way),
    NextLayer(Way),
    ToggleLayer(LayerId),
    ScrollSource(Way),
    NextPane,
    ToggleSidePanes,

    // Predicting.
    TogglePrediction,
    /// Marks the cursor's cell, or takes its mark off.
    Mark,
    /// The same for a cell on which the mouse goes down.
    MarkAt(Pos),
    DragMarkTo(Pos),
    Reveal,
    NextMiss(Way),

    // Dialogs, and other screens.
    AskPlace,
    AskAlgorithm,
    AskRival,
    /// For a text that several formats read.
    AskFormat,
    Export,
    AddScene,
    Browse,
    /// Opens a map on which the two algorithms differ.
    OpenExample,
    Edit,
    /// Closes the innermost thing that is open.
    Back,
}
