//! What the event loop reports.

use super::Message;

// Why the interface cannot run.
messages! {
    NEEDS_A_TERMINAL =
        "the viewer needs a terminal; for the answer alone use 'gridscope solve MAP'"
        => "뷰어는 터미널에서만 실행됩니다. 답만 보려면 'gridscope solve MAP'을 쓰세요";
    TERMINAL_IS_DUMB = "this terminal cannot draw the viewer (TERM=dumb); \
        use 'gridscope solve MAP' for the answer, or 'gridscope export MAP -o view.png' for a picture"
        => "이 터미널(TERM=dumb)에서는 뷰어를 그릴 수 없습니다. 답은 'gridscope solve MAP'으로, \
        그림은 'gridscope export MAP -o view.png'로 얻으세요";
    cannot_listen(cause: &Message) = "cannot listen for signals: {cause}"
        => "시그널을 받을 수 없습니다: {cause}";
    cannot_use(cause: &Message) =
        "cannot use the terminal; for the answer alone use 'gridscope solve MAP': {cause}"
        => "터미널을 쓸 수 없습니다. 답만 보려면 'gridscope solve MAP'을 쓰세요: {cause}";
    cannot_measure(cause: &Message) = "cannot measure the terminal: {cause}"
        => "터미널 크기를 알 수 없습니다: {cause}";
    cannot_read(cause: &Message) = "cannot read from the terminal: {cause}"
        => "터미널에서 읽을 수 없습니다: {cause}";
    CANNOT_DECODE = "cannot read from the terminal: the input could not be decoded"
        => "터미널에서 읽을 수 없습니다: 입력을 해석하지 못했습니다";
    INPUT_HAS_CLOSED = "the terminal's input has closed" => "터미널 입력이 닫혔습니다";
    cannot_write(cause: &Message) = "cannot write to the terminal: {cause}"
        => "터미널에 쓸 수 없습니다: {cause}";
    /// The report begins with the word `panicked`.
    bug(report: &str) = "this is a bug in gridscope: it {report}"
        => "gridscope의 버그입니다: {report}";
}

// Unsaved edits, when the program is ended from outside.
messages! {
    recovered_in(file: &str) = "gridscope: unsaved edits are in {file}"
        => "gridscope: 저장하지 않은 편집 내용은 {file}에 있습니다";
    not_recovered(map: &str) =
        "gridscope: no recovery file could be written; here is the unsaved map:\n{map}"
        => "gridscope: 복구 파일을 쓰지 못했습니다. 저장하지 않은 맵은 다음과 같습니다:\n{map}";
}

// Flags that do not fit the viewer or the editor.
messages! {
    PROGRAM_IN_EDITOR = "the editor's live answer needs a built-in algorithm; \
        open the map with --vs and your program, and press e"
        => "편집기의 실시간 답에는 내장 알고리즘만 쓸 수 있습니다. --vs로 내 프로그램과 함께 맵을 \
        연 뒤 e 키를 누르세요";
    FLAGS_NEED_A_MAP =
        "these flags need a map; expected 'gridscope MAP FLAGS', or no flags for the gallery"
        => "이 옵션에는 맵이 필요합니다. 'gridscope MAP FLAGS' 꼴로 쓰거나, 갤러리를 열려면 \
        옵션을 빼세요";
    watch_needs_a_file(map: &Message) = "--watch needs a file; {map} is not one"
        => "--watch에는 파일이 필요한데, {map}{은} 파일이 아닙니다";
    puzzle_misfits_file(file: &str, puzzle: &str) =
        "--puzzle does not fit {file}, which is a {puzzle} map"
        => "{file}{은} {puzzle} 맵이어서 --puzzle 값과 맞지 않습니다";
    format_misfits_puzzle(format: &str, puzzle: &str) =
        "--format {format} does not fit the {puzzle} puzzle"
        => "--format {format}{은} {puzzle} 퍼즐에 맞지 않습니다";
}

// Why the file browser shows no picture.
messages! {
    NO_PREVIEW = "This is not a regular file." => "일반 파일이 아닙니다.";
    TOO_LARGE_TO_PREVIEW = "Too large for a preview; Enter opens it."
        => "너무 커서 미리 볼 수 없습니다. Enter 키로 엽니다.";
}
