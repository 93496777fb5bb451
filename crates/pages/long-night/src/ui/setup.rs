//! The title screen: a deck, a stake, and the way in.

use last_hand_page::kit::Star;
use leptos::prelude::*;
use long_night::{Deck, Rival, Room, Setup, Stake};
use shell::input;
use shell::ui::{Button, SetupExtras};

use super::Venue;
use super::cards::thumbnail;
use super::collection::CollectionSheet;
use super::pieces::{BRIGHT, BUTTON, Backdrop, icon, marked, tone};
use super::stage::{Sitter, Stage};
use crate::model::Collection;

#[component]
pub(super) fn Title(venue: Venue) -> impl IntoView {
    let collection = Memo::new(move |_| venue.marks().into_iter().collect::<Collection>());
    let setup = Memo::new(move |_| venue.choices.read().setup);
    // A link may seat anyone anywhere, but it opens nothing for good.
    if !venue.is_preset() {
        let (Setup { stake, deck }, collection) = (setup.get(), collection.get());
        if collection.deck_lock(deck).or(collection.stake_lock(stake)).is_some() {
            venue.choose(|choices| choices.setup = Setup::default());
        }
    }
    Effect::new(|| _ = input::focus(".ln-setup h1"));

    let deck = move |deck: Deck| {
        let lock = Signal::derive(move || collection.read().deck_lock(deck));
        let mut cards = deck.cards();
        cards.sort_by_key(|card| {
            std::cmp::Reverse(deck.cards().iter().filter(|it| *it == card).count())
        });
        cards.dedup();
        let fan = cards.into_iter().take(3).map(
            |it| view! { <span class="ln-link" style=tone(it.card)>{thumbnail(it.card)}</span> },
        );
        view! {
            <Choice venue group="deck" lock choose=move |setup| Setup { deck, ..setup }>
                <strong>{deck.name()}</strong>
                <span class="ln-fan">{fan.collect_view()}</span>
                <small>{lock}</small>
            </Choice>
        }
    };
    let stake = move |stake: Stake| {
        let lock = Signal::derive(move || collection.read().stake_lock(stake));
        let is_won = move || collection.read().has_won(stake);
        view! {
            <Choice venue group="stake" lock choose=move |setup| Setup { stake, ..setup }>
                <b class="ln-stake" class=("is-won", is_won) data-stake=stake.id()>{stake.id()}</b>
                <span class="visually-hidden">" "{stake.name()}" "{lock}</span>
            </Choice>
        }
    };
    let stake_text = move || {
        let stake = setup.get().stake;
        let below = if stake > Stake::Two { " Lower stakes’ rules hold too." } else { "" };
        let next = Stake::ALL
            .get(stake as usize + 1)
            .filter(|&&next| collection.read().stake_lock(next).is_some());
        let opens = if next.is_some() { " Win to open the next." } else { "" };
        view! { <strong>{stake.name()}". "</strong>{marked(&format!("{}{below}{opens}", stake.text()))} }
    };
    let is_browsing = RwSignal::new(false);
    let sitters = [Rival::Casey, Rival::Drew, Rival::Blair].map(Sitter::still).into();
    view! {
        <main class="lh lh-screen ln">
            <Backdrop room=Room::Casino />
            <div class="ln-title">
                <Stage room=Room::Casino sitters />
                <div class="lh-panel ln-setup">
                    <header>
                        <p class="ln-label"><Star />"A LAST HAND run"<Star /></p>
                        <h1 class="lh-gilded" tabindex="-1">"The Long Night"</h1>
                        <p>"Twelve tables, one life, and a deck that you build as you go."</p>
                    </header>
                    <fieldset class="ln-decks">
                        <legend class="ln-label">"Deck"</legend>
                        <div>{Deck::ALL.map(deck)}</div>
                        <p>{move || marked(&setup.get().deck.text())}</p>
                    </fieldset>
                    <fieldset class="ln-stakes">
                        <legend class="ln-label">"Stake"</legend>
                        <div>{Stake::ALL.map(stake)}</div>
                        <p>{stake_text}</p>
                    </fieldset>
                    <div class="ln-begin">
                        <Button class=BRIGHT on_press=move || venue.start()>"Begin the night"</Button>
                        <Button class=BUTTON icon="icons/trophy" on_press=move || is_browsing.set(true)>"Collection"</Button>
                        <Button class=BUTTON icon="icons/settings" name="Settings".to_owned() on_press=move || venue.open_settings() />
                        <Button class=BUTTON icon="icons/help" name="How to play".to_owned() on_press=move || venue.open_help() />
                    </div>
                    <SetupExtras venue />
                </div>
            </div>
        </main>
        <Show when=move || is_browsing.get()>
            <CollectionSheet collection=collection.get() on_close=Callback::new(move |()| is_browsing.set(false)) />
        </Show>
    }
}

/// A radio that may be locked, with what it takes to open it.
#[component]
fn Choice(
    venue: Venue,
    group: &'static str,
    lock: Signal<Option<String>>,
    choose: impl Fn(Setup) -> Setup + Copy + Send + Sync + 'static,
    children: Children,
) -> impl IntoView {
    let is_chosen = move || venue.choices.with(|choices| choose(choices.setup) == choices.setup);
    let is_locked = move || lock.read().is_some() && !is_chosen();
    view! {
        <label class="ln-option" title=lock>
            <input
                type="radio"
                name=group
                prop:checked=is_chosen
                disabled=is_locked
                on:change=move |_| venue.choose(|choices| choices.setup = choose(choices.setup))
            />
            {children()}
            {move || is_locked().then(|| icon("lock"))}
        </label>
    }
}
