//! The app on an off-screen buffer, driven by the same events as on a terminal.

use std::path::Path;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use gridscope::internal::{App, BUILTIN_MAPS, Driver, Flow, Map, RunFlags, Start, Theme, text_of};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::maps;

pub const PLAIN: Theme = Theme {
    colour: false,
    ascii: false,
};

pub struct Session {
    pub driver: Driver,
    pub has_quit: bool,
}

/// A built-in map's name, or a map's text.
pub fn map(name_or_text: &str) -> Map {
    let builtin = BUILTIN_MAPS
        .iter()
        .find(|builtin| builtin.name == name_or_text);
    builtin.map_or_else(
        || maps::read(name_or_text),
        |builtin| builtin.map().unwrap(),
    )
}

/// `Right`, `^s`, `S-Down`, or a single character.
pub fn key(name: &str) -> Event {
    let (modifiers, name) = match (name.strip_prefix('^'), name.strip_prefix("S-")) {
        (Some(rest), _) => (KeyModifiers::CONTROL, rest),
        (_, Some(rest)) => (KeyModifiers::SHIFT, rest),
        _ => (KeyModifiers::NONE, name),
    };
    use KeyCode::*;
    let named = [
        Left, Right, Up, Down, Home, End, Enter, Esc, Tab, BackTab, Backspace, Delete, PageUp,
        PageDown,
    ];
    let code = named.into_iter().find(|code| format!("{code:?}") == name);
    let typed = || {
        Char(if name == "Space" {
            ' '
        } else {
            name.parse().expect("one character")
        })
    };
    Event::Key(KeyEvent::new(code.unwrap_or_else(typed), modifiers))
}

pub fn mouse(kind: MouseEventKind, (column, row): (u16, u16)) -> Event {
    Event::Mouse(MouseEvent {
        kind,
        column,
        row,
        modifiers: KeyModifiers::NONE,
    })
}

impl Session {
    pub fn of(app: App) -> Self {
        let mut session = Self {
            driver: Driver::new(app, PLAIN),
            has_quit: false,
        };
        session.resize(120, 36);
        session
    }

    pub fn gallery() -> Self {
        Self::of(App::new(RunFlags::default().memory))
    }

    pub fn view(name_or_text: &str) -> Self {
        Self::view_with(name_or_text, &RunFlags::default())
    }

    pub fn compare(name_or_text: &str, rival: &str) -> Self {
        Self::view_with(
            name_or_text,
            &RunFlags {
                rival: Some(rival.to_owned()),
                ..RunFlags::default()
            },
        )
    }

    pub fn view_with(name_or_text: &str, run_flags: &RunFlags) -> Self {
        Self::of(App::viewing(map(name_or_text), run_flags, Start::default()).unwrap())
    }

    pub fn edit(map: Map) -> Self {
        let config = map.spec().default_config();
        Self::of(App::editing(map, config, None))
    }

    pub fn edit_file(path: &Path) -> Self {
        Self::edit(Map::open(path, Default::default()).unwrap())
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let effect = self.driver.handle(event);
        self.has_quit |= self.driver.perform(effect) == Flow::Quit;
        self
    }

    /// The names of keys, parted by spaces.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace()
            .fold(self, |session, name| session.send(key(name)))
    }

    pub fn paste(&mut self, text: impl AsRef<Path>) -> &mut Self {
        self.send(Event::Paste(text.as_ref().to_str().unwrap().to_owned()))
    }

    pub fn go_to(&mut self, step: u64) -> &mut Self {
        self.press(":").paste(step.to_string()).press("Enter")
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.send(Event::Resize(cols, rows))
    }

    pub fn drag(&mut self, from: (u16, u16), to: (u16, u16)) -> &mut Self {
        let left = MouseButton::Left;
        self.send(mouse(MouseEventKind::Down(left), from))
            .send(mouse(MouseEventKind::Drag(left), to));
        self.send(mouse(MouseEventKind::Up(left), to))
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.drag(place, place)
    }

    /// The column and the row at which the text first stands.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let screen = self.text();
        let place = (0..)
            .zip(screen.lines())
            .find_map(|(y, line)| Some((line[..line.find(text)?].width() as u16, y)));
        place.unwrap_or_else(|| panic!("no '{text}' on:\n{screen}"))
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.driver.app.tick(Duration::from_secs_f64(seconds));
        self
    }

    pub fn finish_work(&mut self) -> &mut Self {
        while self.driver.app.is_busy() {
            self.driver.app.work(1 << 16);
        }
        self
    }

    pub fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect {
            x: 0,
            y: 0,
            ..self.driver.area
        });
        self.driver.draw(&mut buffer);
        buffer
    }

    pub fn text(&mut self) -> String {
        text_of(&self.buffer())
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    pub fn missing(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(!screen.contains(text), "'{text}' is on:\n{screen}");
        self
    }
}
