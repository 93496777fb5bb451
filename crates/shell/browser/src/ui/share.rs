//! Handing a link or a result to a friend.

use leptos::prelude::*;
use leptos::task::spawn_local;
use shell_model::{Address, UtcDay, shared_text};
use web_sys::{FocusEvent, HtmlTextAreaElement};

use super::Button;
use crate::{browser, router, storage};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Outcome {
    Copied,
    /// Neither the clipboard nor a share sheet took it, as in a frame on itch.io.
    Refused,
}

/// Copies `text`, or else offers it to the system's share sheet, or else shows it for selecting.
#[component]
pub fn ShareButton(
    #[prop(into)] text: Signal<String>,
    /// What the player is told once it is copied.
    copied: &'static str,
    #[prop(default = "button button--quiet")] class: &'static str,
    children: Children,
) -> impl IntoView {
    let outcome = RwSignal::new(None);
    let share = move || {
        let text = text.get_untracked();
        spawn_local(async move {
            if browser::copy(&text).await {
                outcome.try_set(Some(Outcome::Copied));
            } else if !browser::share(&text).await {
                outcome.try_set(Some(Outcome::Refused));
            }
        });
    };
    let said = move || {
        outcome.get().map(|outcome| match outcome {
            Outcome::Copied => view! { <p class="shared" role="status">{copied}</p> }.into_any(),
            Outcome::Refused => view! { <Selectable text=text.get() /> }.into_any(),
        })
    };
    view! {
        <Button class icon="icons/link" on_press=share children />
        {said}
    }
}

#[component]
fn Selectable(text: String) -> impl IntoView {
    let select = |event: FocusEvent| event_target::<HtmlTextAreaElement>(&event).select();
    view! {
        <label class="shared">
            <span role="status">"The clipboard is out of reach, so copy this:"</span>
            <textarea readonly rows="2" prop:value=text on:focus=select></textarea>
        </label>
    }
}

/// Copies the link that deals a `table` again, and says nothing of how it was played.
#[component]
pub(crate) fn CopyLink(
    table: String,
    #[prop(default = "button button--quiet")] class: &'static str,
) -> impl IntoView {
    let text = router::absolute(&table);
    view! { <ShareButton text class copied="Link copied. It deals the same to a friend.">"Copy link"</ShareButton> }
}

/// Shares the result of a daily, if it has one, in words that spoil nothing of its deal.
#[component]
pub fn ShareDaily(
    place: &'static str,
    mode: &'static str,
    title: &'static str,
    day: UtcDay,
    #[prop(default = "button button--quiet")] class: &'static str,
    children: Children,
) -> impl IntoView {
    let text = storage::with(|store| {
        let dailies = store.ledger().dailies(mode);
        let streak = match dailies.streak(day) {
            0 | 1 => String::new(),
            days => format!(" · {days} days running"),
        };
        let link = router::absolute(&Address::of_daily(place, mode, day));
        let result = dailies.on(day)?;
        let summary = format!("{}{streak}", result.summary);
        Some(shared_text(&format!("{title}, {day}"), &summary, &result.symbols, &link))
    });
    let copied = "Result copied. It spoils nothing.";
    text.map(|text| view! { <ShareButton text class copied children /> })
}
