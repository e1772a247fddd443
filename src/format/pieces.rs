//! Cuts text into pieces that might each be a row or a line of a header: its lines, and the
//! strings and lists inside them. Every piece remembers its place.

use super::{ReadError, prose};

/// No map and no title comes near this many lines; it keeps junk from filling the memory.
const MOST_PIECES: usize = 100_000;
const QUOTES: [char; 3] = ['"', '\'', '`'];
const BRACKETS: [char; 4] = ['[', ']', '{', '}'];
/// Separators that, unlike a space, can have an empty cell between two of them.
pub const STRONG_SEPARATORS: [char; 4] = [',', ';', '|', '\t'];

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || STRONG_SEPARATORS.contains(&c) || QUOTES.contains(&c)
}

#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
    /// Counted from 1.
    pub line: usize,
    source: &'a str,
    /// With the blank space around it.
    pub raw: &'a str,
    pub text: &'a str,
    /// It stood in quotes or brackets.
    pub listed: bool,
}

impl<'a> Piece<'a> {
    fn new(line: usize, source: &'a str, raw: &'a str, listed: bool) -> Self {
        let text = raw.trim_matches(|c: char| c.is_whitespace() || STRONG_SEPARATORS.contains(&c));
        Self {
            line,
            source,
            raw,
            text,
            listed,
        }
    }

    fn part(&self, raw: &'a str, listed: bool) -> Self {
        Self::new(self.line, self.source, raw, listed)
    }

    /// A fault at `at`, which is a slice of this piece's line.
    pub fn fault(&self, at: &str, message: impl Into<String>) -> ReadError {
        ReadError::new(
            self.line,
            self.source,
            at.as_ptr() as usize - self.source.as_ptr() as usize,
            message,
        )
    }

    /// The empty slice just after its last character.
    pub fn end(&self) -> &'a str {
        &self.text[self.text.len()..]
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        self.text
            .split(is_separator)
            .filter(|word| !word.is_empty())
    }

    /// Its words, if they are all whole numbers and few enough for a header.
    pub fn numbers(&self) -> Option<Vec<&'a str>> {
        let is_number = |word: &str| {
            let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
            !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
        };
        let words: Vec<&str> = self.words().take(9).collect();
        ((1..9).contains(&words.len()) && words.iter().all(|word| is_number(word))).then_some(words)
    }
}

pub struct Text<'a> {
    pub pieces: Vec<Piece<'a>>,
    /// Lines of nothing but blank space. In a maze they may be rows of floor.
    pub blanks: Vec<Piece<'a>>,
}

impl<'a> Text<'a> {
    pub fn cut(text: &'a str) -> Result<Self, ReadError> {
        let mut all = Vec::new();
        let mut spelled_out = Vec::new();
        for (number, source) in lines(text).enumerate().filter(|(_, line)| !line.is_empty()) {
            // A quoted chat message or mail begins every line with '>'.
            let quoted = source
                .trim_start()
                .strip_prefix('>')
                .map(|rest| rest.trim_start_matches('>'));
            let line = Piece::new(number + 1, source, quoted.unwrap_or(source), false);
            match groups(line) {
                Some(groups) => groups
                    .into_iter()
                    .for_each(|group| group.add_to(&mut all, &mut spelled_out)),
                None => all.push(line),
            }
            if all.len() > MOST_PIECES {
                return Err(line.fault(
                    line.text,
                    format!("too many rows; expected at most {}", crate::grid::MAX_SIDE),
                ));
            }
        }
        // A lone list of single tiles is LeetCode's way to write a map of one column.
        if let [
            (
                at,
                Group {
                    strings,
                    nested: false,
                    ..
                },
            ),
        ] = spelled_out.as_slice()
        {
            all.splice(*at..=*at, strings.iter().copied());
        }
        // The quote that opens or closes a string of several lines is no row.
        all.retain(|piece| {
            piece.text.is_empty() || !piece.text.chars().all(is_separator) || prose::is_fence(piece)
        });
        let (blanks, mut pieces): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|piece| piece.text.is_empty());
        if let [only] = pieces.as_slice() {
            pieces = run_together(*only).unwrap_or(pieces);
        }
        Ok(Self { pieces, blanks })
    }
}

