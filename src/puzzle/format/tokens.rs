//! Where things are in RON text. The `ron` crate reads the values, but forgets their places and
//! drops the comments.

use std::iter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    Comment,
    String,
    /// A name or a number.
    Word,
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: TokenKind,
    pub offset: usize,
    pub text: &'a str,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

/// Cuts any text into tokens. An unclosed string or comment runs to the end.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let mut rest = text;
    iter::from_fn(move || {
        rest = rest.trim_start_matches(is_space);
        let (kind, length) = match rest.as_bytes() {
            [] => return None,
            [b'/', b'/', ..] => (TokenKind::Comment, rest.find('\n')),
            [b'/', b'*', ..] => (TokenKind::Comment, block_comment_length(rest)),
            [b'"', ..] => (TokenKind::String, string_length(rest)),
            [b'r', ..] if rest[1..].trim_start_matches('#').starts_with('"') => {
                (TokenKind::String, raw_string_length(rest))
            }
            _ if rest.starts_with(is_in_word) => (TokenKind::Word, rest.find(|c| !is_in_word(c))),
            _ => (TokenKind::Mark, rest.chars().next().map(char::len_utf8)),
        };
        let offset = text.len() - rest.len();
        let token;
        (token, rest) = rest.split_at(length.unwrap_or(rest.len()));
        Some(Token { kind, offset, text: token })
    })
}

/// The tokens that are not comments.
pub(super) fn significant(text: &str) -> impl Iterator<Item = Token<'_>> {
    tokens(text).filter(|token| token.kind != TokenKind::Comment)
}

/// The offset of the `index`th character in the value of the string that starts at `start`, or of
/// its closing quote. The characters before it must be glyphs, however they are spelt.
pub(super) fn offset_in_string(text: &str, start: usize, index: usize) -> usize {
    let mut rest = text[start..].split_once('"').map_or("", |(_, inside)| inside);
    let is_raw = text[start..].starts_with('r');
    for passed in 0..=index {
        while !is_raw && (rest.starts_with("\\\n") || rest.starts_with("\\\r\n")) {
            rest = rest[1..].trim_start_matches([' ', '\t', '\r', '\n']);
        }
        let length = match rest.as_bytes() {
            _ if passed == index => 0,
            [b'\\', b'x', ..] => r"\x23".len(),
            [b'\\', b'u', ..] => rest.find('}').map_or(0, |brace| brace + 1),
            _ => 1,
        };
        rest = rest.get(length..).unwrap_or(rest);
    }
    text.len() - rest.len()
}

/// RON counts the two direction marks as white space.
fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200e}' | '\u{200f}')
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn string_length(text: &str) -> Option<usize> {
    let (quote, _) = text.match_indices('"').skip(1).find(|&(at, _)| {
        text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count().is_multiple_of(2)
    })?;
    Some(quote + 1)
}

fn raw_string_length(text: &str) -> Option<usize> {
    let opening = text.find('"')?;
    let closing = format!("\"{}", &text[1..opening]);
    Some(opening + 1 + text[opening + 1..].find(&closing)? + closing.len())
}

/// Block comments nest.
fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (0_usize, 0);
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}
