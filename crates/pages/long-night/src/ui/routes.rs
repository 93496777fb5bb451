//! Choosing the next table.

use card_table::StageCanvas;
use card_table::ui::marked;
use leptos::prelude::*;
use long_night::numbers::TABLES;
use long_night::{Guest, Move, Prize, Route, Stake};
use shell::ui::{Button, PRIMARY};

use super::cards::art;
use super::interlude::{Chooser, Interlude};
use super::pieces::{card_glyph, poster};
use super::run::Run;
use crate::model::Art;

#[component]
pub(super) fn Routes(run: Run, routes: Vec<Route>) -> impl IntoView {
    let (number, room, stake) = run.view(|view| (view.number, view.room(), view.setup.stake));
    let sits: Vec<_> = routes
        .iter()
        .map(|route| Move::Sit(route.prize))
        .map(|sit| (sit, run.view(|view| view.describe(sit))))
        .collect();
    let sits = StoredValue::new(sits);
    let chooser = Chooser::new(routes.len(), move |place| _ = run.play(sits.get_value()[place].0));
    run.on_hint(move |action| {
        chooser.follow(sits.read_value().iter().position(|sit| sit.0 == action));
    });

    let label = move || {
        chooser.chosen.get().map_or("Choose a table".into(), |it| sits.read_value()[it].1.clone())
    };
    let disabled = Signal::derive(move || chooser.chosen.get().is_none() || !run.is_ready.get());
    let actions = view! { <Button class=PRIMARY disabled on_press=move || chooser.confirm()>{label}</Button> };
    let title = match routes.as_slice() {
        [_] => format!("{} will see you now", room.host().name()),
        _ => "Choose your table".to_owned(),
    };
    let eyebrow = format!("{} · Table {number} of {TABLES}", room.name());
    let choice = move |(place, route): (usize, Route)| {
        let stage = poster(room, route.guests.iter().map(|guest| guest.rival));
        view! {
            <Button class="ln-route" pressed=chooser.is_on(place) on_press=move || chooser.press(place)>
                <Payout prize=route.prize stake is_last=number == TABLES />
                <div class="ln-vignette" node_ref=stage.frame><StageCanvas stage /></div>
                <span class="ln-guests">{route.guests.into_iter().map(guest).collect_view()}</span>
            </Button>
        }
    };
    view! {
        <Interlude run class="ln-routes" eyebrow title actions=actions.into_any()>
            {routes.into_iter().enumerate().map(choice).collect_view()}
        </Interlude>
    }
}

fn guest(Guest { rival, hp, .. }: Guest) -> impl IntoView {
    view! {
        <span class="ln-guest">
            <span class="ln-tag"><strong>{rival.name()}</strong>" "<b>{hp}" HP"</b></span>" "
            <span class="ln-signs">{rival.cards().map(card_glyph)}</span>
            <span class="ln-habit">{marked(&rival.habit_text())}</span>" "
        </span>
    }
}

#[component]
fn Payout(prize: Prize, stake: Stake, is_last: bool) -> impl IntoView {
    let text = if is_last { "Win, and you see the dawn.".into() } else { prize.text(stake) };
    let picture = match prize {
        Prize::Favour => "upgrade",
        Prize::Host if is_last => "heal",
        Prize::Charm | Prize::Host => "charm",
    };
    view! {
        <span class="ln-payout">
            {art(Art::Favour(picture))}
            <span><strong>{prize.name()}</strong>" "<span>{marked(&text)}</span></span>" "
        </span>
    }
}
