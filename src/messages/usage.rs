//! What the parser of flags says by itself.

use super::Message;
use super::phrases::{commas, one_of};

/// Clap writes the English of these into every help.
pub static OF_THE_PARSER: [Message; 9] = [
    USAGE,
    COMMANDS,
    ARGUMENTS,
    OPTIONS,
    HELP_FLAG,
    VERSION_FLAG,
    HELP_COMMAND,
    DEFAULT,
    POSSIBLE_VALUES,
];

messages! {
    USAGE = "Usage:" => "사용법:";
    COMMANDS = "Commands:" => "명령:";
    ARGUMENTS = "Arguments:" => "인자:";
    OPTIONS = "Options:" => "옵션:";
    HELP_FLAG = "Print help" => "도움말 출력";
    VERSION_FLAG = "Print version" => "버전 출력";
    HELP_COMMAND = "Print this message or the help of the given subcommand(s)"
        => "이 도움말이나 주어진 명령의 도움말을 출력합니다";
    DEFAULT = "[default:" => "[기본값:";
    POSSIBLE_VALUES = "[possible values:" => "[가능한 값:";
}

// What is wrong with a call.
messages! {
    error(problem: &Message) = "error: {problem}" => "오류: {problem}";
    SEE_HELP = "For more information, try '--help'." => "자세한 내용은 '--help'로 확인하세요.";
    lacks_value(flag: &str) = "'{flag}' needs a value" => "'{flag}'에 값이 필요합니다";
    bad_value(flag: &str, value: &str, why: &Message) =
        "invalid value '{value}' for '{flag}': {why}"
        => "'{flag}'에 '{value}' 값을 쓸 수 없습니다: {why}";
    expected_one_of(values: &[String]) = "expected {values}", values = one_of(values)
        => "{values} 중 하나여야 합니다", values = commas(values);
    unknown_argument(word: &str) = "unexpected argument '{word}'" => "'{word}' 인자를 알 수 없습니다";
    unknown_command(word: &str) = "there is no command '{word}'" => "'{word}' 명령은 없습니다";
    takes_no_value(flag: &str, value: &str) = "'{flag}' takes no value, but has '{value}'"
        => "'{flag}' 옵션은 값을 받지 않는데 '{value}' 값이 있습니다";
    is_required(flags: &str) = "this is missing: {flags}" => "꼭 필요한 인자가 없습니다: {flags}";
    is_repeated(flag: &str) = "'{flag}' may be given only once"
        => "'{flag}' 옵션은 한 번만 쓸 수 있습니다";
    conflicts(word: &str, others: &str) = "'{word}' cannot be used with {others}"
        => "'{word}' 인자는 {others} 인자와 함께 쓸 수 없습니다";
    NOT_UNICODE = "an argument is not valid UTF-8" => "UTF-8이 아닌 인자가 있습니다";
    NOT_UNDERSTOOD = "these arguments cannot be understood" => "인자를 해석할 수 없습니다";
    with_suggestion(problem: &Message, name: &str) = "{problem}; did you mean '{name}'?"
        => "{problem}. 비슷한 이름: '{name}'";
}
