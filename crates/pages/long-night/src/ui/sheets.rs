//! What can be looked up during a run, and its menu.

use card_table::ui::{entry, marked};
use club::count;
use leptos::prelude::{Set as _, *};
use long_night::numbers::{MAX_CHARMS, TABLES};
use long_night::{
    Event, HandCard, Kit, Line, Move, NightCard, RivalCard, RivalView, Set, Table, narrate,
};
use shell::ui::{Button, PRIMARY, Sheet, fresh};

use super::cards::{mini, print, spread};
use super::pieces::{charm_entry, face_of, gesture_icon, line, set_entry};
use super::run::{Peek, Run};
use crate::model::words;

#[component]
pub(super) fn Peeks(run: Run) -> impl IntoView {
    let peek = Memo::new(move |_| run.peek.get());
    let sheet = move |peek: Option<Peek>| {
        let (title, width, body) = contents(run, peek?)?;
        let class = format!("lh {width}");
        Some(view! { <Sheet title class on_close=move || run.peek.set(None)>{body}</Sheet> })
    };
    fresh(move || peek.get(), sheet)
}

/// A sheet's title, class and body. None if what it would show has left the table.
fn contents(run: Run, peek: Peek) -> Option<(String, &'static str, AnyView)> {
    const NARROW: &str = "sheet--narrow";
    let view = run.session.view.get();
    let scrolling = |body: AnyView| {
        view! { <div class="sheet__body lh-prose" tabindex="0">{body}</div> }.into_any()
    };
    Some(match peek {
        Peek::Menu => ("Menu".into(), NARROW, menu(run)),
        Peek::GiveUp => ("Give up this run?".into(), NARROW, give_up(run)),
        Peek::Kit => {
            let body = (kit(&view.kit, view.is_single()), sets(&view.sets)).into_any();
            (words::kit_title(view.is_single()).into(), "", scrolling(body))
        }
        Peek::Piles => ("Your piles".into(), "", scrolling(piles(view.table.as_ref()?))),
        Peek::Log => (
            "This table, latest first".into(),
            NARROW,
            scrolling(
                latest_lines(run, usize::MAX)
                    .iter()
                    .map(|it| line(&it.1))
                    .collect_view()
                    .into_any(),
            ),
        ),
        Peek::Rival(seat) => {
            let seated = view.table?.rivals().into_iter().find(|rival| rival.seat == seat)?;
            (seated.rival.name().into(), NARROW, scrolling(rival(&seated)))
        }
        Peek::Sum(slot) => {
            let held = view.table?.hand().into_iter().nth(slot)??;
            (held.card.to_string(), NARROW, scrolling(sum(&held)))
        }
    })
}

/// What has happened at this table, latest first, with each event's number. Reactive.
pub(super) fn latest_lines(run: Run, most: usize) -> Vec<(usize, Line)> {
    let seen = run.session.seen.read();
    let seated = seen.iter().rposition(|event| matches!(event, Event::Seated { .. })).unwrap_or(0);
    run.view(|view| {
        let told = |at| Some((at, narrate(view, &seen[at])?));
        (seated..seen.len()).rev().filter_map(told).take(most).collect()
    })
}

fn menu(run: Run) -> AnyView {
    let (venue, setup, number) = (run.venue, run.session.setup(), run.view(|view| view.number));
    let is_busy = Signal::derive(move || !run.is_ready.get());
    let (deck, stake) = (setup.deck.name(), setup.stake.number());
    let (standing, way_out) = match venue.billing() {
        Some(billing) => (format!("{}. The table", billing.title), "Leave the table"),
        None => (
            format!("Table {number} of {TABLES} · {deck} deck · stake {stake}. The run"),
            "Setup menu",
        ),
    };
    let give_up = || {
        view! { <Button icon="icons/close" disabled=is_busy on_press=move || run.open(Peek::GiveUp)>"Give up"</Button> }
    };
    view! {
        <p>{standing}" is saved at every choice."</p>
        <div class="ln-menu">
            <Button icon="icons/help" on_press=move || venue.open_help()>"How to play"</Button>
            <Button icon="icons/settings" on_press=move || venue.open_settings()>"Settings"</Button>
            <Button icon="icons/back" on_press=move || venue.to_setup()>{way_out}</Button>
            {(!venue.is_booked()).then(give_up)}
        </div>
    }
    .into_any()
}

