//! The modal that ends a match.

use card_table::ui::Finale;
use last_hand::Review;
use leptos::prelude::*;
use shell::ui::later;

use super::page::{Session, Venue};
use crate::model::ending::Ending;

#[component]
pub(super) fn Victory(venue: Venue, session: Session) -> impl IntoView {
    let ending = Ending::of(&session.view.read_untracked(), &session.seen.read_untracked());
    let Ending { winner, is_won, title, verdict, tally } = ending?;
    let (played, viewer) = (session.played()?, session.view.read_untracked().viewer());
    let turning_point =
        later(move || Review::of(&played).turning_point_text(viewer.roster).into_any());
    let winner = session.looks().likeness(viewer, winner);
    let tally = tally.map(|(name, value)| (name, value, String::new()));
    Some(view! {
        <Finale venue is_won winner title verdict tally buttons=["PLAY AGAIN", "MAIN MENU"] is_eager=true>
            <p>{turning_point}</p>
        </Finale>
    })
}
