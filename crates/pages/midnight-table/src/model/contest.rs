//! How two goes at one table compare.

use game_core::{Game, Match, Seat};
use mafia_table::model::contest;
use midnight_table::{MidnightTable, Move, Narrator, Role};
use shell_model::{Contest, Decision, Showing};

pub const CONTEST: Contest<MidnightTable> =
    Contest { ranking: contest::RANKING, showing, is_decision: |_| true, describe };

pub fn showing(played: &Match<MidnightTable>) -> Showing {
    let (game, history) = (played.game(), played.game().view(Seat::PLAYER).history);
    let out_in = history.fate(Seat::PLAYER).map(|fate| fate.round);
    contest::showing(game.winners().contains(Seat::PLAYER), history.round(), out_in)
}

fn describe(before: &Match<MidnightTable>, action: Move) -> Decision {
    let view = before.game().view(Seat::PLAYER);
    let viewer = view.viewer();
    let what = match action {
        Move::Target(seat) => viewer.about(seat).fill(match view.role {
            Role::Detective => "Investigate {t}",
            Role::Doctor => "Protect {self}",
            Role::Mafia | Role::Townsperson => "Attack {t}",
        }),
        Move::Vote(seat) => format!("Vote for {}", viewer.object(seat)),
        Move::Say(statement) => format!("“{}”", narrator_after(before).preview(statement)),
        Move::Done => "Open voting".to_owned(),
        Move::Whisper(whisper) => format!("Whisper: {}", whisper.label(viewer)),
    };
    let is_night = matches!(action, Move::Target(_) | Move::Whisper(_));
    Decision {
        when: format!("{} {}", if is_night { "Night" } else { "Day" }, view.history.round()),
        what,
    }
}

fn narrator_after(played: &Match<MidnightTable>) -> Narrator {
    let mut narrator = Narrator::default();
    played.replay_events(&mut |game, event| {
        if let Some(seen) = game.witness(Seat::PLAYER, &event) {
            narrator.tell(&seen);
        }
    });
    narrator
}

#[cfg(test)]
mod tests {
    use game_core::{Chance, Level, Seed};

    use super::*;

    #[test]
    fn whatever_the_player_may_do_has_words() {
        for seed in (0..20).map(Seed) {
            let mut played = Match::<MidnightTable>::deal(
                Default::default(),
                Level::Casual,
                seed,
                &mut |_, _| {},
            );
            let mut chance = Chance::new(seed);
            played.play_opponents();
            while !played.is_over() {
                let legal = played.game().legal_moves(Seat::PLAYER);
                let action = legal[chance.below(legal.len() as u32) as usize];
                let Decision { what, .. } = describe(&played, action);
                assert!(
                    what.starts_with(|first: char| first == '“' || first.is_uppercase()),
                    "{what}"
                );
                assert!(!what.contains('{'), "{what}");
                played.play_offered(Seat::PLAYER, action, &mut |_, _| {});
                played.play_opponents();
            }
        }
    }
}
