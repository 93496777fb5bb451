//! How two goes at one table compare.

use after_hours::{AfterHours, Move, Narrator, Phase};
use game_core::{Game, Match, Seat, Seats};
use mafia_table::model::contest;
use shell_model::{Contest, Decision, Showing};

use super::prompt::night_verb;

pub const CONTEST: Contest<AfterHours> =
    Contest { ranking: contest::RANKING, showing, is_decision: |_| true, describe };

fn showing(played: &Match<AfterHours>) -> Showing {
    let (game, history) = (played.game(), played.game().view(Seat::PLAYER).history);
    let out_in = history.fate(Seat::PLAYER).map(|fate| fate.round);
    contest::showing(game.winners().contains(Seat::PLAYER), history.round, out_in)
}

fn describe(before: &Match<AfterHours>, action: Move) -> Decision {
    let view = before.game().view(Seat::PLAYER);
    let (viewer, history) = (view.viewer(), &view.history);
    let (verb, _) = night_verb(view.hand.role.power());
    let used_on = |targets: Seats| format!("{verb} {}", viewer.objects(targets, "and"));
    let what = match action {
        Move::Night { targets, victim } => {
            match (targets.is_empty(), victim.map(|it| viewer.object(it))) {
                (true, None) => "Stay home".to_owned(),
                (true, Some(victim)) => format!("Attack {victim}"),
                (false, None) => used_on(targets),
                (false, Some(victim)) => format!("Attack {victim}. {}", used_on(targets)),
            }
        }
        Move::Whisper(partner, request) => {
            format!(
                "Whisper to {}: “{}”",
                viewer.object(partner),
                request.sentence(partner, viewer)
            )
        }
        Move::Claim(role) => format!("Claim {}", role.name()),
        Move::File(report) => format!("Report: “{}”", report.sentence(Seat::PLAYER, viewer)),
        Move::Trust(trusts) => (if trusts { "Trust" } else { "Doubt" }).to_owned(),
        Move::Say(statement) => format!("“{}”", Narrator::preview(history, statement)),
        Move::Later => "Hold back".to_owned(),
        Move::Done => "Say no more".to_owned(),
        Move::Vote(seat) => format!("Vote for {}", viewer.object(seat)),
    };
    let time = if history.phase == Phase::Night { "Night" } else { "Day" };
    Decision { when: format!("{time} {}", history.round.max(1)), what }
}

#[cfg(test)]
mod tests {
    use game_core::{Chance, Level, Seed};

    use super::*;

    #[test]
    fn whatever_the_player_may_do_has_words() {
        for seed in (0..30).map(Seed) {
            let mut played =
                Match::<AfterHours>::deal(Default::default(), Level::Casual, seed, &mut |_, _| {});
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
