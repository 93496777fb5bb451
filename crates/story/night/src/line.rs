//! One line of a scene, and how it is staged.

use club::Character;

use crate::Chapter;
use crate::script::{Backdrop, Voice};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub chapter: Chapter,
    pub voice: Voice,
    pub text: String,
    pub backdrop: Backdrop,
    /// An object to show with it, by the name of its picture.
    pub prop: Option<&'static str>,
    pub gift: Option<Gift>,
}

/// What hearing a line earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gift {
    /// It goes into the notebook.
    Statement(Character),
    /// It goes into the guest book.
    Morning(Character),
}
