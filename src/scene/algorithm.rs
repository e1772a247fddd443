//! How an algorithm introduces itself.

/// What one step of an algorithm stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepUnit {
    Move,
    SidewaysMove,
    Second,
}

impl StepUnit {
    /// The word in the status line.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Move | Self::SidewaysMove => "step",
            Self::Second => "second",
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Move => "move",
            Self::SidewaysMove => "sideways move",
            Self::Second => "second",
        }
    }
}

/// What is wrong with a classic mistake. Both are whole sentences.
#[derive(Debug)]
pub struct Flaw {
    pub why: &'static str,
    pub fix: &'static str,
}

#[derive(Debug)]
pub struct Algorithm {
    pub name: &'static str,
    pub summary: &'static str,
    pub step_unit: StepUnit,
    pub flaw: Option<Flaw>,
}

impl Algorithm {
    pub const fn right(name: &'static str, summary: &'static str, step_unit: StepUnit) -> Self {
        Self {
            name,
            summary,
            step_unit,
            flaw: None,
        }
    }

    pub const fn wrong(self, why: &'static str, fix: &'static str) -> Self {
        Self {
            flaw: Some(Flaw { why, fix }),
            ..self
        }
    }

    /// For a mistake, the sentences that go wherever it shows.
    pub fn warning(&self) -> Option<String> {
        self.flaw
            .as_ref()
            .map(|flaw| format!("{} is wrong. {} {}", self.name, flaw.why, flaw.fix))
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Algorithm {}
