//! Reads the values of flags: numbers, steps, sizes and seconds.

use std::ops::RangeInclusive;
use std::time::Duration;

use ratatui::layout::Size as ScreenSize;

use crate::app::Target;
use crate::messages::{Message, cli as words};
use crate::puzzle::{ParseNumberError, parse_number};

const LARGEST_SCREEN: ScreenSize = ScreenSize::new(1000, 500);
/// A day.
const MOST_SECONDS: f64 = 86_400.0;

/// Both ends are included.
#[derive(Clone, Copy, Debug)]
pub struct StepRange {
    pub first: u64,
    pub last: Target,
}

/// What a value should have been.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", self.message().english())]
pub enum Expected {
    Number(ParseNumberError),
    Between(u64, u64),
    StepOrEnd,
    Range,
    RisingRange,
    Screen,
    Seconds,
}

impl Expected {
    pub fn message(self) -> Message {
        match self {
            Self::Number(error) => error.message(),
            Self::Between(least, most) => words::expected_between(least, most),
            Self::StepOrEnd => words::EXPECTED_STEP_OR_END,
            Self::Range => words::EXPECTED_RANGE,
            Self::RisingRange => words::EXPECTED_RISING_RANGE,
            Self::Screen => words::expected_screen(LARGEST_SCREEN.width, LARGEST_SCREEN.height),
            Self::Seconds => words::expected_seconds(MOST_SECONDS),
        }
    }
}

pub fn number_in(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64, Expected> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or(Expected::Between(*range.start(), *range.end()))
    }
}

pub fn parse_target(text: &str) -> Result<Target, Expected> {
    if text == "end" {
        return Ok(Target::End);
    }
    let step = parse_number(text).map_err(|_| Expected::StepOrEnd)?;
    Ok(Target::Step(step))
}

pub fn parse_steps(text: &str) -> Result<StepRange, Expected> {
    let (first, last) = text.split_once("..").ok_or(Expected::Range)?;
    let first = parse_number(first).map_err(Expected::Number)?;
    match parse_target(last)? {
        Target::Step(last) if last < first => Err(Expected::RisingRange),
        last => Ok(StepRange { first, last }),
    }
}

pub fn parse_screen(text: &str) -> Result<ScreenSize, Expected> {
    let side = |text: &str, most: u16| match text.parse() {
        Ok(side) if (1..=most).contains(&side) => Ok(side),
        _ => Err(Expected::Screen),
    };
    let (cols, rows) = text.split_once(['x', 'X']).ok_or(Expected::Screen)?;
    Ok(ScreenSize {
        width: side(cols, LARGEST_SCREEN.width)?,
        height: side(rows, LARGEST_SCREEN.height)?,
    })
}

pub fn parse_seconds(text: &str) -> Result<Duration, Expected> {
    match text.parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= MOST_SECONDS => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(Expected::Seconds),
    }
}
