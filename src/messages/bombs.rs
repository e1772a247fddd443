//! What is said of Bomberman's grid.

use super::Message;
use super::phrases::{all_of, commas, count};
use crate::grid::{Pos, Size};

messages! {
    TITLE = "Bomberman's ticking grid" => "봄버맨의 격자판";
    EMPTY = "empty" => "빈칸";
    BOMB = "bomb" => "폭탄";
    SECONDS = "the number of seconds" => "시간(초)";
    SECONDS_HELP = "The second whose grid is the answer" => "몇 초 뒤의 격자판을 답할지";
}

// The question and the rules.
messages! {
    question(second: u64) = "Which bombs remain after second {second}?"
        => "{second}초 뒤에 남는 폭탄은?";
    rules(second: u64) =
        "The map's bombs are planted at second 0, and nothing happens at second 1. \
        From second 2 on, every empty cell gets a bomb; then the bombs planted three seconds \
        before explode together. Each clears its own cell and its four neighbours, and a bomb \
        that is cleared does not explode. The answer is the grid after second {second}."
        => "맵의 폭탄은 0초에 설치되고, 1초에는 아무 일도 없습니다. 2초부터는 매초 빈칸마다 \
        폭탄을 설치한 뒤, 3초 전에 설치한 폭탄이 동시에 터집니다. 폭탄은 자기 칸과 인접한 네 칸을 \
        비우며, 이때 휩쓸린 폭탄은 터지지 않고 사라집니다. 답은 {second}초가 지난 뒤의 \
        격자판입니다.";
}

// The algorithms.
messages! {
    SIMULATE = "plant, then explode all that are due together"
        => "설치한 뒤, 때가 된 폭탄을 동시에 터뜨림";

    RESTART_CYCLE = "treats second 5 as second 1" => "5초를 1초와 같다고 봄";
    RESTART_CYCLE_WHY =
        "The cycle begins at second 3, so second 5 may differ from the first map."
        => "주기는 3초부터 시작하므로, 5초의 격자판은 처음 맵과 다를 수 있습니다.";
    RESTART_CYCLE_FIX = "Work out two blasts, then alternate them."
        => "폭발을 두 번 계산한 뒤 둘을 번갈아 쓰세요.";

    ONE_BY_ONE = "explodes bombs one by one, in reading order"
        => "폭탄을 왼쪽 위부터 하나씩 터뜨림";
    ONE_BY_ONE_WHY = "A due bomb that its neighbour clears first never goes off."
        => "터질 폭탄을 옆 폭탄이 먼저 지워 버리면 그 폭탄은 터지지 못합니다.";
    ONE_BY_ONE_FIX = "List the due bombs, then clear around them all."
        => "터질 폭탄을 모두 모은 뒤 한꺼번에 지우세요.";

    STOP_WHEN_EMPTY = "stays empty once no bomb is left" => "폭탄이 다 없어지면 빈 채로 멈춤";
    STOP_WHEN_EMPTY_WHY = "An empty grid is not the end: the next second fills it."
        => "격자판이 비어도 끝이 아닙니다. 다음 초에 다시 가득 찹니다.";
    STOP_WHEN_EMPTY_FIX = "Keep planting, whatever is left."
        => "남은 폭탄이 없어도 계속 설치하세요.";

    CHAIN_REACTION = "a bomb caught in a blast explodes too" => "폭발에 휩쓸린 폭탄도 터뜨림";
    CHAIN_REACTION_WHY = "The grid is full at every blast, so one bomb would set off all."
        => "폭발할 때는 늘 격자판이 가득 차 있어서, 하나만 터져도 전부 터집니다.";
    CHAIN_REACTION_FIX = "A bomb in a blast is only cleared." => "휩쓸린 폭탄은 지우기만 하세요.";
}

// The legend and the status line.
messages! {
    NEW_BOMB = "new bomb" => "새 폭탄";
    OLDER_BOMB = "bomb" => "폭탄";
    DUE_BOMB = "bomb about to explode" => "곧 터질 폭탄";
    EXPLODED = "exploded" => "터진 자리";
    BLAST = "blast" => "폭발 범위";
    NUMBERS_ARE_FUSES = "numbers: seconds to go" => "숫자: 남은 초";
    WHOLE_SECOND = "whole" => "전체";
    planted_for(second: u64) = "planted for {second}" => "{second}초 설치";
    answer(bombs: usize) = "{bombs}", bombs = count(bombs, "bomb", "bombs") => "폭탄 {bombs}개";
}

