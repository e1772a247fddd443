//! What is inserted into C++. Lines are given as `__LINE__`, which is right inside a macro too.

use std::ops::Range;

use super::code::Code;
use super::dialect::{Call, Dialect, Operation, Site, Wrap};

/// A member that begins with one of these is no field.
const NO_FIELDS: [&[u8]; 8] = [
    b"static",
    b"typedef",
    b"using",
    b"friend",
    b"template",
    b"struct",
    b"class",
    b"enum",
];

pub struct Cpp;

impl Dialect for Cpp {
    fn operation(&self, method: &[u8], arguments: usize, _is_filled: bool) -> Option<Operation> {
        Some(match (method, arguments) {
            (b"push" | b"push_back" | b"push_front", _) => Operation::Push,
            (b"emplace" | b"emplace_back" | b"emplace_front", _) => Operation::Push,
            (b"pop" | b"pop_front" | b"pop_back", 0) => Operation::Pop,
            (b"front" | b"back" | b"top", 0) => Operation::Look,
            (b"clear", 0) => Operation::Clear,
            _ => return None,
        })
    }

    /// An argument in braces has no type to wrap it by, so the container is wrapped.
    fn call(&self, call: Call) -> Wrap {
        let before = format!("gridscope_queue(__LINE__, {}, ", call.site.queue);
        Wrap::new(call.receiver, before, ")")
    }

    fn store(&self, site: Site, element: Range<usize>, _value: Range<usize>) -> Option<Wrap> {
        let before = format!("gridscope_store(__LINE__, {}, ", site.queue);
        Some(Wrap::new(element, before, ")"))
    }

    fn look(&self, site: Site, entry: Range<usize>) -> Wrap {
        let before = format!("gridscope_look(__LINE__, {}, ", site.queue);
        Wrap::new(entry, before, ")")
    }

    fn take(&self, site: Site, variables: &str) -> String {
        let queue = site.queue;
        format!(" if (gridscope_take(__LINE__, {queue}, {variables})) {{}} else ")
    }

    fn test(&self, _line: usize, condition: Range<usize>) -> Wrap {
        Wrap::new(condition, "gridscope_test(__LINE__, !!(".into(), "))")
    }

    fn turn_and_test(&self, _line: usize, condition: Range<usize>) -> Wrap {
        let before = "gridscope_turn(__LINE__) || gridscope_test(__LINE__, !!(";
        Wrap::new(condition, before.into(), "))")
    }

    fn turn(&self, _line: usize) -> String {
        " if (gridscope_turn(__LINE__)) {} else ".into()
    }

    /// An outer loop of one turn holds a guard, and needs no closing brace.
    fn whole_loop(&self, code: &Code<'_>, keyword: usize, _end: Option<usize>) -> Option<Wrap> {
        let guard =
            "for (gridscope::Loop gridscope_loop(__LINE__); gridscope_loop.gridscope_once();) ";
        Some(Wrap::new(keyword..code.tokens.len(), guard.into(), ""))
    }

    fn jump(&self, letter: char, _line: usize, statement: Range<usize>) -> Wrap {
        Wrap::new(
            statement,
            format!("{{ gridscope_jump('{letter}', __LINE__); "),
            " }",
        )
    }

    /// C++ cannot list the fields of a struct, so each is given a method that does.
    fn extras(&self, code: &Code<'_>) -> Vec<Wrap> {
        let wrap = |body: Range<usize>| {
            let fields = fields_of(code, body.clone()).into_iter();
            let calls = fields.map(|field| format!("gridscope_text.add({field}); "));
            let calls: String = calls.collect();
            let method = format!(
                " public: void gridscope_fields(gridscope::Text& gridscope_text) const {{ {calls}}} "
            );
            Wrap::new(body.end..body.end + 1, method, "")
        };
        let bodies = code.places().filter_map(|at| body_of_struct(code, at));
        bodies.map(wrap).collect()
    }
}

fn body_of_struct(code: &Code<'_>, keyword: usize) -> Option<Range<usize>> {
    if !matches!(code.text(keyword), b"struct" | b"class") || code.before(keyword) == b"enum" {
        return None;
    }
    let is_named = code.is_name(keyword + 1);
    let after_name = keyword + 1 + usize::from(is_named);
    let opening = match code.text(after_name) {
        b":" => code.find(after_name..code.tokens.len(), b"{")?,
        _ => after_name,
    };
    let body = code.inside(opening, b"{")?;
    // A struct with no name at all lends its fields to the one round it, and can have no method.
    (is_named || code.text(body.end + 1) != b";").then_some(body)
}

/// A field's name is what stands before a comma, a semicolon, a size or a first value.
fn fields_of(code: &Code<'_>, body: Range<usize>) -> Vec<String> {
    let mut fields = Vec::new();
    let mut is_skipped = false;
    let mut is_in_value = false;
    let mut angles = 0;
    for at in code.outermost(body) {
        match code.text(at) {
            b";" => (is_skipped, is_in_value, angles) = (false, false, 0),
            // A method's body needs no semicolon after it.
            b"{" if is_skipped => {
                let next = code.text(code.partner(at).unwrap_or(at) + 1);
                is_skipped = matches!(next, b"," | b"{" | b";");
            }
            b"," if angles == 0 => is_in_value = false,
            _ if is_in_value || is_skipped => {}
            b"(" | b"operator" => is_skipped = true,
            b"=" => is_in_value = true,
            b"<" => angles += 1,
            b">" => angles -= 1,
            b"public" | b"private" | b"protected" | b"union" => {}
            text if NO_FIELDS.contains(&text) => is_skipped = true,
            text => {
                let is_last = matches!(code.text(at + 1), b"," | b";" | b"[" | b"=" | b"{" | b":");
                if code.is_name(at) && is_last && angles == 0 {
                    fields.push(String::from_utf8_lossy(text).into_owned());
                }
            }
        }
    }
    fields
}

#[cfg(test)]
mod tests {
    use super::super::lexer::lex;
    use super::*;

    #[test]
    fn fields_are_told_from_methods_types_and_values() {
        let source = b"struct S : B { public: short r, c = f(1, x); pair<int, int> p; bool k[6]; \
            S(int a) : r(a), c{a} {} bool operator<(const S& o) const { return r < o.r; } \
            static int n; private: unsigned m : 6; long d{0}; };";
        let code = lex(source).program;
        let body = body_of_struct(&code, 0).unwrap();
        assert_eq!(fields_of(&code, body), ["r", "c", "p", "k", "m", "d"]);
    }
}
