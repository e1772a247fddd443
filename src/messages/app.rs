//! The dialogs and the notices of the gallery, the viewer and the editor.

use std::ops::Range;

use super::Message;
use super::phrases::{all_of, commas, count, either, one_of};
use crate::grid::{Pos, Size};

// What a map that has no file is called.
messages! {
    NEW_MAP = "new map" => "새 맵";
    edited(map: &Message) = "{map} (edited)" => "{map} (수정됨)";
}

// Opening a map.
messages! {
    GENERATE_TITLE = "Generate a map" => "맵 생성";
    generated_by(command: &str) = "To make this map again: gridscope {command}"
        => "이 맵을 다시 만들려면: gridscope {command}";
    NEW_MAP_TITLE = "Draw a new map" => "새 맵 그리기";
    IS_A_FOLDER = "That is a folder; expected a map. Press o to browse."
        => "맵이 아니라 폴더입니다. o 키로 파일을 찾아보세요.";
    cannot_list(folder: &str, cause: &Message) = "{folder}: {cause}" => same;
    WALL_FLAG = "--wall CHARS" => same;
    map_needs(map: &Message, flag: &Message) = "{map} needs {flag}" => "{map}: {flag} 필요";
    map_lacks(format: &str, part: &Message) = "This map, read as {format}, lacks {part}."
        => "{format} 형식으로 읽은 이 맵에는 {part}{이} 없습니다.";
    point_at_a_cell(size: Size) = "Point at it, or type ROW,COL, counted from 0. The map is {size}."
        => "칸을 고르거나, 0부터 센 행,열을 입력하세요. 맵 크기는 {size}입니다.";
    tiles_are_unclear(doubt: &Message) = "The walls are not known: {doubt}."
        => "무엇이 벽인지 알 수 없습니다: {doubt}.";
    POINT_AT_A_WALL = "Point at a wall, or type every character that is a wall."
        => "벽인 칸을 고르거나, 벽을 뜻하는 문자를 모두 입력하세요.";
    part_in_view(rows: &Range<usize>, cols: &Range<usize>, size: Size) =
        "rows {top}-{bottom} and columns {left}-{right} of {size}; the view follows the cursor",
        top = rows.start, bottom = rows.end.saturating_sub(1),
        left = cols.start, right = cols.end.saturating_sub(1)
        => "{size} 중 {top}-{bottom}행, {left}-{right}열. 화면이 커서를 따라갑니다",
        top = rows.start, bottom = rows.end.saturating_sub(1), left = cols.start,
        right = cols.end.saturating_sub(1);
    EXPECTED_WALLS = "expected what a wall is written as, such as #"
        => "#처럼 벽을 뜻하는 문자를 입력하세요";
    TYPE_A_NUMBER = "Type a whole number." => "정수를 입력하세요.";
}

// Waiting.
messages! {
    WAIT_TITLE = "Please wait" => "잠시 기다려 주세요";
    READING_THE_MAP = "Reading the map…" => "맵 읽는 중…";
    READING_THE_LESSON = "Reading the lesson…" => "수업 읽는 중…";
    reading(file: &str) = "Reading {file}…" => "{file} 읽는 중…";
    saving(file: &str) = "Saving {file}…" => "{file} 저장 중…";
    exporting(file: &str) = "Exporting {file}…" => "{file} 내보내는 중…";
    so_far(seconds: u64) = "{seconds} s" => "{seconds}초";
    CANCELLED = "Cancelled." => "취소했습니다.";
}

// Moving along the timeline.
messages! {
    go_to_title(unit: &Message) = "Go to {unit}" => "원하는 {unit}{으로} 이동";
    go_to_text(unit: &Message) = "Type a {unit}; or ROW,COL for the first that reaches that cell."
        => "몇 {unit}인지 입력하세요. 행,열을 입력하면 그 칸에 처음 도달하는 때로 갑니다.";
    EXPECTED_PLACE = "expected a whole number, or ROW,COL such as 3,4"
        => "정수 하나, 또는 3,4처럼 행,열을 입력하세요";
    cell_is_outside(pos: Pos, last: Pos) =
        "{pos} is outside the map; expected a cell from (0, 0) to {last}"
        => "{pos}{은} 맵 밖입니다. (0, 0)부터 {last}까지의 칸이어야 합니다";
    never_reached(pos: Pos) = "{pos} is never reached." => "{pos}에는 끝내 도달하지 못합니다.";
    past_the_last_part(last: u64) = "That is past this step's last fine step, which is {last}."
        => "이 단계의 세부 단계는 {last}번까지입니다.";
    past_the_end(unit: &Message, last: u64) = "That is past the end: the last {unit} is {last}."
        => "끝을 넘었습니다. 마지막은 {last}{unit}입니다.";
    NO_LATER_EVENT_YET = "No later event is recorded yet."
        => "다음 이벤트는 아직 기록되지 않았습니다.";
    NO_LATER_EVENT = "There is no later event." => "다음 이벤트가 없습니다.";
    NO_EARLIER_EVENT = "There is no earlier event." => "이전 이벤트가 없습니다.";
}

