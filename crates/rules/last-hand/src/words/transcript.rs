//! A whole match as plain text, with every secret shown.

use game_core::{Game, Match, Seat, Transcribe};

use crate::{Event, LastHand, narrate, viewer};

impl Transcribe for LastHand {
    fn transcript(played: &Match<Self>) -> String {
        let mut lines = Vec::new();
        let mut round = 0;
        played.replay_events(&mut |game, event| {
            if let Event::Dealt { .. } = event {
                return lines.extend(game.seats().iter().map(|seat| introduction(game, seat)));
            }
            let told = event
                .shown(game.board.rules, None)
                .map(|seen| narrate(&seen, viewer(Seat::PLAYER)));
            for line in told.into_iter().flatten() {
                if round < game.round() {
                    round = game.round();
                    lines.push(format!("\nRound {round}"));
                }
                lines.push(format!("  {line}"));
            }
            if let (Event::Played { drawn, .. }, Some(last)) = (event, lines.last_mut()) {
                *last = format!("{last:<64} draws {:<8} {}", drawn.name(), hp(game));
            }
        });
        lines.join("\n") + "\n"
    }
}

fn introduction(game: &LastHand, seat: Seat) -> String {
    let personality = if seat == Seat::PLAYER { "" } else { game.personalities[seat].name() };
    let cards = game.hands[seat].map(|card| card.name()).join(" ");
    let shield = match game.board.devices[seat].shield {
        0 => String::new(),
        shield => format!(", and a shield of {shield}"),
    };
    format!("{:<7}{personality:<11}holds {cards}{shield}", viewer(Seat::PLAYER).name(seat))
}

fn hp(game: &LastHand) -> String {
    game.board
        .devices
        .iter()
        .fold("HP".to_owned(), |text, device| format!("{text} {:>3}", device.hp))
}
