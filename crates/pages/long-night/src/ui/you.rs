//! The player's HP and charms, on every screen of a run.

use card_table::ui::{Plate, live, portrait};
use card_table::{Health, Likeness};
use leptos::prelude::*;
use long_night::numbers::MAX_CHARMS;
use long_night::{Amount, Charm, Charms};
use shell::ui::Button;

use super::pieces::{charm_picture, chip, coins};
use super::run::{Highlight, Peek, Run};
use crate::model::words;

/// A plate that shows `after` only if it is a change.
pub(super) fn plate(name: &'static str, health: Health, after: Option<Amount>) -> Plate {
    let after = after.filter(|&after| after != Amount::exactly(health.hp));
    Plate { name, health, after, is_out: false }
}

/// Pressing it shows the deck and what the charms do.
#[component]
pub(super) fn You(
    run: Run,
    /// The HP and the shield that the planned move would leave.
    #[prop(optional, into)]
    after: Signal<Option<(Amount, Amount)>>,
    /// The charms that it would set off.
    #[prop(optional, into)]
    primed: Signal<Charms>,
) -> impl IntoView {
    let is_single = run.session.setup().single.is_some();
    let standing = Memo::new(move |_| {
        run.view(|view| {
            let (kit, table) = (&view.kit, view.playing());
            let chips = view.has_chips().then_some(kit.chips);
            (
                Health { hp: kit.hp, max: kit.max_hp },
                table.map_or(kit.shield, |it| it.you().shield),
                chips,
            )
        })
    });
    let name = move || {
        let (Health { hp, .. }, shield, chips) = standing.get();
        let chips = chips.map(|chips| format!(", {chips} chips")).unwrap_or_default();
        format!("You, {hp} HP, {shield} shield{chips}. {}", words::kit_title(is_single))
    };
    let vitals = live(
        move || (standing.get(), after.get()),
        |((health, shield, chips), after)| {
            let (hp_after, shield_after) = after.unzip();
            let counts = view! { <span class="ln-counts">{chips.map(coins)}{chip("shield", shield, shield_after)}</span> };
            (plate("You", health, hp_after).draw(), counts).into_any()
        },
    );
    let states = move || -> Vec<_> {
        let state =
            |charm| (charm, primed.get().has(charm), run.showing.has(Highlight::Charm(charm)));
        run.view(|view| view.kit.charms).iter().map(state).collect()
    };
    let charms = (!is_single).then(|| live(states, |held| charms(&held)));
    view! {
        <div class="ln-self">
            <div class="ln-corner" node_ref=run.stage.corner></div>
            <Button class="plate ln-you" name=Signal::derive(name) on_press=move || run.open(Peek::Kit)>
                {portrait(Likeness::player(is_single), false)}{vitals}{charms}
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
