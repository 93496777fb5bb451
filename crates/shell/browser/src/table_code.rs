//! The part of a page that its setup screen doesn't wait for.

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use game_core::{Game, Match};
use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::page::Setup;
use crate::ui::{Waiting, fresh};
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
    let mut fetching = fetch();
    let arrived = ArcRwSignal::new((&mut fetching).now_or_never());
    if arrived.read_untracked().is_none() {
        let arrived = arrived.clone();
        spawn_local(async move { arrived.set(Some(fetching.await)) });
    }
    let draw = StoredValue::new(Some(draw));
    let take = move || {
        arrived.track();
        arrived.write_untracked().take()
    };
    let show = move |code: Option<Result<_, _>>| match code {
        Some(Ok(code)) => {
            draw.try_update_value(Option::take).flatten().map(|it| it(code)).into_any()
        }
        waiting => view! { <Waiting title=P::Game::TITLE failed=waiting.is_some() /> }.into_any(),
    };
    fresh(take, show).into_any()
}
