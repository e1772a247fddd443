//! Everything that the user can ask for, by key or by mouse.

use super::editor::EditorAction;
use super::gallery::GalleryAction;
use super::overlay::{BrowserAction, HelpAction, MenuAction, PromptAction};
use super::viewer::ViewerAction;
use super::way::Way;

/// A few actions work anywhere. Each of the rest is addressed to one screen or overlay, which
/// handles every action of its own type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Quit,
    Suspend,
    ToggleHelp,
    CloseOverlay,
    /// A key that means nothing else still takes a notice away.
    DismissNotice,
    /// Goes to a lesson's next scene, or to the one before.
    TurnPage(Way),

    Gallery(GalleryAction),
    Viewer(ViewerAction),
    Editor(EditorAction),

    Help(HelpAction),
    Menu(MenuAction),
    Prompt(PromptAction),
    Browser(BrowserAction),
}

impl From<GalleryAction> for Action {
    fn from(action: GalleryAction) -> Self {
        Self::Gallery(action)
    }
}

impl From<ViewerAction> for Action {
    fn from(action: ViewerAction) -> Self {
        Self::Viewer(action)
    }
}

impl From<EditorAction> for Action {
    fn from(action: EditorAction) -> Self {
        Self::Editor(action)
    }
}

impl From<HelpAction> for Action {
    fn from(action: HelpAction) -> Self {
        Self::Help(action)
    }
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Menu(action)
    }
}

impl From<PromptAction> for Action {
    fn from(action: PromptAction) -> Self {
        Self::Prompt(action)
    }
}

impl From<BrowserAction> for Action {
    fn from(action: BrowserAction) -> Self {
        Self::Browser(action)
    }
}
