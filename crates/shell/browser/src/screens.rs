//! What a page draws around its venue.

use leptos::prelude::{AnyView, Children, IntoAny};

use crate::booking::Dealer;
use crate::{Page, Session, Venue};

pub trait Screens: Page {
    /// What stays behind both the setup and the table, around whichever of them `screen` shows.
    fn room(_venue: Venue<Self>, screen: Children) -> AnyView {
        screen()
    }

    /// The first screen. A link waits only for the code that this and the room reach.
    fn setup(venue: Venue<Self>) -> AnyView;

    /// The title of [`Screens::annex`].
    const ANNEX: &'static str = "";

    /// A sheet of the page's own. The setup screen may open it, but it comes after the table.
    fn annex(_venue: Venue<Self>) -> AnyView {
        ().into_any()
    }

    /// [`Dealer::of`] itself, if another page may book its table.
    fn dealer() -> Option<Dealer<Self::Game>> {
        None
    }

    /// A sitting, from its deal to its ending.
    fn table(venue: Venue<Self>, session: Session<Self>) -> AnyView;
}
