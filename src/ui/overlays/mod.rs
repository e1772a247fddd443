//! What lies over a screen. Each of these widgets is drawn in the terminal's whole area, and puts
//! a popup in the middle of it.

mod browser;
mod help;
mod menu;
mod prompt;
mod wait;

pub use browser::BrowserView;
pub use help::HelpPage;
pub use menu::MenuView;
pub use prompt::PromptView;
pub use wait::WaitView;
