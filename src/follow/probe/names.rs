//! What the names of a C++ or Java program seem to stand for. It need not be right: trial runs
//! settle which of them are the search's queues.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::code::{Code, Receiver};
use super::dialect::{Dialect, Operation};
use super::lexer::Lexed;
use super::reports::QueueSet;

/// `receiver.method(arguments)`.
pub struct MethodCall<'a> {
    pub receiver: Receiver<'a>,
    /// After macros.
    pub method: &'a [u8],
    pub arguments: Range<usize>,
    pub argument_count: usize,
}

#[derive(Default)]
pub struct Names<'a> {
    /// After `#define pb push_back`, `pb` stands for `push_back`.
    aliases: FxHashMap<&'a [u8], &'a [u8]>,
    numbers: Vec<&'a [u8]>,
    /// Those that are pushed onto, or that take the place of one that is.
    filled: FxHashSet<&'a [u8]>,
    /// Those whose size is asked for.
    measured: FxHashSet<&'a [u8]>,
    /// Arrays that are filled as in `q[tail++] = entry`.
    arrays: FxHashSet<&'a [u8]>,
    /// Functions that push and never pop, as one does that tries a single move.
    helpers: FxHashSet<&'a [u8]>,
}

impl<'a> Names<'a> {
    pub fn of(lexed: &Lexed<'a>, dialect: &dyn Dialect) -> Self {
        let mut names = Self::default();
        for (name, body) in &lexed.macros {
            if let [only] = body.tokens[..] {
                names.aliases.insert(name, only.text);
            }
        }
        let code = &lexed.program;
        for at in code.places() {
            if let Some(call) = names.method_call(code, at) {
                let operation = dialect.operation(call.method, call.argument_count, false);
                if operation == Some(Operation::Push) {
                    names.filled.insert(call.receiver.name);
                } else if call.method == b"size" {
                    names.measured.insert(call.receiver.name);
                }
            }
            if stored_value(code, at).is_some() {
                names.arrays.insert(code.text(at));
            }
        }
        for at in code.places() {
            names.note_exchange(code, at);
            names.note_helper(code, at, dialect);
        }
        names
    }

    fn note_helper(&mut self, code: &Code<'a>, name: usize, dialect: &dyn Dialect) {
        let is_declared = code.before(name) == b"void" && code.is_name(name);
        let parameters = code.inside(name + 1, b"(").filter(|_| is_declared);
        let Some(body) = parameters.and_then(|it| code.inside(it.end + 1, b"{")) else {
            return;
        };
        let has_loop = body
            .clone()
            .any(|at| matches!(code.text(at), b"for" | b"while"));
        let calls = body.filter_map(|at| self.method_call(code, at));
        let operations: Vec<Operation> = calls
            .filter_map(|call| dialect.operation(call.method, call.argument_count, true))
            .collect();
        if !has_loop && !operations.is_empty() && operations.iter().all(|&it| it == Operation::Push)
        {
            self.helpers.insert(code.text(name));
        }
    }

    pub fn is_helper(&self, name: &[u8]) -> bool {
        self.helpers.contains(name)
    }

    /// `now = next`, `swap(now, next)` and `now.swap(next)`.
    fn note_exchange(&mut self, code: &Code<'a>, at: usize) {
        let is_exchange = match code.text(at) {
            b"=" => true,
            b"swap" => code.text(at + 1) == b"(",
            _ => false,
        };
        let end = code.statement_end(at).filter(|_| is_exchange);
        let Some(end) = end.filter(|end| end - at < 12) else {
            return;
        };
        let nearby = (at.saturating_sub(2)..end).filter(|&near| code.is_name(near));
        let whole_lists = nearby.filter(|&near| code.text(near + 1) != b"[");
        let names: Vec<&[u8]> = whole_lists.map(|near| code.text(near)).collect();
        let calls_a_method = (at + 1..end).any(|near| code.text(near) == b".");
        if !calls_a_method && names.iter().any(|name| self.filled.contains(name)) {
            self.filled.extend(names);
        }
    }

    /// The call whose dot is at that place.
    pub fn method_call(&self, code: &Code<'a>, dot: usize) -> Option<MethodCall<'a>> {
        if code.text(dot) != b"." {
            return None;
        }
        let arguments = code.inside(dot + 2, b"(")?;
        let method = code.text(dot + 1);
        let is_comma = |&at: &usize| code.text(at) == b",";
        // The commas of `new Pair<A, B>(a, b)` part no arguments.
        let commas = match code.text(arguments.start) {
            b"new" => 0,
            _ => code.outermost(arguments.clone()).filter(is_comma).count(),
        };
        Some(MethodCall {
            receiver: code.receiver(dot)?,
            method: self.aliases.get(method).copied().unwrap_or(method),
            argument_count: commas + usize::from(!arguments.is_empty()),
            arguments,
        })
    }

    pub fn is_filled(&self, name: &[u8]) -> bool {
        self.filled.contains(name)
    }

    /// Whether it may be a queue whose entries are read by their index.
    pub fn is_indexed(&self, name: &[u8]) -> bool {
        self.arrays.contains(name) || (self.is_filled(name) && self.measured.contains(name))
    }

    /// The number by which the reports call it.
    pub fn number(&mut self, name: &'a [u8]) -> usize {
        let known = self.numbers.iter().position(|&other| other == name);
        let number = known.unwrap_or_else(|| {
            self.numbers.push(name);
            self.numbers.len() - 1
        });
        number.min(QueueSet::LAST.into())
    }
}

/// If `name[tail++] = value;` or `name[tail] = value; tail++` begins at that place, the value.
/// It may be stored in a field of the element.
pub fn stored_value(code: &Code<'_>, name: usize) -> Option<Range<usize>> {
    let index = code.inside(name + 1, b"[")?;
    let mut sign = index.end + 1;
    while code.text(sign) == b"." || code.text(sign) == b"[" {
        sign = code.partner(sign).unwrap_or(sign + 1) + 1;
    }
    if !code.is_name(name) || code.before(name) == b"." || code.text(sign) != b"=" {
        return None;
    }
    let value = sign + 1;
    let mut rest = code.outermost(value..code.tokens.len());
    let end = rest.find(|&at| matches!(code.text(at), b";" | b"," | b")"))?;
    let moves_on_at_once = index
        .clone()
        .any(|at| matches!(code.text(at), b"++" | b"--"));
    let next = [end + 1, end + 2].map(|at| code.text(at));
    let moves_on_next = index.len() == 1
        && next.contains(&code.text(index.start))
        && next
            .iter()
            .any(|&text| matches!(text, b"++" | b"+=" | b"="));
    (moves_on_at_once || moves_on_next).then_some(value..end)
}
