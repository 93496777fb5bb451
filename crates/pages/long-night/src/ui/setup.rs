//! The title screen: a deck, a stake, and the way in.

use card_table::StageCanvas;
use card_table::ui::{Choices, OPTION, focus_soon, icon, marked, star};
use leptos::prelude::*;
use long_night::numbers::LEVELS;
use long_night::{Deck, Edition, Rival, Room, Setup, Stake, Unlock};
use shell::ui::{Button, PRIMARY, SetupExtras};
use shell_model::Deal;

use super::page::Venue;
use super::pieces::{poster, thumbnail};
use super::progress;
use crate::model::words;

#[component]
pub(super) fn Title(venue: Venue) -> impl IntoView {
    let collection = Memo::new(move |_| progress::collection(venue.marks()));
    let setup = Memo::new(move |_| match (venue.deal(), venue.choices.read().setup) {
        (Deal::Fresh, chosen) => collection.read().level.fresh(chosen),
        (_, linked) => linked,
    });
    let edition = setup.get().edition;
    // A link may seat anyone anywhere, but it opens nothing for good.
    if !venue.is_preset() {
        let (Setup { stake, deck, .. }, collection) = (setup.get(), collection.get());
        if collection.deck_lock(deck).or(collection.stake_lock(stake)).is_some() {
            venue.choose(|choices| choices.setup = Setup::default());
        }
    }
    focus_soon(".ln-setup h1");

    let deck = move |deck: Deck| {
        let lock = Signal::derive(move || collection.read().deck_lock(deck));
        let mut cards: Vec<_> = deck.cards().iter().filter_map(|card| card.card()).collect();
        cards.sort_unstable_by_key(|&card| card as u8);
        let held = |copies| cards.chunk_by(PartialEq::eq).filter(move |it| it.len() == copies);
        let commonest = (1..=cards.len()).rev().flat_map(held).take(3);
        let fan = commonest
            .map(|it| view! { <span class="ln-link">{thumbnail(it[0])}</span> })
            .collect_view();
        view! {
            <Choice venue group="deck" lock choose=move |setup| Setup { deck, ..setup }>
                <strong>{deck.name()}</strong>
                <span class="ln-fan">{fan}</span>
                <small>{lock}</small>
            </Choice>
        }
    };
    let stake = move |stake: Stake| {
        let lock = Signal::derive(move || collection.read().stake_lock(stake));
        let is_won = move || collection.read().has_won(stake);
        view! {
            <Choice venue group="stake" lock choose=move |setup| Setup { stake, ..setup }>
                <b class="ln-stake" class=("is-won", is_won) style=format!("--chip:var(--ln-stake-{})", stake.id())>{stake.id()}</b>
                <span class="visually-hidden">" "{stake.name()}" "{lock}</span>
            </Choice>
        }
    };
    let stake_text = move || {
        let stake = setup.get().stake;
        let below = if stake > Stake::Two { " Lower stakes’ rules hold too." } else { "" };
        let next = edition
            .stakes()
            .get(stake as usize + 1)
            .filter(|&&next| collection.read().stake_lock(next).is_some());
        let opens = if next.is_some() { " Win to open the next." } else { "" };
        view! { <strong>{stake.name()}". "</strong>{marked(&format!("{}{below}{opens}", stake.text(edition)))} }
    };
    let decks = edition.decks().iter().copied().map(deck).collect_view();
    let stakes = edition.stakes().iter().copied().map(stake).collect_view();
    let blurb = move || match setup.get() {
        Setup { edition: Edition::First, .. } => {
            "This link deals a run by the first edition’s rules.".to_owned()
        }
        Setup { unlocks: 0, .. } => {
            "Twelve tables, one life, and a deck that you build as you go.".to_owned()
        }
        Setup { unlocks, .. } => {
            match Unlock::next(unlocks).filter(|_| venue.deal() == Deal::Fresh) {
                Some((at, next)) => {
                    format!("Level {unlocks} of {LEVELS}. At level {at}: {}.", next.name())
                }
                None => format!("Level {unlocks} of {LEVELS}."),
            }
        }
    };
    let stage = poster(Room::Casino, [Rival::Casey, Rival::Drew, Rival::Blair]);
    view! {
        <main class="lh lh-screen ln">
            <StageCanvas stage />
            <div class="ln-title">
                <div class="ln-frame" node_ref=stage.frame></div>
                <div class="plate ln-setup">
                    <header>
                        <p class="eyebrow">{star()}"A LAST HAND run"{star()}</p>
                        <h1 class="lh-gilded" tabindex="-1">"The Long Night"</h1>
                        <p>{blurb}</p>
                    </header>
                    <section>
                        <Choices legend="Deck">{decks}</Choices>
                        <p>{move || marked(&words::deck(setup.get()))}</p>
                    </section>
                    <section>
                        <Choices legend="Stake">{stakes}</Choices>
                        <p>{stake_text}</p>
                    </section>
                    <div class="ln-begin">
                        <Button class=PRIMARY on_press=move || venue.start()>"Begin the night"</Button>
                        <Button icon="icons/trophy" on_press=move || venue.open_annex()>"Collection"</Button>
                        <Button icon="icons/settings" name="Settings" on_press=move || venue.open_settings() />
                        <Button icon="icons/help" name="How to play" on_press=move || venue.open_help() />
                    </div>
                    <SetupExtras venue />
                </div>
            </div>
        </main>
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
        <label class=OPTION title=lock>
            <input
                type="radio"
                name=group
                prop:checked=is_chosen
                disabled=is_locked
                on:change=move |_| venue.choose(|choices| choices.setup = choose(choices.setup))
            />
            {children()}
            {move || is_locked().then(|| icon("long-night-title/lock"))}
        </label>
    }
}
