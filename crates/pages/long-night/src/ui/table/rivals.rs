//! The rivals: each figure, their HP, their five cards and their tell.

use leptos::prelude::*;
use long_night::{FaceDown, RivalCard, RivalView, Room};
use shell::ui::{Button, Picture, fresh};

use super::turn::Turn;
use crate::model::words;
use crate::ui::cards::Mini;
use crate::ui::pieces::{card_glyph, gesture_icon, icon, marked};
use crate::ui::show::Floats;
use crate::ui::stage::{Sitter, Stage};
use crate::ui::you::Vitals;

#[component]
pub(super) fn Rivals(turn: Turn, room: Room) -> impl IntoView {
    let count = turn.rivals.read().len();
    let follow = move |place: usize| Memo::new(move |_| turn.rivals.read()[place].clone());
    let rivals: Vec<_> = (0..count).map(follow).collect();
    let sitters = rivals.iter().map(|&seated| sitter(turn, seated)).collect();
    view! {
        <div class="ln-rivals" style=format!("--count:{count}")>
            <Stage room sitters />
            <div class="ln-seats" role="group" aria-label="Rivals">
                {rivals.into_iter().map(|seated| view! { <Place turn seated /> }).collect_view()}
            </div>
        </div>
    }
}

fn sitter(turn: Turn, seated: Memo<RivalView>) -> Sitter {
    let RivalView { rival, seat, .. } = seated.get();
    let gesture = Memo::new(move |_| seated.read().gesture);
    let medal =
        move |gesture| view! { <span class="ln-medal">{gesture_icon(rival, gesture)}</span> };
    let over = view! {
        <Show when=move || seated.read().standing.shield != 0>
            <Picture art="last-hand/props/shield" class="ln-bubble" />
        </Show>
        <span class="ln-sights" class=("is-on", move || turn.prompt.read().target == Some(seat))></span>
        {fresh(move || gesture.get(), move |gesture| gesture.map(medal))}
        <Floats moments=turn.run.moments seat />
    };
    Sitter { rival, pose: Memo::new(move |_| turn.pose(seat)).into(), over: over.into_any() }
}

/// The whole column is one button.
#[component]
fn Place(turn: Turn, seated: Memo<RivalView>) -> impl IntoView {
    let RivalView { rival, seat, standing, .. } = seated.get();
    let hp = Memo::new(move |_| seated.read().standing.hp);
    let class = move || match (hp.get(), turn.prompt.read().target == Some(seat)) {
        (0, _) => "ln-seat is-out",
        (_, true) => "ln-seat is-target",
        (_, false) => "ln-seat",
    };
    let laid = Memo::new(move |_| seated.read().face_down.clone());
    let cards = Memo::new(move |_| seated.read().cards);
    view! {
        <Button class name=Signal::derive(move || words::rival(&seated.read())) on_press=move || turn.press_rival(seat)>
            <span class="ln-chips">
                {move || chips(&seated.read())}
                {fresh(move || laid.get(), face_down)}
            </span>
            <span class="ln-plate">
                <Vitals name=rival.name() hp max=standing.max_hp after=Signal::derive(move || turn.hp_after(seat)) />
                <span class="ln-five">{move || cards.get().map(|card| view! { <Mini card /> })}</span>
                <span class="ln-tell">{move || tell(&seated.read())}</span>
                <span class="ln-habit">{marked(&rival.habit_text())}</span>
            </span>
        </Button>
    }
}

fn tell(seated: &RivalView) -> AnyView {
    let candidate = |card: &RivalCard| {
        view! {
            <span class="ln-candidate">
                {card_glyph(card.card)}<span>{card.card.name()}</span><b>{card.number.to_string()}</b>
            </span>
        }
    };
    match words::gesture(seated) {
        Some(gesture) => view! {
            <i>{if seated.rattled { "Will fumble" } else { gesture }}</i>
            <span class=("is-void", seated.rattled)>{words::candidates(seated).map(candidate).collect_view()}</span>
        }
        .into_any(),
        None => view! { <i>{(seated.standing.hp == 0).then_some("Out")}</i> }.into_any(),
    }
}

fn chips(seated: &RivalView) -> AnyView {
    let all = [
        ("shield", seated.standing.shield, ""),
        ("poison", seated.poison, ""),
        ("fury", seated.fury, "%"),
    ];
    let chip = |(kind, number, unit): (&str, u32, &'static str)| {
        view! { <span class=format!("ln-chip is-{kind}")>{icon(kind)}{number}{unit}</span> }
    };
    let shown = all.into_iter().filter(|&(_, number, _)| number > 0 && seated.standing.hp > 0);
    shown.map(chip).collect_view().into_any()
}

/// The back of a card, or its picture once it is known.
fn face_down(could_be: Vec<FaceDown>) -> Option<impl IntoView> {
    let (art, label) = match could_be.as_slice() {
        [] => return None,
        [known] => (known.card.id(), known.card.name()),
        _ => ("back", "Face down"),
    };
    Some(view! {
        <span class="ln-laid"><Picture art=format!("last-hand/cards/{art}") /><span>{label}</span></span>
    })
}
