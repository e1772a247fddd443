//! What is said of any search.

use super::Message;
use super::phrases::{all_of, commas, count};
use crate::grid::{Direction, Pos};

messages! {
    out_of_memory(mib: usize) = "the search needs more than {mib} MiB of memory"
        => "탐색에 메모리가 {mib} MiB보다 많이 필요합니다";
    out_of_bytes(bytes: usize) =
        "the search needs more than {bytes} of memory", bytes = count(bytes, "byte", "bytes")
        => "탐색에 메모리가 {bytes}바이트보다 많이 필요합니다";
}

// The strategies.
messages! {
    BFS = "breadth-first search: the shortest route" => "너비 우선 탐색: 최단 경로";
    DFS = "depth-first search: some route, not always the best"
        => "깊이 우선 탐색: 경로는 찾지만 최적이 아닐 수 있음";
    DFS_CAVEAT = "dfs takes its first route, which may not be the shortest or the best."
        => "dfs는 처음 찾은 경로를 답하므로, 최단이나 최적 경로가 아닐 수 있습니다.";
    GREEDY = "the least estimate first: some route, not always the best"
        => "추정치가 작은 것부터: 최적이 아닐 수 있음";
    GREEDY_CAVEAT = "greedy takes its first route, which may not be the shortest or the best."
        => "greedy는 처음 찾은 경로를 답하므로, 최단이나 최적 경로가 아닐 수 있습니다.";
    DIJKSTRA = "the least cost first: the best route"
        => "다익스트라, 비용이 작은 것부터: 최적 경로";
    ASTAR = "A*, the least cost plus estimate first: the best route"
        => "A*, 비용과 추정치의 합이 작은 것부터: 최적 경로";
}

// The legend and the status line.
messages! {
    FRONTIER = "frontier" => "큐에 있음";
    OPEN = "open" => "대기";
    CLOSED = "closed" => "확정";
    closed_with(holds: &Message) = "closed, {holds}" => "확정, {holds}";
    POPPED = "popped" => "꺼냄";
    REACHED = "reached" => "방문함";
    ENTERED_AGAIN = "entering again" => "재방문";
    ROUTE = "route" => "경로";
    OTHER_WAVES = "other waves" => "다른 물결";
    WAVES = "waves, by newest pick-up" => "물결(마지막에 얻은 것의 색)";
    NOT_REACHED = "not reached" => "미방문";
    ENTERED_ONCE = "entered once" => "1번 방문";
    ENTERED_TWICE = "twice" => "2번";
    entered_times(times: usize) = "{times} times" => "{times}번";
    entered_at_least(times: usize) = "{times} or more" => "{times}번 이상";
    ONLY_HERE = "only here" => "이쪽에만 있음";
    MISSING_HERE = "missing here" => "이쪽에 없음";
    BREAKPOINT = "breakpoint" => "중단점";
    NONE_TO_ALL = "none to all remaining" => "적게 남음에서 많이 남음";
    LOW_TO_HIGH_COST = "low to high cost" => "낮은 비용에서 높은 비용";
    MISSED = "missed" => "놓침";
    CUT_OFF = "cut off" => "벽에 막힘";
    NUMBERS_ARE_MOVES = "numbers: moves so far" => "숫자: 이동 횟수";
    NUMBERS_ARE_ENTRIES = "numbers: times entered" => "숫자: 방문 횟수";
    numbers_are(gauge: &Message) = "numbers: {gauge}" => "숫자: {gauge}";
    THE_ROUTE = "the route" => "경로";
    TIMES_ENTERED = "times entered" => "방문 횟수";
    wave_of_the_route(holds: &Message) = "the route's wave: {holds}" => "경로의 물결: {holds}";
    wave_to_the_last_state(holds: &Message) = "one wave of many: {holds}"
        => "여러 물결 중 하나: {holds}";
    states(states: u64) = "{states}", states = count(states, "state", "states")
        => "상태 {states}개";
    expanded_so_far(states: u64) = "{states} expanded" => "{states}개 확장";
    pops_done(done: u64, all: u64) = "pop {done}/{all}" => "꺼냄 {done}/{all}";
    parts_done(done: u64, all: u64) = "{done}/{all} of next" => "세부 {done}/{all}";
    WHOLE_STEP = "whole" => "전체";
    DONE = "done" => "끝";
}

