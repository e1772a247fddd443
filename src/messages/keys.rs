//! What is said of a maze of keys and doors.

use super::Message;
use super::phrases::{all_of, commas, count};
use crate::grid::Pos;

messages! {
    TITLE = "keys and doors" => "열쇠와 문";
    KEY = "key" => "열쇠";
    DOOR = "door" => "문";
    GOAL_EVERY_KEY = "to hold every key" => "열쇠 모두 모으기";
    GOAL_COUNTING_CELLS = "to count the cells on the way to an exit" => "출구까지 지나는 칸 세기";
}

// The question and the rules.
messages! {
    QUESTION = "Fewest moves to an exit?" => "출구까지 최소 이동 횟수는?";
    QUESTION_WITH_DOORS = "Fewest moves to an exit? Doors need keys."
        => "열쇠로 문을 열며 출구까지 최소 몇 번 이동?";
    QUESTION_OF_CELLS = "Fewest cells on a way to the exit?" => "출구까지 지나는 최소 칸 수는?";
    QUESTION_OF_EVERY_KEY = "Fewest moves to collect every key?"
        => "열쇠를 모두 모으는 최소 이동 횟수는?";
    RULE_OF_MOVES = "From the start, move up, down, left or right, but never into a wall."
        => "시작 칸에서 상하좌우로 이동하며, 벽에는 들어갈 수 없습니다.";
    RULE_OF_KEYS = "Stepping on a key (a small letter) takes it, and it is never used up. \
        A door (a capital letter) opens only with its key."
        => "열쇠(소문자) 칸에 들어가면 열쇠를 얻고, 여러 번 쓸 수 있습니다. 문(대문자)은 맞는 \
        열쇠가 있어야 지나갑니다.";
    ANSWER_IS_MOVES = "The answer is the fewest moves to any exit, or -1."
        => "답은 출구까지의 최소 이동 횟수이고, 갈 수 없으면 -1입니다.";
    ANSWER_IS_CELLS = "The answer is the fewest cells on a way to the exit, both ends counted."
        => "답은 양 끝을 포함해 출구까지 지나는 최소 칸 수입니다.";
    ANSWER_IS_EVERY_KEY = "The answer is the fewest moves after which every key is held, or -1."
        => "답은 열쇠를 모두 모으는 최소 이동 횟수이고, 모을 수 없으면 -1입니다.";
}

// The algorithms.
messages! {
    FORGET_KEYS = "marks cells visited whatever keys are held" => "가진 열쇠와 상관없이 방문 표시";
    FORGET_KEYS_WHY =
        "A cell seen without a key is never entered with it, so there is no walking back."
        => "열쇠 없이 방문한 칸에는 열쇠를 얻은 뒤에도 못 들어가, 되돌아갈 수 없습니다.";
    FORGET_KEYS_FIX = "Mark (cell, key set), not the cell."
        => "방문 배열을 (칸, 열쇠 집합)으로 만드세요.";

    RESTART_ON_KEY = "starts again from each new key" => "새 열쇠를 얻을 때마다 다시 시작";
    RESTART_ON_KEY_WHY =
        "The nearest key may be a detour, and the routes that skip it are thrown away."
        => "가까운 열쇠가 돌아가는 길일 수 있는데, 그 열쇠를 지나치는 경로를 버립니다.";
    RESTART_ON_KEY_FIX = "Keep one queue, with marks for each key set."
        => "큐는 하나로 두고, 열쇠 집합마다 방문 배열을 두세요.";

    COUNT_KEYS = "marks cells visited by the number of keys held" => "가진 열쇠의 개수로 방문 표시";
    COUNT_KEYS_WHY =
        "Key a and key b both count as one key, so the first route blocks the other."
        => "열쇠 a도 b도 똑같이 1개로 세므로, 먼저 지나간 쪽이 다른 쪽을 막습니다.";
    COUNT_KEYS_FIX = "Mark by which keys are held: a bit mask."
        => "어떤 열쇠를 가졌는지 비트마스킹으로 표시하세요.";

    SHARED_KEYS = "opens a door if any state has its key" => "어느 상태든 열쇠가 있으면 문을 엶";
    SHARED_KEYS_WHY = "A key taken on one route opens doors on routes that never took it."
        => "한 경로에서 얻은 열쇠로, 그 열쇠를 얻은 적 없는 경로의 문까지 엽니다.";
    SHARED_KEYS_FIX = "Test the mask of the state at the door."
        => "문 앞에 선 상태의 비트마스크를 검사하세요.";
}

// What a state holds.
messages! {
    KEY_SETS = "Key sets" => "열쇠 집합";
    ALL_KEY_SETS = "all key sets" => "모든 열쇠 집합";
    KEYS = "keys" => "열쇠";
    NO_KEYS = "no keys" => "열쇠 없음";
    one_key(letter: &str) = "key {letter}" => "열쇠 {letter}";
    several_keys(letters: &str) = "keys {letters}" => "열쇠 {letters}";
}

