//! What `check` says: its progress, why it could not run a program, and its report.

use super::Message;
use super::phrases::{count, either, one_of};
use crate::grid::Size;

// Progress.
messages! {
    BUILDING = "building" => "빌드 중";
    testing(done: usize, total: usize) = "test {done}/{total}" => "테스트 {done}/{total}";
    sanitizing(done: usize, total: usize) = "under the sanitizers {done}/{total}"
        => "새니타이저로 검사 중 {done}/{total}";
    shrinking(size: Size) = "shrinking: {size}" => "반례 줄이는 중: {size}";
    AUDITING = "following its search" => "탐색 과정 추적 중";
    DIAGNOSING = "looking for the mistake" => "실수 찾는 중";
}

// Why a source file gives no program. The constants follow its name.
messages! {
    NOT_A_SOURCE_FILE = "this is not a regular file; expected a source file"
        => "일반 파일이 아닙니다. 소스 파일이어야 합니다";
    UNKNOWN_LANGUAGE = "cannot tell how to build this; \
        expected a .cpp, .c, .py, .java, .kt, .js, .rs or .go file, or a command after --"
        => "빌드 방법을 알 수 없습니다. .cpp, .c, .py, .java, .kt, .js, .rs, .go 파일을 주거나 -- \
        뒤에 명령을 쓰세요";
    NO_MAIN_METHOD =
        "no class has a main method; expected 'public static void main(String[] args)'"
        => "main 메서드가 있는 클래스가 없습니다. 'public static void main(String[] args)'가 \
        필요합니다";
    NOT_FOR_PYPY = "--pypy does not fit this; expected a .py file"
        => "--pypy는 .py 파일에만 쓸 수 있습니다";
    no_solution(method: &str) = "expected a class named Solution, with the method {method}"
        => "{method} 메서드가 있는 Solution 클래스가 필요합니다";
    NO_DRIVER = "LeetCode's form of a solution runs only in Python, Java and C++; \
        expected a whole program, which reads the array from standard input"
        => "LeetCode 형태의 풀이는 Python, Java, C++만 실행할 수 있습니다. 표준 입력에서 배열을 \
        읽는 완전한 프로그램을 주세요";
    for_other_judge(judge: &Message, number: &str) =
        "this is a solution to {judge}; expected 'gridscope check {number}', or a map of that problem"
        => "{judge}의 풀이입니다. 'gridscope check {number}' 명령을 쓰거나 그 문제의 맵을 주세요";
    no_temporary_folder(cause: &Message) = "cannot make a temporary folder: {cause}"
        => "임시 폴더를 만들 수 없습니다: {cause}";
    no_compiler(source: &str, compilers: &[String]) =
        "cannot build {source}: no compiler found; expected {compilers} on the PATH",
        compilers = one_of(compilers)
        => "컴파일러가 없어 {source}{을} 빌드할 수 없습니다. PATH에 {compilers}{이} 있어야 합니다",
        compilers = either(compilers);
    compiler_too_slow(compiler: &str, seconds: u64) =
        "{compiler} did not finish within {seconds} s"
        => "{compiler}의 컴파일이 {seconds}초 안에 끝나지 않았습니다";
    does_not_compile(source: &str, compiler: &str, output: &str) =
        "{source} does not compile. {compiler} says:\n{output}"
        => "{source}에서 컴파일 에러가 났습니다. {compiler}의 메시지:\n{output}";
}

// Other reasons why a check cannot be made or kept.
messages! {
    cannot_run(program: &str, cause: &Message) = "cannot run {program}: {cause}"
        => "{program}{을} 실행할 수 없습니다: {cause}";
    INTERRUPTED = "interrupted" => "중단되었습니다";
    unfair_test(objection: &Message) =
        "this is a bug in gridscope: a test breaks the judge's limits: {objection}"
        => "gridscope의 버그입니다. 테스트가 문제의 입력 조건을 어깁니다: {objection}";
    would_replace_input(path: &str) =
        "--save {path} would replace a file that is being checked; expected another name"
        => "--save {path}{은} 검사 중인 파일을 덮어씁니다. 다른 이름을 쓰세요";
    replace_it(path: &str) = "{path} holds something other than a map. Replace it? [y/N]"
        => "{path}에는 맵이 아닌 내용이 있습니다. 덮어쓸까요? [y/N]";
    cannot_save(path: &str, cause: &Message) = "cannot save {path}: {cause}"
        => "{path}{을} 저장할 수 없습니다: {cause}";
}

