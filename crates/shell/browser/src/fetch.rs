//! Code that arrives when it is first needed.

use futures::future::LocalBoxFuture;

/// A file did not arrive. The browser's console has the reason.
#[derive(Clone, Copy)]
pub struct NotLoaded;

/// Fetches something once, and is ready at once from then on.
pub type Fetch<T> = fn() -> LocalBoxFuture<'static, Result<T, NotLoaded>>;
