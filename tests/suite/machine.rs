//! What the tests keep the machine from deciding.

/// What chooses the colours and the language. The test helpers clear these, so that the machine has
/// no say.
pub const MACHINE_SETTINGS: [&str; 7] = [
    "NO_COLOR",
    "CLICOLOR",
    "CLICOLOR_FORCE",
    "CI",
    "LC_ALL",
    "LC_MESSAGES",
    "LANG",
];
