//! The modal that ends a match.

use last_hand::{Effect, Hit, Seen, seat_name};
use table::Seat;

use super::button::Button;
use super::pieces::{portrait, text};
use super::{Host, Session};
use crate::prelude::*;
use crate::shell::{Modal, after_match};

pub(crate) fn victory(host: Host, session: Session) -> AnyView {
    let view = session.view.get();
    let Some(winner) = view.winner() else { return ().into_any() };
    let (title, story) = if winner == Seat::PLAYER {
        ("YOU SURVIVED", "Every rival device is silent. The last hand belongs to you.".to_owned())
    } else {
        (
            "TABLE LOST",
            format!("{} holds the last hand. Read the tells and deal again.", seat_name(winner)),
        )
    };
    let figure = |name: &'static str, value: String| {
        view! { <div><dt class="lh-label">{name}</dt><dd>{value}</dd></div> }
    };
    let tally = vec![
        figure("Place", place(&session.seen.read(), view.seats.len())),
        figure("Rounds", view.round.to_string()),
        figure(
            "Damage dealt",
            session.seen.read().iter().map(damage_dealt).sum::<u32>().to_string(),
        ),
    ];
    let medal = text("lh-medal", portrait(session.looks().character(winner), true));
    let class = classes("lh lh-panel lh-victory", &[("is-lost", winner != Seat::PLAYER)]);
    Modal { label: title, class: &class, dim: true, on_close: None }.show(move || {
        view! {
            {medal}
            <h2 class="lh-gilded">{title}</h2>
            <p>{story}</p>
            <dl class="lh-tally">{tally}</dl>
            <div class="lh-again">
                {Button::new("PLAY AGAIN").bright().on_press(move || host.play_again())}
                {Button::new("MAIN MENU").on_press(move || host.to_setup())}
            </div>
            {after_match(host)}
        }
    })
}

/// Where the player finished: `2nd of 4`.
fn place(seen: &[Seen], players: usize) -> String {
    let outlasted = seen
        .iter()
        .take_while(|&&seen| seen != Seen::Eliminated { seat: Seat::PLAYER })
        .filter(|seen| matches!(seen, Seen::Eliminated { .. }));
    format!("{} of {players}", ["1st", "2nd", "3rd", "4th"][players - 1 - outlasted.count()])
}

fn damage_dealt(seen: &Seen) -> u32 {
    let Seen::Played { seat, effect, .. } = *seen else { return 0 };
    u32::from(match (seat, effect) {
        (Seat::PLAYER, Effect::Hit(hit)) => hit.damage,
        (Seat::PLAYER, Effect::Drain { taken, .. }) => taken,
        (_, Effect::Hit(Hit { target: Seat::PLAYER, sprung: Some(sprung), .. })) => sprung.damage,
        _ => 0,
    })
}
