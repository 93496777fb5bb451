//! What can be done with a finished match: review it, download it and challenge a friend to it.

use game_core::Game;
use leptos::prelude::*;
use shell_model::{Go, Trophy};

use super::review::Download;
use super::{Button, Icon, Overlay, PRIMARY, QUIET, ShareDaily};
use crate::challenges::{Finished, Rival};
use crate::{Page, Session, Venue, storage};

/// With `review`, the row has a button for [`Venue::open_review`].
pub(crate) fn after_match<P: Page>(venue: Venue<P>, review: bool) -> AnyView {
    let session = untrack(|| venue.session());
    let id = session.map(Session::id).unwrap_or_default();
    let go = untrack(|| session.map_or(Go::Counts, Session::go));
    let mut trophies: Vec<_> = P::ACHIEVEMENTS.iter().map(|it| it.trophy).collect();
    trophies.retain(|it| {
        storage::with(|store| store.ledger().is_first_with(P::Game::MODE, &id, it.id))
    });
    let mut row = vec![standing(go, &trophies)];
    let own = session.filter(|_| !venue.is_booked());
    let show = Callback::new(move |sheet| venue.show(sheet));
    let compare =
        |save: &_| Rival::<P>::of(save).and_then(|it| Finished::of(save).against(it, None));
    if let Some((verdict, sheet)) = own.and_then(|session| session.with_save(compare)) {
        row.push(opener(
            "button after-match__verdict",
            "icons/trophy",
            format!("{verdict} · Compare"),
            sheet,
            show,
        ));
    }
    if review {
        row.push(review_button(P::NOUN, Callback::new(move |()| venue.open_review())));
    }
    if let Some(session) = own {
        session.with_save(|save| {
            let sheet = Finished::<P>::of(save).sending(!save.guided);
            row.push(Download::of::<P>(save.played.record()).button());
            row.push(opener(QUIET, "icons/link", "Challenge a friend".to_owned(), sheet, show));
        });
    }
    if let Some(day) = session.and_then(Session::daily).filter(|_| go == Go::Counts) {
        let (place, mode, title) = (P::Game::ID, P::Game::MODE, P::Game::TITLE);
        row.push(view! { <ShareDaily place mode title day>"Share result"</ShareDaily> }.into_any());
    }
    view! { <div class="after-match">{row}</div> }.into_any()
}

fn review_button(noun: &'static str, on_press: Callback<()>) -> AnyView {
    view! { <Button class=QUIET icon="icons/review" on_press>{format!("Review {noun}")}</Button> }
        .into_any()
}

fn opener(
    class: &'static str,
    icon: &'static str,
    label: String,
    sheet: Overlay,
    show: Callback<Overlay>,
) -> AnyView {
    view! { <Button class icon on_press=move || show.run(sheet.clone())>{label}</Button> }
        .into_any()
}

/// The way on from a booked table's ending. At the mode's own table it is nothing.
#[component]
pub fn GoOn<P: Page>(venue: Venue<P>) -> impl IntoView {
    venue.booker.map(|booker| {
        view! { <Button class=PRIMARY icon="icons/play" autofocus=true on_press=booker.on_done>"Go on"</Button> }
    })
}

/// The trophies that a sitting was the first to earn, or that it didn't count.
fn standing(go: Go, trophies: &[Trophy]) -> AnyView {
    let names: Vec<_> = trophies.iter().map(|trophy| trophy.name).collect();
    let heading = if names.len() == 1 { "New trophy: " } else { "New trophies: " };
    let new = (!names.is_empty()).then(|| {
        view! { <p class="new-trophies"><Icon art="icons/trophy" />{heading}<b>{names.join(", ")}</b></p> }
    });
    let caveat = match go {
        Go::Counts => None,
        Go::Late => Some("That date is past, so for your streak this was practice."),
        Go::Practice => Some("That was practice, so it isn’t counted."),
    };
    view! { {new} {caveat.map(|text| view! { <p class="shared">{text}</p> })} }.into_any()
}