// The narration. A `state` is a cell with what is held there, and a `wave` is one of `wave_with`
// and `THE_WAVE`.
messages! {
    state(pos: Pos, holds: &Message) = "{pos} with {holds}" => "{pos}[{holds}]";
    THE_WAVE = "The wave" => "물결";
    wave_with(holds: &Message) = "The wave with {holds}" => "[{holds}] 물결";

    starts_at(state: &Message) = "The search starts at {state}."
        => "{state}에서 탐색을 시작합니다.";
    starts_from(cells: u64) = "The search starts from {cells} cells at once."
        => "{cells}개의 칸에서 동시에 탐색을 시작합니다.";
    layer_opens(state: &Message) = "A new wave starts at {state}."
        => "{state}에서 새 물결이 시작됩니다.";
    layers_open(layers: usize) = "{layers} new waves start." => "새 물결 {layers}개가 시작됩니다.";
    picture_follows(state: &Message) = "The picture now follows the wave through {state}."
        => "이제 {state}{을} 지나는 물결을 보여 줍니다.";
    entered_again(pos: Pos, has: &Message, had: &Message) =
        "{pos} is entered again with {has}, up from {had}."
        => "{pos}에 {had}보다 나은 {has}{으로} 다시 들어갑니다.";
    others_entered_again(others: usize) =
        "{others} entered again too.", others = count(others, "more cell is", "more cells are")
        => "다른 {others}칸도 다시 방문합니다.";
    blocked(pos: Pos, refusal: &Message) = "Blocked at {pos}: {refusal}."
        => "{pos}에서 막힙니다: {refusal}.";
    wave_ends(wave: &Message) = "{wave} cannot go any further."
        => "{wave}{은} 더 갈 곳이 없습니다.";
    dead_end(pos: Pos) = "{pos} is a dead end." => "{pos}{은} 막다른 곳입니다.";
    moves_to(wave: &Message, way: Direction, pos: Pos) =
        "{wave} moves {way} to {pos}."
        => "{wave}{이} {way} {pos}{으로} 나아갑니다.";
    forks(wave: &Message, pos: Pos, ways: usize) = "{wave} splits {ways} ways at {pos}."
        => "{wave}{이} {pos}에서 {ways}갈래로 나뉩니다.";
    narrows_to(wave: &Message, pos: Pos) = "{wave} goes on only at {pos}."
        => "{wave}{이} {pos}에서만 이어집니다.";
    widens(wave: &Message, before: usize, now: usize) =
        "{wave} widens from {before} to {now} cells."
        => "{wave}{이} {before}칸에서 {now}칸으로 넓어집니다.";
    narrows(wave: &Message, before: usize, now: usize) =
        "{wave} narrows from {before} to {now} cells."
        => "{wave}{이} {before}칸에서 {now}칸으로 좁아집니다.";
    moves_on_to(wave: &Message, cells: &[Pos]) =
        "{wave} moves on to {cells}.", cells = all_of(cells)
        => "{wave}{이} {cells}{으로} 나아갑니다.", cells = commas(cells);
    moves_on(wave: &Message, cells: usize) = "{wave} moves on, {cells} cells wide."
        => "{wave}{이} {cells}칸 너비로 나아갑니다.";
    REACHED_BEFORE = "It enters cells that another wave has visited."
        => "다른 물결이 이미 지나간 칸에도 들어갑니다.";
    frontier_holds(states: usize) = "The frontier holds {states}.",
        states = count(states, "state", "states")
        => "큐에 상태가 {states}개 있습니다.";
    in_all(states: usize, waves: usize) = "In all, {states} in {waves}.",
        states = count(states, "state", "states"), waves = count(waves, "wave", "waves")
        => "물결 {waves}개에 상태가 모두 {states}개입니다.";

    popped(state: &Message, pushed: &Message, ways: &[Direction]) =
        "Popped {state}: pushes {pushed} ({ways}).", ways = commas(ways)
        => "{state}{을} 꺼내고 {pushed}{을} 넣습니다({ways}).", ways = commas(ways);
    popped_with_free_moves(state: &Message, pushed: &Message, ways: &[Direction]) =
        "Popped {state}: pushes {pushed} ({ways}, and on by free moves).", ways = commas(ways)
        => "{state}{을} 꺼내고 {pushed}{을} 넣습니다({ways}, 이어지는 비용 0의 이동).",
        ways = commas(ways);
    popped_in_vain(state: &Message) = "Popped {state}: nothing to push."
        => "{state}{을} 꺼냈지만 넣을 것이 없습니다.";
    popped_to_expand(state: &Message, moves: u64) =
        "Popped {state}, {moves} along its route.", moves = count(moves, "move", "moves")
        => "{state}{을} 꺼냅니다. 여기까지 {moves}번 이동했습니다.";
    popped_at_cost(state: &Message, cost: u32) = "Popped {state}: {cost} is the least cost."
        => "{state}{을} 꺼냅니다. 비용 {cost}{이} 가장 작습니다.";
    popped_at_estimate(state: &Message, estimate: u32) =
        "Popped {state}: {estimate} is the least estimate."
        => "{state}{을} 꺼냅니다. 추정치 {estimate}{이} 가장 작습니다.";
    popped_at_sum(state: &Message, cost: u32, estimate: u32) =
        "Popped {state}: cost {cost} + estimate {estimate} is the least sum."
        => "{state}{을} 꺼냅니다. 비용 {cost} + 추정치 {estimate}{이} 가장 작습니다.";
    popped_stale(state: &Message, step: u64) =
        "Popped {state}: stale, since step {step} expanded it."
        => "{state}{을} 꺼냈지만, {step}단계에서 이미 확장했으므로 건너뜁니다.";
    pushed(state: &Message, from: Pos) = "Pushed {state}, from {from}."
        => "{from}에서 {state}{을} 넣습니다.";

    exit_reached(pos: Pos, moves: u64) =
        "The exit at {pos} is reached in {moves}.", moves = count(moves, "move", "moves")
        => "{moves}번 이동해 출구 {pos}에 도착합니다.";
    no_exit_reached(moves: u64) = "The queue is empty after {moves}, and no exit was reached.",
        moves = count(moves, "move", "moves")
        => "{moves}번 이동한 뒤 큐가 비었고, 출구에는 도달하지 못했습니다.";
    queue_is_empty(states: u64) = "The queue is empty after {states}, and none was the goal.",
        states = count(states, "state", "states")
        => "상태 {states}개를 꺼낸 뒤 큐가 비었고, 목표는 없었습니다.";
    heap_is_empty(states: u64) = "The heap is empty after {states}, and none was the goal.",
        states = count(states, "state", "states")
        => "상태 {states}개를 꺼낸 뒤 힙이 비었고, 목표는 없었습니다.";
    with_work(ending: &Message, states: u64) = "{ending} {states} expanded.",
        states = count(states, "state", "states")
        => "{ending} 확장한 상태는 {states}개입니다.";
    stack_is_empty(states: u64) = "The stack is empty after {states}, and none was the goal.",
        states = count(states, "state", "states")
        => "상태 {states}개를 꺼낸 뒤 스택이 비었고, 목표는 없었습니다.";
}

