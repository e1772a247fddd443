//! The help: every key of the screen underneath, from the table that dispatches them.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::dialog::open_box;
use super::footer::{draw_keys, key_names};
use super::surface::{Surface, narrow, row};
use super::theme::Ink;
use crate::app::Binding;

/// The help's columns, each with the width of its keys and its whole width.
fn columns<'a>(all: &'a [Binding], screen: Rect) -> Vec<(&'a [Binding], usize, usize)> {
    let split = |count: usize| -> Vec<_> {
        let measure = |bindings: &'a [Binding]| {
            let keys = bindings
                .iter()
                .map(|binding| {
                    key_names(binding)
                        .iter()
                        .map(|(name, _)| name.width())
                        .sum()
                })
                .max()
                .unwrap_or(0);
            (
                bindings,
                keys,
                keys + bindings
                    .iter()
                    .map(|binding| binding.help.to_string().width())
                    .max()
                    .unwrap_or(0),
            )
        };
        all.chunks(all.len().div_ceil(count)).map(measure).collect()
    };
    let two = split(2);
    let fits =
        two.iter().map(|&(.., width)| width + 2).sum::<usize>() + 2 <= usize::from(screen.width);
    if fits && all.len() > 14 {
        two
    } else {
        split(1)
    }
}

/// How many lines do not fit.
pub fn overflow(all: &[Binding], screen: Rect) -> usize {
    columns(all, screen)[0]
        .0
        .len()
        .saturating_sub(usize::from(screen.height.saturating_sub(3)))
}

pub fn draw(surface: &mut Surface<'_>, all: &[Binding], scroll: usize) {
    let (columns, overflow) = (columns(all, surface.area()), overflow(all, surface.area()));
    let width = columns.iter().map(|&(.., width)| width + 2).sum::<usize>() - 2;
    let title = if overflow > 0 {
        "Keys · ↑↓ for more"
    } else {
        "Keys"
    };
    let mut rest = open_box(surface, title, width, columns[0].0.len(), |way| {
        crate::app::HelpAction::Scroll(way).into()
    });
    for (bindings, keys, width) in columns {
        let column = Rect {
            width: narrow(width).min(rest.width),
            ..rest
        };
        for (n, binding) in bindings.iter().skip(scroll.min(overflow)).enumerate() {
            let line = row(column, n);
            draw_keys(surface, line, binding);
            let indent = narrow(keys).min(line.width);
            surface.button(
                Rect {
                    x: line.x + indent,
                    width: line.width - indent,
                    ..line
                },
                [surface.span(Ink::Text, binding.help.clone())],
                binding.click,
            );
        }
        let used = narrow(width + 2).min(rest.width);
        rest = Rect {
            x: rest.x + used,
            width: rest.width - used,
            ..rest
        };
    }
}
