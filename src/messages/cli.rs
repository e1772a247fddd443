//! The command line's help, notes and errors.

use super::Message;
use super::phrases::{commas, either, one_of};
use crate::grid::Size;

// The top and the end of `--help`.
messages! {
    ABOUT = "Watch, replay and debug grid puzzles: \
        keys and doors, a budget of sideways moves, Bomberman, and more"
        => "격자 문제의 탐색 과정을 보고, 되감고, 디버깅합니다: 열쇠와 문, 좌우 이동 제한, 봄버맨 \
        등";
    EXAMPLES = "\
Examples:
  gridscope                                 the gallery
  gridscope learn keys                      a lesson of five minutes
  gridscope detour --play                   watch a built-in map
  gridscope map.txt --vs visit-once         a mistake beside the right search
  gridscope solve < map.txt                 the judge's answer
  gridscope edit map.txt --puzzle budget    draw a map
  gridscope check 17267 main.cpp            find a map that breaks a solution
  gridscope export detour -o detour.gif     share a run

Exit status: 0 done, 1 check found a counterexample, 2 a fault in the call or the input."
        => "\
예시:
  gridscope                                 갤러리
  gridscope learn keys                      5분 수업
  gridscope detour --play                   내장 맵 보기
  gridscope map.txt --vs visit-once         흔한 실수를 올바른 탐색과 비교
  gridscope solve < map.txt                 정답 출력
  gridscope edit map.txt --puzzle budget    맵 그리기
  gridscope check 17267 main.cpp            내 풀이의 반례 찾기
  gridscope export detour -o detour.gif     탐색 과정 공유

종료 코드: 0 완료, 1 check가 반례를 찾음, 2 명령이나 입력의 오류.";
}

// The commands.
messages! {
    LEARN = "Play a lesson, scene by scene" => "수업을 장면별로 진행합니다";
    SOLVE = "Print the judge's answer, and nothing else" => "정답만 출력합니다";
    TRACE = "Print every step, as JSON Lines" => "모든 단계를 JSON Lines로 출력합니다";
    EDIT = "Edit a map, new or existing" => "맵을 새로 만들거나 편집합니다";
    GEN = "Print a random map" => "무작위 맵을 출력합니다";
    CHECK = "Find a small map on which your program is wrong"
        => "내 프로그램이 틀리는 작은 반례를 찾습니다";
    EXPORT = "Write a screen as .txt or .png, or a run as .gif or .cast"
        => "화면을 .txt나 .png로, 전체 과정을 .gif나 .cast로 저장합니다";
    LIST = "List the puzzles, algorithms, mistakes, formats and built-in maps"
        => "퍼즐, 알고리즘, 흔한 실수, 형식, 내장 맵을 나열합니다";
    COMPLETIONS = "Print a completion script for a shell" => "셸 자동 완성 스크립트를 출력합니다";
}

// The flags of several commands.
messages! {
    MAP = "A file, - for standard input, or a built-in map"
        => "파일, 내장 맵, 또는 표준 입력을 뜻하는 -";
    VS = "Put another algorithm beside it, or your own source file or log"
        => "나란히 볼 다른 알고리즘, 또는 내 소스 파일이나 로그";
    FINE = "Turn fine steps on, with that many done beyond the step"
        => "세부 단계를 켜고, 그 단계에서 이만큼 더 진행";
    LAYER = "Show one layer: a key set such as ab or none; or left, right or entries"
        => "층 하나만 보기: ab, none 같은 열쇠 집합, 또는 left, right, entries";
    CURSOR = "Put the inspector on this cell" => "살펴볼 칸";
    NO_PANES = "Hide the side panes" => "보조 창 숨기기";
    PREDICT = "Hide the future, and predict each step before you see it"
        => "다음 단계를 가리고, 보기 전에 먼저 예측하기";
    THEME = "The colours; light is best for a projector or for print"
        => "색 테마. 프로젝터나 인쇄에는 light가 좋습니다";
    ASCII = "Draw with ASCII characters only" => "선과 기호를 ASCII 문자로만 그립니다";
    LANG = "The language [default: that of the locale]" => "언어 [기본값: 로케일의 언어]";
    puzzle(names: &[&str], judges: &[&str]) =
        "{names}, or a judge's number: {judges}", names = commas(names), judges = commas(judges)
        => "{names}, 또는 문제 번호: {judges}", names = commas(names), judges = commas(judges);

    ALGORITHM_HEADING = "The algorithm" => "알고리즘";
    ALGORITHM = "One that 'gridscope list' names, or your own source file or log"
        => "'gridscope list'에 나오는 이름, 또는 내 소스 파일이나 로그";
    ORDER = "The order in which a search tries the neighbours" => "인접한 칸을 살피는 순서";
    MAX_MEMORY = "The most memory that a search may take" => "탐색 하나가 쓸 수 있는 최대 메모리";

    MAP_HEADING = "The map" => "맵";
    FORMAT = "Its format, if the content does not tell" => "내용만으로 알 수 없을 때 지정하는 형식";
    FROM = "The start, counted from 0" => "시작 칸(0부터 셈)";
    TO = "The exit, counted from 0" => "출구(0부터 셈)";
    WALL = "What a maze's walls are written as; other characters are then floor"
        => "미로에서 벽을 뜻하는 문자. 나머지 문자는 빈칸이 됩니다";
    START = "What a maze's start is written as" => "미로에서 시작 칸을 뜻하는 문자";
    EXIT = "What a maze's exits are written as" => "미로에서 출구를 뜻하는 문자";
}