// The legs of a route, and the moves of a pop.
messages! {
    legs_title(moves: u64) = "Parts · {moves}", moves = count(moves, "move", "moves")
        => "구간 · 이동 {moves}번";
    THE_EXIT = "the exit" => "출구";
    leg(moves: u64, end: &Message) = "{moves} to {end}" => "{end}까지 {moves}번";
    leg_through(moves: u64, gates: &[char], end: &Message) =
        "{moves} through {gates}, to {end}", gates = all_of(gates)
        => "{gates}{을} 지나 {end}까지 {moves}번", gates = commas(gates);
    legs_in_a_sentence(legs: &[Message]) = "Its parts: {legs}.", legs = all_of(legs)
        => "구간: {legs}.", legs = commas(legs);
    moves_title(state: &Message) = "Popped {state}" => "{state} 꺼냄";
    MOVES_TITLE = "Moves" => "이동";
    NOTHING_POPPED_YET = "Nothing is popped yet." => "아직 꺼낸 것이 없습니다.";
    move_to(arrow: char, pos: Pos, verdict: &Message) = "{arrow} {pos} {verdict}" => same;
}

// The list of what waits.
messages! {
    queue_title(waiting: u32) = "Queue · {waiting} waiting" => "큐 · {waiting}개 대기";
    deque_title(waiting: u32) = "Deque · {waiting} waiting, front first"
        => "덱 · {waiting}개 대기, 앞부터";
    stack_title(waiting: u32) = "Stack · {waiting} waiting, top first"
        => "스택 · {waiting}개 대기, 위부터";
    heap_title(waiting: u32) = "Heap · {waiting} waiting, next first"
        => "힙 · {waiting}개 대기, 꺼낼 순서";
    COST = "cost" => "비용";
    ESTIMATE = "estimate" => "추정치";
    SUM = "sum" => "합";
    ROW = "row" => "행";
    COLUMN = "col" => "열";
    HOLDS = "holds" => "상태";
    AGAIN = "again" => "재방문";
    NEW = "new" => "새 항목";
    STALE = "stale" => "낡음";
}