// Breakpoints.
messages! {
    BREAKPOINT_NEEDS_A_CELL = "A breakpoint needs a cell: choose one with h, j, k, l or a click."
        => "중단점을 걸 칸을 h, j, k, l 키나 클릭으로 먼저 고르세요.";
    breakpoint_set(pos: Pos) = "Breakpoint set: play pauses at each visit to {pos}."
        => "중단점을 걸었습니다. {pos}{을} 방문할 때마다 재생이 멈춥니다.";
    breakpoint_never_reached(pos: Pos) = "Breakpoint set, but {pos} is never reached."
        => "중단점을 걸었지만, {pos}에는 끝내 도달하지 못합니다.";
    breakpoint_cleared(pos: Pos) = "The breakpoint at {pos} is cleared."
        => "{pos}의 중단점을 없앴습니다.";
}

// Flags for what a viewer looks at.
messages! {
    NO_LAYERS = "--layer does not fit this map, which has no layers"
        => "이 맵에는 층이 없어서 --layer를 쓸 수 없습니다";
    no_such_layer(name: &str, examples: &[String]) =
        "this map has no layer '{name}'; expected one such as {examples}", examples = one_of(examples)
        => "이 맵에는 '{name}' 층이 없습니다. {examples} 같은 이름이어야 합니다",
        examples = either(examples);
    cursor_is_outside(pos: Pos, last: Pos) =
        "--cursor {pos} is outside the map; expected a cell from (0, 0) to {last}"
        => "--cursor {pos}{은} 맵 밖입니다. (0, 0)부터 {last}까지의 칸이어야 합니다";
}

// Algorithms, and comparing them.
messages! {
    FORMAT_TITLE = "Read this text as" => "어떤 형식으로 읽을까요?";
    ALGORITHM_TITLE = "Algorithm" => "알고리즘";
    rival_title(algorithm: &str) = "Compare {algorithm} with" => "{algorithm}{과} 비교할 대상";
    NO_RIVAL = "none" => "없음";
    STOP_COMPARING = "stop comparing" => "비교 끝내기";
    NOTHING_TO_COMPARE = "Nothing to compare with: press c to choose a second algorithm."
        => "비교할 대상이 없습니다. c 키로 알고리즘을 하나 더 고르세요.";
    NEVER_DIFFER = "They never differ on this map." => "이 맵에서는 둘이 끝까지 같습니다.";
    would_differ_at(unit: &Message, step: u64) = "They would at {unit} {step}."
        => "{step}{unit}까지 가면 달라집니다.";
    differ_on(map: &str) = "They do on '{map}': press enter to open it."
        => "'{map}' 맵에서는 달라집니다. enter 키로 열어 보세요.";
}

// The user's own program.
messages! {
    YOUR_PROGRAM = "your program…" => "내 프로그램…";
    YOUR_PROGRAM_DETAIL = "a source file or a log" => "소스 파일 또는 로그";
    PROGRAM_TITLE = "Your program" => "내 프로그램";
    PROGRAM_TEXT = "The path of a source file, such as main.py, or of a .log file. \
        A source is built and run, with your own rights."
        => "main.py 같은 소스 파일이나 .log 파일의 경로를 입력하세요. 소스는 빌드한 뒤 사용자 \
        권한으로 실행합니다.";
    EXPECTED_PROGRAM =
        "expected a name that ends in .py, .cpp, .java, .c, .kt, .js, .rs, .go or .log"
        => "이름이 .py, .cpp, .java, .c, .kt, .js, .rs, .go 또는 .log로 끝나야 합니다";
    following(activity: &Message, seconds: u64) = "{activity}… {seconds} s. Esc cancels."
        => "{activity}… {seconds}초. Esc 키로 취소합니다.";
    WAS_CANCELLED = "Cancelled. Press c to choose it again."
        => "취소했습니다. 다시 고르려면 c 키를 누르세요.";
    has_run_again(program: &str) = "{program} has run again." => "{program}{을} 다시 실행했습니다.";
    no_fault(conclusion: &Message) = "No fault on this map. {conclusion}"
        => "이 맵에서는 오류가 없습니다. {conclusion}";
}

