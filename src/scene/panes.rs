//! What a run puts in the side panes.

use crate::messages::{Message, search as words};

/// How a line of the inspector should strike the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Heading,
    Plain,
    Faint,
    Taken,
    Refused,
}

/// A line of the inspector.
#[derive(Clone, Debug)]
pub struct Note {
    pub tone: Tone,
    pub text: Message,
}

impl Note {
    pub fn new(tone: Tone, text: Message) -> Self {
        Self { tone, text }
    }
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

/// What waits its turn: a queue, a stack, or the bombs that are due. The next comes first.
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
