use game_core::{Game, Level, Match};
use last_hand::{Card, LastHand, Move, hint};

use super::{YOU, play, witnessed};
use crate::model::guide::{self, Lesson};

/// Plays the guided match with `answer` in seat 0, and returns it with the lessons given.
fn follow(answer: impl Fn(&Match<LastHand>, Move) -> Move) -> (Match<LastHand>, Vec<Lesson>) {
    let (setup, seed) = guide::table();
    let mut played = Match::<LastHand>::deal(setup, Level::Casual, seed, &mut |_, _| {});
    let mut lessons = Vec::new();
    while let Some(seat) = played.game().to_act().first() {
        let action = if seat == YOU {
            let view = played.game().view(YOU);
            let seen: Vec<_> = witnessed(&played).into_iter().map(|(seen, _)| seen).collect();
            let lesson = guide::lesson(&view, &seen);
            lessons.push(lesson);
            answer(
                &played,
                lesson
                    .card
                    .map_or_else(|| hint(&view).unwrap().action, |card| play(&view.hand, card)),
            )
        } else {
            played.bot_move(seat, Level::Casual)
        };
        played.play(seat, action, &mut |_, _| {}).unwrap();
    }
    (played, lessons)
}

#[test]
fn a_player_who_does_as_asked_meets_every_card_in_turn_and_soon_wins() {
    let (played, lessons) = follow(|_, asked| asked);
    let mut taught: Vec<_> = lessons.iter().map_while(|lesson| lesson.card).collect();
    assert_eq!(taught[0], Card::Attack);
    taught.sort();
    assert_eq!(taught, Card::ALL);
    assert!(played.game().winners().contains(YOU) && played.game().round() <= 12);
}

#[test]
fn a_player_who_strays_is_only_ever_asked_for_a_card_in_hand() {
    let (_, lessons) = follow(|played, _| played.bot_move(YOU, Level::Random));
    assert!(lessons.iter().filter(|lesson| lesson.card.is_some()).count() > 2);
}