// Exporting.
messages! {
    EXPORT_TITLE = "Export" => "내보내기";
    EXPORT_TEXT =
        "End the name with .png or .txt for this screen, or with .gif or .cast for the run."
        => "지금 화면은 .png나 .txt로, 전체 과정은 .gif나 .cast로 끝나는 이름을 입력하세요.";
    EXPECTED_ENDING = "add an ending: .png, .txt, .gif or .cast"
        => "확장자를 붙이세요: .png, .txt, .gif 또는 .cast";
    exported(file: &str) = "Exported {file}." => "{file}{으로} 내보냈습니다.";
    reopen_with(command: &str) = "Reopen: {command}" => "다시 열기: {command}";
    SAVE_TO_REOPEN = "To reopen this map later, save it first: e, then ^S."
        => "이 맵을 나중에 다시 열려면 e, ^S를 차례로 눌러 저장하세요.";
}

// Editing.
messages! {
    SIZE_TITLE = "Size" => "크기";
    SIZE_TEXT = "ROWSxCOLS" => "행x열";
    NUMBERS_TITLE = "Numbers" => "숫자";
    type_numbers(meanings: &[Message]) = "Type {meanings}.", meanings = all_of(meanings)
        => "{meanings}{을} 입력하세요.", meanings = commas(meanings);
    expected_numbers(numbers: usize) =
        "expected {numbers}", numbers = count(numbers, "number", "numbers")
        => "숫자 {numbers}개를 입력하세요";
    no_such_tile(key: &str, keys: &[char]) =
        "'{key}' is not a tile here; try {keys}. Esc leaves.", keys = one_of(keys)
        => "'{key}' 타일은 없습니다. {keys} 중에서 고르세요. 나가려면 Esc.", keys = either(keys);
    judge_forbids(judge: &Message, tile: char) =
        "{judge} never sends a map with '{tile}'. ^Z undoes it."
        => "{judge}의 입력에는 '{tile}' 타일이 나오지 않습니다. ^Z로 되돌립니다.";
    NOTHING_TO_UNDO = "Nothing to undo." => "되돌릴 작업이 없습니다.";
    UNDO_ENDS_HERE = "Undo goes back no further: older edits have made room for newer ones."
        => "더는 되돌릴 수 없습니다. 오래된 편집 기록은 지워졌습니다.";
    NOTHING_TO_REDO = "Nothing to redo." => "다시 실행할 작업이 없습니다.";
    cannot_play_yet(parts: &[Message]) =
        "The map cannot be played yet: it lacks {parts}.", parts = all_of(parts)
        => "아직 재생할 수 없습니다. 맵에 {parts}{이} 없습니다.", parts = commas(parts);
}

// Saving.
messages! {
    CANCEL = "Cancel" => "취소";

    UNSAVED_TITLE = "Unsaved changes" => "저장하지 않은 변경";
    has_unsaved_changes(map: &Message) = "{map} has unsaved changes. Save them, or discard them?"
        => "{map}에 저장하지 않은 변경이 있습니다. 저장할까요, 버릴까요?";
    SAVE = "Save" => "저장";
    DISCARD = "Discard" => "버리기";

    SAVE_AS_TITLE = "Save as" => "다른 이름으로 저장";
    type_a_file_name(format: &str) = "Type a name for the file. Its format will be {format}."
        => "파일 이름을 입력하세요. {format} 형식으로 저장합니다.";
    EXPECTED_FILE_NAME = "expected a file name" => "파일 이름을 입력하세요";

    LOSSES_TITLE = "Before you save" => "저장하기 전에";
    if_it_is_saved(file: &str, format: &str, losses: &[Message]) =
        "If {file} is saved as {format}:\n{losses}", losses = losses.join("\n")
        => "{file}{을} {format} 형식으로 저장하면:\n{losses}", losses = losses.join("\n");
    save_elsewhere_as(format: &str) = "Save under another name, as {format}"
        => "{format} 형식으로, 다른 이름으로 저장";
    SAVE_ANYWAY = "Save anyway" => "그래도 저장";

    REPLACE_TITLE = "Replace the file?" => "파일을 덮어쓸까요?";
    already_exists(file: &str) = "{file} already exists." => "{file}{이} 이미 있습니다.";
    has_changed_on_disk(file: &str) = "{file} has changed on disk since it was opened."
        => "{file}{을} 연 뒤에 파일 내용이 바뀌었습니다.";
    REPLACE_IT = "Replace it" => "덮어쓰기";
    SAVE_ELSEWHERE = "Save under another name" => "다른 이름으로 저장";

    saved(file: &str) = "Saved {file}." => "{file}{을} 저장했습니다.";
    saved_but_needs_flags(file: &str, flags: &str) = "Saved {file}. Open it with {flags}."
        => "{file}{을} 저장했습니다. 열 때 {flags} 옵션을 주세요.";
    cannot_save(file: &str, cause: &Message) =
        "Cannot save {file}: {cause}. The edits are still here; ^A saves under another name."
        => "{file}{을} 저장할 수 없습니다: {cause}. 편집 내용은 그대로 있습니다. ^A로 다른 \
        이름으로 저장하세요.";
}