// The viewer's flags.
messages! {
    MAP_OR_GALLERY = "A file, - for standard input, or a built-in map. \
        Without it, or with a puzzle or a judge's number, the gallery"
        => "파일, 내장 맵, 또는 표준 입력을 뜻하는 -. 생략하거나 퍼즐 이름, 문제 번호를 주면 \
        갤러리를 엽니다";
    OPEN_AT = "Open at this step" => "이 단계에서 열기";
    PLAY = "Start playing at once" => "열자마자 재생";
    WATCH = "Reload the map, and run your program again, when its file changes"
        => "파일이 바뀌면 맵을 다시 읽고 내 프로그램을 다시 실행";
}

// The flags of `learn`.
messages! {
    lesson(puzzles: &[&str]) =
        "{puzzles}, a judge's number, or your own Markdown file", puzzles = commas(puzzles)
        => "{puzzles}, 문제 번호, 또는 직접 쓴 Markdown 파일", puzzles = commas(puzzles);
}

// The flags of `edit` and `gen`.
messages! {
    FILE_TO_EDIT = "The file to edit or to make; or a built-in map, or - for standard input"
        => "편집하거나 새로 만들 파일, 내장 맵, 또는 표준 입력을 뜻하는 -";
    new_puzzle(default: &str, others: &[&str]) =
        "For a new file: {default} (the default), {others}, or a judge's number",
        others = commas(others)
        => "새 파일의 퍼즐: {default}(기본값), {others}, 또는 문제 번호", others = commas(others);
    EDIT_SIZE = "For a new file, its size; an existing map is resized to it"
        => "새 파일의 크기. 기존 맵은 이 크기로 바꿉니다";
    gen_size(default: Size) = "[default: {default}]" => "[기본값: {default}]";
    GEN_SEED = "The same seed gives the same map" => "시드가 같으면 같은 맵이 나옵니다";
    STYLE = "One of the puzzle's styles; 'gridscope list' names them"
        => "퍼즐의 맵 모양. 'gridscope list'에 이름이 나옵니다";
}

// The flags of `check`.
messages! {
    SOURCE = "A .cpp, .c, .py, .java, .kt, .js, .rs or .go file"
        => ".cpp, .c, .py, .java, .kt, .js, .rs 또는 .go 파일";
    PYPY = "Run a Python source with PyPy" => "Python 소스를 PyPy로 실행";
    COMMAND = "Or, after --, any command; no shell comes between"
        => "또는 -- 뒤에 쓴 명령. 셸을 거치지 않습니다";
    OWN_MAP = "A map of your own to try first; may be repeated"
        => "먼저 시도할 내 맵. 여러 번 쓸 수 있습니다";
    SAVE = "Where to save the counterexample" => "반례를 저장할 파일";
    JSON = "Print the report as one JSON object" => "결과를 JSON 객체 하나로 출력";
    CHECK_SEED = "The same seed gives the same tests" => "시드가 같으면 같은 테스트가 나옵니다";
    tests(native: usize, usual: usize) =
        "How many maps to try [default: {native} for C, C++, Rust and Go, else {usual}]"
        => "시도할 맵의 수 [기본값: C, C++, Rust, Go는 {native}, 그 외는 {usual}]";
    TIME_LIMIT = "How long one run may take, by the clock \
        [default: 5 to 15 s of processor time, by language]"
        => "한 번 실행의 시간 제한(실제 시간) [기본값: 언어에 따라 CPU 시간 5~15초]";
    MEMORY_LIMIT = "How much memory one run may take" => "한 번 실행의 메모리 제한";
    SHRINK_TIME = "How long shrinking may take" => "반례를 줄이는 데 쓸 시간";
    NO_SANDBOX = "Your program runs with your own rights, in no sandbox."
        => "프로그램은 샌드박스 없이 사용자 권한으로 실행됩니다.";
}

