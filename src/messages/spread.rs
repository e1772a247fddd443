//! What is said of ripeness that spreads from many cells at once.

use super::Message;
use super::phrases::count;
use crate::grid::Pos;

messages! {
    TITLE = "many waves at once" => "시작점이 여러 개인 BFS";
    RIPE = "ripe" => "익음";
    UNRIPE = "unripe" => "안 익음";
    EMPTY = "empty" => "빈칸";
    QUESTION = "How many days until every cell is ripe?" => "모든 칸이 익는 데 며칠이 걸릴까?";
    RULES = "Each day, every ripe cell ripens the unripe cells above, below and beside it. \
        Nothing spreads through an empty cell. \
        The answer is the days until none is unripe, or -1 if one never ripens."
        => "하루가 지날 때마다 익은 칸의 상하좌우에 있는 안 익은 칸이 익습니다. 빈칸으로는 퍼지지 \
        않습니다. 답은 모두 익을 때까지의 일수이고, 끝내 익지 않는 칸이 있으면 -1입니다.";
    ALL_EMPTY = "every cell is empty; expected at least one that is not"
        => "모든 칸이 비어 있습니다. 비어 있지 않은 칸이 하나는 있어야 합니다";
}

// The algorithms.
messages! {
    BFS = "breadth-first search from every ripe cell at once"
        => "익은 칸 모두에서 동시에 너비 우선 탐색";
    ONE_SOURCE = "spreads from the first ripe cell alone" => "첫 번째 익은 칸에서만 퍼짐";
    ONE_SOURCE_WHY = "The other ripe cells never spread, so cells ripen late or not at all."
        => "다른 익은 칸에서는 퍼지지 않아, 칸이 늦게 익거나 아예 익지 않습니다.";
    SOURCE_BY_SOURCE = "floods from each ripe cell in turn" => "익은 칸마다 차례로 따로 탐색";
    SOURCE_BY_SOURCE_WHY = "The first flood takes cells that a later source would ripen sooner."
        => "다른 시작점에서 더 빨리 익을 칸까지 첫 탐색이 차지합니다.";
    PUSH_THEM_ALL = "Push every ripe cell before the first pop."
        => "꺼내기 전에 익은 칸을 모두 큐에 넣으세요.";
}

// The picture.
messages! {
    NEVER_RIPENS = "never ripens" => "끝내 안 익음";
    NUMBERS_ARE_DAYS = "numbers: days" => "숫자: 일수";
    WAVES = "ripened, by source" => "익음(시작점별 색)";
    wave_from(source: Pos) = "from {source}" => "{source}에서 퍼짐";
    cells(cells: u64) = "{cells}", cells = count(cells, "cell", "cells") => "{cells}칸";
}

// The narration.
messages! {
    starts_from(cells: u64) =
        "Day 0: the queue begins with {cells}.", cells = count(cells, "ripe cell", "ripe cells")
        => "0일째: 익은 칸 {cells}개를 큐에 넣고 시작합니다.";
    ripen_on(day: u64, cells: u64) =
        "Day {day}: {cells}.", cells = count(cells, "cell ripens", "cells ripen")
        => "{day}일째: {cells}칸이 익습니다.";
    all_ripe(days: u64) = "The queue is empty: every cell is ripe after {days}.",
        days = count(days, "day", "days")
        => "큐가 비었습니다. {days}일 만에 모든 칸이 익었습니다.";
    NONE_IS_UNRIPE = "The queue is empty, and no cell was ever unripe."
        => "큐가 비었습니다. 처음부터 안 익은 칸이 없었습니다.";
    one_never_ripens(pos: Pos) = "The queue is empty, and {pos} never ripens."
        => "큐가 비었는데, {pos}{은} 끝내 익지 않습니다.";
    some_never_ripen(cells: u64, first: Pos) =
        "The queue is empty, and {cells} cells never ripen, the first at {first}."
        => "큐가 비었는데, {first}{을} 비롯한 {cells}칸이 끝내 익지 않습니다.";
}

// The inspector.
messages! {
    ripened(wave: &Message) = "ripened, {wave}" => "익음, {wave}";
    RIPE_FROM_THE_START = "it leads to a cell that began ripe" => "처음부터 익어 있던 칸";
    blocked(pos: Pos) = "Blocked at {pos}: it was ripe before this flood began."
        => "{pos}에서 막힙니다. 이 탐색을 시작하기 전에 이미 익은 칸입니다.";
    blocked_by_a_flood(pos: Pos) = "Blocked at {pos}: a flood that has its turn first takes it."
        => "{pos}에서 막힙니다. 차례가 먼저인 탐색이 차지하는 칸입니다.";
    flooded_before(source: Pos) = "the flood from {source} had its turn first"
        => "{source}에서 시작한 탐색이 먼저 차지함";
    IS_EMPTY = "Nothing lies here, and nothing spreads through it."
        => "아무것도 없는 칸이어서 이리로는 퍼지지 않습니다.";
    CUT_OFF = "It never ripens: no chain of unripe cells leads here from a ripe one."
        => "끝내 익지 않습니다. 어떤 익은 칸과도 이어져 있지 않습니다.";
    CUT_OFF_FROM_THE_FIRST =
        "It never ripens: no chain of unripe cells leads here from the first ripe one."
        => "끝내 익지 않습니다. 첫 번째 익은 칸과 이어져 있지 않습니다.";
    NEVER_PUSHED = "It is ripe, but it is never pushed, so nothing spreads from it."
        => "익은 칸이지만 큐에 넣지 않아, 여기서는 퍼지지 않습니다.";
}

// The pseudocode.
messages! {
    CODE_START = "push every ripe cell, at day 0" => "익은 칸을 모두 0일째로 push";
    CODE_START_FIRST = "push the FIRST ripe cell alone" => "첫 번째 익은 칸만 push";
    CODE_START_EACH = "for each ripe cell IN TURN: push it" => "익은 칸마다 따로따로 push";
    CODE_EMPTY_CELL = "  empty? skip" => "  빈칸? 건너뜀";
    CODE_RIPE_BEFORE = "  ripe before this flood? skip" => "  이 탐색 전에 익음? 건너뜀";
    CODE_RIPE = "  ripe by now? skip" => "  이미 익음? 건너뜀";
    CODE_RIPEN = "  ripen it, a day later; push it" => "  다음 날 익음; push";
    CODE_END = "nothing waits? last day, or -1" => "큐가 빔? 마지막 날 또는 -1";
}