// The narration.
messages! {
    first_bombs(bombs: usize) =
        "The map has {bombs}, planted at second 0.", bombs = count(bombs, "bomb", "bombs")
        => "0초에 설치된 폭탄이 {bombs}개 있습니다.";
    NOTHING_HAPPENS = "Second 1 passes: nothing is planted, and nothing explodes."
        => "1초에는 설치도 폭발도 없습니다.";
    first_map_returns(second: u64) =
        "Second {second} is treated as second 1: the first map comes back."
        => "{second}초를 1초와 같다고 보아, 처음 맵으로 돌아갑니다.";
    plants_nothing(second: u64, due: usize) =
        "Second {second} plants nothing: the grid is full. Due now: {due}.",
        due = count(due, "bomb", "bombs")
        => "{second}초에는 격자판이 가득 차 설치하지 않습니다. 이제 폭탄 {due}개가 터집니다.";
    explodes_nothing(second: u64) =
        "Second {second} explodes nothing: no bomb is three seconds old."
        => "{second}초에는 설치한 지 3초 된 폭탄이 없어 아무것도 터지지 않습니다.";
    fills_the_grid(second: u64, planted: usize) =
        "Second {second} plants {planted}, which fills the grid.",
        planted = count(planted, "bomb", "bombs")
        => "{second}초에 폭탄 {planted}개를 설치해 격자판이 가득 찹니다.";
    is_full_already(second: u64) = "Second {second} plants nothing: the grid is full."
        => "{second}초에는 격자판이 가득 차 설치하지 않습니다.";
    none_left_to_explode(planted_at: u64) =
        "No bomb from second {planted_at} is left to explode, so the grid stays full."
        => "{planted_at}초에 설치한 폭탄이 남아 있지 않아, 격자판은 가득 찬 그대로입니다.";
    blast(fired: usize, cleared: usize, left: usize) =
        "The blast of {fired} clears {cleared}, and leaves {left}.",
        left = count(left, "bomb", "bombs"),
        fired = count(fired, "bomb", "bombs"), cleared = count(cleared, "cell", "cells")
        => "폭탄 {fired}개가 터져 {cleared}칸을 비우고, 폭탄 {left}개가 남습니다.";
    HAS_STOPPED = "No bomb was left, so the simulation has stopped."
        => "남은 폭탄이 없어 시뮬레이션이 멈췄습니다.";
}

// The turns of `one-by-one`.
messages! {
    turn(number: u64, due: u64) = "bomb {number}/{due}" => "폭탄 {number}/{due}";
    turn_explodes(number: u64, pos: Pos) = "Bomb {number} in reading order, at {pos}, explodes."
        => "{pos}에 있는 {number}번째 폭탄이 터집니다.";
    turn_is_lost(number: u64, pos: Pos, bomb: Pos) =
        "Bomb {number}, at {pos}, never explodes: the one at {bomb} has cleared it."
        => "{pos}에 있는 {number}번째 폭탄은 {bomb}의 폭탄에 지워져 터지지 못합니다.";
}

// The cycle, and the judge's output.
messages! {
    CYCLE_TITLE = "The cycle" => "주기";
    second(second: u64) = "second {second}" => "{second}초";
    second_equals(second: u64, other: u64) = "second {second} = {other}"
        => "{second}초 = {other}초";
    second_differs(second: u64, other: u64) = "second {second} ≠ {other}"
        => "{second}초 ≠ {other}초";
    equals(second: u64, other: u64) = "{second} = {other}" => same;
    differs(second: u64, other: u64) = "{second} ≠ {other}" => same;
    is_second(second: u64, other: u64) = "Second {second} is second {other}."
        => "{second}초는 {other}초와 같습니다.";
    REPEATS = "From second 3 on, it repeats every 4 seconds." => "3초부터는 4초마다 반복됩니다.";
    asks_for(second: u64, other: u64) = "The map asks for {second}, which is second {other}."
        => "이 맵이 묻는 {second}초는 {other}초와 같습니다.";
    expected_output(second: u64) = "The judge's output · second {second}"
        => "정답 출력 · {second}초";
    own_output(algorithm: &str, second: u64) = "Output of {algorithm} · second {second}"
        => "{algorithm}의 출력 · {second}초";
}

// The inspector.
messages! {
    bomb_heading(pos: Pos, fuse: u8) = "{pos} bomb · fuse {fuse}" => "{pos} 폭탄 · {fuse}초 남음";
    empty_heading(pos: Pos) = "{pos} empty" => "{pos} 빈칸";
    lifetime(planted: u64, due: u64) = "Planted at second {planted}, due at {due}."
        => "설치 시각 {planted}초, 폭발 예정 {due}초.";
    ITS_OWN_BLAST = "its own blast" => "자신의 폭발";
    the_bomb_at(pos: Pos) = "the bomb at {pos}" => "{pos}의 폭탄";
    the_bombs_at(cells: &[Pos]) = "the bombs at {cells}", cells = all_of(cells)
        => "{cells}의 폭탄", cells = commas(cells);
    will_be_cleared(second: u64, cause: &Message) =
        "At second {second} it will be cleared by {cause}."
        => "{second}초에 {cause}{으로} 사라집니다.";
    was_cleared(second: u64, cause: &Message) =
        "Its bomb was cleared at second {second} by {cause}."
        => "이 칸의 폭탄은 {second}초에 {cause}{으로} 사라졌습니다.";
    NOTHING_IS_PLANTED = "Nothing is planted any more." => "더는 폭탄을 설치하지 않습니다.";
    NO_BOMB_HERE = "The map has no bomb here." => "맵의 이 칸에는 폭탄이 없습니다.";
}

