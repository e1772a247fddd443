//! Cuts C++ or Java into tokens, with no comments.

use super::code::{Code, Token};
use crate::program::token_length;

const OPERATORS: [&[u8]; 10] = [
    b"->", b"::", b"++", b"--", b"==", b"!=", b"+=", b"-=", b"&&", b"||",
];

pub struct Lexed<'a> {
    /// All but the preprocessor's lines.
    pub program: Code<'a>,
    /// The name and the body of each `#define`.
    pub macros: Vec<(&'a [u8], Code<'a>)>,
}

pub fn lex(source: &[u8]) -> Lexed<'_> {
    let mut program = Vec::new();
    let mut directives: Vec<Vec<Token<'_>>> = Vec::new();
    let mut is_in_directive = false;
    let mut line = 1;
    let mut start = 0;
    while start < source.len() {
        let rest = &source[start..];
        let operator = OPERATORS.iter().find(|operator| rest.starts_with(operator));
        let text = &rest[..operator.map_or_else(|| token_length(rest), |it| it.len())];
        let token = Token { text, start, line };
        match text {
            b"\n" => is_in_directive &= source[..start].trim_ascii_end().ends_with(b"\\"),
            b"#" if !is_in_directive => {
                is_in_directive = true;
                directives.push(Vec::new());
            }
            b"\\" | [b'/', b'/' | b'*', ..] => {}
            _ if text[0].is_ascii_whitespace() => {}
            _ => match directives.last_mut().filter(|_| is_in_directive) {
                Some(directive) => directive.push(token),
                None => program.push(token),
            },
        }
        line += memchr::memchr_iter(b'\n', text).count();
        start += text.len();
    }
    Lexed {
        program: Code::new(program),
        macros: directives.into_iter().filter_map(definition).collect(),
    }
}

fn definition(directive: Vec<Token<'_>>) -> Option<(&[u8], Code<'_>)> {
    let [keyword, name, rest @ ..] = directive.as_slice() else {
        return None;
    };
    let has_parameters = (rest.first()).is_some_and(|it| it.text == b"(" && it.start == name.end());
    let body = if has_parameters {
        &rest[rest.iter().position(|token| token.text == b")")? + 1..]
    } else {
        rest
    };
    (keyword.text == b"define").then(|| (name.text, Code::new(body.to_vec())))
}
