//! The player's HP and charms, on every screen of a run.

use card_table::Health;
use card_table::ui::{Plate, live, portrait};
use club::Character;
use leptos::prelude::*;
use long_night::numbers::{MAX_CHARMS, MAX_HP};
use long_night::{Amount, Charm, Charms};
use shell::ui::Button;

use super::pieces::{charm_picture, chip};
use super::run::{Highlight, Peek, Run};

/// A plate that shows `after` only if it is a change.
pub(super) fn plate(name: &'static str, health: Health, after: Option<Amount>) -> Plate {
    let after = after.filter(|&after| after != Amount::exactly(health.hp));
    Plate { name, health, after, is_out: false }
}

/// Pressing it shows the deck and what the charms do.
#[component]
pub(super) fn You(
    run: Run,
    /// What the planned move would leave.
    #[prop(optional, into)]
    after: Signal<Option<Amount>>,
    /// The charms that it would set off.
    #[prop(optional, into)]
    primed: Signal<Charms>,
) -> impl IntoView {
    let standing = Memo::new(move |_| {
        run.view(|it| (it.kit.hp, it.playing().map_or(0, |it| it.you().shield)))
    });
    let name = move || {
        standing.with(|(hp, shield)| format!("You, {hp} HP, {shield} shield. Deck and charms"))
    };
    let vitals = live(
        move || (standing.get(), after.get()),
        |((hp, shield), after)| {
            (plate("You", Health { hp, max: MAX_HP }, after).draw(), chip("shield", shield, ""))
                .into_any()
        },
    );
    let states = move || -> Vec<_> {
        let state =
            |charm| (charm, primed.get().has(charm), run.showing.has(Highlight::Charm(charm)));
        run.view(|view| view.kit.charms).iter().map(state).collect()
    };
    let charms = live(states, |held| charms(&held));
    view! {
        <div class="ln-self">
            <div class="ln-corner" node_ref=run.stage.corner></div>
            <Button class="plate ln-you" name=Signal::derive(name) on_press=move || run.open(Peek::Kit)>
                {portrait(Character::Stranger.into(), false)}{vitals}{charms}
            </Button>
        </div>
    }
}

/// Each charm comes with whether it is about to fire, and whether it is firing.
fn charms(held: &[(Charm, bool, bool)]) -> AnyView {
    let charm = |&(charm, is_primed, is_firing): &(Charm, bool, bool)| {
        let title = format!("{}: {}", charm.name(), charm.text());
        view! {
            <span class="ln-charm" class:is-primed=is_primed class:is-firing=is_firing title=title>{charm_picture(charm)}</span>
        }
    };
    let empty = (held.len()..MAX_CHARMS).map(|_| view! { <span class="ln-charm is-empty"></span> });
    view! { <span class="ln-charms">{held.iter().map(charm).collect_view()}{empty.collect_view()}</span> }.into_any()
}