// The pseudocode.
messages! {
    CODE_STAMP = "stamp the map's bombs 0" => "맵의 폭탄에 설치 시각 0을 기록";
    CODE_WAIT = "second 1: wait" => "1초: 대기";
    CODE_EACH_SECOND = "each second s from 2:" => "2초부터 매초 s마다:";
    CODE_RESTART = "  s % 4 == 1? THE MAP AGAIN" => "  s % 4 == 1? 처음 맵으로";
    CODE_STOP = "  no bombs? STOP" => "  폭탄 없음? 멈춤";
    CODE_PLANT = "  plant empty cells, stamped s" => "  빈칸에 설치하고 s를 기록";
    CODE_DUE = "  due = bombs stamped s - 3" => "  터질 폭탄 = s - 3에 설치한 것";
    CODE_CLEAR = "  clear them and their neighbours" => "  그 칸과 인접한 칸을 모두 비움";
    CODE_CLEAR_ONE_BY_ONE = "  each STILL THERE clears its +" => "  아직 남은 것만 십자로 비움";
    CODE_CLEAR_IN_A_CHAIN = "  clear each +; SET OFF those hit" => "  십자로 비움; 맞은 것도 폭발";
}

// The first difference between two simulations.
messages! {
    SAME_BOMBS = "same bombs" => "폭탄이 같음";
    bombs_differ(bombs: u64) = "{bombs}", bombs = count(bombs, "bomb differs", "bombs differ")
        => "폭탄 {bombs}개가 다름";
    first_difference(holder: &str, pos: Pos) = "First difference: only {holder} has a bomb at {pos}."
        => "첫 차이: {holder}에만 {pos}에 폭탄이 있습니다.";
    explodes_only_in(bomb: Pos, exploder: &str) = "The bomb at {bomb} explodes only in {exploder}."
        => "{bomb}의 폭탄은 {exploder}에서만 터집니다.";
    has_stopped_planting(stopped: &str) = "That is because {stopped} has stopped planting."
        => "{stopped}{이} 설치를 멈췄기 때문입니다.";
    has_restarted(restarted: &str) = "That is because {restarted} has gone back to the first map."
        => "{restarted}{이} 처음 맵으로 돌아갔기 때문입니다.";
}

// The grids that a user's program prints.
messages! {
    wrong_at(second: u64) = "wrong at second {second}" => "{second}초에서 틀림";
    right_at(second: u64) = "right at second {second}" => "{second}초에서 맞음";
    IS_GIVEN = "This is the map as the program is given it."
        => "프로그램이 입력으로 받는 맵입니다.";
    prints_the_right_grid(second: u64) = "For second {second} it prints the right grid."
        => "{second}초의 격자판을 맞게 출력합니다.";
    prints_wrong_cells(second: u64, cells: usize, first: &Message) =
        "For second {second} it prints {cells}. {first}",
        cells = count(cells, "wrong cell", "wrong cells")
        => "{second}초의 출력에서 {cells}칸이 틀립니다. {first}";
    should_hold_a_bomb(pos: Pos) = "By the rules {pos} holds a bomb, but it prints none there."
        => "규칙대로라면 {pos}에 폭탄이 있어야 하는데, 빈칸을 출력합니다.";
    should_be_cleared(pos: Pos, bomb: Pos) =
        "By the rules the bomb at {bomb} clears {pos}, but it prints a bomb there."
        => "규칙대로라면 {bomb}의 폭탄이 {pos}{을} 비우는데, 폭탄을 출력합니다.";
    should_be_empty(pos: Pos) = "By the rules {pos} is empty, but it prints a bomb there."
        => "규칙대로라면 {pos}{은} 빈칸인데, 폭탄을 출력합니다.";
    prints_no_grid(second: u64, size: Size) =
        "For second {second} it prints something other than a {size} grid of . and O."
        => "{second}초의 출력이 '.'과 'O'로 된 {size} 격자판이 아닙니다.";
    asked_for(second: u64, ending: &Message) = "It was asked for second {second}. {ending}"
        => "{second}초를 입력으로 주었습니다. {ending}";
    was_not_run_for(second: u64) = "It was not run for second {second}."
        => "{second}초에 대해서는 실행하지 않았습니다.";
    CELL_IS_RIGHT = "It prints this cell correctly." => "이 칸은 맞게 출력합니다.";
    NO_GRID = "no grid" => "격자판 아님";
    BOMB_TOO_MANY = "a bomb too many" => "없어야 할 폭탄";
    BOMB_MISSING = "a bomb missing" => "빠진 폭탄";
}
