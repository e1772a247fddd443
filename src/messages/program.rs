//! What is said of the run of a user's own program, and of its faults.

use std::num::NonZeroU16;
use std::process::ExitStatus;

use super::phrases::count;
use super::{Language, Message};
use crate::grid::{Direction, Pos, SignedPos};

type Line = NonZeroU16;

// How it has ended, in a few words.
messages! {
    rightly_printed(answer: i64) = "printed {answer}: right" => "출력 {answer}: 정답";
    printed_instead(expected: &Message, printed: &str) = "expected {expected}, printed {printed}"
        => "정답 {expected}, 출력 {printed}";
    printed_nothing(expected: &Message) = "expected {expected}, printed nothing"
        => "정답 {expected}, 출력 없음";
    expected(expected: &Message) = "expected {expected}" => "정답 {expected}";
    CRASHED = "crashed" => "런타임 에러";
    TOO_SLOW = "too slow" => "시간 초과";
    OUT_OF_MEMORY = "out of memory" => "메모리 초과";
    ENDLESS_OUTPUT = "endless output" => "출력 초과";
}

// The same in sentences.
messages! {
    prints_the_answer(answer: i64) = "It prints {answer}, which is right."
        => "정답인 {answer}{을} 출력합니다.";
    prints_another(printed: &str, answer: i64) = "It prints {printed}, but the answer is {answer}."
        => "{printed}{을} 출력하지만, 정답은 {answer}입니다.";
    prints_several_lines(lines: usize, last: &str, answer: i64) =
        "It prints {lines} lines, of which the last is {last}; the judge expects {answer} alone."
        => "{lines}줄을 출력하고 마지막 줄은 {last}입니다. {answer}만 출력해야 합니다.";
    prints_nothing(answer: i64) = "It prints nothing, but the answer is {answer}."
        => "아무것도 출력하지 않지만, 정답은 {answer}입니다.";
    crashes(status: &Message) = "It crashes with {status}." => "런타임 에러로 끝납니다({status}).";
    crashes_saying(status: &Message, error: &str) = "It crashes with {status}: {error}."
        => "런타임 에러로 끝납니다({status}): {error}.";
    is_stopped_after(seconds: f64) = "It had not ended after {seconds} s, so it was stopped."
        => "{seconds}초가 지나도 끝나지 않아 중단했습니다.";
    is_stopped_at(mib: u64) = "It wanted more than {mib} MiB of memory, so it was stopped."
        => "메모리를 {mib} MiB보다 많이 써서 중단했습니다.";
    PRINTS_WITHOUT_END = "Its output did not end, so it was stopped."
        => "출력이 끝나지 않아 중단했습니다.";
    LOG_HAS_NO_ANSWER = "A log does not say what the program printed."
        => "로그만으로는 프로그램이 무엇을 출력했는지 알 수 없습니다.";
    NO_FAULT_IN_THE_LOG = "Its search gives the right answer." => "이 탐색으로는 정답이 나옵니다.";
    STOPS_IN_SIGHT_OF_THE_GOAL = "It stops next to an exit, and never pushes it. \
        That is right if it answers as soon as it sees one."
        => "출구 바로 옆에서 멈추고 출구는 큐에 넣지 않습니다. 출구를 보자마자 답을 출력한다면 \
        맞는 방법입니다.";
    only_the_beginning(pushes: usize) =
        "The record ends sooner, after {pushes}.", pushes = count(pushes, "push", "pushes")
        => "기록은 그보다 먼저, {pushes}번 넣은 뒤에 끝납니다.";
    WORKS_UNSEEN = "Part of its work is not done through its queue, and is not shown."
        => "큐를 거치지 않고 하는 일은 화면에 나오지 않습니다.";
    NEVER_PUSHES_THE_START = "It pushes nothing on this map, not even the start."
        => "이 맵에서는 시작 칸조차 큐에 넣지 않습니다.";
    NO_MOVE_TO_BLAME = "No single move of its search causes that."
        => "탐색 중의 어느 한 이동 때문은 아닙니다.";
    never_sent(judge: &Message, objection: &Message) =
        "Note that {judge} would never send this map: {objection}."
        => "참고로 이 맵은 {judge}의 입력 조건에 맞지 않습니다: {objection}.";
}

