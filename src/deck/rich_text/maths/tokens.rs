//! Splits TeX into commands and single signs.

use crate::deck::rich_text::error::MathsError;
use crate::words::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// Without its backslash.
    Command(&'a str),
    Sign(char),
    End,
}

impl Token<'_> {
    pub(super) fn misplaced(self) -> MathsError {
        match self {
            Self::Command(name) => MathsError::Misplaced(format!("\\{name}")),
            Self::Sign(sign) => MathsError::Misplaced(sign.into()),
            Self::End => MathsError::Missing(message!("deck-maths-no-argument")),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    source: &'a str,
    start: usize,
    end: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self { source, start: 0, end: 0 }
    }

    /// The byte at which the token that was last read starts.
    pub(super) fn last_start(&self) -> usize {
        self.start
    }

    pub(super) fn next(&mut self) -> Token<'a> {
        self.end = self.source.len() - self.source[self.end..].trim_start().len();
        self.next_with_spaces()
    }

    pub(super) fn peek(&self) -> Token<'a> {
        { *self }.next()
    }

    /// Whether a sign comes next, with no space before it.
    pub(super) fn touches(&self, sign: char) -> bool {
        self.source[self.end..].starts_with(sign)
    }

    /// Reads a token only if it comes next.
    pub(super) fn take(&mut self, token: Token) -> bool {
        let is_next = self.peek() == token;
        if is_next {
            self.next();
        }
        is_next
    }

    pub(super) fn expect(&mut self, token: Token, if_missing: Message) -> Result<(), MathsError> {
        match self.next() {
            found if found == token => Ok(()),
            Token::End => Err(MathsError::Missing(if_missing)),
            found => Err(found.misplaced()),
        }
    }

    /// Reads `{some words}`, with their spaces.
    pub(super) fn words(&mut self) -> Result<String, MathsError> {
        self.expect(Token::Sign('{'), message!("deck-maths-no-argument"))?;
        let (mut words, mut depth) = (String::new(), 0_usize);
        loop {
            match self.next_with_spaces() {
                Token::Sign('}') if depth == 0 => return Ok(words),
                Token::Sign('}') => depth -= 1,
                Token::Sign('{') => depth += 1,
                Token::Sign(sign) if sign.is_whitespace() || sign == '~' => words.push(' '),
                Token::Sign(sign) => words.push(sign),
                Token::Command("," | ";") => words.push(' '),
                Token::Command(sign @ (" " | "{" | "}" | "_" | "%" | "&" | "#" | "$")) => {
                    words.push_str(sign);
                }
                Token::End => return Err(MathsError::Missing(message!("deck-maths-no-brace"))),
                token @ Token::Command(_) => return Err(token.misplaced()),
            }
        }
    }

    fn next_with_spaces(&mut self) -> Token<'a> {
        self.start = self.end;
        let rest = &self.source[self.end..];
        let Some(first) = rest.chars().next() else { return Token::End };
        self.end += first.len_utf8();
        let Some(rest) = rest.strip_prefix('\\') else { return Token::Sign(first) };
        let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let length = letters.max(rest.chars().next().map_or(0, char::len_utf8));
        self.end += length;
        Token::Command(&rest[..length])
    }
}
