//! A list whose copies share their items.

use std::ops::Deref;
use std::sync::Arc;

/// Cloning it takes constant time, so a view costs the same in round 1,000 as in round 1. An empty
/// one allocates nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SharedList<T>(Option<Arc<Vec<T>>>);

impl<T: Clone> SharedList<T> {
    pub(crate) const EMPTY: Self = Self(None);

    #[inline]
    pub(crate) fn push(&mut self, item: T) {
        Arc::make_mut(self.0.get_or_insert_default()).push(item);
    }
}

impl<T> Deref for SharedList<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        self.0.as_ref().map_or(&[], |items| items)
    }
}