// A fault.
messages! {
    FIRST_FAULTY_MOVE = "The first faulty move" => "처음으로 잘못된 이동";
    THE_FAULT = "The fault" => "오류";
    popped(text: &str, state: &Message, moves: u32) =
        "Your program popped {text}: that is {state}, after {moves}.",
        moves = count(moves, "move", "moves")
        => "프로그램이 {text}{을} 꺼냈습니다. {moves}번 이동한 상태 {state}입니다.";

    rules_forbid(to: SignedPos, reason: &Message) = "The rules forbid going on to {to}: {reason}."
        => "규칙상 {to}{으로} 갈 수 없습니다: {reason}.";
    line_pushed_anyway(line: Line, text: &str) = "Line {line} pushed {text} anyway."
        => "그런데도 {line}번째 줄에서 {text}{을} 넣었습니다.";
    pushed_anyway(text: &str) = "It pushed {text} anyway." => "그런데도 {text}{을} 넣었습니다.";
    begins_elsewhere(text: &str, cell: SignedPos, start: Pos) =
        "Your program begins with {text}, which is {cell}, but the map's start is {start}."
        => "프로그램은 {text}, 즉 {cell}에서 시작하지만, 맵의 시작 칸은 {start}입니다.";
    OFF_THE_MAP = "off the map" => "맵 밖";
    A_WALL = "a wall" => "벽";
    NO_MOVE_LEADS_THERE = "no move leads there" => "한 번에 갈 수 없는 칸";

    rules_allow(way: Direction, arrival: &Message) =
        "The rules allow the move {way}, to {arrival}."
        => "규칙상 {way}의 {arrival}{으로} 갈 수 있습니다.";
    rules_allow_onto(way: Direction, tile: &Message, arrival: &Message) =
        "The rules allow the move {way}, onto {tile}, to {arrival}."
        => "규칙상 {way}의 {tile}에 들어가 {arrival}{이} 될 수 있습니다.";
    line_turned_it_down(line: Line) =
        "Line {line} rejected that move, and no route as good ever gets there."
        => "{line}번째 줄에서 그 이동을 건너뛰었고, \
        같거나 더 나은 다른 경로로도 도달하지 못합니다.";
    NEVER_PUSHED = "It never pushed that move, and no route as good ever gets there."
        => "그 이동을 큐에 넣지 않았고, \
        같거나 더 나은 다른 경로로도 도달하지 못합니다.";
    never_starts_from(start: Pos) =
        "Your program never pushes {start} as a start, and its other waves get there too late or never."
        => "프로그램이 {start}{을} 시작점으로 넣지 않고, 다른 물결은 그곳에 너무 늦게 닿거나 닿지 \
        못합니다.";
    PUSH_EVERY_START = "Push every start before the first pop."
        => "꺼내기 전에 모든 시작점을 큐에 넣으세요.";
    line_left_the_loop(line: Line) = "Line {line} left the loop, which ended that entry's moves."
        => "{line}번째 줄에서 반복문을 빠져나가, 그 항목의 남은 이동을 보지 않았습니다.";
    last_test_for_the_entry(line: Line) = "Its last test for that entry was on line {line}."
        => "그 항목을 마지막으로 검사한 곳은 {line}번째 줄입니다.";

    still_waited(text: &str, state: &Message) =
        "The search ended while {text} still waited: that is {state}, \
        which leads to the right answer."
        => "{text}{이} 큐에 남은 채 탐색이 끝났습니다. 정답으로 이어지는 상태 {state}입니다.";
    thrown_away(text: &str, state: &Message) =
        "Your program threw {text} away without trying its moves: that is {state}, \
        which leads to the right answer."
        => "프로그램이 {text}{을} 이동도 살피지 않고 버렸습니다. 정답으로 이어지는 상태 \
        {state}입니다.";
    popped_out_of_turn(early: &str, waiting: &str) =
        "Look at the order of its pops too: {early} came before {waiting}, whose route is better."
        => "꺼내는 순서도 확인하세요. 경로가 더 좋은 {waiting}보다 {early}{을} 먼저 꺼냈습니다.";
    line_ended_the_search(line: Line) = "Line {line} ended it." => "{line}번째 줄에서 끝냈습니다.";
    line_threw_it_away(line: Line) = "Line {line} did that." => "{line}번째 줄에서 버렸습니다.";
    line_crashed(line: Line) = "That happens on line {line}." => "{line}번째 줄에서 일어납니다.";

    too_slow_because(state: &Message, times: u32) =
        "Your program is too slow because it pushes the same state again and again: \
        {state} at least {times} times."
        => "같은 상태를 거듭 넣어서 시간 초과가 납니다. {state}{을} {times}번 이상 넣습니다.";
    line_pushes_again(line: Line) =
        "Line {line} pushes it; mark a state as visited when you push it, and test that mark first."
        => "{line}번째 줄에서 넣습니다. 큐에 넣을 때 방문 표시를 하고, 넣기 전에 방문 배열을 \
        확인하세요.";
    PUSH_A_STATE_ONCE = "Mark a state as visited when you push it, and test that mark first."
        => "큐에 넣을 때 방문 표시를 하고, 넣기 전에 방문 배열을 확인하세요.";

    never_pops(line: Line, text: &str) =
        "Your program is too slow because it expands {text} again and again: \
        line {line} reads that entry, and nothing ever takes it out of the queue."
        => "{text}{을} 거듭 확장해서 시간 초과가 납니다. {line}번째 줄에서 그 항목을 읽기만 하고 \
        큐에서 꺼내지 않습니다.";

    SEARCH_IS_RIGHT = "What your program pushes is enough for the right answer."
        => "프로그램이 큐에 넣는 것만으로도 정답을 구할 수 있습니다.";
    LOOK_FOR_CELLS_LEFT = "Once the queue is empty, look for cells that were never reached."
        => "큐가 빈 뒤에 도달하지 못한 칸이 남았는지 확인하세요.";
    LOOK_AT_THE_REPORT = "Look at how it reads what it pops, how it counts, and when it prints."
        => "꺼낸 값을 읽는 방법, 세는 방법, 출력하는 시점을 확인하세요.";
}

