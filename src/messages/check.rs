//! What `check` says: its progress, why it could not run a program, and its report.

use super::{Message, count, one_of};
use crate::grid::Size;

// Progress.
messages! {
    BUILDING = "building";
    testing(done: usize, total: usize) = "test {done}/{total}";
    sanitizing(done: usize, total: usize) = "under the sanitizers {done}/{total}";
    shrinking(size: Size) = "shrinking: {size}";
    AUDITING = "following its search";
    DIAGNOSING = "looking for the mistake";
}

// Why a source file gives no program. The constants follow its name.
messages! {
    NOT_A_SOURCE_FILE = "this is not a regular file; expected a source file";
    UNKNOWN_LANGUAGE = "cannot tell how to build this; \
        expected a .cpp, .c, .py, .java, .kt, .js, .rs or .go file, or a command after --";
    NO_MAIN_METHOD =
        "no class has a main method; expected 'public static void main(String[] args)'";
    NOT_FOR_PYPY = "--pypy does not fit this; expected a .py file";
    no_solution(method: &str) = "expected a class named Solution, with the method {method}";
    NO_DRIVER = "LeetCode's form of a solution runs only in Python, Java and C++; \
        expected a whole program, which reads the array from standard input";
    for_other_judge(judge: &Message, number: &str) =
        "this is a solution to {judge}; expected 'gridscope check {number}', or a map of that problem";
    no_temporary_folder(cause: &Message) = "cannot make a temporary folder: {cause}";
    no_compiler(source: &str, compilers: &[String]) =
        "cannot build {source}: no compiler found; expected {compilers} on the PATH",
        compilers = one_of(compilers);
    compiler_too_slow(compiler: &str, seconds: u64) =
        "{compiler} did not finish within {seconds} s";
    does_not_compile(source: &str, compiler: &str, output: &str) =
        "{source} does not compile. {compiler} says:\n{output}";
}

// Other reasons why a check cannot be made or kept.
messages! {
    cannot_run(program: &str, cause: &Message) = "cannot run {program}: {cause}";
    INTERRUPTED = "interrupted";
    unfair_test(objection: &Message) =
        "this is a bug in gridscope: a test breaks the judge's limits: {objection}";
    would_replace_input(path: &str) =
        "--save {path} would replace a file that is being checked; expected another name";
    replace_it(path: &str) = "{path} holds something other than a map. Replace it? [y/N]";
    cannot_save(path: &str, cause: &Message) = "cannot save {path}: {cause}";
}

// A pass.
messages! {
    passed(tests: usize, judge: &Message) =
        "Passed {tests} for {judge}. That is evidence, not proof.",
        tests = count(tests, "test", "tests");
    usage(seconds: f64, mib: u64) =
        "Its slowest run took {seconds:.3} s, and its memory peaked at about {mib} MiB.";
    limits_applied(time: &Message, mib: u64) =
        "The limits were ours, not the judge's: {time} and {mib} MiB.";
    sanitized(runs: usize) = "The sanitizers found no memory fault in {runs} of those tests.";
    NO_SANITIZERS = "The compiler has no working sanitizers, so memory faults may go unseen.";
    by_the_clock(seconds: f64) = "{seconds} s by the clock";
    of_the_processor(seconds: f64) = "{seconds} s of processor time";
}

// The first line of a failure, and the map.
messages! {
    failed(verdict: &Message, test: &Message, size: Size) =
        "{verdict} on {test}, a map of {size}:";
    failed_and_shrunk(verdict: &Message, test: &Message, size: Size) =
        "{verdict} on {test}, shrunk to {size}:";
    WRONG_ANSWER = "Wrong answer";
    CRASHED = "Crashed";
    CRASHED_UNDER_SANITIZERS = "Crashed under the sanitizers";
    OUT_OF_MEMORY = "Out of memory";
    TOO_SLOW = "Too slow";
    test(number: usize) = "test {number}";
    own_test(number: usize, path: &str) = "test {number} ({path})";
    map_is_in(path: &str) = "(no room to show it; it is in {path})";
}

