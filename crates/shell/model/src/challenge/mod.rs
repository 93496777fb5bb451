//! Challenging a friend: the link, the name on it, and how two goes at one table compare.

pub(crate) mod contest;
pub(crate) mod link;
pub(crate) mod name;
pub(crate) mod showing;
