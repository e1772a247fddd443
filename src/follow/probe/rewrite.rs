//! Finds the queue operations, conditions, loops and jumps of a C++ or Java program by their
//! tokens, and inserts a dialect's text round them.

use std::cmp::Reverse;
use std::ops::Range;

use super::code::Code;
use super::dialect::{Call, Dialect, Site, Wrap};
use super::lexer::lex;
use super::names::{Names, stored_value};
use super::reports::Detail;

/// A heap calls these in the middle of a push or a pop, and a set in the middle of a condition.
const COMPARISONS: [&[u8]; 4] = [b"compareTo", b"compare", b"equals", b"hashCode"];

pub fn rewrite(source: &[u8], dialect: &dyn Dialect, detail: Detail) -> Vec<u8> {
    let lexed = lex(source);
    let mut names = Names::of(&lexed, dialect);
    let mut insertions = Vec::new();
    let bodies = lexed.macros.iter().map(|(_, body)| body);
    for code in bodies.chain([&lexed.program]) {
        let mut rewriter = Rewriter {
            code,
            dialect,
            names: &mut names,
            wraps: dialect.extras(code),
            enclosing: Vec::new(),
            do_tails: Vec::new(),
        };
        for at in code.places() {
            if detail == Detail::All {
                rewriter.flow(at);
            }
            rewriter.queue(at);
        }
        insertions.extend(insertions_of(code, rewriter.wraps));
    }
    insertions.sort_by_key(|&(offset, _)| offset);

    let mut copy = Vec::new();
    let mut copied = 0;
    for (offset, text) in insertions {
        copy.extend(&source[copied..offset]);
        copy.extend(text.as_bytes());
        copied = offset;
    }
    copy.extend(&source[copied..]);
    copy
}

/// Each text with its offset. At one offset, what closes comes first, from the inside out, and
/// then what opens, from the outside in.
fn insertions_of(code: &Code<'_>, mut wraps: Vec<Wrap>) -> Vec<(usize, String)> {
    wraps.sort_by_key(|wrap| (wrap.tokens.start, Reverse(wrap.tokens.end)));
    let end_before = |at: usize| code.tokens[at - 1].end();
    let closings = wraps.iter().rev().filter(|wrap| !wrap.after.is_empty());
    let closings = closings.map(|wrap| (end_before(wrap.tokens.end), wrap.after.to_owned()));
    // In a macro, the body of a loop may lie past the last token.
    let start_of = |at: usize| {
        code.tokens
            .get(at)
            .map_or_else(|| end_before(at), |it| it.start)
    };
    let openings = wraps.iter();
    let openings = openings.map(|wrap| (start_of(wrap.tokens.start), wrap.before.clone()));
    closings.chain(openings).collect()
}

/// A stretch of code that changes what is done inside it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    Loop,
    Switch,
    /// Its flow is not reported.
    Quiet,
}

struct Rewriter<'r, 'a> {
    code: &'r Code<'a>,
    dialect: &'r dyn Dialect,
    names: &'r mut Names<'a>,
    wraps: Vec<Wrap>,
    /// The blocks round the token at hand, each with its end, the outermost first.
    enclosing: Vec<(Block, usize)>,
    /// The places of each `while` that ends a `do`.
    do_tails: Vec<usize>,
}

