//! What is said to someone who predicts the next step.

use super::Message;
use crate::grid::Pos;

// The questions.
messages! {
    mark_the_frontier(step: u64) = "Which cells does step {step} enter?"
        => "{step}단계에서는 어느 칸을 방문할까요?";
    mark_the_next_pop(step: u64) = "Which one cell does step {step} pop?"
        => "{step}단계에서는 어느 칸을 꺼낼까요? (한 칸)";
    mark_the_blast(second: u64) = "Which cells does the blast at second {second} clear?"
        => "{second}초의 폭발로 어느 칸이 비워질까요?";
    HOW_TO_MARK = "Click, or move with h j k l and press m. Then press Enter."
        => "클릭하거나, h j k l로 옮겨 m을 누르세요. 다 고르면 Enter.";
    NOTHING_LEFT = "The run ends here, so there is nothing more to predict."
        => "여기서 끝나므로 더 예측할 것이 없습니다.";
}

// The result.
messages! {
    all_right(hits: usize) = "All correct: {hits} of {hits}."
        => "모두 맞았습니다: {hits}칸 중 {hits}칸.";
    RIGHTLY_NONE = "Right: there is no such cell." => "맞았습니다. 그런 칸은 없습니다.";
    result(hits: usize, missed: usize, wrong: usize) = "{hits} right, {missed} missed, {wrong} wrong."
        => "맞힌 칸 {hits}, 빠뜨린 칸 {missed}, 잘못 고른 칸 {wrong}.";
    FIRST_TRY_COUNTS = "Only your first try is scored." => "점수는 첫 시도만 셉니다.";
    PRESS_FOR_EACH = "Press n for each miss." => "n 키로 하나씩 봅니다.";
    missed(pos: Pos, why: &Message) = "You missed {pos}. {why}" => "{pos}{을} 빠뜨렸습니다. {why}";
    wrong(pos: Pos, why: &Message) = "{pos} is wrong. {why}" => "{pos}{은} 아닙니다. {why}";
    numbered(number: usize, all: usize, miss: &Message) = "{number}/{all} {miss}" => same;
    as_good(pos: Pos, why: &Message) = "{pos} is as good. {why}" => "{pos}도 맞습니다. {why}";
    score(right: usize, all: usize) = "score {right}/{all}" => "점수 {right}/{all}";
    marks(cells: usize) = "{cells} marked" => "{cells}칸 표시";
    PREDICTING = "the future is hidden" => "다음 단계는 가려져 있음";
}

// The legend.
messages! {
    MARKED = "your mark" => "내 예측";
    HIT = "right" => "맞힘";
    MISSED = "missed" => "빠뜨림";
    WRONG = "wrong" => "잘못 고름";
}

// Notices.
messages! {
    FUTURE_IS_HIDDEN = "That would tell what comes. Press P to stop predicting."
        => "그러면 다음 내용이 드러납니다. 예측을 끝내려면 P 키를 누르세요.";
    ZOOM_IN_TO_MARK = "These cells are too small to mark: press z to zoom in."
        => "칸이 너무 작아 표시할 수 없습니다. z 키로 확대하세요.";
    NOT_RECORDED = "The next step is not recorded yet." => "다음 단계는 아직 기록되지 않았습니다.";
    NO_MISS = "There is no miss to show." => "틀린 칸이 없습니다.";
    PROGRAM_IS_SET_ASIDE = "Your program is put away while you predict; P brings it back."
        => "예측하는 동안 내 프로그램은 숨깁니다. P 키를 누르면 돌아옵니다.";
}

