use game_core::Level;
use last_hand::lab::StandIn;
use last_hand::{Move, Review, Seen, viewer};

use super::{YOU, casual_matches, matches, witnessed};
use crate::model::achievements::ACHIEVEMENTS;
use crate::model::ending::Ending;
use crate::model::review::{heading, mistake_text, next_move, next_move_text, step_before};

#[test]
fn in_a_classic_duel_the_damage_dealt_is_all_the_hp_that_the_rival_lost() {
    for played in casual_matches(20).take(20) {
        let (seen, views): (Vec<Seen>, Vec<_>) = witnessed(&played).into_iter().unzip();
        let losses = views.windows(2).map(|pair| {
            pair[0].seats[super::VEGA].hp.saturating_sub(pair[1].seats[super::VEGA].hp)
        });
        let ending = Ending::of(views.last().unwrap(), &seen).unwrap();
        assert_eq!(ending.tally[2].1, losses.map(u32::from).sum::<u32>().to_string());
        assert_eq!(ending.tally[0].1, if ending.is_won { "1st of 2" } else { "2nd of 2" });
        assert_eq!(Ending::of(&views[0], &[]), None);
    }
}

#[test]
fn a_mistake_opens_a_step_of_its_own_round_and_a_pass_is_no_card() {
    for played in matches(StandIn::Passer, Level::Casual, 2) {
        let review = Review::of(&played);
        assert!(!review.mistakes.is_empty());
        for mistake in &review.mistakes {
            let (index, round) = (step_before(mistake), review.steps[mistake.step].round);
            assert!(
                mistake_text(viewer(YOU), &review, mistake)
                    .starts_with(&format!("Round {round}: PASS"))
            );
            assert!(heading(&review, index).starts_with(&format!("Round {round} ·")));
            assert_eq!(next_move(&review, index), Some((YOU, Move::Pass)));
        }
    }
    assert_eq!(next_move_text(viewer(YOU), YOU, Move::Pass), "Next, YOU pass.");
    let repair = "repair".parse().unwrap();
    assert!(next_move_text(viewer(YOU), YOU, repair).starts_with("Next, YOU play REPAIR"));
}

#[test]
fn every_achievement_can_be_earned_and_none_by_passing() {
    let expert = StandIn::Bot(Level::Expert);
    let tried: Vec<_> =
        matches(expert, Level::Casual, 40).chain(matches(expert, Level::Expert, 5)).collect();
    let idle: Vec<_> = matches(StandIn::Passer, Level::Casual, 3).collect();
    for achievement in ACHIEVEMENTS {
        let earned = tried.iter().filter(|played| (achievement.is_earned_by)(played)).count();
        assert!((1..tried.len()).contains(&earned), "{}", achievement.trophy.id);
        assert!(!idle.iter().any(achievement.is_earned_by), "{}", achievement.trophy.id);
    }
}
