//! What lies on top of a screen: notices, prompts, menus and the file browser.

use ratatui::layout::Rect;
use tui_input::Input;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::pointer::Hit;
use super::surface::{Surface, centred, narrow, padded, row, wrap};
use super::theme::Ink;
use crate::app::{Action, Browser, BrowserAction, Menu, MenuAction, Overlay, Prompt};
use crate::text::escaped;

const WIDTH: usize = 74;

/// Text in `place`, which grows upwards if it needs more rows.
pub fn draw_notice(surface: &mut Surface<'_>, place: Rect, text: &str, is_error: bool) {
    let (lines, bottom) = (
        wrap(text, padded(place).width),
        place.y + place.height.max(1),
    );
    let height = narrow(lines.len()).max(place.height).min(bottom);
    let area = Rect {
        y: bottom - height,
        height,
        ..place
    };
    surface.clear(area);
    for (n, line) in lines.into_iter().enumerate() {
        surface.text(
            padded(row(area, n)),
            if is_error { Ink::Bad } else { Ink::Text },
            line,
        );
    }
}

/// Draws an empty box in the middle of the screen, which takes all clicks. Gives its inside.
pub fn open_box(
    surface: &mut Surface<'_>,
    title: &str,
    width: usize,
    height: usize,
    wheel: fn(crate::app::Way) -> Action,
) -> Rect {
    let screen = surface.area();
    let (width, whole) = (width.max(title.width()) + 4, usize::from(screen.width));
    // A sliver of the screen beside the box would look like a second border.
    let width = if width + 4 > whole { whole } else { width };
    let frame = centred(
        Rect {
            height: screen.height.saturating_sub(1),
            ..screen
        },
        width,
        height + 2,
    );
    surface.hits.add_button(screen, Action::CloseOverlay);
    surface.hits.add(screen, Hit::Wheel(wheel));
    surface.hits.add(frame, Hit::Nothing);
    surface.clear(frame);
    padded(surface.frame(frame, vec![surface.span(Ink::Accent, title)]))
}

pub fn draw(surface: &mut Surface<'_>, dialog: &Overlay) {
    let width = narrow(WIDTH).min(surface.area().width.saturating_sub(4));
    match dialog {
        Overlay::Prompt(prompt) => draw_prompt(surface, prompt, width),
        Overlay::Menu(menu) => draw_menu(surface, menu, width),
        Overlay::Help(_) => {}
        Overlay::Browser(browser) => draw_browser(surface, browser, width),
    }
}

/// Gives the rows that are left.
fn draw_lines(surface: &mut Surface<'_>, area: Rect, ink: Ink, lines: Vec<String>) -> Rect {
    let used = narrow(lines.len()).min(area.height);
    for (n, line) in lines.into_iter().enumerate() {
        surface.text(row(area, n), ink, line);
    }
    Rect {
        y: area.y + used,
        height: area.height - used,
        ..area
    }
}

/// One row, scrolled so that the cursor shows. Gives the rows that are left.
fn draw_input(surface: &mut Surface<'_>, area: Rect, input: &Input, ink: Ink) -> Rect {
    let characters: Vec<char> = input.value().chars().chain([' ']).collect();
    let mut room = usize::from(area.width).saturating_sub(5);
    let fits = |c: &&char| {
        room.checked_sub(c.width().unwrap_or(0))
            .map(|left| room = left)
            .is_some()
    };
    let first = input.cursor()
        - characters[..input.cursor()]
            .iter()
            .rev()
            .take_while(fits)
            .count();
    let text =
        |range: std::ops::Range<usize>| escaped(&characters[range].iter().collect::<String>());
    let parts = [
        (ink, first..input.cursor()),
        (Ink::Selected, input.cursor()..input.cursor() + 1),
        (ink, input.cursor() + 1..characters.len()),
    ];
    let spans = [surface.span(Ink::Accent, "> ")]
        .into_iter()
        .chain(parts.map(|(ink, range)| surface.span(ink, text(range))));
    surface.line(area, spans);
    draw_lines(surface, area, ink, vec![String::new()])
}

