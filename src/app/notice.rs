//! What the app has to say about the last thing that the user did.

use crate::messages::Message;

/// A message that stays until the next key.
#[derive(Clone, Debug)]
pub struct Notice {
    pub text: Message,
    pub is_error: bool,
}

impl Notice {
    pub fn info(text: Message) -> Self {
        Self {
            text,
            is_error: false,
        }
    }

    pub fn error(text: Message) -> Self {
        Self {
            text,
            is_error: true,
        }
    }
}
