//! The voice of a guided match.

use leptos::prelude::*;

use super::Button;
use crate::{Page, Venue};

/// The one thing to do now, and the way out. Like a tip, it takes its place in the flow.
#[component]
pub fn Guide<P: Page>(
    venue: Venue<P>,
    #[prop(into)] step: Signal<String>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <aside class=format!("note tip tip--guide {class}") aria-label="Guide">
            <p aria-live="polite">{step}</p>
            <Button
                class="button button--quiet tip__close"
                icon="icons/close"
                name="Leave the guided match"
                on_press=move || venue.to_setup()
            />
        </aside>
    }
}
