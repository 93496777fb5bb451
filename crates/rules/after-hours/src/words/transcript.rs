//! A match as text, with every secret shown.

use game_core::{Game, Match, Seat, Transcribe};

use super::{LineKind, Narrator};
use crate::{AfterHours, Event, Honesty, News};

impl Transcribe for AfterHours {
    fn transcript(played: &Match<Self>) -> String {
        let (mut narrator, mut text, mut last_night) = (Narrator::default(), Vec::new(), None);
        let viewer = played.game().view(Seat::PLAYER).viewer();
        played.replay_events(&mut |game, event| {
            let roles = game.roles();
            let mut aside = String::new();
            match event {
                Event::Dealt { roles, cards } => {
                    text.extend(roles.entries().map(|(seat, role)| match cards[seat] {
                        card if card == role => format!("{}: {}", viewer.name(seat), role.name()),
                        cover => {
                            format!(
                                "{}: {}, with {} as cover",
                                viewer.name(seat),
                                role.name(),
                                cover.name()
                            )
                        }
                    }));
                }
                Event::News(News::NightFell) => text.push(String::new()),
                Event::Night(night) => {
                    last_night = Some(night);
                    text.extend(
                        night
                            .mafia_deeds(roles, viewer)
                            .into_iter()
                            .map(|(_, deed)| format!("  ({deed})")),
                    );
                }
                Event::News(News::Reported { seat, report }) => {
                    let honesty = last_night.map(|night| Honesty::of(roles, &night, seat, report));
                    if let Some(honesty) = honesty.filter(|&honesty| honesty != Honesty::True) {
                        aside = format!(
                            " [{}. {}]",
                            honesty.label(),
                            honesty.explanation(seat, roles, viewer)
                        );
                    }
                }
                Event::Whispered(_) | Event::News(_) => {}
            }
            let lines = game
                .witness(Seat::PLAYER, &event)
                .map(|seen| narrator.tell(&seen))
                .unwrap_or_default();
            text.extend(lines.iter().filter(|line| line.kind != LineKind::Note).map(|line| {
                match line.speaker {
                    Some(speaker) if line.kind == LineKind::Whisper => {
                        format!("  ({}, in a whisper: “{line}”)", viewer.name(speaker))
                    }
                    Some(speaker) => format!("  {}: “{line}”{aside}", viewer.name(speaker)),
                    None => line.to_string(),
                }
            }));
        });
        text.join("\n") + "\n"
    }
}
