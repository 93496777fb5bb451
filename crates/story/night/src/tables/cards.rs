//! The card tables of chapters 2, 4, 7 and 10.

use club::{Character, Idea};
use game_core::{Game, Level, Match, Seat, Seed};
use long_night::Card::{self, Attack, Chaos, Defense, Reflect, Repair, Steal, Trap};
use long_night::{Ending, LongNight, NightCard, Rival, Room, Setup, Single, Table};

use super::staged::{Rehearsed, Seating, Trial};
use crate::{Chapter, Deed};

/// The Regular deck, with nothing that lies face down.
const FACE_UP: [Card; 10] =
    [Attack, Attack, Attack, Attack, Defense, Defense, Defense, Repair, Steal, Chaos];
/// A win with this much HP is a rout.
const UNSCATHED: u32 = 90;

impl Rehearsed for LongNight {
    fn trials(_chapter: Chapter) -> &'static [Trial] {
        &[Trial { pilot: Level::Expert, takes: 1, wins: 1..=1, deals: 200 }]
    }

    fn setup(seating: &Seating, _seed: Seed) -> Setup {
        setup(seating.chapter.idea())
    }

    fn judge(played: &Match<Self>, chapter: Chapter, _pilot: Level) -> Option<bool> {
        verdict(played, chapter.idea())
    }

    fn deeds(played: &Match<Self>) -> Vec<(Character, Deed)> {
        let view = played.game().view(Seat::PLAYER);
        let is_rout = view.ending() == Some(Ending::Won) && view.kit.hp >= UNSCATHED;
        is_rout.then(|| (view.host.character(), Deed::Routed)).into_iter().collect()
    }
}

/// A PASS is free only once it has been taught, so that no table is tuned to need one before.
fn setup(idea: Idea) -> Setup {
    let (rival, room, hp, power) = match idea {
        Idea::Tells => (Rival::Casey, Room::House, 100, 95),
        Idea::Streak => (Rival::Iris, Room::Cafe, 140, 85),
        Idea::FaceDown => (Rival::Drew, Room::Casino, 130, 120),
        _ => (Rival::Vega, Room::Space, 180, 138),
    };
    let single = Single {
        rival,
        room,
        hp,
        power,
        free_passes: u32::from(idea >= Idea::Passing),
        cards: (idea < Idea::FaceDown).then_some(FACE_UP),
    };
    Setup { single: Some(single), ..Setup::default() }
}

/// A deal is kept if it opens on its lesson, and the pilot wins it.
fn verdict(played: &Match<LongNight>, idea: Idea) -> Option<bool> {
    let view = played.game().view(Seat::PLAYER);
    match view.playing() {
        Some(table) => (!suits(table, idea, played.record().moves.len())).then_some(false),
        None => Some(view.ending() == Some(Ending::Won)),
    }
}

