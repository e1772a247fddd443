//! What a run puts in the side panes.

use super::cell_view::Hue;
use crate::grid::Pos;
use crate::messages::{Message, search as words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Inspector,
    /// The four moves of the state just popped.
    Moves,
    Legs,
    Layers,
    Cycle,
    Output,
    Code,
    Waiting,
}

/// One sentence of the narration.
#[derive(Clone, Debug)]
pub struct Sentence {
    pub text: Message,
    /// The cells that it names, which the map marks.
    pub cells: Vec<Pos>,
}

impl Sentence {
    pub fn about(cells: impl IntoIterator<Item = Pos>, text: Message) -> Self {
        let cells = cells.into_iter().collect();
        Self { text, cells }
    }
}

impl From<Message> for Sentence {
    fn from(text: Message) -> Self {
        Self::about([], text)
    }
}

/// How a note should strike the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Faint,
    Taken,
    Refused,
}

/// What stands before a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bullet {
    /// It lines up with the notes that have one.
    Blank,
    Current,
    /// A piece of a route's line.
    Line(Hue),
}

/// A line of a pane.
#[derive(Clone, Debug)]
pub struct Note {
    pub bullet: Option<Bullet>,
    pub tone: Tone,
    pub text: Message,
}

impl Note {
    pub fn new(tone: Tone, text: Message) -> Self {
        let bullet = None;
        Self { bullet, tone, text }
    }

    pub fn after(self, bullet: Bullet) -> Self {
        let bullet = Some(bullet);
        Self { bullet, ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct NoteList {
    pub title: Message,
    pub notes: Vec<Note>,
}

/// Notes on at most `rows` of the items, round the chosen one, which has the pointer.
pub fn notes_around<T>(
    items: &[T],
    chosen: usize,
    rows: usize,
    text: impl Fn(&T) -> Message,
) -> Vec<Note> {
    let first = chosen
        .saturating_sub(rows / 2)
        .min(items.len().saturating_sub(rows));
    let note = |(place, item)| {
        if place == chosen {
            Note::new(Tone::Plain, text(item)).after(Bullet::Current)
        } else {
            Note::new(Tone::Faint, text(item)).after(Bullet::Blank)
        }
    };
    items
        .iter()
        .enumerate()
        .skip(first)
        .take(rows)
        .map(note)
        .collect()
}

/// The few steps that show how a simulation comes round again.
#[derive(Clone, Debug, Default)]
pub struct Cycle {
    pub title: Message,
    pub steps: Vec<CycleStep>,
}

#[derive(Clone, Debug)]
pub struct CycleStep {
    pub step: u64,
    /// The fullest form first.
    pub captions: Vec<Message>,
    /// Whether the moment on show has the same picture.
    pub is_current: bool,
}

/// What a program would print, were this the step that the map asks for.
#[derive(Clone, Debug, Default)]
pub struct Output {
    pub title: Message,
    /// As much of the top left as was asked for.
    pub rows: Vec<String>,
    /// The character that stands for nothing.
    pub blank: char,
    pub remarks: Vec<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub heading: Message,
    /// The least width, so that the table holds still from one step to the next.
    pub width: u16,
    pub align: Align,
}

impl Column {
    pub fn left(heading: Message, width: u16) -> Self {
        let align = Align::Left;
        Self {
            heading,
            width,
            align,
        }
    }

    pub fn right(heading: Message, width: u16) -> Self {
        let align = Align::Right;
        Self {
            heading,
            width,
            align,
        }
    }

    /// The two columns with which every list begins.
    pub fn of_position() -> [Self; 2] {
        [Self::right(words::ROW, 4), Self::right(words::COLUMN, 4)]
    }
}

/// What waits its turn in a queue or a stack. The next comes first.
#[derive(Clone, Debug, Default)]
pub struct WaitingList {
    pub title: Message,
    pub columns: Vec<Column>,
    /// Each has an item for each column.
    pub rows: Vec<Vec<Message>>,
}

#[derive(Clone, Debug)]
pub struct CodeLine {
    /// Lines with the same number do the same job, in any two runs on one map.
    pub job: u8,
    pub text: Message,
    /// At most one line is.
    pub is_current: bool,
    pub is_mistake: bool,
}
