//! The part of a page that its setup screen doesn't wait for.

use leptos::prelude::*;

use crate::booking::Dealer;
use crate::errands;
use crate::venue::RunErrand;
use crate::{Page, Screens, Session, Venue};

/// Nothing but [`TableCode::new`] names these functions, so that a release can keep all that they
/// reach in a file of its own.
pub struct TableCode<P: Page> {
    pub(crate) run_errand: RunErrand<P>,
    pub(crate) catch_up: fn(),
    pub(crate) table: fn(Venue<P>, Session<P>) -> AnyView,
    pub(crate) dealer: Option<Dealer<P::Game>>,
}

impl<P: Screens> TableCode<P> {
    #[expect(clippy::new_without_default, reason = "a default would look free to call")]
    pub fn new() -> Self {
        Self {
            run_errand: |venue, errand, ticket| Box::pin(errands::run(venue, errand, ticket)),
            catch_up: errands::catch_up::<P>,
            table: P::table,
            dealer: P::dealer(),
        }
    }
}
