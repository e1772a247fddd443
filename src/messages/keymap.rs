//! The names of keys, their hints in the footer, and their lines in the help.

use super::Message;

// The names of keys.
messages! {
    SPACE_KEY = "space" => same;
    ENTER_KEY = "enter" => same;
    ESC_KEY = "esc" => same;
    TAB_KEY = "tab" => same;
    HOME_KEY = "home" => same;
    END_KEY = "end" => same;
    PAGE_UP_KEY = "pgup" => same;
    PAGE_DOWN_KEY = "pgdn" => same;
    BACKSPACE_KEY = "backspace" => same;
    DELETE_KEY = "delete" => same;
    with_shift(key: &Message) = "shift-{key}" => same;
}

// Wherever they apply. A line of the help is followed by its hint, if that is another.
messages! {
    THIS_HELP = "this help" => "이 도움말";
    HELP = "help" => "도움말";
    QUIT_OR_CTRL_C = "quit; Ctrl-C too" => "종료(Ctrl-C도 가능)";
    QUIT = "quit" => "종료";
    SUSPEND = "suspend" => "잠시 셸로 나가기";
    CHOOSE = "choose" => "선택";
    TEN_ROWS = "ten rows" => "열 줄씩 이동";
    OPEN_A_FILE = "open a file; or paste a map" => "파일 열기, 맵 붙여 넣기";
    OPEN = "open" => "열기";
    ZOOM_IN_OR_OUT = "zoom in, out; or the wheel" => "확대, 축소(휠도 가능)";
    ZOOM = "zoom" => "확대";
    EDIT = "edit" => "편집";
    PLAY = "play" => "재생";
}

// The headings of the help.
messages! {
    PLAY_GROUP = "Play" => "재생";
    INSPECT_GROUP = "Inspect" => "칸 살펴보기";
    CHOOSE_GROUP = "Choose" => "선택";
    DRAW_GROUP = "Draw" => "그리기";
    LESSON_GROUP = "Lesson" => "수업";
    PREDICT_GROUP = "Predict" => "예측";
    LOOK_GROUP = "Look" => "보기";
    COMPARE_GROUP = "Compare" => "비교";
    FILES_GROUP = "Maps and files" => "맵과 파일";
    GENERAL_GROUP = "General" => "일반";
}

// The gallery.
messages! {
    WATCH_THE_MAP = "open the chosen lesson or map" => "고른 항목 열기";
    LEARN = "learn" => "배우기";
    WATCH = "watch" => "보기";
    NEXT_PUZZLE = "previous, next puzzle" => "이전, 다음 퍼즐";
    PUZZLE = "puzzle" => "퍼즐";
    GENERATE_A_MAP = "generate a random map" => "무작위 맵 생성";
    GENERATE = "generate" => "생성";
    DRAW_A_NEW_MAP = "draw a new map" => "새 맵 그리기";
    NEW = "new" => "새 맵";
    EDIT_THE_CHOSEN_MAP = "edit the chosen map" => "고른 맵 편집";
    PAUSE_THE_PREVIEW = "pause or replay the preview" => "미리 보기 정지, 다시 재생";
    REPLAY = "replay" => "다시 재생";
    FIRST_OR_LAST_MAP = "first, last map" => "처음, 마지막 맵";
}

// The viewer.
messages! {
    PLAY_OR_PAUSE = "play or pause" => "재생 또는 일시 정지";
    PAUSE = "pause" => "정지";
    ONE_STEP = "one step back, on" => "한 단계 뒤로, 앞으로";
    STEP = "step" => "단계";
    OPEN_THE_EXAMPLE = "open the suggested example" => "추천 예제 열기";
    EXAMPLE = "example" => "예제";
    GO_TO_THE_DIFFERENCE = "go to the cause or the fault" => "원인이나 오류로 이동";
    FAULT = "fault" => "오류";
    SCROLL_THE_SOURCE = "scroll a program's source" => "프로그램 소스 스크롤";
    SOURCE = "source" => "소스";
    CAUSE = "cause" => "원인";
    DIFFERENCE = "difference" => "차이";
    CHOOSE_A_RIVAL = "compare with an algorithm" => "다른 알고리즘과 비교";
    COMPARE = "compare" => "비교";
    SET_A_BREAKPOINT = "pause at each visit here" => "이 칸을 방문하면 멈추기";
    BREAK = "break" => "중단점";
    NEXT_VISIT = "older, newer visit" => "이전, 다음 방문";
    VISIT = "visit" => "방문";
    FOLLOW_THE_FRONTIER = "follow the frontier" => "탐색 위치 따라가기";
    FOLLOW = "follow" => "따라가기";
    CLOSE_OR_GO_BACK = "close, or go back" => "닫기 또는 뒤로";
    BACK = "back" => "뒤로";
    MOVE_THE_INSPECTOR = "inspect a cell; or click" => "칸 살펴보기(클릭도 가능)";
    INSPECT = "inspect" => "살펴보기";
    NEXT_EVENT = "previous, next event" => "이전, 다음 이벤트";
    EVENT = "event" => "이벤트";
    NEXT_LAYER = "next layer of the map" => "맵의 다음 층";
    LAYER = "layer" => "층";
    PREVIOUS_LAYER = "previous layer" => "이전 층";
    GO_TO_A_STEP = "go to a step, or to a cell" => "단계나 칸으로 이동";
    GO_TO = "go to" => "이동";
    FASTER_OR_SLOWER = "faster, slower" => "빠르게, 느리게";
    SPEED = "speed" => "속도";
    FINE_STEPS = "fine steps: pop by pop" => "세부 단계: 하나씩 꺼내기";
    FINE = "fine" => "세부";
    WHOLE_STEPS = "whole steps" => "전체 단계";
    READ_IN_ANOTHER_FORMAT = "read in another format" => "다른 형식으로 읽기";
    FORMAT = "format" => "형식";
    ALGORITHM = "algorithm" => "알고리즘";
    EDIT_THIS_MAP = "edit this map" => "이 맵 편집";
    PLAY_IN_REVERSE = "play in reverse" => "거꾸로 재생";
    REVERSE = "reverse" => "거꾸로";
    EXPORT_A_PICTURE = "export a picture or the run" => "그림이나 영상 내보내기";
    EXPORT = "export" => "내보내기";
    FIRST_OR_LAST_STEP = "first, last step" => "처음, 마지막 단계";
    PAN = "pan; or drag the map" => "화면 이동(끌기도 가능)";
    PAN_HINT = "pan" => "화면 이동";
    FIT = "fit" => "맞춤";
    FIT_THE_MAP = "fit the whole map" => "맵 전체 보기";
    NEXT_PANE = "next side pane" => "다음 보조 창";
    PANE = "pane" => "창";
    HIDE_THE_PANES = "hide or show the side panes" => "보조 창 숨기기, 보이기";
    CHOOSE_THE_ALGORITHM = "choose the algorithm" => "알고리즘 선택";
}

