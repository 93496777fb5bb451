//! The part of a page that not even its table waits for: help, Review and challenges.

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use game_core::{Document, Game, LoadError, Match, Record};
use leptos::prelude::*;
use shell_model::StoredOptions;

use crate::fetch::Fetch;
use crate::page::Setup;
use crate::ui::{after_match, review_dialog, when_loaded_within};
use crate::venue::Ticket;
use crate::{Page, Screens, Session, Venue, challenges, errands};

/// Builds a review dialog that calls back when it is closed.
pub type Review = Box<dyn Fn(Callback<()>) -> AnyView + Send + Sync>;

/// Nothing but [`SheetCode::new`] names these functions, so that a release can keep all that they
/// reach in a file of its own.
pub struct SheetCode<P: Page> {
    pub(crate) how_to_play: fn(Setup<P>) -> AnyView,
    pub(crate) annex: fn(Venue<P>) -> AnyView,
    pub(crate) review: fn(Session<P>, Callback<()>) -> Option<AnyView>,
    pub(crate) open_challenge: fn(Venue<P>, String, Ticket) -> LocalBoxFuture<'static, ()>,
    after_match: fn(Venue<P>, bool) -> AnyView,
    pub(crate) replays: Replays,
}

/// What the lobby needs a mode's rules for.
#[derive(Clone, Copy)]
pub struct Replays {
    pub review: fn(&Document, &StoredOptions) -> Result<Review, LoadError>,
    /// Does all that [`shell_model::is_behind`] finds.
    pub catch_up: fn(),
}

impl<P: Screens> SheetCode<P> {
    #[expect(clippy::new_without_default, reason = "a default would look free to call")]
    pub fn new() -> Self {
        Self {
            how_to_play: P::how_to_play,
            annex: P::annex,
            review: |it, on_close| {
                Some(review_dialog::<P>(P::Game::TITLE, it.played()?, it.looks(), on_close))
            },
            open_challenge: |venue, link, ticket| {
                errands::catch_up::<P>();
                challenges::open(venue, link, ticket).boxed_local()
            },
            after_match,
            replays: Replays { review: review::<P>, catch_up: errands::catch_up::<P> },
        }
    }
}

impl<P: Page> SheetCode<P> {
    /// The way to it, which whoever shows the page has provided.
    pub(crate) fn fetcher() -> Fetch<Self> {
        expect_context()
    }

    /// Shows what `draw` makes of it as soon as it is here, and until then a line in `frame`.
    pub(crate) fn show(
        frame: impl Fn(AnyView) -> AnyView + Send + 'static,
        draw: impl FnOnce(Self) -> AnyView + 'static,
    ) -> AnyView {
        when_loaded_within(frame, Self::fetcher()(), draw)
    }
}

fn review<P: Page>(document: &Document, looks: &StoredOptions) -> Result<Review, LoadError> {
    let played = Match::replay(&Record::read(document)?, &mut |_, _| {})?;
    let looks: P::Looks = looks.read();
    Ok(Box::new(move |on_close| {
        review_dialog::<P>(P::Game::TITLE, played.clone(), looks.clone(), on_close)
    }))
}

/// "Review match", "Download match" and "Challenge a friend", for a game's final dialog.
#[component]
pub fn AfterMatch<P: Page>(
    venue: Venue<P>,
    /// False if the page has a button of its own for [`Venue::open_review`].
    #[prop(default = true)]
    review: bool,
) -> impl IntoView {
    SheetCode::show(row_to_come, move |code| (code.after_match)(venue, review))
}

/// It is as high as the row of buttons, so that those above don't move under a finger.
fn row_to_come(line: AnyView) -> AnyView {
    view! { <div class="after-match after-match--to-come">{line}</div> }.into_any()
}