// The pseudocode.
messages! {
    CODE_START = "push the start" => "시작 칸을 push";
    CODE_START_ON_DEQUE = "put the start in a deque" => "시작 칸을 덱에 넣기";
    CODE_POP = "pop a cell; for each next:" => "칸을 pop; 다음 칸마다:";
    CODE_POP_FRONT = "pop the front; for each next:" => "맨 앞을 pop; 다음 칸마다:";
    CODE_POP_NEWEST = "pop the newest; seen? pop again" => "맨 위를 pop; 방문했으면 다시 pop";
    CODE_POP_CHEAPEST = "pop the least cost" => "비용이 최소인 것을 pop";
    CODE_POP_NEAREST = "pop the least estimate" => "추정치가 최소인 것을 pop";
    CODE_POP_LEAST_SUM = "pop least cost + estimate, if open" => "비용 + 추정치가 최소인 것을 pop";
    CODE_CLOSE = "goal? stop; else close; each next:" => "목표? 끝; 아니면 확정, 다음 칸마다:";
    CODE_NO_CHEAPER = "  cost >= best[next]? skip" => "  비용 >= best[next]? 건너뜀";
    CODE_PUSH_CHEAPER = "  best[next] = cost; push it" => "  best[next] = 비용; push";
    CODE_TAKE = "mark it; goal? stop; else each next:" => "방문 표시; 목표? 끝; 다음 칸마다:";
    CODE_WALL = "  wall? skip" => "  벽? 건너뜀";
    CODE_EDGE = "  off the map? skip" => "  맵 밖? 건너뜀";
    CODE_REFUSE = "  against the rules? skip" => "  규칙에 어긋남? 건너뜀";
    CODE_CHANGE = "  work out what it holds" => "  새 상태 계산";
    CODE_SEEN = "  seen[next]? skip" => "  seen[next]? 건너뜀";
    CODE_SEEN_OR_MARK = "  seen[next]? skip; else mark it" => "  seen[next]? 건너뜀; 아니면 표시";
    CODE_MARK_AND_PUSH = "  mark it; push it" => "  방문 표시; push";
    CODE_PUSH = "  push it, unmarked" => "  표시 없이 push";
    CODE_PUSH_BACK = "  paid? push it to the back," => "  비용이 듦? 뒤에 push,";
    CODE_PUSH_FREE = "  with all that is free from it" => "  거기서 비용 0으로 가는 칸도 함께";
    CODE_AS_IF_IN_FRONT = "  # as if those went to the front"
        => "  # 그 칸들을 앞에 넣는 것과 같음";
    CODE_FINISH = "  goal? return the moves" => "  목표? 이동 횟수 반환";
    CODE_EMPTY = "nothing waits? return -1" => "남은 것이 없음? -1 반환";
}