// Lessons.
messages! {
    NEXT_SCENE = "next scene" => "다음 장면";
    PREVIOUS_SCENE = "previous scene" => "이전 장면";
    NEXT = "next" => "다음";
    ADD_TO_A_LESSON = "add this view to a lesson" => "이 화면을 수업에 추가";
}

// Predicting.
messages! {
    START_PREDICTING = "predict the next step" => "다음 단계 예측하기";
    PREDICT = "predict" => "예측";
    STOP_PREDICTING = "stop predicting" => "예측 끝내기";
    STOP = "stop" => "끝내기";
    MARK_THE_CELL = "mark the cell; or click" => "칸 표시(클릭도 가능)";
    MARK = "mark" => "표시";
    MOVE_THE_CURSOR = "move the cursor" => "커서 이동";
    REVEAL_THEN_GO_ON = "reveal, and then go on" => "정답 확인, 다음 문제";
    REVEAL = "reveal" => "확인";
    GO_ON = "go on" => "계속";
    NEXT_MISS = "next, previous miss" => "틀린 칸 차례로 보기";
    MISS = "miss" => "틀린 칸";
    SKIP_TO_AN_EVENT = "last event; skip to the next" => "이전 이벤트, 다음 이벤트 직전";
    SKIP = "skip" => "건너뛰기";
}

// The editor.
messages! {
    PLAY_THIS_MAP = "play this map" => "이 맵 재생";
    SAVE = "save" => "저장";
    UNDO = "undo" => "되돌리기";
    REDO = "redo" => "다시 실행";
    TYPE_A_SIZE = "type a new size" => "새 크기 입력";
    SIZE = "size" => "크기";
    LEAVE_THE_EDITOR = "leave the editor" => "편집기 나가기";
    LEAVE = "leave" => "나가기";
    TYPE_THE_NUMBERS = "type the puzzle's numbers" => "퍼즐의 숫자 입력";
    NUMBERS = "numbers" => "숫자";
    MOVE_THEN_TYPE = "move; then type a tile" => "이동한 뒤 타일 입력";
    MOVE = "move" => "이동";
    PAINT_WITH_THE_BRUSH = "paint with the brush; or drag" => "칠하기(끌기도 가능)";
    PAINT = "paint" => "칠하기";
    NEXT_BRUSH = "next, previous brush" => "다음, 이전 붓";
    ERASE = "erase; or the right button" => "지우기(오른쪽 버튼)";
    A_COLUMN_MORE = "a column fewer, more" => "열 줄이기, 늘리기";
    A_ROW_MORE = "a row fewer, more" => "행 줄이기, 늘리기";
    change_number(meaning: &Message) = "change {meaning}" => "{meaning} 바꾸기";
    SAVE_UNDER_ANOTHER_NAME = "save under another name" => "다른 이름으로 저장";
    SAVE_AS = "save as" => "새 이름 저장";
}

// The help and the dialogs.
messages! {
    CLOSE = "close" => "닫기";
    SCROLL = "scroll" => "스크롤";
    ACCEPT = "accept" => "확인";
    CANCEL = "cancel" => "취소";
    CLEAR = "clear" => "지우기";
    POINT = "point" => "고르기";
    POINT_OR_CLICK = "point at a cell; or click it" => "칸 고르기(클릭도 가능)";
    COMPLETE_THE_NAME = "complete the name" => "이름 자동 완성";
    COMPLETE = "complete" => "자동 완성";
}
