//! What is inserted into Java.

use std::ops::Range;

use super::code::Code;
use super::dialect::{Call, Dialect, Operation, Site, Wrap};

pub struct Java;

fn entry(letter: char, site: Site, value: Range<usize>) -> Wrap {
    let Site { line, queue } = site;
    let before = format!("GridscopeProbe.entry('{letter}', {line}, {queue}, ");
    Wrap::new(value, before, ")")
}

impl Dialect for Java {
    fn operation(&self, method: &[u8], arguments: usize, is_filled: bool) -> Option<Operation> {
        Some(match (method, arguments) {
            (b"add" | b"addFirst" | b"addLast" | b"push", 1) => Operation::Push,
            (b"offer" | b"offerFirst" | b"offerLast", 1) => Operation::Push,
            (b"poll" | b"pollFirst" | b"pollLast" | b"removeFirst" | b"removeLast", 0) => {
                Operation::Pop
            }
            // An iterator has a `remove` too, which gives nothing that could be wrapped.
            (b"pop" | b"remove", 0 | 1) if is_filled => Operation::Pop,
            (b"peek" | b"peekFirst" | b"peekLast" | b"element" | b"getFirst" | b"getLast", 0) => {
                Operation::Look
            }
            (b"clear", 0) if is_filled => Operation::Clear,
            _ => return None,
        })
    }

    fn call(&self, call: Call) -> Wrap {
        let Site { line, queue } = call.site;
        let whole = call.receiver.start..call.arguments.end + 1;
        match call.operation {
            Operation::Push => entry('P', call.site, call.arguments),
            Operation::Pop => entry('O', call.site, whole),
            Operation::Look => entry('K', call.site, whole),
            Operation::Clear => {
                let before = format!("GridscopeProbe.clear({line}, {queue}, ");
                Wrap::new(call.receiver, before, ")")
            }
        }
    }

    fn store(&self, site: Site, element: Range<usize>, value: Range<usize>) -> Option<Wrap> {
        let is_whole = value.start == element.end + 1;
        is_whole.then(|| entry('P', site, value))
    }

    fn look(&self, site: Site, value: Range<usize>) -> Wrap {
        entry('K', site, value)
    }

    fn take(&self, Site { line, queue }: Site, variables: &str) -> String {
        format!(" if (GridscopeProbe.take({line}, {queue}, {variables})) {{}} else ")
    }

    fn test(&self, line: usize, condition: Range<usize>) -> Wrap {
        Wrap::new(condition, format!("GridscopeProbe.test({line}, "), ")")
    }

    fn turn_and_test(&self, line: usize, condition: Range<usize>) -> Wrap {
        let before = format!("GridscopeProbe.test(GridscopeProbe.turn({line}), ");
        Wrap::new(condition, before, ")")
    }

    fn turn(&self, line: usize) -> String {
        format!(" if (GridscopeProbe.turn({line}) < 0) {{}} else ")
    }

    fn whole_loop(&self, code: &Code<'_>, keyword: usize, end: Option<usize>) -> Option<Wrap> {
        // A label must stay next to its loop, or `continue` could not name it.
        let mut first = keyword;
        while first >= 2
            && code.before(first) == b":"
            && code.is_name(first - 2)
            && code.text(first - 2) != b"default"
            && code.before(first - 2) != b"case"
        {
            first -= 2;
        }
        let line = code.tokens[keyword].line;
        let before = format!("try {{ GridscopeProbe.flow('B', {line}); ");
        let after = " } finally { GridscopeProbe.flow('E', 0); }";
        Some(Wrap::new(first..end?, before, after))
    }

    fn jump(&self, letter: char, line: usize, statement: Range<usize>) -> Wrap {
        Wrap::new(
            statement,
            format!("{{ GridscopeProbe.flow('{letter}', {line}); "),
            " }",
        )
    }
}
