//! Titles, labels and the status line.

use super::Message;
use super::phrases::{all_of, commas, count, times};
use crate::grid::{Order, Pos, Size};

// The header.
messages! {
    PROGRAM = "gridscope" => same;
    TAGLINE = "watch a search spread, forwards and backwards"
        => "탐색이 퍼지는 모습을 앞뒤로 돌려 보세요";
    size(size: Size) = "{rows}×{cols}", rows = size.rows, cols = size.cols => same;
    order(order: Order) = "order {order}" => "순서 {order}";
    UNSAVED = "unsaved" => "저장 안 됨";
}

// The gallery.
messages! {
    judge_asks(judge: &Message, question: &Message) = "{judge}: {question}" => same;
    MAPS = "Maps" => "맵";
    gone_wrong(puzzle: &str) = "{puzzle}, mistakes" => "{puzzle}, 흔한 실수";
    strategies(puzzle: &str) = "{puzzle}, strategies" => "{puzzle}, 탐색 전략";
}

// The boxes of the viewer.
messages! {
    CAVEAT_LABEL = "(any route)" => "(아무 경로)";
    WRONG_LABEL = "(wrong)" => "(오답)";
    answer(answer: &Message) = "answer {answer}" => "답: {answer}";
    FOLLOWING = "following" => "따라가는 중";
    /// It is written in the exit's cell, where that is wide enough.
    EXIT_IN_A_CELL = "exit" => "출구";
    NOT_YET = "not yet" => "아직";
    NONE_WAITING = "none waiting" => "대기 없음";
    waiting(states: u32) = "{states} waiting" => "{states}개 대기";
    YOUR_PROGRAM = "your program" => "내 프로그램";
    OLD_RUN = "old run" => "이전 실행";
    before_the_last_save(summary: &Message) = "old run: {summary}" => "이전 실행: {summary}";
    last_run_stays(program: &str) = "{program} · the last run stays; Esc shows it"
        => "{program} · 이전 실행은 Esc로 볼 수 있음";
    PSEUDOCODE = "Pseudocode" => "의사 코드";
    NO_SUCH_LINE = "(no such line)" => "(해당하는 줄 없음)";
    top_left_of(whole: Size) = "top left of {whole}", whole = times(whole)
        => "{whole} 중 왼쪽 위", whole = times(whole);
    dense_to_sparse(things: &str) = "{things}: dense to sparse" => "{things}: 많음에서 적음";
    page(first: usize, last: usize, all: usize) = "{first}-{last} of {all}"
        => "{all}개 중 {first}-{last}";
}

// What the viewer says under its maps.
messages! {
    steps_differ(first: &Message, second: &Message) =
        "Steps mean different things here ({first}, {second}), \
        so only the cells reached in the end are compared."
        => "두 알고리즘은 한 단계의 뜻이 달라서({first}, {second}), 마지막에 도달한 칸만 \
        비교합니다.";
    stopped_for_memory(reason: &Message) =
        "Stopped here: {reason}; allow more with --max-memory MIB. \
        You can still look at the steps so far."
        => "여기서 멈췄습니다: {reason}. --max-memory MIB로 늘릴 수 있습니다. 지금까지의 단계는 \
        계속 볼 수 있습니다.";
    still_recording(states: u64) =
        "Recording: {states} so far. Esc stops here.", states = count(states, "state", "states")
        => "기록 중: 지금까지 상태 {states}개. Esc 키로 여기서 멈춥니다.";
    gathering_layer(percent: u8) = "Gathering this layer: {percent}%. Esc cancels."
        => "이 층을 모으는 중: {percent}%. Esc 키로 취소합니다.";
    tracing_route(percent: u8) = "Tracing the way to this cell: {percent}%. Esc cancels."
        => "이 칸까지의 길을 따라가는 중: {percent}%. Esc 키로 취소합니다.";
    breakpoints(cells: &[Pos]) = "Breakpoint: {cells}.", cells = all_of(cells)
        => "중단점: {cells}.", cells = commas(cells);
    narration_of_both(text: &Message) = "Both: {text}" => "둘 다: {text}";
    narration_of(algorithm: &str, narration: &Message) = "{algorithm}: {narration}" => same;
    map_asks_for(unit: &Message, step: u64) = "(The map asks for {unit} {step}.)"
        => "(이 맵이 묻는 것은 {step}{unit}입니다.)";
}

// The status line.
messages! {
    position(unit: &Message, step: u64, last: u64) = "{unit} {step}/{last}"
        => "{step}/{last} {unit}";
    position_in_unknown(unit: &Message, step: u64) = "{unit} {step}/?" => "{step}/? {unit}";
    speed(steps: &str) = "{steps}/s" => "{steps}/초";
    recording(states: &str) = "recording {states:>5}" => "기록 중 {states:>5}";
    OUT_OF_MEMORY = "out of memory" => "메모리 부족";
}

// The editor.
messages! {
    EDITOR = "Editor" => "편집기";
    tile_at(pos: Pos, tile: &Message) = "{pos} {tile}" => same;
    ZOOMED_IN = "zoomed in" => "확대됨";
    map_lacks(parts: &[Message]) = "The map lacks {parts}.", parts = all_of(parts)
        => "맵에 {parts}{이} 없습니다.", parts = commas(parts);
    ANSWER_TO_COME = "answer …" => "답: …";
    ANSWER_TOO_LARGE = "answer ? out of memory" => "답: ? 메모리 부족";
    NO_ANSWER = "answer ?" => "답: ?";
    ROWS = "rows" => "행";
    COLUMNS = "columns" => "열";
}

// Overlays.
messages! {
    HELP_TITLE = "Help" => "도움말";
    HELP_TITLE_WITH_MORE = "Help · ↑↓ for more" => "도움말 · ↑↓로 더 보기";
    rules_of(judge: &Message) = "The rules · {judge}" => "규칙 · {judge}";
    input(format: &str, text: &Message) = "Input ({format}): {text}" => "입력({format}): {text}";
    PREVIEW = "Preview" => "미리 보기";
    CHOOSE_A_FILE = "Choose a file to see its map." => "파일을 고르면 맵이 보입니다.";
    map_in_brief(puzzle: &str, map: Size, format: &str) = "{puzzle} · {map} · {format}", map = times(map)
        => same;
    BROWSER_TITLE = "Open a map: type a path, or choose" => "맵 열기: 경로를 입력하거나 고르세요";
    /// It stands before the summary of a classic mistake.
    WRONG_IN_A_MENU = "wrong:" => "오답:";
}