// The flags of `export`.
messages! {
    OUTPUT = "Its ending picks the format: .txt, .png, .gif or .cast"
        => "확장자로 형식을 정합니다: .txt, .png, .gif 또는 .cast";
    EXPORT_AT = "The step of a screen [default: 0]; where an animation ends"
        => "화면에 담을 단계 [기본값: 0]. 애니메이션은 여기서 끝납니다";
    STEPS = "The steps of an animation, both ends included" => "애니메이션에 담을 단계(양 끝 포함)";
    SCREEN = "The size of the screen, in characters" => "화면 크기(글자 수)";
    TITLE = "A title, in place of the header" => "머리글 대신 넣을 제목";
    HINTS = "Keep the footer of key hints" => "맨 아래의 키 안내도 담기";
    MAP_ONLY = "The map alone, with no panes, for a blog" => "보조 창 없이 맵만 담기(블로그용)";
}

// What a flag's value should have been.
messages! {
    EXPECTED_STEP_OR_END = "expected a whole number from 0 to 10^18, or 'end'"
        => "0부터 10^18까지의 정수이거나 'end'여야 합니다";
    expected_between(least: u64, most: u64) = "expected a whole number from {least} to {most}"
        => "{least}부터 {most}까지의 정수여야 합니다";
    EXPECTED_RANGE = "expected A..B, such as 3..10 or 3..end"
        => "3..10이나 3..end처럼 A..B 꼴이어야 합니다";
    EXPECTED_RISING_RANGE = "expected A..B with A no later than B"
        => "A..B에서 A는 B보다 클 수 없습니다";
    expected_screen(cols: u16, rows: u16) =
        "expected COLSxROWS, from 1x1 to {cols}x{rows}, such as 100x30"
        => "100x30처럼 가로x세로여야 하고, 1x1부터 {cols}x{rows}까지입니다";
    expected_seconds(most: f64) = "expected seconds above 0 and up to {most}, such as 2 or 0.5"
        => "2나 0.5처럼 0보다 크고 {most} 이하인 초여야 합니다";
}

// Notes and errors.
messages! {
    TYPE_A_MAP = "Type or paste a map, then press Ctrl-D."
        => "맵을 입력하거나 붙여 넣은 뒤 Ctrl-D를 누르세요.";
    solving(unit: &Message, step: u64) = "solving: {unit} {step}" => "푸는 중: {step}{unit}";
    error(error: &Message) = "gridscope: {error}" => same;
    allow_more_memory(error: &Message) = "{error}; allow more with --max-memory MIB"
        => "{error}. --max-memory MIB로 늘릴 수 있습니다";
    no_room_for_exit(puzzle: &str) =
        "a {puzzle} map needs room for a start and an exit; expected a --size of 1x2 or more"
        => "{puzzle} 맵에는 시작 칸과 출구가 들어갈 자리가 필요합니다. --size는 1x2 이상이어야 \
        합니다";
}

// The output of `list`.
messages! {
    PUZZLES = "Puzzles" => "퍼즐";
    ALGORITHMS = "Algorithms" => "알고리즘";
    MISTAKES = "Mistakes (wrong on purpose)" => "흔한 실수(일부러 틀리게 만든 것)";
    FORMATS = "Formats" => "형식";
    BUILTIN_MAPS = "Built-in maps" => "내장 맵";
    about_puzzle(title: &Message, judges: &[Message], styles: &[&str]) =
        "{title} ({judges}); gen --style {styles}",
        judges = commas(judges), styles = one_of(styles)
        => "{title} ({judges}); gen --style {styles}",
        judges = commas(judges), styles = either(styles);
    about_mistake(summary: &Message) = "wrong: {summary}" => "오답: {summary}";
    about_with_rival(about: &Message, rival: &str) = "{about} (--vs {rival})" => same;
}
