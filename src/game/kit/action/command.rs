//! Carries a screen's own commands through buttons and keys, without knowing what they are.

use std::{any::Any, fmt::Debug, ops::Deref, sync::Arc};

/// A screen implements this for its private enum, which can then be used wherever an `Action` can.
pub(crate) trait ScreenCommand: Any + Debug + Send + Sync {
    /// Whether the keys mean the same afterwards, so that more input can follow in this frame.
    fn keeps_the_page(&self) -> bool {
        false
    }

    /// Whether holding the key repeats the command.
    fn repeats(&self) -> bool {
        false
    }

    /// Whether it deletes or replaces something. The second half of a double click never asks for
    /// that, since the first half may have moved this button under the pointer.
    fn deletes(&self) -> bool {
        false
    }
}

/// A command of any screen, with its type erased.
#[derive(Clone, Debug)]
pub(crate) struct AnyCommand {
    command: Arc<dyn ScreenCommand>,
    /// `PartialEq` cannot be called through `dyn`, so it is noted while the type is known.
    equal: fn(&Self, &Self) -> bool,
}

impl AnyCommand {
    pub(super) fn new<C: ScreenCommand + PartialEq>(command: C) -> Self {
        Self { command: Arc::new(command), equal: |a, b| a.downcast::<C>() == b.downcast::<C>() }
    }

    pub(super) fn downcast<C: ScreenCommand>(&self) -> Option<&C> {
        (&*self.command as &dyn Any).downcast_ref()
    }
}

impl PartialEq for AnyCommand {
    fn eq(&self, other: &Self) -> bool {
        (self.equal)(self, other)
    }
}

impl Deref for AnyCommand {
    type Target = dyn ScreenCommand;

    fn deref(&self) -> &Self::Target {
        &*self.command
    }
}
