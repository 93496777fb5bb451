//! What can be done with a finished match: review it, download it and share its table.

use leptos::prelude::*;
use shell_model::share_address;
use table::{Game, Record};

use super::{Button, ShareButton, Sheet};
use crate::{Host, Page, Session, browser, router};

const QUIET: &str = "shell-button shell-button--quiet";

/// "Review match", "Download match" and "Copy link", for a game's final dialog.
#[component]
pub fn AfterMatch<P: Page>(
    host: Host<P>,
    /// False if the page has a button of its own for [`Host::open_review`].
    #[prop(default = true)]
    review: bool,
) -> impl IntoView {
    let played = untrack(|| host.session()).and_then(Session::played);
    let review = review.then(|| {
        view! {
            <Button class=QUIET icon="icons/review" on_press=move || host.open_review()>
                {format!("Review {}", P::NOUN)}
            </Button>
        }
    });
    let take_away = played.map(|it| view! { <TakeAway record=it.record().clone() noun=P::NOUN /> });
    view! { <div class="after-match">{review}{take_away}</div> }
}

#[component]
pub(crate) fn ReviewDialog<G: Game>(
    record: Record<G>,
    noun: &'static str,
    on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <Sheet title=format!("Review · {}", G::TITLE) class=format!("sheet--full sheet--{}", G::ID) on_close>
            <div class="sheet__body" tabindex="0">{children()}</div>
            <div class="after-match"><TakeAway record noun /></div>
        </Sheet>
    }
}

#[component]
fn TakeAway<G: Game>(record: Record<G>, noun: &'static str) -> impl IntoView {
    let link = router::absolute(&share_address(&record));
    let file_name = format!("nightcap-{}-{}.json", G::MODE, record.seed);
    let download = move || browser::download_json(&file_name, &record.to_text());
    view! {
        <Button class=QUIET icon="icons/download" on_press=download>{format!("Download {noun}")}</Button>
        <ShareButton text=link copied="Link copied. It deals the same to a friend.">"Copy link"</ShareButton>
    }
}
