//! What is said while a user's program is being followed, and when it cannot be.

use super::Message;
use crate::grid::{Pos, SignedPos, Size};

// Progress.
messages! {
    building(program: &str) = "Building {program}" => "{program} 빌드 중";
    calibrating(program: &str) = "Trying {program} on small maps, to find its queue"
        => "큐를 찾으려고 작은 맵에서 {program} 실행 중";
    running(program: &str) = "Running {program}" => "{program} 실행 중";
    running_steps(program: &str, done: usize, total: usize) =
        "Running {program} for each second: {done}/{total}"
        => "초마다 {program} 실행 중: {done}/{total}";
    auditing(program: &str) = "Checking the moves of {program} against the rules"
        => "{program}의 이동을 규칙과 대조하는 중";
    CANCELLED = "cancelled" => "취소했습니다";
}

messages! {
    other_question(objection: &Message) =
        "a judge's program cannot be run on this map: {objection}"
        => "이 맵에서는 제출용 프로그램을 실행할 수 없습니다: {objection}";
    fails_before_searching(program: &str, ending: &Message) =
        "{program} fails even on a small map in the judge's format, before any pop is seen. {ending}"
        => "{program}{은} 문제 형식의 작은 맵에서도 큐에서 아무것도 꺼내기 전에 실패합니다. \
        {ending}";
    cannot_follow(program: &str, reason: &Message, lines: &Message) =
        "cannot follow {program}: {reason}.\n\
        Add one line where it pushes an entry, and one where it pops one, \
        with the row and the column counted from 0:\n{lines}"
        => "{program}{을} 추적할 수 없습니다: {reason}.\n항목을 넣는 곳과 꺼내는 곳에 한 줄씩 \
        추가하세요. 행과 열은 0부터 셉니다:\n{lines}";
    NO_LOG_OF_STEPS = "this puzzle has no pushes and pops to log; expected a source file"
        => "이 퍼즐에는 로그로 남길 push와 pop이 없습니다. 소스 파일을 주세요";
}

// Why it cannot be followed.
messages! {
    NO_PROBE = "only Python, C++ and Java are followed unchanged"
        => "고치지 않고 추적할 수 있는 언어는 Python, C++, Java뿐입니다";
    PROBE_DOES_NOT_BUILD = "a copy of it does not build with our probe in it"
        => "추적 코드를 넣은 사본이 빌드되지 않습니다";
    NO_QUEUE = "it pops no queue, deque, heap, stack or list that we know, on a small map. \
        See first whether it finds the start; if it searches by recursion, give it a stack or a queue first"
        => "작은 맵에서 큐, 덱, 힙, 스택, 리스트 어디에서도 꺼내는 것이 보이지 않습니다. 먼저 \
        시작 칸을 제대로 찾는지 확인하고, 재귀로 탐색한다면 스택이나 큐를 쓰도록 바꾸세요";
    no_cell(entry: &str, start: Pos) =
        "no two numbers in its entries behave as a row and a column do. \
        On a small map whose start is {start}, it begins with {entry}; \
        see first whether it finds the start"
        => "항목 안에서 행과 열로 보이는 두 수를 찾지 못했습니다. 시작 칸이 {start}인 작은 맵에서 \
        첫 항목은 {entry}입니다. 먼저 시작 칸을 제대로 찾는지 확인하세요";
    pops_unseen_entry(line: u16, cell: SignedPos) =
        "line {line} pops {cell}, which was never seen to be pushed"
        => "{line}번째 줄에서 {cell}{을} 꺼내는데, 넣는 것은 보이지 않았습니다";
    begins_another_search(line: u16) =
        "line {line} begins a second search, and only one can be shown"
        => "{line}번째 줄에서 두 번째 탐색을 시작하는데, 탐색은 하나만 보여 줄 수 있습니다";
    UNSEEN_WORK = "it reaches cells that it never puts in its queue"
        => "큐에 넣지 않은 칸에도 도달합니다";
    BEHAVES_OTHERWISE = "it behaves differently while it is watched. \
        It may read outside an array, or use a variable that was never set"
        => "추적하는 동안에는 다르게 동작합니다. 배열 범위 밖을 읽거나 초기화하지 않은 변수를 \
        쓰는지 확인하세요";
}

