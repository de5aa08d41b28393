//! An author's comments, carried from the file that was read to the file that is saved.

use super::{
    printable::push_printable,
    tokens::{TokenKind, tokens},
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
        let level = tokens.find(|token| token.kind != TokenKind::Comment);
        let mut comments = Self::default();
        comments.push(text[..level.map_or(0, |token| token.offset)].trim_start());
        for comment in tokens.filter(|token| token.kind == TokenKind::Comment) {
            comments.push(comment.text);
        }
        comments
    }

    /// A converted level may go straight to a terminal, so control codes are spelt out.
    pub(super) fn to_ron(&self) -> String {
        let mut ron = String::with_capacity(self.0.len());
        for character in self.0.chars() {
            match character {
                '\n' | '\t' => ron.push(character),
                _ => push_printable(&mut ron, [character]),
            }
        }
        ron
    }

    fn push(&mut self, ron: &str) {
        self.0.extend(ron.lines().flat_map(|line| [line.trim_end(), "\n"]));
    }
}
