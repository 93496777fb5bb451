//! What can be done with a finished match: review it, download it and share its table.

use game_core::{Game, Match, Record};
use leptos::prelude::*;
use shell_model::{Billing, Go, Trophy};

use super::{Button, Icon, PRIMARY, QUIET, ShareButton, ShareDaily, Sheet};
use crate::{Page, Session, Venue, browser, router, storage};

/// "Review match", "Download match" and "Copy link", for a game's final dialog.
#[component]
pub fn AfterMatch<P: Page>(
    venue: Venue<P>,
    /// False if the page has a button of its own for [`Venue::open_review`].
    #[prop(default = true)]
    review: bool,
) -> impl IntoView {
    let session = untrack(|| venue.session());
    let played = session.and_then(Session::played);
    let id = session.map(Session::id).unwrap_or_default();
    let go = untrack(|| session.map_or(Go::Counts, Session::go));
    let daily = session.and_then(Session::daily).filter(|_| go == Go::Counts).map(|day| {
        let (place, mode, title) = (P::Game::ID, P::Game::MODE, P::Game::TITLE);
        view! { <ShareDaily place mode title day>"Share result"</ShareDaily> }
    });
    let mut trophies: Vec<_> = P::ACHIEVEMENTS.iter().map(|it| it.trophy).collect();
    trophies.retain(|it| {
        storage::with(|store| store.ledger().is_first_with(P::Game::MODE, &id, it.id))
    });
    let standing = standing(go, &trophies);
    let review = review.then(|| {
        view! {
            <Button class=QUIET icon="icons/review" on_press=move || venue.open_review()>
                {format!("Review {}", P::NOUN)}
            </Button>
        }
    });
    let played = played.filter(|_| !venue.is_booked());
    let take_away = played.map(|played| take_away::<P>(played.record().clone()));
    view! { <div class="after-match">{standing}{review}{take_away}{daily}</div> }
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

pub(crate) fn review_dialog<P: Page>(
    played: Match<P::Game>,
    looks: P::Looks,
    on_close: Callback<()>,
) -> AnyView {
    let (title, record) = (format!("Review · {}", P::Game::TITLE), played.record().clone());
    let is_booked = use_context::<Billing>().is_some();
    view! {
        <Sheet title class=format!("sheet--full sheet--{}", P::Game::ID) on_close>
            <div class="sheet__body" tabindex="0">{P::review(played, looks)}</div>
            {(!is_booked).then(|| view! { <div class="after-match">{take_away::<P>(record)}</div> })}
        </Sheet>
    }
    .into_any()
}

fn take_away<P: Page>(record: Record<P::Game>) -> impl IntoView {
    let link = router::absolute(&P::address(&record));
    let file_name = format!("nightcap-{}-{}.json", P::Game::MODE, record.seed);
    let download = move || browser::download_json(&file_name, &record.to_text());
    view! {
        <Button class=QUIET icon="icons/download" on_press=download>{format!("Download {}", P::NOUN)}</Button>
        <ShareButton text=link copied="Link copied. It deals the same to a friend.">"Copy link"</ShareButton>
    }
}