/// Queues.
impl<'a> Rewriter<'_, 'a> {
    fn queue(&mut self, at: usize) {
        let wrap = match self.code.text(at) {
            b"." => self.method_call(at),
            b"for" => self.loop_over_list(at),
            name if self.names.is_indexed(name) => self.element(at),
            _ => None,
        };
        self.wraps.extend(wrap);
    }

    fn site(&mut self, at: usize, name: &'a [u8]) -> Site {
        Site {
            line: self.code.tokens[at].line,
            queue: self.names.number(name),
        }
    }

    fn method_call(&mut self, dot: usize) -> Option<Wrap> {
        let call = self.names.method_call(self.code, dot)?;
        let name = call.receiver.name;
        let first = call.receiver.first;
        if call.method == b"get" && call.argument_count == 1 && self.names.is_indexed(name) {
            let site = self.site(dot, name);
            return Some(self.dialect.look(site, first..call.arguments.end + 1));
        }
        let is_filled = self.names.is_filled(name);
        let operation = (self.dialect).operation(call.method, call.argument_count, is_filled)?;
        let site = self.site(dot, name);
        Some(self.dialect.call(Call {
            operation,
            site,
            receiver: first..dot,
            arguments: call.arguments,
        }))
    }

    /// `name[index]`, which is stored into or read.
    fn element(&mut self, name: usize) -> Option<Wrap> {
        let code = self.code;
        let element = name..code.inside(name + 1, b"[")?.end + 1;
        let site = self.site(name, code.text(name));
        if let Some(value) = stored_value(code, name) {
            return self.dialect.store(site, element, value);
        }
        // After a type's name, it is a declaration.
        let is_read =
            matches!(code.before(name), b"=" | b"(" | b"return") && code.text(element.end) != b"=";
        is_read.then(|| self.dialect.look(site, element))
    }

    /// `for (entry : list)`.
    fn loop_over_list(&mut self, keyword: usize) -> Option<Wrap> {
        let code = self.code;
        let header = code.inside(keyword + 1, b"(")?;
        let colon = code.find(header.clone(), b":")?;
        let list = code.text(colon + 1);
        if colon + 2 != header.end || !self.names.is_filled(list) {
            return None;
        }
        let variables = match code.before(colon) {
            b"]" => code.partner(colon - 1)? + 1..colon - 1,
            _ => colon - 1..colon,
        };
        let variables: Vec<u8> = variables.flat_map(|at| code.text(at)).copied().collect();
        let site = self.site(keyword, list);
        let text = self.dialect.take(site, str::from_utf8(&variables).ok()?);
        Some(self.before_body(header.end + 1, text))
    }

    /// It lies outside whatever else begins there, but for what was put there first.
    fn before_body(&self, body: usize, text: String) -> Wrap {
        Wrap::new(body..usize::MAX, text, "")
    }
}

/// Conditions, loops and jumps.
impl Rewriter<'_, '_> {
    fn flow(&mut self, at: usize) {
        let code = self.code;
        self.enclosing.retain(|&(_, end)| at < end);
        if self.is_in(Block::Quiet) {
            return;
        }
        let line = code.tokens[at].line;
        match code.text(at) {
            b"if" => self.test(at),
            b"while" if self.do_tails.contains(&at) => self.test(at),
            b"for" | b"while" | b"do" => _ = self.whole_loop(at),
            b"switch" => self.enter(Block::Switch, code.statement_end(at)),
            b"constexpr" if code.before(at) != b"if" => self.enter(Block::Quiet, self.body_end(at)),
            name if COMPARISONS.contains(&name) => self.enter(Block::Quiet, self.body_end(at)),
            name if self.names.is_helper(name) => _ = self.call_of_helper(at),
            _ if self.is_jump(at) => {
                let is_plain_break = code.text(at) == b"break" && code.text(at + 1) == b";";
                let letter = if is_plain_break { 'L' } else { 'J' };
                let jump = code
                    .statement_end(at)
                    .map(|end| self.dialect.jump(letter, line, at..end));
                self.wraps.extend(jump);
            }
            _ => {}
        }
    }

    fn enter(&mut self, block: Block, end: Option<usize>) {
        self.enclosing.extend(end.map(|end| (block, end)));
    }

    fn is_in(&self, block: Block) -> bool {
        self.enclosing.iter().any(|&(other, _)| other == block)
    }

    /// If a function is being defined at that place, the end of its body.
    fn body_end(&self, at: usize) -> Option<usize> {
        let code = self.code;
        let mut rest = code.outermost(at..code.tokens.len());
        let next = rest.find(|&it| matches!(code.text(it), b"{" | b";" | b")" | b"="))?;
        Some(code.inside(next, b"{")?.end)
    }

    fn begins_statement(&self, at: usize) -> bool {
        matches!(
            self.code.before(at),
            b";" | b"{" | b"}" | b")" | b"else" | b":"
        )
    }

    /// Where the moves are four calls of one function, each call is told apart as a loop of one turn.
    fn call_of_helper(&mut self, name: usize) -> Option<()> {
        let code = self.code;
        let semicolon = code.inside(name + 1, b"(")?.end + 1;
        if !self.begins_statement(name) || code.text(semicolon) != b";" {
            return None;
        }
        let mut wrap = self.dialect.whole_loop(code, name, Some(semicolon + 1))?;
        wrap.before += &self.dialect.turn(code.tokens[name].line);
        self.wraps.push(wrap);
        Some(())
    }