/// Splits at LF, CRLF or a lone CR.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) else {
            return Some(text);
        };
        // Writing CRLF through a Windows text stream doubles the CR.
        let ending = ["\r\r\n", "\r\n"]
            .into_iter()
            .find(|ending| text[end..].starts_with(ending))
            .map_or(1, str::len);
        rest = Some(&text[end + ending..]);
        Some(&text[..end])
    })
}

/// What stands between two brackets, or on a line of quoted strings.
struct Group<'a> {
    whole: Piece<'a>,
    strings: Vec<Piece<'a>>,
    nested: bool,
}

impl<'a> Group<'a> {
    fn add_to(self, all: &mut Vec<Piece<'a>>, spelled_out: &mut Vec<(usize, Self)>) {
        if self.strings.len() > 1 && self.strings.iter().all(|string| string.raw.len() <= 1) {
            all.push(self.whole);
            spelled_out.push((all.len() - 1, self));
        } else if !self.strings.is_empty() {
            all.extend(self.strings);
        } else if !self.whole.text.is_empty() {
            all.push(self.whole);
        }
    }
}

/// Takes a line such as `grid = ["@.a", "b.A"],` apart. `None` for a line that is no list.
fn groups(line: Piece<'_>) -> Option<Vec<Group<'_>>> {
    let wraps = |c: char| QUOTES.contains(&c) || BRACKETS.contains(&c);
    if !line.text.ends_with(wraps) || prose::is_fence(&line) {
        return None;
    }
    let before_strings = &line.text[..line.text.find(QUOTES).unwrap_or(line.text.len())];
    let list =
        line.text[before_strings.rfind(['=', ':']).map_or(0, |sign| sign + 1)..].trim_start();
    let (mut groups, mut strings) = (Vec::new(), Vec::new());
    let (mut depth, mut group_start, mut at, mut unquoted) = (0, 0, 0, false);
    loop {
        let next = list[at..].chars().next();
        match next {
            Some(quote) if QUOTES.contains(&quote) => {
                let length = list[at + 1..].find(quote)?;
                strings.push(line.part(&list[at + 1..][..length], true));
                at += length + 1;
            }
            Some(c) if !BRACKETS.contains(&c) => unquoted |= !is_separator(c),
            _ => {
                // Words before a bracket, or among strings, make it a sentence and not a list.
                if unquoted && (group_start == 0 || !strings.is_empty()) {
                    return None;
                }
                let whole = line.part(&list[group_start..at], true);
                groups.push(Group {
                    whole,
                    strings: std::mem::take(&mut strings),
                    nested: depth > 1,
                });
                depth += if matches!(next, Some('[' | '{')) {
                    1
                } else {
                    -1
                };
                (group_start, unquoted) = (at + 1, false);
            }
        }
        if groups.len() + strings.len() > MOST_PIECES {
            return None;
        }
        match next {
            Some(c) => at += c.len_utf8(),
            None => return Some(groups),
        }
    }
}

/// A whole map on one line, as a chat that drops line breaks leaves it: `2 3 0.# ..1`.
fn run_together(line: Piece<'_>) -> Option<Vec<Piece<'_>>> {
    let words: Vec<&str> = line.words().take(MOST_PIECES).collect();
    let [rows, cols] =
        [words.first()?, words.get(1)?].map(|word| word.parse::<usize>().unwrap_or(0));
    let header = words
        .len()
        .checked_sub(rows)
        .filter(|count| rows > 0 && cols > 1 && (2..=6).contains(count))?;
    words[header..]
        .iter()
        .all(|row| row.len() == cols)
        .then(|| words.iter().map(|word| line.part(word, false)).collect())
}
