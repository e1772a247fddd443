//! A list of tokens, and just enough of the grammar that C++ and Java share to find its statements.
//!
//! Places are indices into the list. The source may be anything, so every question may have no answer.

use std::ops::Range;

/// Statements nested deeper than this are left alone, so that no source can exhaust our stack.
const DEEPEST: usize = 200;

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a [u8],
    /// In bytes.
    pub start: usize,
    pub line: usize,
}

impl Token<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }
}

pub struct Code<'a> {
    pub tokens: Vec<Token<'a>>,
    /// For each bracket, the one that goes with it.
    partners: Vec<Option<usize>>,
}

impl<'a> Code<'a> {
    pub fn new(tokens: Vec<Token<'a>>) -> Self {
        let mut partners = vec![None; tokens.len()];
        let mut open = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            match token.text {
                b"(" | b"[" | b"{" => open.push(at),
                b")" | b"]" | b"}" => {
                    if let Some(opening) = open.pop() {
                        partners[opening] = Some(at);
                        partners[at] = Some(opening);
                    }
                }
                _ => {}
            }
        }
        Self { tokens, partners }
    }

    pub fn places(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// Empty past the end.
    pub fn text(&self, at: usize) -> &'a [u8] {
        self.tokens.get(at).map_or(b"", |token| token.text)
    }

    /// Empty at the beginning.
    pub fn before(&self, at: usize) -> &'a [u8] {
        at.checked_sub(1).map_or(b"", |before| self.text(before))
    }

    pub fn is_name(&self, at: usize) -> bool {
        let first = self.text(at).first();
        first.is_some_and(|it| it.is_ascii_alphabetic() || !it.is_ascii() || b"_$".contains(it))
    }

    pub fn partner(&self, bracket: usize) -> Option<usize> {
        *self.partners.get(bracket)?
    }

    /// What lies between the bracket at that place, which must be `opening`, and its partner.
    pub fn inside(&self, at: usize, opening: &[u8]) -> Option<Range<usize>> {
        let closing = self.partner(at).filter(|_| self.text(at) == opening)?;
        Some(at + 1..closing)
    }

    /// The places of a range that are in no brackets. A pair of brackets counts as its opening one.
    pub fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let next = |&at: &usize| Some(self.partner(at).unwrap_or(at).max(at) + 1);
        std::iter::successors(Some(range.start), next).take_while(move |&at| at < range.end)
    }

    /// The first of those places that has this token.
    pub fn find(&self, range: Range<usize>, text: &[u8]) -> Option<usize> {
        self.outermost(range).find(|&at| self.text(at) == text)
    }

    /// The place after the statement that begins at `at`.
    pub fn statement_end(&self, at: usize) -> Option<usize> {
        self.end_within(at, DEEPEST)
    }

    fn end_within(&self, at: usize, depth: usize) -> Option<usize> {
        let end_of = |at| self.end_within(at, depth.checked_sub(1)?);
        let after_header = || Some(self.inside(at + 1, b"(")?.end + 1);
        match self.text(at) {
            b"{" => Some(self.partner(at)? + 1),
            b"for" | b"while" | b"switch" | b"synchronized" => end_of(after_header()?),
            b"if" => match end_of(after_header()?)? {
                end if self.text(end) == b"else" => end_of(end + 1),
                end => Some(end),
            },
            b"do" => end_of(end_of(at + 1)?),
            b"try" | b"catch" | b"finally" => match end_of(after_header().unwrap_or(at + 1))? {
                end if matches!(self.text(end), b"catch" | b"finally") => end_of(end),
                end => Some(end),
            },
            _ if self.is_name(at) && self.text(at + 1) == b":" => end_of(at + 2),
            // A macro may stand for the head of a loop.
            _ if after_header().is_some_and(|body| self.text(body) == b"{") => {
                end_of(after_header()?)
            }
            _ => Some(self.find(at..self.tokens.len(), b";")? + 1),
        }
    }

    /// What a method is called on, given the place of its dot: `q`, `this.q` or `levels[d]`.
    pub fn receiver(&self, dot: usize) -> Option<Receiver<'a>> {
        let mut name = None;
        let mut at = dot;
        loop {
            at = at.checked_sub(1)?;
            let mut is_called = false;
            while matches!(self.text(at), b"]" | b")") {
                is_called = self.text(at) == b")";
                at = self.partner(at)?.checked_sub(1)?;
            }
            if !self.is_name(at) || KEYWORDS.contains(&self.text(at)) || self.before(at) == b"new" {
                return None;
            }
            name = name.or((!is_called).then(|| self.text(at)));
            if !matches!(self.before(at), b"." | b"->" | b"::") {
                let name = name?;
                return Some(Receiver { name, first: at });
            }
            at -= 1;
        }
    }
}

/// These may stand before a bracket, and yet are no functions.
const KEYWORDS: [&[u8]; 6] = [b"if", b"for", b"while", b"return", b"else", b"super"];

#[derive(Clone, Copy, Debug)]
pub struct Receiver<'a> {
    /// The `q` of `this.q`, and the `levels` of `levels[d]`.
    pub name: &'a [u8],
    pub first: usize,
}
