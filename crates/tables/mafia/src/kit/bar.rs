//! The status bar, and the tools that are always one tap away.

use game_core::Game;
use leptos::prelude::*;
use midnight_table::{MidnightTable, Side};
use shell::ui::{Button, Icon, Picture};
use shell::{Page, Venue};

use super::{Emblem, Status, icons};

#[component]
pub fn Bar(#[prop(into)] status: Signal<Status>) -> impl IntoView {
    let pill = Memo::new(move |_| status.with(|it| (it.icon, it.phase.clone(), it.aside.clone())));
    let counts = Memo::new(move |_| status.read().counts.clone());
    let count = |(side, alive): (Side, String)| {
        view! { <li><Emblem of=side />{side.name()}" "<b>{alive}</b></li> }
    };
    view! {
        <header class="mt-bar mt-glass">
            <h1 class="mt-brand">
                <Picture art="midnight-table/emblems/moon" class="mt-emblem" />
                {MidnightTable::TITLE}
            </h1>
            {move || {
                let (icon, phase, aside) = pill.get();
                view! { <Pill icon phase aside /> }
            }}
            <p class="mt-instruction">{move || status.read().instruction.clone()}</p>
            <ul class="mt-counts" aria-label="Alive">
                {move || counts.get().into_iter().map(count).collect_view()}
            </ul>
        </header>
    }
}

#[component]
pub fn Pill(icon: &'static str, phase: String, aside: String) -> impl IntoView {
    view! { <p class="mt-pill"><Icon art=icon /><b>{phase}</b>" "<small>{aside}</small></p> }
}

/// A round button that shows only its icon.
#[component]
pub fn Tool(
    icon: &'static str,
    name: &'static str,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! { <Button class="mt-tool" icon name=name.to_owned() on_press /> }
}

/// Help, Settings and Menu, after at most one [`Tool`] of the page's own.
#[component]
pub fn Tools<P: Page>(
    venue: Venue<P>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="mt-tools">
            {children.map(|children| children())}
            <Tool icon="icons/help" name="How to play" on_press=move || venue.open_help() />
            <Tool icon="icons/settings" name="Settings" on_press=move || venue.open_settings() />
            <Tool icon=icons::MENU name="Menu" on_press=move || venue.to_setup() />
        </div>
    }
}