/// Whether the table, after this many moves, has what the lesson will point at. A rival's tells
/// come in the same order whatever the player does.
fn suits(table: &Table, idea: Idea, moves: usize) -> bool {
    let hand = table.hand();
    let holds = |card: Card| hand.iter().flatten().any(|held| held.card.card() == Some(card));
    let types = NightCard::TYPES.into_iter().filter(|&card| holds(card)).count();
    let told = table.rivals().into_iter().flat_map(|rival| rival.cards).filter(|card| card.fits);
    let told: Vec<_> = told.map(|it| it.card).collect();
    match (idea, moves) {
        // STEAL, whose text speaks of REFLECT, is met later, and makes the table too easy.
        (Idea::Tells, 0) => [Chaos, Defense, Attack].into_iter().all(holds) && !holds(Steal),
        (Idea::Tells, 1) => told == [Attack],
        (Idea::Streak, 0) => holds(Attack) && types >= 4 && !told.contains(&Reflect),
        (Idea::FaceDown, 0) => told.contains(&Trap) && holds(Trap) && holds(Chaos),
        (Idea::Passing, 0) => types == 3,
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use game_core::Chance;
    use long_night::{HandCard, Move, StreakFit};

    use super::*;

    const IDEAS: [Idea; 4] = [Idea::Tells, Idea::Streak, Idea::FaceDown, Idea::Passing];
    const DEALS: usize = 300;

    type Pilot<'a> = &'a dyn Fn(&Match<LongNight>) -> Move;

    fn deal(setup: Setup, seed: Seed) -> Match<LongNight> {
        Match::deal(setup, Level::Casual, seed, &mut |_, _| {})
    }

    /// The seeds that a rehearsal keeps, and the moves that it made to find them.
    fn rehearsed(idea: Idea) -> (Vec<Seed>, usize) {
        let mut moves = 0;
        let is_kept = |&seed: &Seed| {
            let mut played = deal(setup(idea), seed);
            loop {
                if let Some(is_kept) = verdict(&played, idea) {
                    return is_kept;
                }
                played.play_bot(Seat::PLAYER, Level::Expert, &mut |_, _| {});
                moves += 1;
            }
        };
        ((0..).map(Seed).filter(is_kept).take(DEALS).collect(), moves)
    }

    fn finished(setup: Setup, seed: Seed, pilot: Pilot) -> Match<LongNight> {
        let mut played = deal(setup, seed);
        while !played.is_over() {
            played.play_offered(Seat::PLAYER, pilot(&played), &mut |_, _| {});
        }
        played
    }

    fn percent_won(setup: Setup, seeds: &[Seed], pilot: Pilot) -> usize {
        let wins =
            |&&seed: &&Seed| finished(setup, seed, pilot).game().winners().contains(Seat::PLAYER);
        seeds.iter().filter(wins).count() * 100 / seeds.len()
    }

    fn casual(played: &Match<LongNight>) -> Move {
        played.bot_move(Seat::PLAYER, Level::Casual)
    }

    /// The card that `appeal` likes best. It never passes.
    fn best_card(
        played: &Match<LongNight>,
        appeal: impl Fn(&Table, &HandCard, &mut Chance) -> i32,
    ) -> Move {
        let view = played.game().view(Seat::PLAYER);
        let (table, mut chance) = (view.playing().unwrap(), played.decision_chance(Seat::PLAYER));
        let rated = view.choices().into_iter().filter_map(|action| {
            let Move::Play { slot, .. } = action else { return None };
            Some((appeal(table, table.hand()[slot].as_ref()?, &mut chance), action))
        });
        rated.max_by_key(|&(appeal, _)| appeal).unwrap().1
    }

    fn any_card(played: &Match<LongNight>) -> Move {
        best_card(played, |_, _, chance| chance.below(1000) as i32)
    }

    /// Hits as hard as it can, and heeds the ideas in `known` and no others.
    fn pupil(played: &Match<LongNight>, known: &[Idea]) -> Move {
        best_card(played, |table, held, chance| {
            let (rival, card) = (&table.rivals()[0], held.card.card().unwrap());
            let is_told = |card| rival.cards.iter().any(|it| it.fits && it.card == card);
            let is_exposed = (is_told(Attack) || is_told(Chaos)) && table.you().shield < 10;
            let knows = |idea| known.contains(&idea);
            let worth = match card {
                Attack if knows(Idea::Streak) && table.steps() < 2 => 2,
                Attack | Chaos | Steal => (held.number.low + held.number.high) as i32 / 2,
                Defense if knows(Idea::Tells) => 60 * i32::from(is_exposed),
                Defense => 60 * i32::from(chance.below(3) == 0),
                Repair => 40 * i32::from(table.you().hp < 50),
                Trap | Reflect => 70 * i32::from(knows(Idea::FaceDown) && is_told(Attack)),
            };
            let risk = match &rival.face_down[..] {
                [_, ..] if card.is_offensive() && knows(Idea::FaceDown) => {
                    if rival.face_down.iter().all(|laid| laid.catches(card)) { -70 } else { 50 }
                }
                _ => 0,
            };
            let wins =
                card.is_offensive() && held.number.low >= rival.standing.hp + rival.standing.shield;
            let extends = knows(Idea::Streak) && held.fit != StreakFit::Breaks;
            worth + risk + 100 * i32::from(extends) + 1000 * i32::from(wins)
        })
    }

    #[test]
    fn each_table_is_short_fair_and_rewards_its_idea() {
        for idea in IDEAS {
            let (setup, (seeds, moves)) = (setup(idea), rehearsed(idea));
            let won = |pilot: Pilot| percent_won(setup, &seeds, pilot);
            let length = |&seed| finished(setup, seed, &casual).record().moves.len();
            let longest = seeds.iter().map(length).max().unwrap();
            let (with, without) = if idea == Idea::Passing {
                let single = setup.single.map(|single| Single { free_passes: 0, ..single });
                (won(&casual), percent_won(Setup { single, ..setup }, &seeds, &casual))
            } else {
                let known = IDEAS.into_iter().filter(|&it| it <= idea.max(Idea::Streak));
                let others: Vec<_> = known.clone().filter(|&it| it != idea).collect();
                let known: Vec<_> = known.collect();
                (won(&|it| pupil(it, &known)), won(&|it| pupil(it, &others)))
            };
            let (casual, random, moves) = (won(&casual), won(&any_card), moves / DEALS);
            println!(
                "{idea:?}: Casual {casual}%, any card {random}%, with the idea {with}%, without \
                 {without}%; {longest} moves at most; rehearsed in {moves}"
            );
            let least = if idea == Idea::Tells { 70 } else { 50 };
            assert!((least..=85).contains(&casual) && random + 30 <= casual);
            assert!(with >= without + 5);
            assert!(longest <= 16 && moves <= 25);
        }
    }

    #[test]
    fn only_a_win_with_hardly_a_scratch_is_a_rout() {
        let expert = |played: &Match<LongNight>| played.bot_move(Seat::PLAYER, Level::Expert);
        for (idea, rival) in [(Idea::Tells, Character::Casey), (Idea::FaceDown, Character::Drew)] {
            let mut routs = 0;
            for seed in (0..60).map(Seed) {
                let played = finished(setup(idea), seed, &expert);
                let is_rout = played.game().view(Seat::PLAYER).kit.hp >= 90;
                let expected = Vec::from_iter(is_rout.then_some((rival, Deed::Routed)));
                assert_eq!(LongNight::deeds(&played), expected);
                routs += expected.len();
            }
            assert!((1..30).contains(&routs), "{rival:?}: {routs}");
        }
    }
}