fn draw_prompt(surface: &mut Surface<'_>, prompt: &Prompt, width: u16) {
    let (text, error) = (
        wrap(&prompt.text.to_string(), width),
        wrap(&prompt.error.clone().unwrap_or_default().to_string(), width),
    );
    let needed = text
        .iter()
        .chain(&error)
        .map(|line| line.width())
        .max()
        .unwrap_or(0)
        .max(30);
    let inside = open_box(
        surface,
        &prompt.title.to_string(),
        needed,
        text.len() + 1 + error.len(),
        |_| Action::DismissNotice,
    );
    let rest = draw_lines(surface, inside, Ink::Text, text);
    let rest = draw_input(
        surface,
        rest,
        &prompt.input,
        if prompt.is_suggestion {
            Ink::Faint
        } else {
            Ink::Strong
        },
    );
    draw_lines(surface, rest, Ink::Bad, error);
}

/// The first of `count` rows to show in `height`, so that the selected one is in view.
pub fn first_in_view(selected: usize, count: usize, height: u16) -> usize {
    selected
        .saturating_sub(usize::from(height) / 2)
        .min(count.saturating_sub(usize::from(height)))
}

fn draw_menu(surface: &mut Surface<'_>, menu: &Menu, width: u16) {
    let mut text = wrap(&menu.text.to_string(), width);
    text.extend((!text.is_empty()).then(String::new));
    let label_width = menu
        .items
        .iter()
        .map(|item| item.label.to_string().width())
        .max()
        .unwrap_or(0);
    let wrong = |is_wrong: bool| if is_wrong { "wrong: " } else { "" };
    let item_widths = menu
        .items
        .iter()
        .map(|item| 4 + label_width + wrong(item.is_wrong).len() + item.detail.to_string().width());
    let needed = item_widths
        .chain(text.iter().map(|line| line.width()))
        .max()
        .unwrap_or(0);
    let inside = open_box(
        surface,
        &menu.title.to_string(),
        needed,
        text.len() + menu.items.len(),
        |way| MenuAction::Select(way).into(),
    );
    let rest = draw_lines(surface, inside, Ink::Text, text);
    let first = first_in_view(menu.selected, menu.items.len(), rest.height);
    for (n, item) in menu.items.iter().enumerate().skip(first) {
        let spans = [
            surface.span(
                Ink::Accent,
                format!(
                    "{} ",
                    item.shortcut
                        .unwrap_or(if n == menu.selected { '▸' } else { ' ' })
                ),
            ),
            surface.span(
                if n == menu.selected {
                    Ink::Selected
                } else {
                    Ink::Strong
                },
                format!("{:label_width$} ", item.label),
            ),
            surface.span(Ink::Bad, format!(" {}", wrong(item.is_wrong))),
            surface.span(Ink::Faint, item.detail.clone()),
        ];
        surface.line(row(rest, n - first), spans);
        surface
            .hits
            .add_button(row(rest, n - first), MenuAction::Pick(n));
    }
}

fn draw_browser(surface: &mut Surface<'_>, browser: &Browser, width: u16) {
    let height = usize::from(surface.area().height.saturating_sub(8)).clamp(6, 22);
    let inside = open_box(
        surface,
        "Open a map: type a path, or choose",
        width.into(),
        height,
        |way| BrowserAction::Select(way).into(),
    );
    let rest = draw_input(surface, inside, &browser.input, Ink::Strong);
    let rest = draw_lines(
        surface,
        rest,
        Ink::Bad,
        wrap(
            &browser.error.clone().unwrap_or_default().to_string(),
            width,
        ),
    );
    let matches = browser.matches();
    let first = first_in_view(browser.selected.unwrap_or(0), matches.len(), rest.height);
    for (n, entry) in matches
        .iter()
        .enumerate()
        .skip(first)
        .take(rest.height.into())
    {
        let ink = match entry.is_dir {
            _ if browser.selected == Some(n) => Ink::Selected,
            true => Ink::Accent,
            false => Ink::Text,
        };
        surface.text(
            row(rest, n - first),
            ink,
            format!(
                "  {}{} ",
                escaped(&entry.name),
                if entry.is_dir { "/" } else { "" }
            ),
        );
        surface
            .hits
            .add_button(row(rest, n - first), BrowserAction::Pick(n));
    }
}
