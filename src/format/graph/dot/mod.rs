//! Graphviz's DOT language.

mod attributes;
mod contents;
mod lexer;
mod parser;
mod text;
mod write;

#[cfg(test)]
mod tests;

pub(super) use parser::{has_opening, read};
pub use write::to_dot;
