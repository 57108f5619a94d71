//! What each of TeX's commands reads and draws.

use super::delimiters::{self, NONE};
use super::formula::Formula;
use super::parser::{Context, MathsParser, Style};
use super::spacing::{self, Atom, Class, MEDIUM, THICK, THIN};
use super::structures::{self, Scripts};
use super::symbols;
use super::tokens::Token;
use crate::deck::rich_text::{Alignment, FontFace, error::MathsError};

impl MathsParser<'_> {
    pub(super) fn command(&mut self, name: &str, context: Context) -> Result<Atom, MathsError> {
        let text = |words| Formula::text(words, context.face);
        let (class, body) = match name {
            _ if let Some((class, sign)) = symbols::sign(name) => match class {
                Class::OperatorWithLimits => (class, large(sign, 1.4, context.style)),
                _ => (
                    class,
                    sign.parse().map_or_else(|_| text(sign), |it| Formula::sign(it, context.face)),
                ),
            },
            _ if let Some(class) = symbols::function(name) => (class, text(name)),
            _ if let Some(width) = space(name) => (Class::Space, Formula::space(width)),
            _ if let Some(height) = delimiter_height(name) => {
                let sign = self.delimiter()?;
                (symbols::class_of(sign), delimiters::delimiter(sign, height))
            }
            "int" => (Class::Operator, large("∫", 1.9, context.style)),
            "ldots" | "dots" => (Class::Operator, text("…")),
            "cdots" => (Class::Ordinary, text("· · ·")),
            "bmod" | "mod" => (Class::Binary, text("mod")),
            "operatorname" => {
                let has_limits = self.tokens.take(Token::Sign('*'));
                let class = if has_limits { Class::OperatorWithLimits } else { Class::Operator };
                (class, Formula::text(&self.tokens.words()?, context.face))
            }
            "not" => {
                let Atom { class, mut body } = self.atom(context)?;
                body.place_centred(&text("/"), body.width.max(text("/").width), 0.0);
                (class, body)
            }
            "overset" | "stackrel" | "underset" => {
                let (mut scripts, script) = (Scripts::default(), self.script(context)?);
                let is_under = name == "underset";
                *(if is_under { &mut scripts.lower } else { &mut scripts.upper }) = Some(script);
                let class = if is_under { Class::Operator } else { Class::Relation };
                (class, scripts.as_limits(&self.argument(context)?))
            }
            _ => (Class::Ordinary, self.ordinary(name, context)?),
        };
        Ok(Atom { class, body })
    }

    fn ordinary(&mut self, name: &str, context: Context) -> Result<Formula, MathsError> {
        let in_face = |face| Context { face, ..context };
        let text = |words| Formula::text(words, context.face);
        Ok(match name {
            "%" | "&" | "#" | "_" | "$" => text(name),
            "ell" => text("l"),
            "text" | "textrm" | "textit" | "textsf" | "textsc" | "mbox" => {
                Formula::text(&self.tokens.words()?, context.face)
            }
            "textbf" => Formula::text(&self.tokens.words()?, FontFace::Bold),
            "texttt" => Formula::text(&self.tokens.words()?, FontFace::Mono),
            "mathrm" | "mathit" | "mathsf" | "mathcal" => self.argument(context)?,
            "mathbf" | "boldsymbol" => self.argument(in_face(FontFace::Bold))?,
            "mathtt" => self.argument(in_face(FontFace::Mono))?,
            "mathbb" => {
                let letters = match self.tokens.peek() {
                    Token::Sign(letter)
                        if letter.is_alphanumeric() && self.tokens.take(Token::Sign(letter)) =>
                    {
                        letter.into()
                    }
                    _ => self.tokens.words()?,
                };
                Formula::text(
                    &letters.chars().map(symbols::double_struck).collect::<String>(),
                    FontFace::Bold,
                )
            }
            "frac" => self.fraction(context, true)?,
            "dfrac" => self.fraction(context.in_style(Style::Display), true)?,
            "tfrac" => self.fraction(context.in_style(Style::Text), true)?,
            "binom" => delimiters::fenced('(', &self.fraction(context, false)?, ')'),
            "sqrt" => self.root(context)?,
            "hat" | "widehat" => structures::accented(&self.argument(context)?, &text("ˆ")),
            "tilde" | "widetilde" => structures::accented(&self.argument(context)?, &text("˜")),
            "dot" => structures::accented(&self.argument(context)?, &text("˙")),
            "vec" => structures::accented(&self.argument(context)?, &structures::vector_arrow()),
            "bar" | "overline" => structures::overlined(self.argument(context)?),
            "underline" => structures::underlined(self.argument(context)?),
            "pmod" => {
                let mut whole = text("  (mod ");
                whole.push(&self.argument(context)?);
                whole.push(&text(")"));
                whole
            }
            "left" => {
                let (open, inside) = (self.delimiter()?, self.list(context)?);
                self.tokens.expect(Token::Command("right"), message!("deck-maths-no-right"))?;
                delimiters::fenced(open, &inside, self.delimiter()?)
            }
            "begin" => self.environment(context)?,
            _ => return Err(MathsError::UnknownCommand(name.into())),
        })
    }

    fn fraction(&mut self, context: Context, has_bar: bool) -> Result<Formula, MathsError> {
        let (style, scale) = if context.style == Style::Display {
            (Style::Text, 1.0)
        } else {
            (Style::Script, 0.75)
        };
        let context = context.in_style(style);
        Ok(structures::fraction(&self.argument(context)?, &self.argument(context)?, scale, has_bar))
    }

    fn root(&mut self, context: Context) -> Result<Formula, MathsError> {
        let mut degree = None;
        if self.tokens.take(Token::Sign('[')) {
            let atoms = self.atoms_before(Token::Sign(']'), context.in_style(Style::Script))?;
            self.tokens.expect(Token::Sign(']'), message!("deck-maths-no-square-bracket"))?;
            degree = Some(spacing::joined(atoms, true).scaled(0.55));
        }
        Ok(delimiters::root(degree.as_ref(), &self.argument(context)?))
    }

    fn delimiter(&mut self) -> Result<char, MathsError> {
        let sign = match self.tokens.next() {
            Token::Sign('<') => Some('⟨'),
            Token::Sign('>') => Some('⟩'),
            Token::Sign(sign) => Some(sign),
            Token::Command(name) => symbols::sign(name).and_then(|it| it.1.chars().next()),
            Token::End => None,
        };
        sign.filter(|&it| delimiters::is_delimiter(it))
            .ok_or(MathsError::Missing(message!("deck-maths-no-bracket")))
    }

    fn environment(&mut self, context: Context) -> Result<Formula, MathsError> {
        let name = self.tokens.words()?;
        let mut fenced = |open, alignment, close| {
            let rows = self.rows(context.in_style(Style::Text), false)?;
            let mut inside = Formula::space(0.1);
            inside.push(&structures::grid(&rows, &[(alignment, 1.0)]));
            (inside.width, inside.above) = (inside.width + 0.1, inside.above + 0.1);
            Ok(delimiters::fenced(open, &inside, close))
        };
        let body = match name.trim_end_matches('*') {
            "cases" => fenced('{', Alignment::Left, NONE),
            "matrix" => fenced(NONE, Alignment::Centre, NONE),
            "pmatrix" => fenced('(', Alignment::Centre, ')'),
            "bmatrix" => fenced('[', Alignment::Centre, ']'),
            "vmatrix" => fenced('|', Alignment::Centre, '|'),
            "aligned" | "align" | "gathered" => self.aligned(context.in_style(Style::Display)),
            _ => Err(MathsError::UnknownEnvironment(name.clone())),
        }?;
        self.tokens.expect(Token::Command("end"), message!("deck-maths-no-end"))?;
        let ended = self.tokens.words()?;
        if ended == name {
            Ok(body)
        } else {
            Err(MathsError::Misplaced(format!("\\end{{{ended}}}")))
        }
    }
}

/// A sign such as a sum's, which has this height in a display.
fn large(sign: &str, height: f32, style: Style) -> Formula {
    let glyph = Formula::text(sign, FontFace::Regular);
    let height = if style == Style::Display { height } else { 1.0 };
    glyph.scaled(height / (glyph.above + glyph.below).max(0.5)).centred_on_axis()
}

fn space(name: &str) -> Option<f32> {
    Some(match name {
        "!" => -THIN,
        "," => THIN,
        ":" | ">" => MEDIUM,
        ";" | " " | "\n" => THICK,
        "quad" => 1.0,
        "qquad" => 2.0,
        _ => return None,
    })
}

fn delimiter_height(name: &str) -> Option<f32> {
    Some(match name.strip_suffix(['l', 'r']).unwrap_or(name) {
        "big" => 1.2,
        "Big" => 1.7,
        "bigg" => 2.2,
        "Bigg" => 2.8,
        _ => return None,
    })
}
