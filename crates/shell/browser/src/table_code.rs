//! The part of a page that its setup screen doesn't wait for.

use game_core::{Document, Game, LoadError, Match, Record};
use leptos::prelude::*;
use shell_model::StoredOptions;

use crate::booking::Dealer;
use crate::errands;
use crate::fetch::Fetch;
use crate::page::Setup;
use crate::ui::review_dialog;
use crate::venue::RunErrand;
use crate::{Page, Screens, Session, Venue};

/// Builds a review dialog that calls back when it is closed.
pub type Review = Box<dyn Fn(Callback<()>) -> AnyView + Send + Sync>;

/// Nothing but [`TableCode::new`] names these functions, so that a release can keep all that they
/// reach in a file of its own.
pub struct TableCode<P: Page> {
    pub(crate) run_errand: RunErrand<P>,
    pub(crate) table: fn(Venue<P>, Session<P>) -> AnyView,
    pub(crate) review: fn(Session<P>, Callback<()>) -> Option<AnyView>,
    pub(crate) how_to_play: fn(Setup<P>) -> AnyView,
    pub(crate) annex: fn(Venue<P>) -> AnyView,
    pub(crate) dealer: Option<Dealer<P::Game>>,
    pub(crate) replays: Replays,
}

/// What the lobby needs a mode's rules for.
#[derive(Clone, Copy)]
pub struct Replays {
    pub review: fn(&Document, &StoredOptions) -> Result<Review, LoadError>,
    /// Does all that [`shell_model::is_behind`] finds.
    pub catch_up: fn(),
}

impl<P: Screens> TableCode<P> {
    #[expect(clippy::new_without_default, reason = "a default would look free to call")]
    pub fn new() -> Self {
        Self {
            run_errand: |venue, errand, ticket| Box::pin(errands::run(venue, errand, ticket)),
            table: P::table,
            review: |it, on_close| {
                Some(review_dialog::<P>(P::Game::TITLE, it.played()?, it.looks(), on_close))
            },
            how_to_play: P::how_to_play,
            annex: P::annex,
            dealer: P::dealer(),
            replays: Replays { review: review::<P>, catch_up: errands::catch_up::<P> },
        }
    }
}

fn review<P: Page>(document: &Document, looks: &StoredOptions) -> Result<Review, LoadError> {
    let played = Match::replay(&Record::read(document)?, &mut |_, _| {})?;
    let looks: P::Looks = looks.read();
    Ok(Box::new(move |on_close| {
        review_dialog::<P>(P::Game::TITLE, played.clone(), looks.clone(), on_close)
    }))
}

/// Shows what `draw` makes of the code as soon as that is here.
pub(crate) fn when_loaded<P: Page>(
    fetch: Fetch<TableCode<P>>,
    draw: impl FnOnce(TableCode<P>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    crate::ui::when_loaded(P::Game::TITLE, fetch(), draw)
}
