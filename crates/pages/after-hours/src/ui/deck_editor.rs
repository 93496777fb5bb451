//! "Your own deck", with Town's chance from matches played in the background.

use after_hours::{AfterHours, Deck, Estimate, Role, Setup};
use game_core::Level;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mafia_table::kit::Emblem;
use shell::ui::{Button, PRIMARY};
use shell::{Page, PageChoices, Venue, browser};

use crate::model::look;

/// How long the estimate may run before it lets the browser draw and take input.
const SLICE_MS: f64 = 8.0;

pub(super) fn deck_editor<P: Page<Game = AfterHours>>(venue: Venue<P>) -> AnyView {
    let PageChoices::<P> { setup, opponents, .. } = venue.choices.get_untracked();
    let usual = Deck::usual(setup.players());
    let deck = RwSignal::new(setup.deck());
    let chosen = Memo::new(move |_| {
        let mut next = setup.with_own_deck(Some(deck.get()).filter(|&deck| deck != usual))?;
        next.role = next.role.filter(|&role| deck.get().has(role));
        Ok::<_, after_hours::DeckFault>(next)
    });
    let tally = estimate(Memo::new(move |_| chosen.get().ok()), opponents);
    let headline = move || match (chosen.get(), tally.get()) {
        (Err(_), _) => "This deck can’t be played:".to_owned(),
        (Ok(_), (played @ 20.., Some(percent))) => {
            format!("Town wins about {percent}% of {played} simulated matches.")
        }
        (Ok(_), _) => "Simulating matches…".to_owned(),
    };
    let detail = move || match chosen.get() {
        Err(fault) => format!("{fault}."),
        Ok(_) => format!(
            "{} seats, all played by {} bots.",
            setup.players(),
            club::capitalised(opponents.id())
        ),
    };
    let keep = move || {
        if let Ok(setup) = chosen.get_untracked() {
            venue.choose(|it| it.setup = setup);
            venue.close_annex();
        }
    };
    view! {
        <div class="mt-theme ah-editor">
            <div
                class="ah-verdict note"
                role="status"
                aria-busy=move || (chosen.read().is_ok() && tally.get().0 < Estimate::MATCHES).to_string()
                data-fits=move || chosen.read().is_err().then_some("false")
            >
                <b>{headline}</b>" "<span>{detail}</span>
            </div>
            <div class="ah-cards" role="group" aria-label="Cards">{Role::ALL.map(|role| card(role, deck))}</div>
            <div class="mt-answers">
                <Button class=PRIMARY disabled=Signal::derive(move || chosen.read().is_err()) on_press=keep>
                    "Use this deck"
                </Button>
                <Button on_press=move || deck.set(usual)>"Usual deck"</Button>
            </div>
        </div>
    }
    .into_any()
}

/// A press adds a card, and takes them all out once there are as many as there can be.
fn card(role: Role, deck: RwSignal<Deck>) -> impl IntoView {
    let count = move || deck.get().count(role);
    let press = move || {
        deck.update(|deck| {
            *deck = deck.with(role, (deck.count(role) + 1) % (Deck::most(role) + 1));
        });
    };
    view! {
        <Button class="mt-way" pressed=Signal::derive(move || count() > 0) on_press=press attr:data-tint=role.side().id()>
            <Emblem of=look(role) />
            <span><b>{role.name()}</b>" "<small>{role.description()}</small></span>" "
            <strong>{move || format!("×{}", count())}</strong>
        </Button>
    }
}

/// The matches played with `setup` so far, and Town's share of them. It starts again when `setup`
/// changes, and stops when the editor closes.
fn estimate(setup: Memo<Option<Setup>>, level: Level) -> RwSignal<(u32, Option<u32>)> {
    let (progress, run) = (RwSignal::new((0, None)), StoredValue::new(0_u32));
    Effect::new(move || {
        progress.set((0, None));
        *run.write_value() += 1;
        let (this_run, Some(setup)) = (run.get_value(), setup.get()) else { return };
        spawn_local(async move {
            let mut estimate = Estimate::new(setup, level);
            while run.try_get_value() == Some(this_run) && !estimate.is_done() {
                let began = browser::now();
                while browser::now() - began < SLICE_MS && !estimate.is_done() {
                    estimate.step();
                }
                progress.set((estimate.played(), estimate.town_percent()));
                TimeoutFuture::new(0).await;
            }
        });
    });
    progress
}
