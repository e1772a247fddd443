//! What `export` says.

use super::Message;

messages! {
    recording(states: u64) = "recording: {states} states" => "기록 중: 상태 {states}개";
    frame(done: usize, total: usize) = "frame {done}/{total}" => "프레임 {done}/{total}";
    was_sampled(frames: usize, steps: u64) =
        "The run was sampled: {frames} frames stand for its {steps} steps."
        => "전체 {steps}단계에서 {frames}프레임만 뽑아 담았습니다.";
}

// Why nothing was exported.
messages! {
    unknown_ending(file: &str) =
        "{file}: cannot tell what to write; expected a name that ends in .txt, .png, .gif or .cast"
        => "{file}: 어떤 형식으로 쓸지 알 수 없습니다. 이름이 .txt, .png, .gif 또는 .cast로 \
        끝나야 합니다";
    is_the_map(file: &str) = "{file}: this is the map itself; expected another name"
        => "{file}: 지금 연 맵 파일입니다. 다른 이름을 쓰세요";
    EMPTY_SCREEN = "the screen has no size" => "화면 크기가 0입니다";
    STEPS_OF_A_STILL = "--steps is for .gif and .cast; for one screen use --at"
        => "--steps는 .gif와 .cast에 씁니다. 화면 하나에는 --at을 쓰세요";
    steps_after_the_end(first: u64, last: u64) =
        "--steps begins at {first}, but the run ends at {last}"
        => "--steps는 {first}에서 시작하는데, 실행은 {last}에서 끝납니다";
    cannot_write(file: &str, cause: &Message) = "cannot write {file}: {cause}"
        => "{file}에 쓸 수 없습니다: {cause}";
    TOO_LARGE_FOR_A_GIF = "the screen is too large for a GIF"
        => "GIF로 만들기에는 화면이 너무 큽니다";
    INTERRUPTED = "interrupted" => "중단되었습니다";
}
