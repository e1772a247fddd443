//! What is said of files, and of the maps that come from them.

use std::io::ErrorKind;

use super::{Language, Message};

// Why a file cannot be read or written. Each follows the file's name.
messages! {
    NOT_FOUND = "no such file or built-in map; 'gridscope list' names those"
        => "그런 파일이나 내장 맵이 없습니다. 내장 맵은 'gridscope list'로 볼 수 있습니다";
    IS_A_DIRECTORY = "this is a directory; expected a map file"
        => "맵 파일이 아니라 디렉터리입니다";
    NOT_A_MAP_FILE = "this is not a regular file; expected a map"
        => "일반 파일이 아닙니다. 맵 파일이어야 합니다";
    NOT_REGULAR = "it is not a regular file" => "일반 파일이 아닙니다";
    READ_ONLY = "the file is read-only" => "읽기 전용 파일입니다";
    OVER_SIZE_LIMIT = "the file would be larger than the system allows (ulimit -f)"
        => "파일이 시스템에서 허용하는 크기(ulimit -f)를 넘습니다";
    TOO_MANY_LINKS = "too many levels of symbolic links" => "심볼릭 링크가 너무 여러 겹입니다";
}

messages! {
    STDIN = "<stdin>" => same;
    PASTED = "pasted" => "붙여 넣은 맵";
    cannot_read_stdin(cause: &Message) = "cannot read standard input: {cause}"
        => "표준 입력을 읽을 수 없습니다: {cause}";
    about_file(name: &Message, message: &Message) = "{name}: {message}" => same;
    /// The error begins with its line and its column.
    at_place_in_file(name: &Message, error: &Message) = "{name}:{error}" => same;
    never_sent(judge: &Message, objection: &Message) =
        "{judge} would never send this map: {objection}"
        => "{judge}의 입력 조건에 맞지 않는 맵입니다: {objection}";
    order_misfits_puzzle(puzzle: &str) =
        "--order does not fit the {puzzle} puzzle, which tries no neighbours in turn"
        => "{puzzle} 퍼즐은 인접한 칸을 차례로 살피지 않으므로 --order를 쓸 수 없습니다";
}

pub fn about_path(path: &str, message: &Message) -> Message {
    about_file(&Message::verbatim(path), message)
}

/// The system words its errors in English. The usual ones have Korean here.
pub fn system_error(kind: ErrorKind, english: &str) -> Message {
    let korean = match kind {
        ErrorKind::NotFound => "그런 파일이나 디렉터리가 없습니다",
        ErrorKind::PermissionDenied => "권한이 없습니다",
        ErrorKind::AlreadyExists => "파일이 이미 있습니다",
        ErrorKind::IsADirectory => "디렉터리입니다",
        ErrorKind::NotADirectory => "디렉터리가 아닙니다",
        ErrorKind::InvalidFilename => "파일 이름이 너무 길거나 올바르지 않습니다",
        ErrorKind::ReadOnlyFilesystem => "읽기 전용 파일 시스템입니다",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "저장 공간이 모자랍니다",
        ErrorKind::FileTooLarge => "파일이 너무 큽니다",
        ErrorKind::OutOfMemory => "메모리가 모자랍니다",
        _ => english,
    };
    Message::in_each(|language| match language {
        Language::English => english.to_owned(),
        Language::Korean => korean.to_owned(),
    })
}
