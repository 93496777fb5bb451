//! The part of a page that its setup screen doesn't wait for.

use futures::future::LocalBoxFuture;
use game_core::{Game, Match};
use leptos::prelude::*;

use crate::page::Setup;
use crate::{Page, Session, Venue};

/// A file did not arrive. The browser's console has the reason.
#[derive(Clone, Copy)]
pub struct NotLoaded;

/// Fetches something once, and is ready at once from then on.
pub type Fetch<T> = fn() -> LocalBoxFuture<'static, Result<T, NotLoaded>>;

/// Nothing but [`TableCode::new`] names these functions of a [`Page`], so that a release can keep
/// all that they reach in a file of its own.
pub struct TableCode<P: Page> {
    pub(crate) table: fn(Venue<P>, Session<P>) -> AnyView,
    pub(crate) review: fn(Match<P::Game>, P::Looks) -> AnyView,
    pub(crate) how_to_play: fn(Setup<P>) -> AnyView,
}

impl<P: Page> TableCode<P> {
    #[expect(clippy::new_without_default, reason = "a default would look free to call")]
    pub fn new() -> Self {
        Self { table: P::table, review: P::review, how_to_play: P::how_to_play }
    }
}

/// Shows what `draw` makes of the code as soon as that is here.
pub(crate) fn when_loaded<P: Page>(
    fetch: Fetch<TableCode<P>>,
    draw: impl FnOnce(TableCode<P>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    crate::ui::when_loaded(P::Game::TITLE, fetch(), draw)
}
