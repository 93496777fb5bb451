use game_core::{Game, Level, Seed};

use super::{VEGA, YOU, deal, play_out, setups, table};
use crate::lab::StandIn;
use crate::{Face, Move, Review, Rules, Setup, hint, viewer, win_chance};

#[test]
fn a_review_has_a_step_for_the_deal_and_each_move_with_every_secret() {
    for setup in setups() {
        let played = play_out(setup, 1, Level::Casual);
        let steps = Review::of(&played).steps;
        assert_eq!(steps.len(), played.record().moves.len() + 1);

        let mut replayed = deal(setup, 1);
        assert_eq!((steps[0].played, steps[0].hands), (None, replayed.game().hands));
        for (step, turn) in steps[1..].iter().zip(&played.record().moves) {
            assert_eq!(step.round, replayed.game().round());
            replayed.play(turn.seat, turn.action, &mut |_, _| {}).unwrap();
            assert_eq!(step.played, Some((turn.seat, turn.action)));
            assert_eq!(step.hands, replayed.game().hands);
            for (seat, device) in step.seats.iter().zip(replayed.game().board.devices.iter()) {
                assert_eq!((seat.hp, seat.set), (device.hp, device.set.map(Face::Up)));
            }
            assert!(!step.events.is_empty() && (0.0..=1.0).contains(&step.chance));
        }
        assert_eq!(steps.last().unwrap().chance, f32::from(played.game().winners().contains(YOU)));
    }
}

#[test]
fn a_match_with_no_moves_can_be_reviewed() {
    let review = Review::of(&deal(Setup::default(), 1));
    assert_eq!((review.steps.len(), review.mistakes.len()), (1, 0));
    assert!(review.steps[0].chance > 0.0 && review.steps[0].chance < 1.0);
}

#[test]
fn mistakes_are_the_players_own_costliest_first_and_name_the_hinted_card() {
    let mut found = 0;
    for (setup, seed) in setups().flat_map(|setup| (0..10).map(move |seed| (setup, seed))) {
        let played = play_out(setup, seed, Level::Random);
        let Review { steps, mistakes } = Review::of(&played);
        assert!(mistakes.len() <= 3 && mistakes.is_sorted_by(|one, next| one.cost >= next.cost));
        for mistake in mistakes {
            let mut before = deal(setup, seed);
            for turn in &played.record().moves[..mistake.step - 1] {
                before.play(turn.seat, turn.action, &mut |_, _| {}).unwrap();
            }
            assert_eq!(steps[mistake.step].played, Some((YOU, mistake.played)));
            assert_eq!(Some(mistake.better), hint(&before.game().view(YOU)));
            let said = [mistake.better.action, mistake.played].map(|it| it.describe(viewer(YOU)));
            assert_ne!(said[0], said[1]);
            found += 1;
        }
    }
    assert!(found > 60, "{found}");
}

#[test]
fn a_player_who_follows_the_hints_makes_no_mistakes() {
    for setup in setups() {
        let mut played = deal(setup, 2);
        while let Some(seat) = played.game().turn() {
            let advice = hint(&played.game().view(YOU)).map(|hint| hint.action);
            let action: Move = advice.unwrap_or_else(|| played.bot_move(seat, Level::Casual));
            played.play(seat, action, &mut |_, _| {}).unwrap();
        }
        assert_eq!(Review::of(&played).mistakes, []);
    }
}

#[test]
fn the_chance_follows_hp_and_the_level_of_the_rivals() {
    for rules in Rules::ALL {
        let chance = |hp: &[u8], rivals| win_chance(&table(rules, hp).view(YOU), rivals);
        assert!(chance(&[90, 30], Level::Expert) > chance(&[30, 90], Level::Expert) + 0.3);
        assert!(chance(&[90, 90], Level::Casual) > chance(&[90, 90], Level::Expert) + 0.2);
        let won = table(rules, &[90, 5]).check(&["attack 1"], &[90, 0]);
        assert_eq!([YOU, VEGA].map(|seat| win_chance(&won.view(seat), Level::Casual)), [1.0, 0.0]);
    }
}

