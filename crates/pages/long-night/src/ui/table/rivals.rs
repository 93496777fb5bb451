//! The rivals: each figure, their HP, their five cards and their tell.

use card_table::Health;
use card_table::ui::{Plate, live, marked, picture, pinned};
use leptos::prelude::*;
use long_night::{Amount, FaceDown, RivalCard, RivalView};
use shell::ui::Button;

use super::planner::Planner;
use crate::model::words;
use crate::ui::cards::mini;
use crate::ui::pieces::{card_glyph, chip, gesture_icon};
use crate::ui::you::plate;

#[component]
pub(super) fn Rivals(planner: Planner) -> impl IntoView {
    let count = planner.rivals.read().len();
    let follow = move |place: usize| Memo::new(move |_| planner.rivals.read()[place].clone());
    let rivals: Vec<_> = (0..count).map(follow).collect();
    view! {
        <div class="ln-pins" aria-hidden="true">{rivals.iter().map(|&it| pins(planner, it)).collect_view()}</div>
        <div class="ln-rivals" style=format!("--count:{count}")>
            <div class="ln-frame" node_ref=planner.run.stage.frame></div>
            <div class="ln-seats lh-quakes" role="group" aria-label="Rivals">
                {rivals.into_iter().map(|seated| view! { <Place planner seated /> }).collect_view()}
            </div>
        </div>
    }
}

/// The sights on a rival's face, and the gesture that gives their next card away.
fn pins(planner: Planner, seated: Memo<RivalView>) -> AnyView {
    let RivalView { rival, seat, .. } = seated.get();
    let state = move || {
        let spot = planner.run.stage.layout.read().spots.get(seat.index()).copied();
        (spot, planner.prompt.read().target == Some(seat), seated.read().gesture)
    };
    live(state, move |(spot, is_target, gesture)| {
        let sights = is_target.then(|| view! { <span class="lh-target is-marked"></span> });
        let medal = gesture
            .map(|it| view! { <span class="ln-charm ln-medal">{gesture_icon(rival, it)}</span> });
        pinned(spot, "", (sights, medal).into_any())
    })
}

/// The whole column is one button.
#[component]
fn Place(planner: Planner, seated: Memo<RivalView>) -> impl IntoView {
    let RivalView { rival, seat, standing, .. } = seated.get();
    let hp = Memo::new(move |_| seated.read().standing.hp);
    let class = move || match (hp.get(), planner.prompt.read().target == Some(seat)) {
        (0, _) => "ln-seat is-out",
        (_, true) => "ln-seat is-target",
        (_, false) => "ln-seat",
    };
    let vitals = move || {
        plate(
            rival.name(),
            Health { hp: hp.get(), max: standing.max_hp },
            planner.previewed(|it| it.hp(seat)),
        )
    };
    view! {
        <Button class name=Signal::derive(move || words::rival(&seated.read())) on_press=move || planner.press_rival(seat)>
            <span class="ln-chips">{move || chips(&seated.read(), planner.previewed(|it| it.poison(seat)))}</span>
            <span class="ln-dossier">
                {live(vitals, Plate::draw)}
                <span class="ln-five">{live(move || seated.read().cards, |cards| cards.map(mini).into_any())}</span>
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
            <i class=("is-urgent", seated.rattled)>{if seated.rattled { "Loses a turn" } else { gesture }}</i>
            <span class=("is-void", seated.rattled)>{words::candidates(seated).map(candidate).collect_view()}</span>
        }
        .into_any(),
        None => view! { <i>{(seated.standing.hp == 0).then_some("Out")}</i> }.into_any(),
    }
}

fn chips(seated: &RivalView, poison_after: Option<Amount>) -> Option<impl IntoView + use<>> {
    let RivalView { standing, poison, fury, .. } = *seated;
    let chips = || {
        [
            chip("shield", standing.shield, None),
            chip("poison", poison, poison_after),
            chip("fury", fury, None),
        ]
    };
    let twice = seated.twice.then(|| view! { <span class="lh-chip is-fury">"Plays twice"</span> });
    (standing.hp > 0).then(|| (chips(), twice, face_down(&seated.face_down)))
}

/// The back of a card, or its picture once it is known.
fn face_down(could_be: &[FaceDown]) -> Option<impl IntoView + use<>> {
    let (art, label) = match could_be {
        [] => return None,
        [known] => (known.card.id(), known.card.name()),
        _ => ("back", "Face down"),
    };
    Some(view! {
        <span class="ln-laid">{picture(&format!("last-hand/cards/{art}"), "")}<span class="lh-chip">{label}</span></span>
    })
}
