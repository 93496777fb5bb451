//! The voice of a guided match or a lesson.

use leptos::prelude::*;

use super::{Button, Icon};
use crate::{Page, Venue};

/// The one thing to do now, if there is one. Like a tip, it takes its place in the flow. Closing
/// it leaves a guided match, and at a booked table only hides it.
#[component]
pub fn Guide<P: Page>(
    venue: Venue<P>,
    #[prop(into)] step: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let leave = (!venue.is_booked()).then(|| Callback::new(move |()| venue.to_setup()));
    guide(step, class, leave)
}

fn guide(step: Signal<String>, class: &'static str, leave: Option<Callback<()>>) -> AnyView {
    let is_closed = RwSignal::new(false);
    let name = if leave.is_some() { "Leave the guided match" } else { "Hide the guide" };
    let on_press = leave.unwrap_or_else(|| Callback::new(move |()| is_closed.set(true)));
    view! {
        <Show when=move || !is_closed.get() && !step.read().is_empty()>
            <aside class=format!("note tip tip--guide {class}") aria-label="Guide">
                <p aria-live="polite">{step}</p>
                <Button class="button button--quiet tip__close" icon="icons/close" name=name.to_owned() on_press />
            </aside>
        </Show>
    }
    .into_any()
}

/// The way to the story, for a game that is taught there.
pub(crate) fn story_link(class: &'static str, lead: &'static str) -> AnyView {
    view! { <a class=class href="#/story"><Icon art="icons/help" /><span>{lead}"Learn it in the story"</span></a> }
        .into_any()
}
