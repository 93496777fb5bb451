//! A whole run as plain text, with every secret shown.

use game_core::{Match, Transcribe};

use club::{count, list};

use super::text::list_cards;
use crate::{Event, LongNight, Table, View, Voices, narrate};

impl Transcribe for LongNight {
    fn transcript(played: &Match<Self>) -> String {
        let (mut lines, mut voices) = (Vec::new(), Voices::default());
        played.replay_events(&mut |run, event| {
            let view = &run.state;
            let told = narrate(view, &event).map(|line| line.to_string());
            match (event, &view.table) {
                (Event::Began { .. }, _) => lines.extend(told),
                (Event::Seated { .. }, _) => {
                    lines.extend(told.map(|line| format!("\n{line}")));
                    lines.push(format!("  {}", kit(view)));
                }
                (Event::RoundBegan { round }, Some(table)) => {
                    lines.push(format!("  Round {round}: {}", standings(table)));
                    lines.push(format!(
                        "    You hold {}",
                        list(table.piles.in_hand().map(|(_, card)| card), "and")
                    ));
                }
                (Event::Laid { seat, card: None }, Some(table)) => {
                    let secret = table.face_down[seat.index()].map_or("", |laid| laid.card.name());
                    lines.extend(told.map(|line| format!("    {line} ({secret})")));
                }
                (Event::Ended { .. }, _) => lines.extend(told.map(|line| format!("\n{line}"))),
                _ => lines.extend(told.map(|line| format!("    {line}"))),
            }
            let said = voices.hear(view, &event);
            lines.extend(
                said.map(|remark| format!("    {}: “{}”", remark.rival.name(), remark.text)),
            );
        });
        lines.join("\n") + "\n"
    }
}

fn kit(view: &View) -> String {
    let charms = view.kit.charms.iter().map(|charm| format!("; {}", charm.name()));
    let chips = view.has_chips().then(|| format!("; {}", count(view.kit.chips as usize, "chip")));
    format!("Deck: {}{}", list_cards(&view.kit.deck), charms.chain(chips).collect::<String>())
}

/// Everyone's HP, and each rival's next card.
fn standings(table: &Table) -> String {
    let rivals = table.targets().map(|seat| {
        let (opponent, hp) = (table.opponent(seat), table.standing(seat).hp);
        format!(", {} {hp} (next {})", opponent.rival.name(), opponent.card(opponent.next).name())
    });
    format!("you {}{}", table.you().hp, rivals.collect::<String>())
}
