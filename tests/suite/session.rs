//! The app on an off-screen terminal, driven by the same events as on a real one.

use std::path::Path;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use gridscope::internal::{
    App, BUILTIN_MAPS, Driver, Flow, Language, Map, RunFlags, Start, Theme, Viewer, text_of,
};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;

use crate::maps;

pub const PLAIN: Theme = Theme::PLAIN;
pub const KOREAN: Theme = Theme {
    language: Language::Korean,
    ..PLAIN
};

pub struct Session {
    pub driver: Driver,
    pub has_quit: bool,
    terminal: Terminal<TestBackend>,
}

/// A built-in map's name, or a map's text.
pub fn map(name_or_text: &str) -> Map {
    let mut builtins = BUILTIN_MAPS.iter();
    match builtins.find(|builtin| builtin.name == name_or_text) {
        Some(builtin) => builtin.map().unwrap(),
        None => maps::read(name_or_text),
    }
}

pub fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

pub fn ends_with_help_and_quit(footer: &str, language: Language) -> bool {
    let [help, quit] = match language {
        Language::English => [" help ", " quit"],
        Language::Korean => [" 도움말 ", " 종료"],
    };
    footer.contains(help) && footer.ends_with(quit)
}

/// `Right`, `^s`, `S-Down`, or a single character.
pub fn key(name: &str) -> Event {
    let event = if let Some(name) = name.strip_prefix('^') {
        KeyEvent::new(key_code(name), KeyModifiers::CONTROL)
    } else if let Some(name) = name.strip_prefix("S-") {
        KeyEvent::new(key_code(name), KeyModifiers::SHIFT)
    } else {
        KeyEvent::from(key_code(name))
    };
    Event::Key(event)
}

fn key_code(name: &str) -> KeyCode {
    use KeyCode::*;

    let named = [
        Left, Right, Up, Down, Home, End, Enter, Esc, Tab, BackTab, Backspace, Delete, PageUp,
        PageDown,
    ];
    match named.into_iter().find(|code| format!("{code:?}") == name) {
        Some(code) => code,
        None if name == "Space" => Char(' '),
        None if name == "F1" => F(1),
        None => Char(name.parse().expect("one character")),
    }
}

pub fn mouse(kind: MouseEventKind, at: impl Into<Position>) -> Event {
    let at = at.into();
    Event::Mouse(MouseEvent {
        kind,
        column: at.x,
        row: at.y,
        modifiers: KeyModifiers::NONE,
    })
}

impl Session {
    pub fn of(app: App) -> Self {
        let mut session = Self {
            driver: Driver::new(app, PLAIN),
            has_quit: false,
            terminal: Terminal::new(TestBackend::new(0, 0)).unwrap(),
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
        let run_flags = RunFlags {
            rival: Some(rival.to_owned()),
            ..RunFlags::default()
        };
        Self::view_with(name_or_text, &run_flags)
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
        for name in keys.split_whitespace() {
            self.send(key(name));
        }
        self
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

    pub fn drag(&mut self, from: impl Into<Position>, to: impl Into<Position>) -> &mut Self {
        let to = to.into();
        self.send(mouse(MouseEventKind::Down(MouseButton::Left), from))
            .send(mouse(MouseEventKind::Drag(MouseButton::Left), to))
            .send(mouse(MouseEventKind::Up(MouseButton::Left), to))
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.drag(place, place)
    }

    /// Where the text first stands.
    #[track_caller]
    pub fn find(&mut self, text: &str) -> Position {
        let screen = self.text();
        for (line, y) in screen.lines().zip(0..) {
            if let Some(start) = line.find(text) {
                return Position::new(line[..start].width() as u16, y);
            }
        }
        panic!("no '{text}' on:\n{screen}");
    }

    #[track_caller]
    pub fn viewer(&self) -> &Viewer {
        self.driver.app.viewer().expect("a viewer is on show")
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

    /// Builds and runs the programs that the viewer asks for.
    #[cfg(unix)]
    pub fn finish_following(&mut self) -> &mut Self {
        while self.driver.follow() {
            std::thread::sleep(Duration::from_millis(5));
        }
        self.finish_work()
    }

    /// Draws a frame, and gives it.
    pub fn draw(&mut self) -> &Buffer {
        let area = self.driver.area;
        if self.terminal.backend().buffer().area != area {
            self.terminal = Terminal::new(TestBackend::new(area.width, area.height)).unwrap();
        }
        let drawn = self.terminal.draw(|frame| self.driver.draw(frame));
        drawn.unwrap().buffer
    }

    pub fn buffer(&mut self) -> Buffer {
        self.draw().clone()
    }

    pub fn text(&mut self) -> String {
        text_of(self.draw())
    }

    /// Where the last frame left the terminal's own cursor, if it showed it.
    pub fn cursor(&self) -> Option<Position> {
        let backend = self.terminal.backend();
        backend.cursor_visible().then(|| backend.cursor_position())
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
