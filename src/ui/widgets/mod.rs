//! The widgets of our own. Each is a small struct that borrows what it shows. One that can be
//! clicked is a `StatefulWidget` whose state is the frame's `ClickTargets`.

mod button_row;
mod choice_list;
mod ellipsis;
mod footer;
mod header;
mod inspector;
mod key_names;
mod layer_grid;
mod legend;
mod map;
mod minimap;
mod notice;
mod palette;
mod panel;
mod popup;
mod pseudocode;
mod run_labels;
mod run_panels;
mod status_line;
mod text_field;
mod timeline;
mod waiting_table;

pub use button_row::ButtonRow;
pub use choice_list::{ChoiceList, ChoiceRow};
pub use ellipsis::ClippedLines;
pub use footer::Footer;
pub use header::Header;
pub use inspector::Inspector;
pub use key_names::{key_buttons, keys_width};
pub use layer_grid::LayerGrid;
pub use legend::Legend;
pub use map::MapView;
pub use notice::NoticeView;
pub use palette::Palette;
pub use panel::{PanelScrollbar, panel, right_title};
pub use popup::Popup;
pub use pseudocode::Pseudocode;
pub use run_labels::{answer_badge, run_name};
pub use run_panels::RunPanels;
pub use status_line::StatusLine;
pub use text_field::TextField;
pub use waiting_table::WaitingTable;