// What the program did.
messages! {
    got_nothing(expected: &str) = "Expected {expected}, got no output.";
    got_number(expected: &str, got: &str) = "Expected {expected}, got {got}.";
    got_text(expected: &str) = "Expected {expected}, got:";
    EXPECTED = "Expected";
    GOT = "Got";
    differs(mark: char) = "Differs ({mark})";
    shown_from(row: usize, col: usize) = "(a part, from row {row} and column {col})";
    ENDLESS_OUTPUT = "Its output did not end, so it was stopped. It began:";
    stopped_after(time: &Message) =
        "It was stopped after {time}; --time-limit SECONDS allows more.";
    stopped_waiting(seconds: u64) = "It was stopped after waiting for {seconds} s or more, \
        with little work done; --time-limit SECONDS allows that.";
    stopped_at(mib: u64) = "It was stopped at {mib} MiB; --memory-limit MIB allows more.";
    ended_with(status: &str) = "It ended with {status}.";
    right_but_ended_with(status: &str) = "It printed the right answer, but ended with {status}. \
        A judge expects 0, as from 'int main' with 'return 0'.";
    RIGHT_BY_LUCK = "Without them all its answers came out right, but on a judge they may not.";
    ITS_ERRORS = "Its standard error:";
    END_OF_ITS_ERRORS = "The end of its standard error:";
}

// What a sanitizer or a runtime has seen. `detail` is in a sanitizer's own words.
messages! {
    OVERRUN = "It overruns an array: it reads or writes outside it.";
    overrun_at(detail: &str) = "It overruns an array: {detail}.";
    EMPTY_CONTAINER = "It reads or pops a container that is empty.";
    FREED_MEMORY = "It uses memory that is gone, as a reference to a popped entry does.";
    STACK_OVERFLOW = "That is a stack overflow: its recursion goes too deep, or never ends.";
    CRASHES_HERE = "The sanitizers place the crash here:";
    undefined(detail: &str) = "It has undefined behaviour: {detail}.";
}

// Slips.
messages! {
    NEVER_READS = "It never reads its standard input, where the judge puts the map.";
    READS_A_FILE = "It opens a file, and never reads its standard input, where the map is.";
    WRITES_A_FILE = "It writes to a file, but the judge reads only its standard output.";
    SPACING = "On every map tried, only its spaces or line breaks are wrong.";
    ZERO_FOR_LETTER_O = "It prints the digit 0 where the letter O belongs.";
    too_great(excess: i64) =
        "Wherever it is wrong, it is off by {excess}: too large. See what it counts the start as.";
    too_small(lack: i64) =
        "Wherever it is wrong, it is off by {lack}: too small. See what it counts the start as.";
    wrong_second(later: i64) =
        "It shows the wrong second: that of N{later:+} in place of N.";
    STRAY_OUTPUT = "On every map tried the right answer is there, but among other output. \
        Print it alone, and once; any prompts and debug lines go to standard error.";
    ONLY_OBLONG = "It fails only where rows and columns differ: every square map tried was right. \
        Look for a place that mixes the two up.";
}

// Why it did so, and what to do next.
messages! {
    behaves_like(mistakes: &[&str], why: &Message) =
        "It behaves like {mistakes}. {why}", mistakes = one_of(mistakes);
    to_fix(fix: &Message) = "To fix it: {fix}";
    NO_CLASSIC_MISTAKE = "It matches none of the classic mistakes.";
    source_line(file: &str, line: usize, text: &str) = "{file}:{line}: {text}";
    not_followed(reason: &Message) = "For the line where it goes wrong: {reason}";
    SHRINKING_RAN_OUT = "Shrinking ran out of time; --shrink-time SECONDS allows more.";
    saved_as(path: &str) = "The map is in {path}.";
    save_it(path: &str) = "Save the map as {path}; --save FILE does that.";
    watch_it(command: &str) = "Watch it: {command}";
}
