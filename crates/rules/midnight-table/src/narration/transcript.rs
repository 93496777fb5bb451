//! A match as plain text, with every secret shown.

use game_core::{Game, Match, Seat};

use super::{LineKind, Narrator};
use crate::{BySeat, Event, MidnightTable, Night, Role, name};

pub(crate) fn transcript(played: &Match<MidnightTable>) -> String {
    let mut narrator = Narrator::default();
    let mut lines = Vec::new();
    played.replay_events(&mut |game, event| {
        if let Event::Night(night) = event {
            lines.push(format!("  ({})", night_secrets(&night, game.roles())));
            lines.push(format!("\nDay {}", game.round()));
        }
        let told = game.witness(Seat::PLAYER, &event).map(|seen| narrator.tell(&seen));
        for line in told.into_iter().flatten() {
            match (line.kind, line.speaker) {
                (LineKind::Note, _) => {}
                (LineKind::Start, _) => lines.push(line.text),
                (LineKind::Night, _) => lines.push(format!("\n{}", line.when)),
                (LineKind::Win, _) => lines.push(format!("\n{}", line.text)),
                (LineKind::Whisper, Some(speaker)) => {
                    lines.push(format!("  ({} to the Mafia: “{}”)", name(speaker), line.text));
                }
                (_, Some(speaker)) => lines.push(format!("  {}: “{}”", name(speaker), line.text)),
                (_, None) => lines.push(format!("  {}", line.text)),
            }
        }
        if let Event::Dealt { roles } = event {
            lines.extend(
                roles.entries().map(|(seat, role)| format!("  {}: {}", name(seat), role.name())),
            );
        }
    });
    lines.join("\n") + "\n"
}

fn night_secrets(night: &Night, roles: &BySeat<Role>) -> String {
    let mut parts = vec![format!("Attacked: {}.", name(night.kill))];
    parts.extend(night.protect.map(|seat| format!("Protected: {}.", name(seat))));
    parts.extend(
        (night.investigate)
            .map(|seat| format!("Investigated: {}, {}.", name(seat), roles[seat].side().name())),
    );
    parts.join(" ")
}
