//! The player's HP and charms, on every screen of a run.

use game_core::Seat;
use last_hand_page::kit::{self, HpBar, Portrait};
use leptos::prelude::*;
use long_night::numbers::{MAX_CHARMS, MAX_HP};
use long_night::{Charm, Charms, Span};
use shell::ui::Button;

use super::pieces::{PLAYER, charm_picture, icon};
use super::run::Run;
use super::sheets::Peek;
use super::show::{Floats, Moment};

/// A name, its HP and its bar, with what a planned move would leave.
#[component]
pub(super) fn Vitals(
    name: &'static str,
    #[prop(into)] hp: Signal<u32>,
    max: u32,
    #[prop(into)] after: Signal<Option<Span>>,
) -> impl IntoView {
    let narrow = |number: u32| u16::try_from(number).unwrap_or(u16::MAX);
    let health = Signal::derive(move || kit::Health { hp: narrow(hp.get()), max: narrow(max) });
    let change =
        Memo::new(move |_| after.get().filter(|it| (it.low, it.high) != (hp.get(), hp.get())));
    let stripes = Signal::derive(move || {
        change.get().map(|it| kit::Span { least: narrow(it.low), most: narrow(it.high) })
    });
    let outcome = move |after: Span| {
        view! { <span class="ln-after" class=("is-gain", after.low >= hp.get())>{icon("arrow")}{after.to_string()}</span> }
    };
    view! {
        <span class="ln-vitals" style=move || format!("--health:{}", health.get().colour())>
            <strong>{name}</strong>
            <b class="ln-hp">{hp}</b>
            {move || change.get().map(outcome)}
            <HpBar health after=stripes />
        </span>
    }
}

/// Pressing it shows the deck and what the charms do.
#[component]
pub(super) fn You(
    run: Run,
    /// What the planned move would leave.
    #[prop(optional, into)]
    after: Signal<Option<Span>>,
    /// The charms that it would set off.
    #[prop(optional, into)]
    primed: Signal<Charms>,
) -> impl IntoView {
    let kit = Memo::new(move |_| run.view(|view| view.kit.clone()));
    let shield =
        Memo::new(move |_| run.view(|view| view.playing().map_or(0, |it| it.you().shield)));
    let charms = move || kit.read().charms.iter().collect::<Vec<_>>();
    let charm = move |charm: Charm| {
        view! {
            <span
                class="ln-charm"
                class=("is-primed", move || primed.get().has(charm))
                class=("is-firing", move || run.moments.has(&Moment::Jump(charm)))
                title=format!("{}: {}", charm.name(), charm.text())
            >
                {charm_picture(charm)}
            </span>
        }
    };
    let empty = move || {
        let empty = kit.read().charms.len()..MAX_CHARMS;
        empty.map(|_| view! { <span class="ln-charm is-empty"></span> }).collect_view()
    };
    let shield_chip = move || {
        let shield = Some(shield.get()).filter(|&shield| shield > 0)?;
        Some(view! { <span class="ln-chip is-shield">{icon("shield")}{shield}</span> })
    };
    let name =
        move || format!("You, {} HP, {} shield. Deck and charms", kit.read().hp, shield.get());
    view! {
        <Button class="lh-panel ln-you" name=Signal::derive(name) on_press=move || run.open(Peek::Kit)>
            <Portrait character=PLAYER />
            <Vitals name="You" hp=Signal::derive(move || kit.read().hp) max=MAX_HP after />
            {shield_chip}
            <span class="ln-charms"><For each=charms key=|&it| it children=charm />{empty}</span>
            <Floats moments=run.moments seat=Seat::PLAYER />
        </Button>
    }
}
