//! How code names a message in `assets/locales/`, and gives it its arguments.

use std::fmt::{self, Display};

use super::translation::with_current;

/// The text of a message in the current language: `t!("play-won", turns = 8)`.
///
/// An integer picks a plural form, and is written with its digits in groups. Any other argument is
/// written by its `Display`. The id is always a literal, so that `tests/messages/` can check it.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        // A call, because Clippy takes a bare block in a `match` for an arm of several statements.
        std::convert::identity({
            #[allow(unused_imports, reason = "only an argument that is no integer needs it")]
            use $crate::words::TextArgument as _;
            $crate::words::translate(
                $id,
                &[$((stringify!($name), $crate::words::ArgumentOf(&$value).argument())),*],
            )
        })
    };
}

/// A [`Message`], for a constant or a table.
macro_rules! message {
    ($id:literal) => {
        $crate::words::Message { id: $id }
    };
}

/// A message with no arguments. It is translated each time that it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub id: &'static str,
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from(*self))
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        translate(message.id, &[])
    }
}

pub(crate) fn translate(id: &str, arguments: &[(&'static str, Argument)]) -> String {
    // An argument's `Display` may translate too, so that comes before the translation is borrowed.
    let arguments = arguments.iter().map(|(name, argument)| match argument {
        Argument::Number(number) => (*name, fluent_bundle::FluentValue::from(number)),
        Argument::Text(text) => (*name, text.to_string().into()),
    });
    let arguments = arguments.collect();
    with_current(|translation| translation.format(id, &arguments))
}

pub(crate) enum Argument<'a> {
    Number(f64),
    Text(&'a dyn Display),
}

/// Sorts `t!`'s arguments by type. Its own method is for integers, and Rust prefers that to
/// [`TextArgument`]'s.
pub(crate) struct ArgumentOf<'a, T>(pub &'a T);

impl<T: Integer> ArgumentOf<'_, T> {
    pub(crate) fn argument(self) -> Argument<'static> {
        Argument::Number(self.0.to_number())
    }
}

pub(crate) trait TextArgument<'a> {
    fn argument(self) -> Argument<'a>;
}

impl<'a, T: Display> TextArgument<'a> for ArgumentOf<'a, T> {
    fn argument(self) -> Argument<'a> {
        Argument::Text(self.0)
    }
}

pub(crate) trait Integer {
    fn to_number(&self) -> f64;
}

impl<T: Integer> Integer for &T {
    fn to_number(&self) -> f64 {
        T::to_number(self)
    }
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Integer for $type {
            #[allow(clippy::cast_lossless, reason = "one line serves every width")]
            fn to_number(&self) -> f64 {
                *self as f64
            }
        }
    )*};
}

integers!(u8, u16, u32, u64, usize, i8, i32, i64, isize);
