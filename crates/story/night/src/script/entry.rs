//! One line of the script's file.

use club::Character;

use super::condition::Condition;
use super::staging::{Backdrop, Voice};
use crate::Flag;

#[derive(Debug, PartialEq)]
pub(crate) struct Entry {
    /// Its line in the file.
    pub(crate) number: usize,
    pub(crate) kind: Kind,
    /// Each with whether it must hold, or must not.
    pub(crate) conditions: Vec<(Condition, bool)>,
    /// Empty for a direction.
    pub(crate) text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Line(Voice),
    Choice(Flag),
    /// A sentence from outside the scenes, under its key.
    Words(&'static str),
    Deed,
    Greeting,
    Backdrop(Backdrop),
    Prop(&'static str),
    Statement,
    Morning,
}

impl Entry {
    pub(crate) fn speaker(&self) -> Option<Character> {
        match self.kind {
            Kind::Line(Voice::Cast(who, _)) => Some(who),
            _ => None,
        }
    }

    pub(crate) fn needs(&self, condition: Condition) -> bool {
        self.conditions.contains(&(condition, true))
    }
}
