//! What is said around a lesson. Its own prose is in docs/.

use super::Message;
use super::phrases::commas;

// Playing one.
messages! {
    IN_THE_GALLERY = "the lesson" => "수업";
    about(title: &Message) = "New here? Press Enter for a short lesson: {title}."
        => "처음이라면 Enter 키로 짧은 수업을 시작하세요: {title}.";
    MENU_TITLE = "Lessons" => "수업";
    scene(number: usize, all: usize) = "scene {number}/{all}" => "장면 {number}/{all}";
    page(number: usize, all: usize) = "page {number}/{all}" => "{number}/{all}쪽";
    THE_END = "the end" => "끝";
    HAS_ENDED = "That was the end of the lesson. PgUp goes back, and Esc leaves."
        => "수업이 끝났습니다. PgUp 키로 돌아가거나 Esc 키로 나가세요.";
}

// Adding a scene.
messages! {
    ADD_TITLE = "Add this view to a lesson" => "이 화면을 수업에 추가";
    TYPE_THE_FILE = "The lesson's Markdown file. The scene is added at its end."
        => "수업의 Markdown 파일을 입력하세요. 없으면 새로 만들고, 있으면 끝에 덧붙입니다.";
    TYPE_THE_TEXT = "A sentence or two of Markdown, to show above the scene. It may be empty."
        => "장면 위에 보일 설명을 한두 문장 입력하세요. 비워 두어도 됩니다.";
    EXPECTED_MARKDOWN = "expected a name that ends in .md" => "이름이 .md로 끝나야 합니다";
    added(number: usize, file: &str) = "Added scene {number} to {file}."
        => "{file}에 장면 {number}{을} 추가했습니다.";
    map_is_in(file: &str) = "Its map is saved as {file}." => "맵은 {file}{으로} 저장했습니다.";
    play_it(file: &str) = "To play it: gridscope learn {file}" => "실행: gridscope learn {file}";
    NOT_UTF8 = "nothing was added, since this is not UTF-8; save it as UTF-8 first"
        => "UTF-8 파일이 아니어서 추가하지 않았습니다. 먼저 UTF-8로 저장하세요";
    UNCLOSED = "nothing was added, since a code block or a comment is left open before the new scene"
        => "새 장면 앞에 닫히지 않은 코드 블록이나 주석이 있어서 추가하지 않았습니다";
    cannot_write(cause: &Message) = "nothing was added: {cause}" => "추가하지 못했습니다: {cause}";
}

// Why a file is no lesson.
messages! {
    not_found(puzzles: &[&str]) =
        "no such file or lesson; expected a Markdown file, or one of {puzzles}",
        puzzles = commas(puzzles)
        => "그런 파일이나 수업이 없습니다. Markdown 파일이거나 {puzzles} 중 하나여야 합니다",
        puzzles = commas(puzzles);
    cannot_read(cause: &Message) = "cannot read this lesson: {cause}"
        => "수업을 읽을 수 없습니다: {cause}";
    NOT_UNICODE = "this is in another encoding, such as CP949; expected UTF-8"
        => "CP949 같은 다른 인코딩입니다. UTF-8로 저장하세요";
    NO_SCENE = "this has no scene; expected a line 'gridscope MAP FLAGS' between two lines of ```"
        => "장면이 없습니다. ``` 줄 사이에 'gridscope MAP FLAGS' 줄이 있어야 합니다";
}

// Why a line is no scene.
messages! {
    UNQUOTED = "a quote is not closed, or the line ends in \\; expected the whole scene on one line"
        => "따옴표가 닫히지 않았거나 줄이 \\로 끝납니다. 장면은 한 줄에 써야 합니다";
    other_command(command: &str) = "a scene only shows a map, and cannot run '{command}'; \
        to show this line as text, begin it with '$ '"
        => "장면은 맵을 보여 줄 뿐, '{command}' 명령은 실행하지 않습니다. \
        이 줄을 글로 보이려면 앞에 '$ '를 붙이세요";
    NO_MAP = "this scene has no map; expected 'gridscope MAP FLAGS'"
        => "장면에 맵이 없습니다. 'gridscope MAP FLAGS' 꼴이어야 합니다";
    STANDARD_INPUT = "a scene cannot read standard input; expected a file or a built-in map"
        => "장면은 표준 입력을 읽을 수 없습니다. 파일이나 내장 맵이어야 합니다";
    NO_PROGRAMS = "a lesson never starts a program; expected a built-in algorithm or a .log file"
        => "수업은 프로그램을 실행하지 않습니다. 내장 알고리즘이나 .log 파일이어야 합니다";
    BAD_FILE = "this scene cannot open its file" => "이 장면의 파일을 열 수 없습니다";
}
