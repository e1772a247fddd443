//! Draws the app with ratatui, and turns the mouse into actions.
//!
//! [`AppView`] is the widget for the whole terminal. It draws one of the `screens` and then the
//! `overlays`, and those are put together from `widgets`. Drawing reads the app and changes
//! nothing. A widget that can be clicked records where in [`ClickTargets`] as it is drawn, so what
//! the mouse hits is always what the user sees.

mod app_view;
mod ascii;
mod cell_style;
mod colours;
mod geometry;
mod metrics;
mod mouse;
mod offscreen;
mod overlays;
mod paper;
mod screens;
mod targets;
#[cfg(test)]
mod testing;
mod theme;
mod time_scale;
mod widgets;
mod wrap;

pub use app_view::AppView;
#[cfg(test)]
pub use ascii::our_symbols;
pub use colours::rgb;
pub use metrics::measure;
pub use mouse::Mouse;
pub use offscreen::{Trim, maps_alone, viewer_screen};
pub use targets::ClickTargets;
pub use theme::{Scheme, Theme};