// The inspector: a cell and its visits.
messages! {
    cell_heading(cell: &Message, visits: usize) =
        "{cell} · {visits}", visits = count(visits, "visit", "visits")
        => "{cell} · 방문 {visits}번";
    cell_heading_of_entries(cell: &Message, entries: usize) =
        "{cell} · {entries}", entries = count(entries, "entry", "entries")
        => "{cell} · 항목 {entries}개";
    cell_with(pos: Pos, tile: &Message) = "{pos} {tile}" => same;
    lettered(tile: &Message, letter: char) = "{tile} {letter}" => same;
    visit(when: &Message, from: Pos) = "{when} · from {from}" => "{when} · {from}에서";
    visit_at_start(when: &Message) = "{when} · the start" => "{when} · 시작";
    when_and_what(when: &Message, holds: &Message) = "{when} · {holds}" => same;
    at_step(step: u64) = "step {step}" => "{step}단계";
    pushed_at_step(step: u64) = "pushed at step {step}" => "{step}단계에 넣음";
    popped_at_step(step: u64) = "popped at step {step}" => "{step}단계에 꺼냄";
    WAITING = "waiting" => "대기 중";
    DROPPED = "dropped" => "버려짐";

    WAITS_IN_QUEUE = "It waits in the queue." => "큐에서 기다리고 있습니다.";
    WAITS_ON_STACK = "It waits on the stack." => "스택에서 기다리고 있습니다.";
    WAITS_IN_HEAP = "It waits in the heap." => "힙에서 기다리고 있습니다.";
    WHEN_POPPED_FROM_HEAP = "It waits in the heap. When popped:" => "힙에 있습니다. 꺼내면:";
    cost_and_estimate(cost: u32, estimate: u32) = "cost {cost}, estimate {estimate}"
        => "비용 {cost}, 추정치 {estimate}";
    WHEN_POPPED_FROM_QUEUE = "It waits in the queue. When popped:" => "큐에 있습니다. 꺼내면:";
    WHEN_POPPED_FROM_STACK = "It waits on the stack. When popped:" => "스택에 있습니다. 꺼내면:";
    NEVER_POPPED = "The search ends before popping it." => "꺼내기 전에 탐색이 끝납니다.";
    PASSED_OVER = "A newer entry for this state is popped first, so this one is skipped."
        => "같은 상태의 더 새로운 항목을 먼저 꺼내므로, 이 항목은 건너뜁니다.";
    DROPPED_UNPOPPED = "The restart drops it before it is popped."
        => "꺼내기 전에 탐색을 다시 시작해서 버려집니다.";
    IS_THE_GOAL = "It is the goal, so popping it ends the search."
        => "목표이므로, 꺼내면 탐색이 끝납니다.";
}

// The inspector: what became of a move.
messages! {
    move_verdict(arrow: char, verdict: &Message) = "{arrow} {verdict}" => same;
    attempt_from(pos: Pos, verdict: &Message) = "From {pos}: {verdict}" => "{pos}에서: {verdict}";
    indented(working: &Message) = "  {working}" => same;
    EDGE = "edge of the map" => "맵의 끝";
    TAKEN = "taken" => "이동";
    TAKEN_AT_ONCE = "free, so pushed at once, before this pop"
        => "비용이 0이라 꺼내기 전에 이미 넣음";

    taken_again(holds: &Message) = "taken again, with {holds}" => "{holds}{으로} 재방문";
    taken_with_item(item: &Message) = "taken, and {item} with it" => "이동, {item} 획득";
    taken_through_gate(gate: &Message) = "taken: {gate} opens" => "이동: {gate}{이} 열림";
    seen_with(holds: &Message, when: &Message) = "seen with {holds} ({when})"
        => "[{holds}] 상태로 이미 방문({when})";
    seen(when: &Message) = "seen ({when})" => "이미 방문({when})";
    no_better(had: &Message) = "no better than before ({had})" => "전보다 낫지 않음({had})";
    no_cheaper(cost: u32, earlier: u32) = "cost {cost} is no lower than its {earlier}"
        => "비용 {cost}{이} 기존 {earlier}보다 작지 않음";
    taken_cheaper(cost: u32, earlier: u32) = "taken: cost {cost}, down from {earlier}"
        => "이동: 비용이 {earlier}에서 {cost}{으로} 줄어듦";
    DROPPED_BY_RESTART = "dropped by the restart" => "다시 시작하면서 버려짐";
    NOT_TRIED = "not tried: the restart comes first" => "시도하지 않음: 그 전에 다시 시작함";
}