fn give_up(run: Run) -> AnyView {
    let give_up = move || {
        run.peek.set(None);
        run.play(Move::GiveUp);
    };
    view! {
        <p>"It ends here and counts as lost. To take a break, just leave: the run will wait."</p>
        <div class="sheet__actions">
            <Button on_press=give_up>"Give up the run"</Button>
            <Button class=PRIMARY autofocus=true on_press=move || run.peek.set(None)>"Play on"</Button>
        </div>
    }
    .into_any()
}

pub(super) fn kit(kit: &Kit, is_single: bool) -> AnyView {
    if is_single {
        return pile("Deck", &kit.deck);
    }
    let charms = kit.charms.iter().map(charm_entry).collect_view();
    let mut tricks: Vec<_> = kit
        .deck
        .iter()
        .filter(|card| card.is_trickier() || card.stamp.is_some() || !card.design.is_plain())
        .collect();
    tricks.dedup();
    let trick = |card: &NightCard| view! { <p><strong>{card.to_string()}</strong>" "{marked(&words::card(*card))}</p> };
    view! {
        <p>{marked(&format!("{} of {} HP.", kit.hp, kit.max_hp))}</p>
        <h3 class="eyebrow">{format!("Charms · {} of {MAX_CHARMS}", kit.charms.len())}</h3>
        {kit.charms.is_empty().then(|| view! { <p>"None yet. Charm tables and hosts pay them."</p> })}
        <div class="lh-entries">{charms}</div>
        {pile("Deck", &kit.deck)}
        {tricks.into_iter().map(trick).collect_view()}
    }
    .into_any()
}

fn sets(sets: &[Set]) -> Option<impl IntoView + use<>> {
    let entries = sets.iter().copied().map(set_entry).collect_view();
    (!sets.is_empty()).then(|| view! { <h3 class="eyebrow">"Tonight’s sets"</h3><div class="lh-entries">{entries}</div> })
}

fn piles(table: &Table) -> AnyView {
    let spent = Some(table.spent_pile()).filter(|spent| !spent.is_empty());
    view! {
        <p>"In no order. When the draw pile is empty, the discards are shuffled in."</p>
        {pile("Draw pile", &table.draw_pile())}
        {pile("Discards", &table.discard_pile())}
        {spent.map(|spent| pile("Gone until the next table", &spent))}
    }
    .into_any()
}

fn pile(name: &str, cards: &[NightCard]) -> AnyView {
    view! {
        <h3 class="eyebrow">{format!("{name} · {}", count(cards.len(), "card"))}</h3>
        {spread(cards)}
    }
    .into_any()
}

fn rival(seated: &RivalView) -> AnyView {
    let rival = seated.rival;
    let card = |&card: &RivalCard| {
        let state = match card {
            RivalCard { played: true, .. } => "played",
            RivalCard { maybe_face_down: true, .. } => "face down?",
            RivalCard { fits: true, .. } => "fits the tell",
            RivalCard { .. } => "to come",
        };
        view! { <span class="ln-counted">{mini(card)}<span>{card.card.name()}<small>{state}</small></span></span> }
    };
    let tell = |(gesture, cards): (usize, &[RivalCard])| {
        view! {
            <li class=("is-told", seated.gesture == Some(gesture))>
                <strong>{gesture_icon(rival, gesture)}{rival.gestures()[gesture]}</strong>
                {cards.iter().map(card).collect_view()}
            </li>
        }
    };
    let tells = seated.cards.chunk_by(|one, other| one.gesture == other.gesture).enumerate();
    view! {
        {entry(face_of(rival), rival.habit_name(), &rival.habit_text(), ().into_any())}
        {words::conditions(seated).iter().map(|it| view! { <p>{marked(it)}</p> }).collect_view()}
        <ul class="ln-tells">{tells.map(tell).collect_view()}</ul>
        <p>"All five are played before any comes again. A tell never lies."</p>
    }
    .into_any()
}

fn sum(held: &HandCard) -> AnyView {
    let row = |name: String, value: String| view! { <tr><th scope="row">{name}</th><td>{value}</td></tr> };
    let terms = held
        .terms
        .iter()
        .map(|it| row(it.source.to_string(), it.change.to_string()))
        .collect_view();
    let (total, text) = (row("Now".into(), held.number.to_string()), marked(&held.text()));
    view! {
        <div class="ln-sum">
            <span aria-hidden="true">{print(held.card, Some(held)).draw()}</span>
            <table><tbody>{terms}</tbody><tfoot>{total}</tfoot></table>
        </div>
        <p>{text}</p>
        {words::meanings(held.keywords).into_iter().map(|it| view! { <p>{it}</p> }).collect_view()}
        <p>"Flat bonuses come first, then the percentages added together. Healing is never boosted."</p>
    }
    .into_any()
}