    fn is_jump(&self, at: usize) -> bool {
        let code = self.code;
        let innermost = self.enclosing.last().map(|&(block, _)| block);
        let leaves = match (code.text(at), code.text(at + 2)) {
            (b"break", _) => innermost == Some(Block::Loop),
            (b"return", _) | (b"System" | b"std", b"exit") => true,
            (b"exit", _) => code.text(at + 1) == b"(",
            _ => false,
        };
        leaves && self.begins_statement(at) && self.is_in(Block::Loop)
    }

    fn test(&mut self, keyword: usize) {
        let condition = self.code.inside(keyword + 1, b"(");
        if let Some(condition) = condition.filter(|it| self.can_be_wrapped(it)) {
            let line = self.code.tokens[keyword].line;
            self.wraps.push(self.dialect.test(line, condition));
        }
    }

    /// A condition that declares a name cannot be an argument. And Java must see for itself that
    /// `while (true)` never ends.
    fn can_be_wrapped(&self, condition: &Range<usize>) -> bool {
        let code = self.code;
        let is_constant =
            condition.len() == 1 && matches!(code.text(condition.start), b"true" | b"1");
        let first = condition.start;
        let declares = matches!(code.text(first), b"auto" | b"const")
            || (code.is_name(first) && code.is_name(first + 1) && code.text(first + 2) == b"=")
            || code.find(condition.clone(), b";").is_some()
            || condition.clone().any(|at| code.text(at) == b"instanceof");
        !condition.is_empty() && !is_constant && !declares
    }

    fn whole_loop(&mut self, keyword: usize) -> Option<()> {
        let code = self.code;
        let line = code.tokens[keyword].line;
        let (condition, body) = if code.text(keyword) == b"do" {
            self.do_tails.push(code.statement_end(keyword + 1)?);
            (None, keyword + 1)
        } else {
            let header = code.inside(keyword + 1, b"(")?;
            (self.condition_of(keyword, header.clone()), header.end + 1)
        };
        let end = code.statement_end(keyword);
        self.wraps
            .push(self.dialect.whole_loop(code, keyword, end)?);
        self.enter(Block::Loop, end);
        self.wraps
            .push(match condition.filter(|it| self.can_be_wrapped(it)) {
                Some(condition) => self.dialect.turn_and_test(line, condition),
                None => self.before_body(body, self.dialect.turn(line)),
            });
        Some(())
    }

    fn condition_of(&self, keyword: usize, header: Range<usize>) -> Option<Range<usize>> {
        if self.code.text(keyword) == b"while" {
            return Some(header);
        }
        let start = self.code.find(header.clone(), b";")? + 1;
        Some(start..self.code.find(start..header.end, b";")?)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::super::cpp::Cpp;
    use super::super::java::Java;
    use super::*;

    fn java(source: &str) -> String {
        let copy = rewrite(source.as_bytes(), &Java, Detail::All);
        String::from_utf8(copy)
            .unwrap()
            .replace("GridscopeProbe", "P")
    }

    #[test]
    fn wraps_nest_and_leave_comments_and_strings_alone() {
        assert_eq!(
            java("if(q.add(q.poll()))f(\"if(a)\");// if (b)"),
            "if(P.test(1, q.add(P.entry('P', 1, 0, P.entry('O', 1, 0, q.poll())))))f(\"if(a)\");// if (b)"
        );
    }

    #[test]
    fn a_label_stays_on_its_loop_and_an_endless_loop_stays_endless() {
        assert_eq!(
            java("out:\nwhile(true)break out;"),
            "try { P.flow('B', 2); out:\nwhile(true) if (P.turn(2) < 0) {} else \
             { P.flow('J', 2); break out; } } finally { P.flow('E', 0); }"
        );
    }

    const PIECES: &str = "if else for while do switch try catch break return struct operator new \
        ( ( ) ) { } [ ] ; ; : . . , = ++ < > q q push add poll size swap # define \n \n \\ \" ' /* */";

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(0),
            cases: 3000,
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_source_keeps_its_lines(
            pieces in prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES.split(' '))), 0..40)
        ) {
            let source = pieces.join(" ");
            for dialect in [&Cpp as &dyn Dialect, &Java] {
                let copy = rewrite(source.as_bytes(), dialect, Detail::All);
                let lines = |text: &[u8]| memchr::memchr_iter(b'\n', text).count();
                prop_assert_eq!(lines(&copy), lines(source.as_bytes()));
            }
        }
    }
}
