//! What a run puts in the side panes.

/// How a line of the inspector should strike the reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Heading,
    Plain,
    Faint,
    Taken,
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub tone: Tone,
    pub text: String,
}

impl Note {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self {
            tone,
            text: text.into(),
        }
    }
}

/// Other pictures of the same moment, each of which can take the main map.
#[derive(Clone, Copy, Debug)]
pub struct Layering {
    /// What the layers are, such as `Key sets`.
    pub title: &'static str,
    /// What the main map shows while none is chosen.
    pub all: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    pub id: u32,
    /// How many of the queue's states lie in it, where that means something.
    pub waiting: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Queue {
    pub title: String,
    pub heading: String,
    pub rows: Vec<String>,
}

pub type Code = Vec<CodeLine>;

#[derive(Clone, Copy, Debug)]
pub struct CodeLine {
    pub text: &'static str,
    pub at_work: bool,
    /// This line is the mistake.
    pub wrong: bool,
}
