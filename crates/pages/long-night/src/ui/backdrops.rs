//! Who stands behind the choices, at the bar and in the back room.

use card_table::Likeness;
use card_table::ui::picture;
use club::Character;
use leptos::prelude::*;
use long_night::{Phase, View};

use super::cards::spread;
use super::pieces::charm_entry;
use crate::model::words;

pub(super) fn backdrop(view: &View) -> AnyView {
    match &view.phase {
        Phase::Bar(_) => {
            let layer = |pose| picture(&Likeness::from(Character::Jules).picture(pose), "");
            view! {
                {picture("long-night/shelves", "ln-shelves")}
                <div class="ln-barman">
                    <span>{["idle", "idle-arms"].map(layer)}</span>
                    {words::barman(view).map(|line| view! { <p class="lh-speech"><q>{line}</q></p> })}
                </div>
            }
            .into_any()
        }
        Phase::BackRoom(met) => view! {
            <div class="ln-scene">
                <span class="ln-rays">{picture(&format!("long-night/events/{}", met.scene.id()), "ln-object")}</span>
                <h2>{met.scene.name()}</h2>
                <p>{met.scene.text()}</p>
                {met.charm.map(charm_entry)}
                {(!met.cards.is_empty()).then(|| spread(&met.cards))}
            </div>
        }
        .into_any(),
        _ => ().into_any(),
    }
}
