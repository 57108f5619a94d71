//! Reads the structure of a formula: its atoms with their scripts, its groups, and its rows.

use super::formula::Formula;
use super::spacing::{self, Atom, Class};
use super::structures::{self, SCRIPT_SIZE, Scripts};
use super::symbols;
use super::tokens::{Token, Tokens};
use crate::deck::rich_text::{Alignment, FontFace, error::MathsError};

/// Bounds the stack, and the work of moving a box into those around it.
const MOST_DEPTH: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Display,
    Text,
    Script,
}

#[derive(Clone, Copy)]
pub(super) struct Context {
    pub style: Style,
    pub face: FontFace,
    pub depth: usize,
}

impl Context {
    pub(super) fn in_style(self, style: Style) -> Self {
        Self { style, ..self }
    }
}

pub(super) struct MathsParser<'a> {
    pub tokens: Tokens<'a>,
}

impl<'a> MathsParser<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self { tokens: Tokens::new(source) }
    }

    /// Reads up to the end of a group, a cell or the formula, and leaves that end unread.
    pub(super) fn atoms(&mut self, context: Context) -> Result<Vec<Atom>, MathsError> {
        self.atoms_before(Token::End, context)
    }

    pub(super) fn atoms_before(
        &mut self,
        end: Token,
        mut context: Context,
    ) -> Result<Vec<Atom>, MathsError> {
        let mut atoms = Vec::new();
        loop {
            let base = match self.tokens.peek() {
                token if token == end => return Ok(atoms),
                Token::End | Token::Sign('}' | '&') | Token::Command("\\" | "right" | "end") => {
                    return Ok(atoms);
                }
                Token::Command(name @ ("displaystyle" | "textstyle")) => {
                    self.tokens.next();
                    context.style = if name == "textstyle" { Style::Text } else { Style::Display };
                    continue;
                }
                Token::Sign('^' | '_' | '\'') => {
                    Atom { class: Class::Ordinary, body: Formula::default() }
                }
                Token::Sign('0'..='9') => self.number(context.face),
                _ => self.atom(context)?,
            };
            atoms.push(self.with_scripts(base, context)?);
        }
    }

    pub(super) fn list(&mut self, context: Context) -> Result<Formula, MathsError> {
        Ok(spacing::joined(self.atoms(context)?, context.style == Style::Script))
    }

    /// One sign, one command or one group.
    pub(super) fn atom(&mut self, mut context: Context) -> Result<Atom, MathsError> {
        context.depth += 1;
        match self.tokens.next() {
            _ if context.depth > MOST_DEPTH => Err(MathsError::TooDeep),
            Token::Sign('{') => {
                let body = self.list(context)?;
                self.tokens.expect(Token::Sign('}'), message!("deck-maths-no-brace"))?;
                Ok(Atom { class: Class::Ordinary, body })
            }
            token @ (Token::End
            | Token::Sign('}' | '&' | '^' | '_' | '$')
            | Token::Command("\\" | "right" | "end")) => Err(token.misplaced()),
            Token::Sign('~') => self.command(" ", context),
            Token::Sign(sign) => {
                let sign = if sign == '-' { '−' } else { sign };
                Ok(Atom { class: symbols::class_of(sign), body: Formula::sign(sign, context.face) })
            }
            Token::Command(name) => self.command(name, context),
        }
    }

    pub(super) fn argument(&mut self, context: Context) -> Result<Formula, MathsError> {
        Ok(self.atom(context)?.body)
    }

    pub(super) fn script(&mut self, context: Context) -> Result<Formula, MathsError> {
        let scale = if context.style == Style::Script { 0.78 } else { SCRIPT_SIZE };
        Ok(self.argument(context.in_style(Style::Script))?.scaled(scale))
    }

    /// Rows that line up at `&`, or else are centred.
    pub(super) fn aligned(&mut self, context: Context) -> Result<Formula, MathsError> {
        let rows = self.rows(context, true)?;
        Ok(if rows.iter().all(|row| row.len() == 1) {
            structures::grid(&rows, &[(Alignment::Centre, 0.0)])
        } else {
            structures::grid(&rows, &[(Alignment::Right, 1.5), (Alignment::Left, 0.0)])
        })
    }

    /// With `is_paired`, each second cell goes on from the one before, so that `&=` has its space.
    pub(super) fn rows(
        &mut self,
        context: Context,
        is_paired: bool,
    ) -> Result<Vec<Vec<Formula>>, MathsError> {
        let (mut rows, mut row) = (Vec::new(), Vec::new());
        loop {
            let mut atoms = self.atoms(context)?;
            if is_paired && row.len() % 2 == 1 {
                atoms.insert(0, Atom { class: Class::Ordinary, body: Formula::default() });
            }
            row.push(spacing::joined(atoms, false));
            if self.tokens.take(Token::Sign('&')) {
                continue;
            }
            rows.push(std::mem::take(&mut row));
            if !self.tokens.take(Token::Command("\\"))
                || matches!(self.tokens.peek(), Token::End | Token::Command("end"))
            {
                return Ok(rows);
            }
            if self.tokens.touches('[') {
                return Err(self.tokens.next().misplaced());
            }
        }
    }

    fn number(&mut self, face: FontFace) -> Atom {
        let mut digits = String::new();
        while let Token::Sign(digit @ ('0'..='9' | '.')) = self.tokens.peek() {
            self.tokens.next();
            digits.push(digit);
        }
        Atom { class: Class::Ordinary, body: Formula::text(&digits, face) }
    }

    fn with_scripts(
        &mut self,
        Atom { class, mut body }: Atom,
        context: Context,
    ) -> Result<Atom, MathsError> {
        let mut has_limits = class == Class::OperatorWithLimits && context.style == Style::Display;
        let mut scripts = Scripts::default();
        loop {
            let token = self.tokens.peek();
            if !matches!(
                token,
                Token::Sign('^' | '_' | '\'') | Token::Command("limits" | "nolimits")
            ) {
                let body = if has_limits { scripts.as_limits(&body) } else { scripts.beside(body) };
                return Ok(Atom { class, body });
            }
            match self.tokens.next() {
                Token::Sign('\'') => body.push(&Formula::sign('′', context.face)),
                Token::Sign('^') if scripts.upper.is_none() => {
                    scripts.upper = Some(self.script(context)?);
                }
                Token::Sign('_') if scripts.lower.is_none() => {
                    scripts.lower = Some(self.script(context)?);
                }
                Token::Command(name) => has_limits = name == "limits",
                _ => return Err(token.misplaced()),
            }
        }
    }
}
