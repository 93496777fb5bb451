//! What can be done with a finished match: review it, download it and share its table.

use game_core::{Game, Match, Record};
use leptos::prelude::*;
use shell_model::Day;

use super::{Button, Icon, QUIET, ShareButton, ShareDaily, Sheet};
use crate::table_code::{Fetch, TableCode, when_loaded};
use crate::{Page, Session, Venue, browser, progress, router};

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
    let dailies = untrack(|| progress::with(|progress| progress.dailies(P::Game::MODE)));
    let has_counted = |day: &Day| dailies.on(*day).is_some_and(|result| result.id == id);
    let daily = session.and_then(Session::daily).filter(has_counted).map(|day| {
        view! { <ShareDaily mode=P::Game::MODE title=P::Game::TITLE day>"Share result"</ShareDaily> }
    });
    let trophies = move || {
        let earned = progress::with(|progress| progress.trophies_of(&id).to_vec());
        let trophies = P::ACHIEVEMENTS.iter().map(|achievement| achievement.trophy);
        let new = trophies.filter(|trophy| earned.iter().any(|id| id == trophy.id));
        let names: Vec<_> = new.map(|trophy| trophy.name).collect();
        let heading = if names.len() == 1 { "New trophy: " } else { "New trophies: " };
        (!names.is_empty()).then(|| {
            view! { <p class="new-trophies"><Icon art="icons/trophy" />{heading}<b>{names.join(", ")}</b></p> }
        })
    };
    let review = review.then(|| {
        view! {
            <Button class=QUIET icon="icons/review" on_press=move || venue.open_review()>
                {format!("Review {}", P::NOUN)}
            </Button>
        }
    });
    let take_away = played.map(|played| take_away::<P>(played.record().clone()));
    view! { <div class="after-match">{trophies}{review}{take_away}{daily}</div> }
}

pub(crate) fn review_dialog<P: Page>(
    code: Fetch<TableCode<P>>,
    played: Match<P::Game>,
    looks: P::Looks,
    on_close: Callback<()>,
) -> AnyView {
    let (title, record) = (format!("Review · {}", P::Game::TITLE), played.record().clone());
    view! {
        <Sheet title class=format!("sheet--full sheet--{}", P::Game::ID) on_close>
            <div class="sheet__body" tabindex="0">{when_loaded(code, move |code| (code.review)(played, looks))}</div>
            <div class="after-match">{take_away::<P>(record)}</div>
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