// Why a cell is in the next frontier, or is not.
messages! {
    IS_A_START = "It is a start." => "시작 칸입니다.";
    entered_first(from: Pos) = "It is new, and one move from {from}."
        => "아직 방문하지 않았고, {from}에서 한 번에 갈 수 있습니다.";
    entered_for_free(from: Pos) = "The move to it from {from} is free."
        => "{from}에서 비용 0으로 갈 수 있습니다.";
    entered_as_a_new_state(from: Pos, holds: &Message) =
        "It was visited, but from {from} with {holds} it is a new state."
        => "방문한 칸이지만, [{holds}] 상태로는 처음입니다({from}에서 옴).";
    entered_with_more(from: Pos, holds: &Message) = "It was visited, but {from} brings more: {holds}."
        => "방문한 칸이지만, {from}에서 오면 더 많이 남습니다: {holds}.";
    tried_from(from: Pos, verdict: &Message) = "From {from}: {verdict}." => "{from}에서: {verdict}.";
    WAS_IN_THE_FRONTIER = "It was in the frontier already, and no move leads back to it."
        => "이미 큐에 있던 칸이고, 다시 들어오는 이동은 없습니다.";
    NOT_NEXT_TO_THE_FRONTIER = "No cell of the frontier was next to it."
        => "큐에 있던 어느 칸과도 인접하지 않습니다.";
}

// Why a cell is popped next, or is not.
messages! {
    IS_THE_OLDEST = "It has waited longest in the queue." => "큐에서 가장 오래 기다린 칸입니다.";
    IS_THE_NEWEST = "It is the newest open cell on the stack."
        => "대기 중인 칸 중 스택의 맨 위에 있습니다.";
    is_the_least(rank: &Message) = "No open cell has less than its {rank}."
        => "대기 중인 칸 중 {rank}{이} 가장 작습니다.";
    NOT_PUSHED_YET = "It had not been pushed yet." => "아직 넣지 않은 칸입니다.";
    IS_CLOSED = "It was popped before." => "이미 꺼낸 칸입니다.";
    waits_behind_an_older(other: Pos) = "It waits, but {other} was pushed earlier."
        => "대기 중이지만, {other}{을} 먼저 넣었습니다.";
    waits_under_a_newer(other: Pos) = "It waits, but {other} was pushed later."
        => "대기 중이지만, 나중에 넣은 {other}{이} 위에 있습니다.";
    waits_behind_a_lesser(rank: &Message, other: Pos, least: &Message) =
        "It has {rank}, but {other} has {least}." => "이 칸은 {rank}인데, {other}{은} {least}입니다.";
    ties_with_a_costlier(rank: &Message, other: Pos) =
        "A tie at {rank}: {other} has come further, so it goes first."
        => "{rank}{으로} 같지만, 더 멀리 온 {other}{이} 먼저입니다.";
    ties_with_a_newer(rank: &Message, other: Pos) =
        "A tie at {rank}: {other} was pushed later, so it goes first."
        => "{rank}{으로} 같지만, 나중에 넣은 {other}{이} 먼저입니다.";
    cost(cost: u32) = "cost {cost}" => "비용 {cost}";
    estimate(estimate: u32) = "estimate {estimate}" => "추정치 {estimate}";
    sum(cost: u32, estimate: u32) = "sum {cost} + {estimate} = {sum}", sum = cost + estimate
        => "합 {cost} + {estimate} = {sum}", sum = cost + estimate;
}

// Why a blast clears a cell, or does not.
messages! {
    its_bomb_explodes(planted: u64) = "Its own bomb, from second {planted}, explodes."
        => "{planted}초에 설치한 이 칸의 폭탄이 터집니다.";
    next_to_a_blast(bomb: Pos) = "The bomb next to it, at {bomb}, explodes."
        => "인접한 {bomb}의 폭탄이 터집니다.";
    SET_OFF_IN_A_CHAIN = "Its bomb is not due, but this algorithm lets a chain of blasts set it off."
        => "아직 터질 때가 아닌 폭탄이지만, 이 알고리즘에서는 연쇄 폭발로 터집니다.";
    its_neighbour_never_explodes(bomb: Pos) = "The bomb at {bomb} is cleared before it can explode."
        => "{bomb}의 폭탄이 터지기 전에 지워집니다.";
    NO_BLAST_REACHES_IT = "No bomb explodes on it or next to it."
        => "이 칸에서도, 인접한 칸에서도 폭탄이 터지지 않습니다.";
    MAP_COMES_BACK = "This algorithm goes back to the first map."
        => "이 알고리즘은 처음 맵으로 돌아갑니다.";
    SIMULATION_HAS_STOPPED = "This algorithm has stopped, with no bombs."
        => "이 알고리즘은 폭탄 없이 멈춰 있습니다.";
}
