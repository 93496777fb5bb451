//! The charms and rivals met in every run so far.

use card_table::ui::entry;
use club::list;
use leptos::prelude::*;
use long_night::{Charm, Rival};
use shell::ui::Sheet;

use super::pieces::{card_glyph, charm_entry, charm_medal, face_of, gesture_icon, icon};
use crate::model::Collection;

#[component]
pub(super) fn CollectionSheet(collection: Collection, on_close: Callback<()>) -> impl IntoView {
    let (met, strangers): (Vec<_>, Vec<_>) =
        Rival::ALL.into_iter().partition(|&it| collection.has_met(it));
    let (seen, unseen): (Vec<_>, Vec<_>) =
        Charm::ALL.into_iter().partition(|&it| collection.has_seen(it));
    let rivals_met = format!("Rivals · {} of {} met", met.len(), Rival::ALL.len());
    let charms_seen = format!("Charms · {} of {} seen", seen.len(), Charm::ALL.len());
    let met = met
        .into_iter()
        .map(|it| view! { <li>{rival(it)}{tick(collection.has_beaten(it), "Beaten")}</li> });
    let seen = seen.into_iter().map(
        |charm| view! { <li>{charm_entry(charm)}{tick(collection.has_held(charm), "Held")}</li> },
    );
    let (met, seen) = (met.collect_view(), seen.collect_view());
    let strangers = strangers.into_iter().map(face_of);
    let unseen = unseen.into_iter().map(charm_medal);
    view! {
        <Sheet title="Collection" class="lh" on_close>
            <div class="sheet__body lh-prose" tabindex="0">
                <p>"Whoever and whatever you meet in a run is kept here, however the run ends."</p>
                <h3 class="eyebrow">{rivals_met}</h3>
                <ul class="lh-entries">{met}</ul>
                <div class="ln-unknown">{strangers.collect_view()}</div>
                <h3 class="eyebrow">{charms_seen}</h3>
                <ul class="lh-entries">{seen}</ul>
                <div class="ln-unknown">{unseen.collect_view()}</div>
            </div>
        </Sheet>
    }
}

fn tick(is_done: bool, deed: &'static str) -> Option<impl IntoView> {
    is_done.then(|| view! { <small class="ln-done">{icon("tick")}{deed}</small> })
}

fn rival(rival: Rival) -> impl IntoView {
    let cards = rival.cards();
    let tell = |(gesture, cards): (usize, &[long_night::Card])| {
        let names = list(cards.iter().map(|card| card.name()), "or");
        let said = format!("{}: {names}", rival.gestures()[gesture]);
        view! {
            <span role="img" aria-label=said.clone() title=said>
                {gesture_icon(rival, gesture)}{cards.iter().copied().map(card_glyph).collect_view()}
            </span>
        }
    };
    let tells = view! { <span class="ln-signs">{cards.chunks(2).enumerate().map(tell).collect_view()}</span> };
    entry(face_of(rival), rival.name(), &rival.habit_text(), tells.into_any())
}