// A pass.
messages! {
    passed(tests: usize, judge: &Message) =
        "Passed {tests} for {judge}. That is evidence, not proof.",
        tests = count(tests, "test", "tests")
        => "{judge}의 테스트 {tests}개를 통과했습니다. 반례를 찾지 못했을 뿐, 정답이라는 증명은 \
        아닙니다.";
    usage(seconds: f64, mib: u64) =
        "Its slowest run took {seconds:.3} s, and its memory peaked at about {mib} MiB."
        => "가장 느린 실행은 {seconds:.3}초였고, 메모리는 최대 약 {mib} MiB를 썼습니다.";
    limits_applied(time: &Message, mib: u64) =
        "The limits were ours, not the judge's: {time} and {mib} MiB."
        => "적용한 제한({time}, {mib} MiB)은 실제 문제의 제한과 다릅니다.";
    sanitized(runs: usize) = "The sanitizers found no memory fault in {runs} of those tests."
        => "그중 {runs}개를 새니타이저로 검사했고, 메모리 오류는 없었습니다.";
    NO_SANITIZERS = "The compiler has no working sanitizers, so memory faults may go unseen."
        => "이 컴파일러에서는 새니타이저를 쓸 수 없어, 메모리 오류를 놓쳤을 수 있습니다.";
    by_the_clock(seconds: f64) = "{seconds} s by the clock" => "실제 시간 {seconds}초";
    of_the_processor(seconds: f64) = "{seconds} s of processor time" => "CPU 시간 {seconds}초";
}

// The first line of a failure, and the map.
messages! {
    failed(verdict: &Message, test: &Message, size: Size) =
        "{verdict} on {test}, a map of {size}:"
        => "{verdict}: {test}, 크기 {size}의 반례:";
    failed_and_shrunk(verdict: &Message, test: &Message, size: Size) =
        "{verdict} on {test}, shrunk to {size}:"
        => "{verdict}: {test}, {size}{으로} 줄인 반례:";
    WRONG_ANSWER = "Wrong answer" => "틀렸습니다";
    CRASHED = "Crashed" => "런타임 에러";
    CRASHED_UNDER_SANITIZERS = "Crashed under the sanitizers" => "런타임 에러(새니타이저)";
    OUT_OF_MEMORY = "Out of memory" => "메모리 초과";
    TOO_SLOW = "Too slow" => "시간 초과";
    test(number: usize) = "test {number}" => "테스트 {number}";
    own_test(number: usize, path: &str) = "test {number} ({path})" => "테스트 {number}({path})";
    map_is_in(path: &str) = "(no room to show it; it is in {path})"
        => "(너무 커서 {path}에 저장했습니다)";
}

// What the program did.
messages! {
    got_nothing(expected: &str) = "Expected {expected}, got no output."
        => "정답은 {expected}인데, 아무것도 출력하지 않았습니다.";
    got_number(expected: &str, got: &str) = "Expected {expected}, got {got}."
        => "정답은 {expected}인데, {got}{을} 출력했습니다.";
    got_text(expected: &str) = "Expected {expected}, got:"
        => "정답은 {expected}인데, 출력은 다음과 같습니다:";
    EXPECTED = "Expected" => "정답";
    GOT = "Got" => "출력";
    differs(mark: char) = "Differs ({mark})" => "차이({mark})";
    shown_from(row: usize, col: usize) = "(a part, from row {row} and column {col})"
        => "({row}행 {col}열부터 일부만 표시)";
    ENDLESS_OUTPUT = "Its output did not end, so it was stopped. It began:"
        => "출력이 끝나지 않아 중단했습니다. 출력의 앞부분:";
    stopped_after(time: &Message) =
        "It was stopped after {time}; --time-limit SECONDS allows more."
        => "{time}{이} 지나 중단했습니다. --time-limit SECONDS로 늘릴 수 있습니다.";
    stopped_waiting(seconds: u64) = "It was stopped after waiting for {seconds} s or more, \
        with little work done; --time-limit SECONDS allows that."
        => "거의 일하지 않고 {seconds}초 이상 기다리기만 해서 중단했습니다. --time-limit \
        SECONDS로 허용할 수 있습니다.";
    stopped_at(mib: u64) = "It was stopped at {mib} MiB; --memory-limit MIB allows more."
        => "{mib} MiB에서 중단했습니다. --memory-limit MIB로 늘릴 수 있습니다.";
    ended_with(status: &Message) = "It ended with {status}." => "비정상 종료했습니다({status}).";
    right_but_ended_with(status: &Message) = "It printed the right answer, but ended with {status}. \
        A judge expects 0, as from 'int main' with 'return 0'."
        => "정답을 출력했지만 비정상 종료했습니다({status}). 채점에서는 'int main'의 'return \
        0'처럼 종료 코드가 0이어야 합니다.";
    RIGHT_BY_LUCK = "Without them all its answers came out right, but on a judge they may not."
        => "새니타이저 없이는 모두 맞았지만, 실제 채점에서는 틀릴 수 있습니다.";
    ITS_ERRORS = "Its standard error:" => "표준 에러:";
    END_OF_ITS_ERRORS = "The end of its standard error:" => "표준 에러의 끝부분:";
}

