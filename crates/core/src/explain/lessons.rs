//! The names and lessons of the techniques.

use crate::message::Message;
use crate::proof::Technique;

impl Technique {
    /// Its name for people, in any language.
    pub fn name_message(self) -> Message {
        Message::new(["technique-", self.id()].concat())
    }

    /// How it works, in a few sentences of any language.
    pub fn lesson_message(self) -> Message {
        Message::new(["lesson-", self.id()].concat())
    }

    /// Its name in English, such as `X-Wing`.
    pub fn name(self) -> &'static str {
        &english()[self as usize][0]
    }

    /// How it works, in a few English sentences.
    pub fn lesson(self) -> &'static str {
        &english()[self as usize][1]
    }
}

fn english() -> &'static [[String; 2]] {
    static WORDS: std::sync::OnceLock<Vec<[String; 2]>> = std::sync::OnceLock::new();
    let words = |id: &Technique| [id.name_message().to_string(), id.lesson_message().to_string()];
    WORDS.get_or_init(|| Technique::ALL.iter().map(words).collect())
}
