//! All that the player has opened and met, in every run so far.

use card_table::ui::{entry, picture};
use club::list;
use leptos::prelude::*;
use long_night::numbers::LEVELS;
use long_night::{Charm, Design, NightCard, Rival, Scene, Unlock};

use super::cards::{face, unlock_medal};
use super::pieces::{card_glyph, charm_entry, charm_medal, face_of, gesture_icon, icon};
use crate::model::{Collection, words};

/// A thing's entry once it has been met, and until then its shadow.
type Exhibit = Result<AnyView, AnyView>;

pub(super) fn collection(found: &Collection) -> AnyView {
    let rivals = Rival::ALL.map(|it| match found.has_met(it) {
        true => Ok((rival(it), tick(found.has_beaten(it), "Beaten")).into_any()),
        false => Err(face_of(it)),
    });
    let charms = Charm::ALL.map(|it| match found.has_seen(it) {
        true => Ok((charm_entry(it), tick(found.has_held(it), "Held")).into_any()),
        false => Err(charm_medal(it)),
    });
    let cards = Design::ALL.into_iter().filter(|it| !it.is_plain()).map(|it| {
        let kind = [Some(words::type_name(it.card())), it.set().map(|set| set.name())];
        let kind = kind.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        match found.has_card(it) {
            true => {
                let (art, text) =
                    (picture(&face(it).picture(), ""), words::card(NightCard::new(it)));
                Ok(entry(art, it.name(), &text, view! { <small>{kind}</small> }.into_any()))
            }
            false => Err(medal(icon(it.set().map_or("burn", |set| set.id())))),
        }
    });
    let scenes = Scene::ALL.map(|it| {
        let art = medal(picture(&format!("long-night/events/{}", it.id()), "ln-object"));
        if found.has_scene(it) {
            Ok(entry(art, it.name(), it.text(), ().into_any()))
        } else {
            Err(art)
        }
    });
    let level = found.level.number();
    let rung = |(at, unlock): (u32, Unlock)| {
        view! {
            <li class=("is-closed", at > level)>
                {unlock_medal(unlock)}<span><small>"Level "{at}</small>{unlock.name()}</span>
            </li>
        }
    };
    view! {
        <div class="lh lh-prose">
            <p>"Whatever you meet in a run is kept here, however it ends. Each run that reaches the Cafe adds a level."</p>
            <h3 class="eyebrow">{format!("Level {level} of {LEVELS}")}</h3>
            <ul class="ln-ladder">{Unlock::LADDER.map(rung)}</ul>
            {shelf("Rivals", rivals.into())}
            {shelf("Cards", cards.collect())}
            {shelf("Charms", charms.into())}
            {shelf("The back room", scenes.into())}
        </div>
    }
    .into_any()
}

fn medal(inside: AnyView) -> AnyView {
    view! { <span class="ln-charm">{inside}</span> }.into_any()
}

fn shelf(name: &str, exhibits: Vec<Exhibit>) -> AnyView {
    let (all, mut met, mut shadows) = (exhibits.len(), Vec::new(), Vec::new());
    for exhibit in exhibits {
        match exhibit {
            Ok(entry) => met.push(view! { <li>{entry}</li> }),
            Err(shadow) => shadows.push(shadow),
        }
    }
    let heading = format!("{name} · {} of {all} met", met.len());
    view! {
        <h3 class="eyebrow">{heading}</h3>
        <ul class="lh-entries">{met}</ul>
        <div class="ln-unknown">{shadows}</div>
    }
    .into_any()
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