#[test]
fn the_chance_is_calibrated_and_beats_the_base_rate() {
    let player = StandIn::Bot(Level::Expert);
    for (rules, rivals) in Rules::ALL
        .into_iter()
        .flat_map(|rules| [Level::Casual, Level::Expert].map(|rivals| (rules, rivals)))
    {
        let mut forecasts = Vec::new();
        for setup in setups().filter(|setup| setup.rules == rules) {
            for seed in 0..300 {
                let played = player.play(setup, rivals, Seed(seed), &mut |_, _| {});
                let won = f32::from(played.game().winners().contains(YOU));
                let chances = Review::of(&played).steps.into_iter().map(|step| step.chance);
                forecasts.extend(chances.filter(|&c| c > 0.0 && c < 1.0).map(|c| (c, won)));
            }
        }
        let mean = |of: &dyn Fn(f32, f32) -> f32| {
            forecasts.iter().map(|&(said, won)| of(said, won)).sum::<f32>() / forecasts.len() as f32
        };
        let base_rate = mean(&|_, won| won);
        assert!(mean(&|said, won| (said - won).powi(2)) < 0.9 * base_rate * (1.0 - base_rate));
        let gap_in = |bin| mean(&|said, won| f32::from((said * 5.0) as u8 == bin) * (said - won));
        let gap: f32 = (0..5).map(|bin| gap_in(bin).abs()).sum();
        assert!(gap < 0.05, "{rules:?} against {rivals:?}: {gap}");
    }
}

#[test]
fn nine_in_ten_losses_by_always_attacking_or_always_passing_get_a_mark() {
    for (setup, rivals) in setups().flat_map(|it| [(it, Level::Casual), (it, Level::Expert)]) {
        for (player, count) in [(StandIn::Attacker, 100), (StandIn::Passer, 20)] {
            let matches = (0..).map(|seed| player.play(setup, rivals, Seed(seed), &mut |_, _| {}));
            let losses = matches.filter(|played| !played.game().winners().contains(YOU));
            let marked = losses.take(count).filter(|lost| !Review::of(lost).mistakes.is_empty());
            let marked = marked.count();
            assert!(marked * 10 >= count * 9, "{setup:?} {rivals:?} {player:?}: {marked}");
        }
    }
}

#[test]
fn a_steps_chance_does_not_depend_on_how_the_match_went_on() {
    for setup in setups() {
        let at_the_deal = win_chance(&deal(setup, 5).game().view(YOU), Level::Casual);
        let lost = StandIn::Passer.play(setup, Level::Casual, Seed(5), &mut |_, _| {});
        assert_eq!(Review::of(&lost).steps[0].chance, at_the_deal);
        assert!(at_the_deal > 0.5, "{setup:?}");
    }
}

#[test]
fn the_turning_point_is_a_swing_that_was_never_undone_or_a_losers_worst_move() {
    assert_eq!(Review::of(&deal(Setup::default(), 1)).turning_point_text(viewer(YOU).roster), None);
    for (setup, seed) in setups().flat_map(|setup| (0..10).map(move |seed| (setup, seed))) {
        let played = play_out(setup, seed, Level::Casual);
        let review = Review::of(&played);
        let index = review.turning_point().unwrap();
        let (before, step) = (&review.steps[index - 1], &review.steps[index]);
        let has_won = played.game().winners().contains(YOU);
        let is_blunder = !has_won && review.mistakes.first().is_some_and(|it| it.step == index);
        let mut since = review.steps[index..].iter();
        assert!(is_blunder || since.all(|later| (later.chance > before.chance) == has_won));
        assert!(is_blunder || step.seats[YOU].alive && index + 1 < review.steps.len());
        let opening = format!("It turned in round {}, when ", step.round);
        let was_in_doubt = review.steps.iter().any(|step| step.chance < 0.7);
        let trailed =
            review.steps.iter().any(|it| it.seats.iter().any(|s| s.hp > it.seats[YOU].hp));
        let opening = if was_in_doubt || trailed { &opening } else { "You never trailed" };
        assert!(review.turning_point_text(viewer(YOU).roster).unwrap().starts_with(opening));
    }
}

#[test]
fn a_favourite_who_fell_behind_is_not_told_that_they_never_trailed() {
    let matches = (0..60).map(|seed| {
        StandIn::Bot(Level::Expert).play(
            Setup::default(),
            Level::Casual,
            Seed(seed),
            &mut |_, _| {},
        )
    });
    let favoured: Vec<_> = matches
        .map(|played| Review::of(&played))
        .filter(|review| review.steps.iter().all(|step| step.chance >= 0.7))
        .filter(|review| review.steps.iter().any(|it| it.seats[YOU].hp < it.seats[VEGA].hp))
        .collect();
    assert!(!favoured.is_empty());
    for review in favoured {
        assert!(review.turning_point_text(viewer(YOU).roster).unwrap().starts_with("It turned"));
    }
}