/// Such as `exit status 1`, or `signal 11 (SIGSEGV)`.
pub fn exit_status(status: ExitStatus) -> Message {
    let english = status.to_string().replace(':', "");
    Message::in_each(|language| match (language, status.code()) {
        (Language::English, _) => english.clone(),
        (Language::Korean, Some(code)) => format!("종료 코드 {code}"),
        (Language::Korean, None) => {
            (english.replace("signal", "시그널")).replace("core dumped", "코어 덤프")
        }
    })
}

pub fn fault_title(is_a_move: bool) -> Message {
    if is_a_move {
        FIRST_FAULTY_MOVE
    } else {
        THE_FAULT
    }
}

// The narration. `text` is an entry as the program holds it, and `state` what it truly is.
messages! {
    PUSHES_NOTHING = "It pushes nothing on this map." => "이 맵에서는 아무것도 넣지 않습니다.";
    begins_with(text: &str, state: &Message) = "It begins with {text}: {state}."
        => "{text}{으로} 시작합니다: {state}.";
    begins_with_several(entries: u32) = "It begins with {entries} entries."
        => "항목 {entries}개로 시작합니다.";
    pops_and_pushes(pops: usize, pushes: u32) =
        "It pops {pops} and pushes {pushes}.", pops = count(pops, "entry", "entries")
        => "항목 {pops}개를 꺼내고 {pushes}개를 넣습니다.";
    expands(text: &str, state: &Message, pushes: usize) =
        "It pops {text}, which is {state}, and pushes {pushes}.",
        pushes = count(pushes, "entry", "entries")
        => "{text}, 즉 {state}{을} 꺼내고 항목 {pushes}개를 넣습니다.";
    it_pops(text: &str, state: &Message) = "It pops {text}: {state}."
        => "{text}{을} 꺼냅니다: {state}.";
    it_pushes(text: &str, state: &Message) = "It pushes {text}: {state}."
        => "{text}{을} 넣습니다: {state}.";
    line_pops(line: Line, text: &str, state: &Message) = "Line {line} pops {text}: {state}."
        => "{line}번째 줄에서 {text}{을} 꺼냅니다: {state}.";
    line_pushes(line: Line, text: &str, state: &Message) = "Line {line} pushes {text}: {state}."
        => "{line}번째 줄에서 {text}{을} 넣습니다: {state}.";
    line_discards(line: Line) = "Line {line} throws away what waited."
        => "{line}번째 줄에서 대기 중인 항목을 버립니다.";
    line_jumps(line: Line) = "Line {line} leaves the loop."
        => "{line}번째 줄에서 반복문을 빠져나갑니다.";
    line_tests(line: Line, outcome: &Message) = "The condition on line {line} gives {outcome}."
        => "{line}번째 줄의 조건은 {outcome}입니다.";
    line_tests_move(line: Line, way: Direction, from: SignedPos, outcome: &Message) =
        "For the move {way} from {from}, the condition on line {line} gives {outcome}."
        => "{from}에서 {way}{으로} 갈 때, {line}번째 줄의 조건은 {outcome}입니다.";
    YES = "yes" => "참";
    NO = "no" => "거짓";
    pushes(pushes: u32) = "{pushes}", pushes = count(pushes, "push", "pushes") => "{pushes}번 넣음";
}