// The lines to add.
messages! {
    LINES_IN_C = "  fprintf(stderr, \"@push %d %d\\n\", row, col);\n  \
        fprintf(stderr, \"@pop %d %d\\n\", row, col);" => same;
    LINES_IN_JAVA = "  System.err.println(\"@push \" + row + \" \" + col);\n  \
        System.err.println(\"@pop \" + row + \" \" + col);" => same;
    LINES_IN_PYTHON = "  print(\"@push\", row, col, file=sys.stderr)  # import sys\n  \
        print(\"@pop\", row, col, file=sys.stderr)" => same;
    LINES_IN_RUST = "  eprintln!(\"@push {row} {col}\");\n  eprintln!(\"@pop {row} {col}\");"
        => same;
    LINES_IN_GO = "  fmt.Fprintln(os.Stderr, \"@push\", row, col)\n  \
        fmt.Fprintln(os.Stderr, \"@pop\", row, col)" => same;
    LINES_IN_KOTLIN = "  System.err.println(\"@push $row $col\")\n  \
        System.err.println(\"@pop $row $col\")" => same;
    LINES_IN_JAVASCRIPT = "  console.error(`@push ${row} ${col}`);\n  \
        console.error(`@pop ${row} ${col}`);" => same;
    LINES_IN_ANY_LANGUAGE = "  @push ROW COL\n  @pop ROW COL\nPrint them to standard error."
        => "  @push ROW COL\n  @pop ROW COL\n표준 에러로 출력하세요.";
}

// A bad log.
messages! {
    errors_of(program: &str) = "<standard error of {program}>" => same;
    LOG_IS_NOT_TEXT = "this is not text; expected a log"
        => "텍스트가 아닙니다. 로그 파일이어야 합니다";
    LOG_IS_EMPTY = "no line reports anything; expected '@push ROW COL' and '@pop ROW COL'"
        => "기록된 줄이 없습니다. '@push ROW COL'과 '@pop ROW COL' 줄이 필요합니다";
    LOG_HAS_NO_POPS = "nothing is ever popped; expected '@pop ROW COL' before the pushes of each entry"
        => "꺼낸 기록이 없습니다. 항목마다 push 줄 앞에 '@pop ROW COL' 줄이 필요합니다";
    EXPECTED_ROW_AND_COLUMN = "expected a row and a column, as whole numbers"
        => "행과 열이 정수로 와야 합니다";
    not_the_start(cell: SignedPos, start: Pos) =
        "the search begins at {cell}; expected the map's start, {start}, \
        as a row and then a column, counted from 0"
        => "탐색이 {cell}에서 시작합니다. 맵의 시작 칸인 {start}에서 시작해야 하며, 0부터 센 행과 \
        열 순서로 적습니다";
    far_outside(cell: SignedPos, size: Size) =
        "{cell} is far outside the map; expected the log of a run on this {size} map"
        => "{cell}{은} 맵에서 한참 벗어납니다. 이 {size} 맵에서 실행한 로그여야 합니다";
    never_pushed(cell: SignedPos) =
        "{cell} is popped, but does not wait in the queue; expected an '@push' of it first"
        => "큐에 없는 {cell}{을} 꺼냅니다. 그 칸의 '@push' 줄이 먼저 와야 합니다";
    LOG_OF_RECURSION = "this goes on from an earlier entry, as a recursive search does; \
        expected each '@push' to follow the '@pop' of the entry that it comes from"
        => "재귀 탐색처럼 예전 항목에서 이어집니다. '@push' 줄은 그것을 만든 항목의 '@pop' 줄 \
        바로 뒤에 와야 합니다";
}
