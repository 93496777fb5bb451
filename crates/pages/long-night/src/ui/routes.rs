//! Choosing the next table.

use card_table::StageCanvas;
use card_table::ui::{live, marked};
use leptos::prelude::*;
use long_night::numbers::{TABLES, WAGER};
use long_night::{Guest, Move, Prize, Route, View, Wager};
use shell::ui::{Button, PRIMARY};

use super::cards::art;
use super::interlude::{Chooser, Interlude};
use super::pieces::{card_glyph, icon, poster};
use super::run::Run;
use crate::model::Art;

#[component]
pub(super) fn Routes(run: Run, routes: Vec<Route>) -> impl IntoView {
    let view = run.session.view.get();
    let (number, room) = (view.number, view.room());
    let prizes = StoredValue::new(routes.iter().map(|route| route.prize).collect::<Vec<_>>());
    let prize = move |place: usize| prizes.read_value()[place];
    let chooser = Chooser::new(routes.len(), move |place| _ = run.play(Move::Sit(prize(place))));
    run.on_hint(move |action| {
        let leads_there = |&it: &Prize| action == Move::Sit(it) || action == Move::Bet(it);
        chooser.follow(prizes.read_value().iter().position(leads_there));
    });

    let chosen = move || chooser.chosen.get().map(prize);
    let describe = move |prize| run.session.view.with_untracked(|it| it.describe(Move::Sit(prize)));
    let label = move || chosen().map_or("Choose a table".into(), describe);
    let disabled = Signal::derive(move || chosen().is_none() || !run.is_ready.get());
    let bet = routes.iter().any(|route| route.wager.is_some()).then(|| {
        let state = move || {
            let bet = chosen().map(Move::Bet).filter(|&bet| run.session.allows(bet));
            (bet, bet.is_some() && bet == run.hint.get().map(|hint| hint.action))
        };
        live(state, move |(bet, is_advised)| {
            let class = if is_advised { "button ln-bet is-advised" } else { "button ln-bet" };
            view! {
                <Button class icon="long-night/icons/wager" disabled=bet.is_none() on_press=move || _ = bet.map(|it| run.play(it))>
                    {format!("Bet {WAGER} and sit")}
                </Button>
            }
            .into_any()
        })
    });
    let actions = view! { <Button class=PRIMARY disabled on_press=move || chooser.confirm()>{label}</Button>{bet} };
    let (class, title) = match routes.as_slice() {
        [_] => ("ln-routes ln-summons", format!("{} will see you now", view.host.name())),
        _ => ("ln-routes", "Choose your table".to_owned()),
    };
    let eyebrow = format!("{} · Table {number} of {TABLES}", room.name());
    let choice = move |(place, route): (usize, Route)| {
        let stage = poster(room, route.guests.iter().map(|guest| guest.rival));
        let (payout, wager) = (payout(route.prize, &view), route.wager.map(|it| wager(it, &view)));
        view! {
            <Button class="ln-route" pressed=chooser.is_on(place) on_press=move || chooser.press(place)>
                {payout}
                <div class="ln-vignette"><StageCanvas stage /><div node_ref=stage.frame></div></div>
                <span class="ln-guests">{route.guests.into_iter().map(guest).collect_view()}</span>
                {wager}
            </Button>
        }
    };
    view! {
        <Interlude run class eyebrow title actions=actions.into_any()>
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

fn payout(prize: Prize, view: &View) -> AnyView {
    let is_last = view.number == TABLES;
    let text = if is_last { "Win, and you see the dawn.".into() } else { prize.text(view.setup) };
    let picture = match prize {
        Prize::Favour => "favours/upgrade",
        Prize::Host if is_last => "favours/heal",
        Prize::Charm | Prize::Host => "favours/charm",
        Prize::Purse => "events/purse",
        Prize::BackRoom => "events/back-room",
    };
    view! {
        <span class="ln-payout">
            {art(Art::Object(picture))}
            <span><strong>{prize.name()}</strong>" "<span>{marked(&text)}</span></span>" "
        </span>
    }
    .into_any()
}

fn wager(wager: Wager, view: &View) -> AnyView {
    let terms =
        format!("{} Pays {} for {WAGER}.", wager.text(view.room()), wager.payout(view.kit.charms));
    view! { <span class="ln-wager">{icon("wager")}<span><strong>{wager.name()}":"</strong>" "{marked(&terms)}</span></span> }.into_any()
}