pub fn outcome(holds: bool) -> Message {
    if holds { YES } else { NO }
}

// The legend and the panes.
messages! {
    MISSED_MOVE = "missed by your program" => "내 프로그램이 놓침";
    ILLEGAL_MOVE = "entered against the rules" => "규칙을 어기고 들어감";
    PUSHED_OVER_AND_OVER = "pushed again and again" => "거듭 넣음";
    at_pop(pop: usize) = "pop {pop}" => "{pop}번째 pop";
    at_pop_and_move(pop: usize, way: Direction) = "pop {pop}, the move {way}"
        => "{pop}번째 pop, {way} 이동";

    queue_title(waiting: u32) = "Its queue · {waiting} waiting"
        => "프로그램의 큐 · {waiting}개 대기";
    AS_IT_HOLDS_IT = "it holds" => "들어 있는 값";
    MOVES = "moves" => "이동";
    ROUTE_HOLDS = "its route gives" => "실제 상태";
    by_an_illegal_route(cell: SignedPos) = "{cell}, against the rules" => "{cell}, 규칙 위반";

    moves_title(text: &str) = "Moves from {text}" => "{text}에서의 이동";
    move_verdict(arrow: char, to: SignedPos, verdict: &Message) = "{arrow} {to} {verdict}" => same;
    PUSHED = "pushed" => "넣음";
    pushed_though(reason: &Message) = "pushed, against the rules: {reason}"
        => "규칙을 어기고 넣음: {reason}";
    NOT_PUSHED = "not pushed" => "넣지 않음";
    WRONGLY_NOT_PUSHED = "not pushed, wrongly" => "넣어야 하는데 넣지 않음";
    RIGHTLY_NOT_PUSHED = "not pushed: a route as good gets there"
        => "넣지 않음: 같거나 더 나은 경로가 있음";
    IS_OFF_THE_MAP = "This entry lies off the map." => "이 항목은 맵 밖에 있습니다.";

    visit(text: &str, state: &Message, moves: u32) =
        "{text}: {state}, after {moves}", moves = count(moves, "move", "moves")
        => "{text}: {state}, {moves}번 이동";
    NOT_PUSHED_YET = "The program pushes this cell later." => "프로그램은 이 칸을 나중에 넣습니다.";
    NEVER_PUSHES_THIS_CELL = "The program never pushes this cell."
        => "프로그램은 이 칸을 끝내 넣지 않습니다.";
    NEVER_EXPANDED = "The program never tries its moves."
        => "프로그램은 이 항목의 이동을 살피지 않습니다.";
}
