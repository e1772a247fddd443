//! What a sanitizer, or a language's runtime, has said of a run.

use std::process::ExitStatus;

use super::source::SourceLine;
use super::tokens::tokens;
use crate::os::{self, Usage};
use crate::scene::SourceFile;
use crate::text::excerpt;

/// For a sanitized program. Finding the lines of a stack takes far longer than a test.
pub const WITHOUT_LINES: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:symbolize=0"),
    ("UBSAN_OPTIONS", "symbolize=0"),
];
pub const WITH_LINES: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// How Java, Python, Rust, Go and node say it.
const STACK_OVERFLOWS: [&str; 5] = [
    "StackOverflowError",
    "RecursionError",
    "has overflowed its stack",
    "goroutine stack exceeds",
    "Maximum call stack size",
];
/// What comes before the words of each kind of report.
const UNDEFINED: &str = ": runtime error: ";
const ADDRESS: &str = "ERROR: AddressSanitizer: ";
const ASSERTION: &str = "Assertion '";
/// These take a pointer to the end, which people write as `&a[ROWS][0]`. Nothing is read there.
const TAKE_A_RANGE: [&str; 9] = [
    "fill",
    "memset",
    "memcpy",
    "copy",
    "count",
    "accumulate",
    "max_element",
    "min_element",
    "sort",
];
const LONGEST_DETAIL: usize = 100;

/// The gravest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AlarmKind {
    Overrun,
    EmptyContainer,
    FreedMemory,
    StackOverflow,
    Crash,
    Undefined,
}

#[derive(Clone, Debug)]
pub struct Alarm {
    pub kind: AlarmKind,
    pub line: Option<SourceLine>,
    /// The sanitizer's own words, where a newcomer can read them.
    pub detail: Option<String>,
}

impl Alarm {
    /// Whether it is a crash even if the program goes on to the right answer.
    pub fn is_memory_fault(&self) -> bool {
        self.kind < AlarmKind::StackOverflow
    }

    pub(super) fn of_crash(status: ExitStatus, usage: Usage, errors: &str) -> Option<Self> {
        let says_so = STACK_OVERFLOWS.iter().any(|words| errors.contains(words));
        (says_so || os::is_stack_overflow(status, usage)).then_some(Self {
            kind: AlarmKind::StackOverflow,
            line: None,
            detail: None,
        })
    }

    /// The first of the gravest.
    pub(super) fn of_sanitizers(errors: &str, source: &SourceFile) -> Option<Self> {
        let lines: Vec<&str> = errors.lines().collect();
        let alarms = lines.iter().enumerate().filter_map(|(at, text)| {
            let (kind, detail) = read_report(text)?;
            // A stack follows, and its first frames may be the library's.
            let frames = lines[at + 1..].iter();
            let frames = frames.take_while(|it| !it.contains(UNDEFINED));
            let mut places = [text].into_iter().chain(frames);
            Some(Self {
                kind,
                line: places.find_map(|place| line_named(place, source)),
                detail: detail.map(|detail| excerpt(detail, LONGEST_DETAIL)),
            })
        });
        alarms
            .filter(|alarm| !alarm.is_end_of_a_range())
            .min_by_key(|alarm| alarm.kind)
    }

    fn is_end_of_a_range(&self) -> bool {
        let (AlarmKind::Overrun, Some(line), Some(detail)) = (self.kind, &self.line, &self.detail)
        else {
            return false;
        };
        let index = detail.split(' ').nth(1);
        let length = detail.split(['[', ']']).nth(1);
        let code: Vec<&[u8]> = tokens(line.text.as_bytes())
            .filter(|&it| it != b" ")
            .collect();
        // An array may be named `copy` or `count` too.
        let is_called = |name: &&str| code.windows(2).any(|pair| pair == [name.as_bytes(), b"("]);
        index == length && TAKE_A_RANGE.iter().any(is_called)
    }
}

/// What a line says, if it is the first of a report.
fn read_report(line: &str) -> Option<(AlarmKind, Option<&str>)> {
    let after = |marker| line.split_once(marker).map(|(_, rest)| rest);
    if let Some(detail) = after(UNDEFINED) {
        let kind = match detail.starts_with("index") {
            true => AlarmKind::Overrun,
            false => AlarmKind::Undefined,
        };
        return Some((kind, Some(detail)));
    }
    let kind = match (after(ASSERTION), after(ADDRESS)) {
        (Some(test), _) if test.contains("empty()") => AlarmKind::EmptyContainer,
        (Some(test), _) if test.contains("size()") => AlarmKind::Overrun,
        (_, Some(report)) => match report.split(' ').next()? {
            "stack-overflow" => AlarmKind::StackOverflow,
            name if name.ends_with("flow") => AlarmKind::Overrun,
            name if name.contains("use-after") => AlarmKind::FreedMemory,
            _ => AlarmKind::Crash,
        },
        _ => return None,
    };
    Some((kind, None))
}

/// The line of a place such as `src/main.cpp:12:5`, if it is in this source.
fn line_named(text: &str, source: &SourceFile) -> Option<SourceLine> {
    let (before, after) = text.split_once(&format!("{}:", source.name))?;
    let is_whole_name = before.is_empty() || before.ends_with(['/', '\\', ' ']);
    let digits = after.split(|c: char| !c.is_ascii_digit()).next()?;
    SourceLine::of(source, digits.parse().ok()?).filter(|_| is_whole_name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::source_file;

    fn alarm(errors: &str) -> Option<(AlarmKind, Option<usize>)> {
        let source = source_file(
            "a.c".as_ref(),
            b"x;\nfill(a[0], a[5], 0);\ny;\ncopy[5][0] = count;",
        );
        let alarm = Alarm::of_sanitizers(errors, &source)?;
        Some((alarm.kind, alarm.line.map(|line| line.number)))
    }

    #[test]
    fn the_gravest_report_counts_and_its_line_is_in_the_users_file() {
        let errors = "a.c:1:2: runtime error: signed integer overflow\n\
            ==7==ERROR: AddressSanitizer: heap-buffer-overflow on address\n\
            #0 0x1 in scanf lib/extra.c:2\n#1 0x2 in main /my files/a.c:3";
        assert_eq!(alarm(errors), Some((AlarmKind::Overrun, Some(3))));
        assert_eq!(alarm("a.c:1: what the program prints"), None);
    }

    #[test]
    fn the_end_of_a_range_is_no_overrun() {
        let index = |line, index| {
            alarm(&format!(
                "a.c:{line}:1: runtime error: index {index} out of bounds for type 'int [5][9]'"
            ))
        };
        assert_eq!(index(2, 5), None);
        assert_eq!(index(2, 6), Some((AlarmKind::Overrun, Some(2))));
        assert_eq!(index(3, 5), Some((AlarmKind::Overrun, Some(3))));
        assert_eq!(index(4, 5), Some((AlarmKind::Overrun, Some(4))));
    }
}
