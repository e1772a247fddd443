//! The names of keys, their hints in the footer, and their lines in the help.

use super::Message;

// The names of keys.
messages! {
    SPACE_KEY = "space";
    ENTER_KEY = "enter";
    ESC_KEY = "esc";
    TAB_KEY = "tab";
    HOME_KEY = "home";
    END_KEY = "end";
    PAGE_UP_KEY = "pgup";
    PAGE_DOWN_KEY = "pgdn";
    BACKSPACE_KEY = "backspace";
    DELETE_KEY = "delete";
    with_shift(key: &Message) = "shift-{key}";
}

// Wherever they apply. A line of the help is followed by its hint, if that is another.
messages! {
    THIS_HELP = "this help";
    HELP = "help";
    QUIT_OR_CTRL_C = "quit; Ctrl-C too";
    QUIT = "quit";
    SUSPEND = "suspend";
    CHOOSE = "choose";
    TEN_ROWS = "ten rows";
    OPEN_A_FILE = "open a file; or paste a map";
    OPEN = "open";
    ZOOM_IN_OR_OUT = "zoom in, out; or the wheel";
    ZOOM = "zoom";
    EDIT = "edit";
    PLAY = "play";
}

// The headings of the help.
messages! {
    PLAY_GROUP = "Play";
    INSPECT_GROUP = "Inspect";
    CHOOSE_GROUP = "Choose";
    DRAW_GROUP = "Draw";
    LOOK_GROUP = "Look";
    COMPARE_GROUP = "Compare";
    FILES_GROUP = "Maps and files";
    GENERAL_GROUP = "General";
}

// The gallery.
messages! {
    WATCH_THE_MAP = "watch the chosen map";
    WATCH = "watch";
    NEXT_PUZZLE = "previous, next puzzle";
    PUZZLE = "puzzle";
    GENERATE_A_MAP = "generate a random map";
    GENERATE = "generate";
    DRAW_A_NEW_MAP = "draw a new map";
    NEW = "new";
    EDIT_THE_CHOSEN_MAP = "edit the chosen map";
    PAUSE_THE_PREVIEW = "pause or replay the preview";
    REPLAY = "replay";
    FIRST_OR_LAST_MAP = "first, last map";
}

// The viewer.
messages! {
    PLAY_OR_PAUSE = "play or pause";
    PAUSE = "pause";
    ONE_STEP = "one step back, on";
    STEP = "step";
    OPEN_THE_EXAMPLE = "open the suggested example";
    EXAMPLE = "example";
    GO_TO_THE_DIFFERENCE = "go to the cause or the fault";
    FAULT = "fault";
    SCROLL_THE_SOURCE = "scroll a program's source";
    SOURCE = "source";
    CAUSE = "cause";
    DIFFERENCE = "difference";
    CHOOSE_A_RIVAL = "compare with an algorithm";
    COMPARE = "compare";
    SET_A_BREAKPOINT = "pause at each visit here";
    BREAK = "break";
    NEXT_VISIT = "older, newer visit";
    VISIT = "visit";
    FOLLOW_THE_FRONTIER = "follow the frontier";
    FOLLOW = "follow";
    CLOSE_OR_GO_BACK = "close, or go back";
    BACK = "back";
    MOVE_THE_INSPECTOR = "inspect a cell; or click";
    INSPECT = "inspect";
    NEXT_EVENT = "previous, next event";
    EVENT = "event";
    NEXT_LAYER = "next layer of the map";
    LAYER = "layer";
    PREVIOUS_LAYER = "previous layer";
    GO_TO_A_STEP = "go to a step, or to a cell";
    GO_TO = "go to";
    FASTER_OR_SLOWER = "faster, slower";
    SPEED = "speed";
    FINE_STEPS = "fine steps: pop by pop";
    FINE = "fine";
    WHOLE_STEPS = "whole steps";
    READ_IN_ANOTHER_FORMAT = "read in another format";
    FORMAT = "format";
    ALGORITHM = "algorithm";
    EDIT_THIS_MAP = "edit this map";
    PLAY_IN_REVERSE = "play in reverse";
    REVERSE = "reverse";
    EXPORT_A_PICTURE = "export a picture or the run";
    EXPORT = "export";
    FIRST_OR_LAST_STEP = "first, last step";
    PAN = "pan; or drag the map";
    PAN_HINT = "pan";
    FIT = "fit";
    FIT_THE_MAP = "fit the whole map";
    NEXT_PANE = "next side pane";
    PANE = "pane";
    HIDE_THE_PANES = "hide or show the side panes";
    CHOOSE_THE_ALGORITHM = "choose the algorithm";
}

// The editor.
messages! {
    PLAY_THIS_MAP = "play this map";
    SAVE = "save";
    UNDO = "undo";
    REDO = "redo";
    TYPE_A_SIZE = "type a new size";
    SIZE = "size";
    LEAVE_THE_EDITOR = "leave the editor";
    LEAVE = "leave";
    TYPE_THE_NUMBERS = "type the puzzle's numbers";
    NUMBERS = "numbers";
    MOVE_THEN_TYPE = "move; then type a tile";
    MOVE = "move";
    PAINT_WITH_THE_BRUSH = "paint with the brush; or drag";
    PAINT = "paint";
    NEXT_BRUSH = "next, previous brush";
    ERASE = "erase; or the right button";
    A_COLUMN_MORE = "a column fewer, more";
    A_ROW_MORE = "a row fewer, more";
    change_number(meaning: &Message) = "change {meaning}";
    SAVE_UNDER_ANOTHER_NAME = "save under another name";
    SAVE_AS = "save as";
}

// The help and the dialogs.
messages! {
    CLOSE = "close";
    SCROLL = "scroll";
    ACCEPT = "accept";
    CANCEL = "cancel";
    CLEAR = "clear";
    POINT = "point";
    POINT_OR_CLICK = "point at a cell; or click it";
    COMPLETE_THE_NAME = "complete the name";
    COMPLETE = "complete";
}
