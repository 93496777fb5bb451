//! A match as plain text, with every secret shown.

use club::Viewer;
use game_core::{BySeat, Game, Match, Seat, Transcribe};

use super::{LineKind, Narrator};
use crate::{Event, MidnightTable, Night, Role};

impl Transcribe for MidnightTable {
    fn transcript(played: &Match<Self>) -> String {
        let mut narrator = Narrator::default();
        let viewer = played.game().view(Seat::PLAYER).viewer();
        let mut lines = Vec::new();
        played.replay_events(&mut |game, event| {
            if let Event::Night(night) = event {
                lines.push(format!("  ({})", night_secrets(&night, game.roles(), viewer)));
                lines.push(format!("\nDay {}", game.round()));
            }
            let told = game.witness(Seat::PLAYER, &event).map(|seen| narrator.tell(&seen));
            for line in told.into_iter().flatten() {
                match (line.kind, line.speaker) {
                    (LineKind::Note, _) => {}
                    (LineKind::Start, _) => lines.push(line.to_string()),
                    (LineKind::Night, _) => lines.push(format!("\nNight {}", game.round())),
                    (LineKind::Win, _) => lines.push(format!("\n{line}")),
                    (LineKind::Whisper, Some(speaker)) => {
                        lines.push(format!("  ({} to the Mafia: “{line}”)", viewer.name(speaker)));
                    }
                    (_, Some(speaker)) => {
                        lines.push(format!("  {}: “{line}”", viewer.name(speaker)));
                    }
                    (_, None) => lines.push(format!("  {line}")),
                }
            }
            if let Event::Dealt { roles } = event {
                lines.extend(
                    roles
                        .entries()
                        .map(|(seat, role)| format!("  {}: {}", viewer.name(seat), role.name())),
                );
            }
        });
        lines.join("\n") + "\n"
    }
}

fn night_secrets(night: &Night, roles: &BySeat<Role>, viewer: Viewer) -> String {
    let mut parts = vec![format!("Attacked: {}.", viewer.name(night.kill))];
    parts.extend(night.protect.map(|seat| format!("Protected: {}.", viewer.name(seat))));
    parts.extend((night.investigate).map(|seat| {
        format!("Investigated: {}, {}.", viewer.name(seat), roles[seat].side().name())
    }));
    parts.join(" ")
}