// The narration.
messages! {
    key_taken(key: char, pos: Pos) = "Key {key} is taken at {pos}: a new wave starts."
        => "{pos}에서 열쇠 {key}{을} 얻어 새 물결이 시작됩니다.";
    keys_taken(keys: &[char]) = "Keys {keys} are taken: new waves start.", keys = all_of(keys)
        => "열쇠 {keys}{을} 얻어 새 물결들이 시작됩니다.", keys = commas(keys);
    key_restarts(key: char, pos: Pos) = "Key {key} is taken at {pos}: all other states are dropped."
        => "{pos}에서 열쇠 {key}{을} 얻고, 다른 상태는 모두 버립니다.";
    door_passed(door: char, pos: Pos, keys: &Message) = "Door {door} is passed at {pos} with {keys}."
        => "[{keys}] 상태로 {pos}의 문 {door}{을} 지납니다.";
    blocked(door: char, pos: Pos, keys: &Message) = "Blocked at door {door}, {pos}, with {keys}."
        => "[{keys}] 상태로는 {pos}의 문 {door}에 막힙니다.";
    blocked_for_good(door: char, pos: Pos) = "Blocked at door {door}, {pos}, which has no key."
        => "{pos}의 문 {door}에 막힙니다. 이 문의 열쇠는 맵에 없습니다.";
    exit_reached_counting_cells(moves: u64) =
        "The exit is reached in {moves}; this judge counts the start's cell too.",
        moves = count(moves, "move", "moves")
        => "{moves}번 이동해 출구에 도착합니다. 이 문제는 시작 칸도 셉니다.";
    every_key_held(moves: u64) =
        "Every key is held after {moves}.", moves = count(moves, "move", "moves")
        => "{moves}번 이동해 열쇠를 모두 모읍니다.";
    not_every_key_held(moves: u64) =
        "The queue is empty after {moves}, and no state holds every key.",
        moves = count(moves, "move", "moves")
        => "{moves}번 이동한 뒤 큐가 비었고, 열쇠를 모두 가진 상태는 없습니다.";
}

// The inspector.
messages! {
    locked(door: char) = "door {door} without its key" => "문 {door}의 열쇠가 없음";
    test_gives_zero(keys: &str, bit: &str, result: &str) = "{keys} & {bit} = {result}: zero"
        => "{keys} & {bit} = {result}: 0임";
    test_gives_one(keys: &str, bit: &str, result: &str) = "{keys} & {bit} = {result}: not zero"
        => "{keys} & {bit} = {result}: 0이 아님";
    test_gives_another_bit(keys: &str, bit: &str, result: &str) =
        "{keys} & {bit} = {result}: not zero, and not 1 either"
        => "{keys} & {bit} = {result}: 0이 아니고 1도 아님";
    test_of_shared_keys(test: &Message) = "ALL_KEYS, not its own: {test}"
        => "자기 열쇠가 아닌 ALL_KEYS: {test}";
    key_never_brought(algorithm: &str, key: char, door: Pos) =
        "Never reached: {algorithm} never brings key {key} to the door at {door}, \
        and finds no way around it."
        => "도달 못 함: {algorithm}{은} 열쇠 {key}{을} {door}의 문까지 가져오지 못하고, 돌아가는 \
        길도 찾지 못합니다.";
    BEHIND_LOCKED_DOORS =
        "Never reached: every way to it passes a door whose key no route can bring."
        => "도달 못 함: 어느 길로 가도 열쇠를 가져올 수 없는 문이 있습니다.";
}

// The pseudocode.
messages! {
    CODE_START = "push (start, no keys)" => "(시작 칸, 열쇠 없음)을 push";
    CODE_POP = "pop (cell, keys); for each next:" => "(칸, keys)를 pop; 다음 칸마다:";
    CODE_DOOR = "  door, (keys & bit) == 0? skip" => "  문, (keys & bit) == 0? 건너뜀";
    CODE_DOOR_SHARED = "  door, (ALL_KEYS & bit) == 0? skip"
        => "  문, (ALL_KEYS & bit) == 0? 건너뜀";
    CODE_DOOR_WITHOUT_KEYS = "  door? skip: it has no key" => "  문? 열쇠가 없으니 건너뜀";
    CODE_KEY = "  key? keys |= bit" => "  열쇠? keys |= bit";
    CODE_KEY_RESTARTS = "  new key? take it, CLEAR QUEUE" => "  새 열쇠? 얻고 큐를 비움";
    CODE_SEEN = "  seen[next][keys]? skip" => "  seen[next][keys]? 건너뜀";
    CODE_SEEN_CELL = "  seen[next]? skip" => "  seen[next]? 건너뜀";
    CODE_SEEN_COUNT = "  seen[next][COUNT(keys)]? skip" => "  seen[next][COUNT(keys)]? 건너뜀";
    CODE_MARK_AND_PUSH = "  mark it; push (next, keys)" => "  방문 표시; (next, keys)를 push";
    CODE_PUSH = "  push (next, keys), unmarked" => "  표시 없이 (next, keys)를 push";
    CODE_EXIT = "  exit? return the moves" => "  출구? 이동 횟수 반환";
    CODE_EXIT_COUNTING_CELLS = "  exit? return the moves + 1" => "  출구? 이동 횟수 + 1 반환";
    CODE_EVERY_KEY = "  all keys? return the moves" => "  열쇠를 다 모음? 이동 횟수 반환";
}

// Which promise of a judge a map breaks.
messages! {
    HAS_LOCKS = "it has a key or a door; expected only walls and floor"
        => "열쇠나 문이 있습니다. 벽과 빈칸만 있어야 합니다";
    HAS_NO_ROUTE = "no route leads to its exit; expected one"
        => "출구로 가는 길이 없습니다. 길이 있어야 합니다";
    HAS_NO_KEY = "it has no key; expected one to six"
        => "열쇠가 없습니다. 1개에서 6개 있어야 합니다";
    HAS_UNPAIRED_LOCKS = "its keys and doors do not pair up; \
        expected one key and one door for each letter, from a on with no gap"
        => "열쇠와 문의 짝이 맞지 않습니다. a부터 빠짐없이, 글자마다 열쇠와 문이 하나씩 있어야 \
        합니다";
}