// What a sanitizer or a runtime has seen. `detail` is in a sanitizer's own words.
messages! {
    OVERRUN = "It overruns an array: it reads or writes outside it."
        => "배열 범위 밖을 읽거나 씁니다.";
    overrun_at(detail: &str) = "It overruns an array: {detail}."
        => "배열 범위를 벗어납니다: {detail}.";
    EMPTY_CONTAINER = "It reads or pops a container that is empty."
        => "비어 있는 컨테이너를 읽거나 pop합니다.";
    FREED_MEMORY = "It uses memory that is gone, as a reference to a popped entry does."
        => "이미 해제된 메모리를 씁니다. pop한 원소의 참조를 계속 쓸 때 흔히 생깁니다.";
    STACK_OVERFLOW = "That is a stack overflow: its recursion goes too deep, or never ends."
        => "스택 오버플로입니다. 재귀가 너무 깊거나 끝나지 않습니다.";
    CRASHES_HERE = "The sanitizers place the crash here:" => "새니타이저가 가리키는 위치:";
    undefined(detail: &str) = "It has undefined behaviour: {detail}."
        => "정의되지 않은 동작이 있습니다: {detail}.";
}

// Slips.
messages! {
    NEVER_READS = "It never reads its standard input, where the judge puts the map."
        => "맵은 표준 입력으로 주어지는데, 표준 입력을 읽지 않습니다.";
    READS_A_FILE = "It opens a file, and never reads its standard input, where the map is."
        => "맵은 표준 입력으로 주어지는데, 표준 입력 대신 파일을 엽니다.";
    WRITES_A_FILE = "It writes to a file, but the judge reads only its standard output."
        => "파일에 출력하지만, 채점은 표준 출력만 읽습니다.";
    SPACING = "On every map tried, only its spaces or line breaks are wrong."
        => "시도한 모든 맵에서 공백이나 줄바꿈만 틀립니다.";
    ZERO_FOR_LETTER_O = "It prints the digit 0 where the letter O belongs."
        => "알파벳 O 자리에 숫자 0을 출력합니다.";
    too_great(excess: i64) =
        "Wherever it is wrong, it is off by {excess}: too large. See what it counts the start as."
        => "틀릴 때마다 정답보다 {excess}만큼 큽니다. 시작 칸을 몇으로 세는지 확인하세요.";
    too_small(lack: i64) =
        "Wherever it is wrong, it is off by {lack}: too small. See what it counts the start as."
        => "틀릴 때마다 정답보다 {lack}만큼 작습니다. 시작 칸을 몇으로 세는지 확인하세요.";
    wrong_second(later: i64) =
        "It shows the wrong second: that of N{later:+} in place of N."
        => "N초가 아니라 N{later:+}초의 격자판을 출력합니다.";
    STRAY_OUTPUT = "On every map tried the right answer is there, but among other output. \
        Print it alone, and once; any prompts and debug lines go to standard error."
        => "시도한 모든 맵에서 정답이 다른 출력과 섞여 있습니다. 정답만 한 번 출력하고, 안내 \
        문구나 디버그 출력은 표준 에러로 보내세요.";
    ONLY_OBLONG = "It fails only where rows and columns differ: every square map tried was right. \
        Look for a place that mixes the two up."
        => "행과 열의 수가 다를 때만 틀리고, 정사각형 맵은 모두 맞았습니다. 행과 열을 바꿔 쓴 \
        곳을 찾아보세요.";
}

// Why it did so, and what to do next.
messages! {
    behaves_like(mistakes: &[&str], why: &Message) =
        "It behaves like {mistakes}. {why}", mistakes = one_of(mistakes)
        => "{mistakes}{과} 똑같이 동작합니다. {why}", mistakes = either(mistakes);
    to_fix(fix: &Message) = "To fix it: {fix}" => "고치는 법: {fix}";
    NO_CLASSIC_MISTAKE = "It matches none of the classic mistakes."
        => "흔한 실수 중에는 일치하는 것이 없습니다.";
    source_line(file: &str, line: usize, text: &Message) = "{file}:{line}: {text}" => same;
    not_followed(reason: &Message) = "For the line where it goes wrong: {reason}"
        => "틀린 줄은 찾지 못했습니다: {reason}";
    SHRINKING_RAN_OUT = "Shrinking ran out of time; --shrink-time SECONDS allows more."
        => "반례를 줄일 시간이 모자랐습니다. --shrink-time SECONDS로 늘릴 수 있습니다.";
    saved_as(path: &str) = "The map is in {path}." => "반례는 {path}에 있습니다.";
    save_it(path: &str) = "Save the map as {path}; --save FILE does that."
        => "반례를 {path}{으로} 저장하세요. --save FILE을 주면 저장됩니다.";
    watch_it(command: &str) = "Watch it: {command}" => "직접 보기: {command}";
}