// The inspector: why a cell has no visit.
messages! {
    IS_A_WALL = "No route enters a wall." => "벽에는 들어갈 수 없습니다.";
    NOT_IN_THIS_LAYER = "Reached, but not in this layer so far."
        => "방문한 칸이지만, 이 층에서는 아직입니다.";
    reached_later(step: u64) = "Not reached yet: it will be at step {step}."
        => "아직 미방문: {step}단계에 도달합니다.";
    pushed_later(step: u64) = "Not reached yet: it will be pushed at step {step}."
        => "아직 미방문: {step}단계에 넣습니다.";
    NOT_REACHED_YET = "Not reached so far." => "아직 방문하지 않았습니다.";
    NOT_REACHED_SO_FAR = "Not reached in the steps recorded."
        => "기록된 단계에서는 도달하지 못했습니다.";
    NEVER_REACHED = "Never reached." => "끝내 도달하지 못합니다.";
    CUT_OFF_BY_WALLS = "Never reached: walls cut it off from the start."
        => "도달 못 함: 벽에 막혀 시작 칸과 이어지지 않습니다.";
    too_far(moves: u32, last_step: u64) =
        "Never reached: it is at least {moves} away, and the search ends at step {last_step}.",
        moves = count(moves, "move", "moves")
        => "도달 못 함: 적어도 {moves}번 이동해야 하는데, 탐색은 {last_step}단계에서 끝납니다.";
    way_is_refused(pos: Pos, refusal: &Message, algorithm: &str) =
        "Never reached: the most direct way stops at {pos}: {refusal}. \
        {algorithm} finds no other."
        => "도달 못 함: 가장 가까운 길이 {pos}에서 막힙니다: {refusal}. {algorithm}{은} 다른 길을 \
        찾지 못합니다.";
    way_is_refused_until_the_end(pos: Pos, refusal: &Message, last_step: u64) =
        "Never reached: the search ends at step {last_step}, and the most direct way \
        stops at {pos}: {refusal}."
        => "도달 못 함: 탐색은 {last_step}단계에서 끝나고, 가장 가까운 길은 {pos}에서 막힙니다: \
        {refusal}.";
    way_is_dropped(pos: Pos) =
        "Never reached: the most direct way leads on from {pos}, and a restart drops it."
        => "도달 못 함: 가장 가까운 길은 {pos}에서 이어지는데, 다시 시작하면서 버려집니다.";
    way_is_unfinished(pos: Pos, last_step: u64) =
        "Never reached: the most direct way leads on from {pos}, \
        and the search ends first, at step {last_step}."
        => "도달 못 함: 가장 가까운 길은 {pos}에서 이어지는데, 그 전에 {last_step}단계에서 탐색이 \
        끝납니다.";
}

// The first difference between two searches.
messages! {
    reaches_earlier(leader: &str, pos: Pos, other: &str, step: u64) =
        "First difference: {leader} reaches {pos}; {other} only at step {step}."
        => "첫 차이: {leader}{은} 지금 {pos}에 도달하고, {other}{은} {step}단계에야 도달합니다.";
    reaches_alone(leader: &str, pos: Pos, other: &str) =
        "First difference: {leader} reaches {pos}; {other} never."
        => "첫 차이: {leader}{은} {pos}에 도달하지만, {other}{은} 끝내 못 합니다.";
    reaches_so_far_alone(leader: &str, pos: Pos, other: &str) =
        "First difference: {leader} reaches {pos}; {other} not yet."
        => "첫 차이: {leader}{은} {pos}에 도달하지만, {other}{은} 아직입니다.";
    the_cause(leader: &str, state: &Message) = "The cause: only {leader} has the state {state}."
        => "원인: 상태 {state}{은} {leader}에만 있습니다.";
    that_move_in(other: &str, verdict: &Message) = "That move in {other}: {verdict}."
        => "{other}에서 그 이동은: {verdict}.";
    pushes_alone(leader: &str, state: &Message) = "First difference: only {leader} pushes {state}."
        => "첫 차이: {leader}만 {state}{을} 넣습니다.";
    expands_alone(leader: &str, state: &Message) =
        "First difference: only {leader} expands {state}."
        => "첫 차이: {leader}만 {state}{을} 확장합니다.";
    CELLS_NEVER_DIFFER = "The cells reached never differ." => "도달한 칸은 끝까지 같습니다.";
    SAME_CELLS = "same cells reached" => "도달한 칸이 같음";
    cells_differ(cells: u64) = "{cells}", cells = count(cells, "cell differs", "cells differ")
        => "{cells}칸이 다름";
    SAME_ANSWER = "the same answer" => "답이 같음";
    ANSWERS_DIFFER = "the answers differ" => "답이 다름";
    answers_and_cells_differ(cells: u64) =
        "the answers and {cells} differ", cells = count(cells, "cell", "cells")
        => "답과 {cells}칸이 다름";
    END_THE_SAME = "In the end, both reach the same cells."
        => "마지막에는 둘 다 같은 칸에 도달합니다.";
    end_differently(cells: u32) =
        "In the end, they differ in {cells}.", cells = count(cells, "cell", "cells")
        => "마지막에는 {cells}칸이 다릅니다.";
}
