//! An author's comments, carried from the file that was read to the file that is saved.

use super::{
    printable,
    tokens::{Kind, tokens},
};

/// The comments of a level file, as the lines that go above the level when it is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comments(String);

impl Comments {
    /// A `//` comment for each line of `text` that is not blank.
    pub fn from_plain_text(text: &str) -> Self {
        let mut comments = Self::default();
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            comments.push(&format!("// {line}"));
        }
        comments
    }

    /// Leading comments keep their layout; the others follow them, in order.
    pub(super) fn from_ron(text: &str) -> Self {
        let mut tokens = tokens(text);
        let level = tokens.find(|token| token.kind != Kind::Comment);
        let mut comments = Self::default();
        comments.push(text[..level.map_or(0, |token| token.offset)].trim_start());
        for comment in tokens.filter(|token| token.kind == Kind::Comment) {
            comments.push(comment.text);
        }
        comments
    }

    /// Whole lines of RON, each ending in a newline.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A converted level may go straight to a terminal, so control codes are spelt out.
    fn push(&mut self, ron: &str) {
        for line in ron.lines() {
            for (index, part) in line.trim_end().split('\t').enumerate() {
                self.0.extend([if index == 0 { "" } else { "\t" }, &printable(part)]);
            }
            self.0.push('\n');
        }
    }
}
