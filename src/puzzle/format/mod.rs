//! Levels as text: RON, the article's classic text, and share codes.
//!
//! ```
//! use emberbros::puzzle::format;
//!
//! let document = format::read_draft("hall.txt", b"1 5\nL*SMB\n")?;
//! assert_eq!(document.draft.about.name, "hall");
//!
//! let code = format::to_code(&document.draft)?;
//! assert_eq!(format::read_draft("pasted", code.as_bytes())?.draft, document.draft);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod classic;
mod code;
mod comments;
mod document;
mod error;
mod printable;
mod rewrite;
mod ron;
mod rows;
#[cfg(test)]
mod tests;
mod tokens;

pub use self::ron::to_ron;
pub use classic::to_classic;
pub use code::{is_code, to_code};
pub use comments::Comments;
pub use document::{Document, Syntax, read_draft, read_level};
pub use error::{Location, ReadError, WriteError};
pub use printable::{is_unprintable, printable};
pub use rewrite::rewrite;
