use game_core::{Game, Level, Options, Seat, Seed};

use super::{setup, setups};
use crate::{AfterHours, Deck, DeckFault, Estimate, History, Report, Role, Setup, Side};

fn deal(setup: Setup, seed: u64) -> AfterHours {
    AfterHours::deal(&setup, Seed(seed), &mut |_, _| {})
}

#[test]
fn each_size_has_its_deck_and_its_last_call() {
    let small = "detective,doctor,reporter,bartender,witness,ex-con,coroner";
    let decks = [
        (6..=6, format!("{small},godfather,forger"), 3),
        (7..=7, format!("{small},lookout,godfather,forger"), 3),
        (8..=8, format!("{small},lookout,shadow,townsperson,godfather,forger,fixer"), 4),
        (
            9..=9,
            format!(
                "{small},lookout,shadow,vigilante,townsperson,townsperson,godfather,forger,fixer"
            ),
            4,
        ),
        (
            10..=10,
            format!(
                "{small},lookout,shadow,vigilante,townsperson,townsperson,townsperson,godfather,forger,fixer"
            ),
            4,
        ),
    ];
    for (sizes, cards, last_day) in decks {
        for players in sizes {
            assert_eq!(
                (Deck::usual(players).to_string(), History::last_day_for(players)),
                (cards.clone(), last_day)
            );
        }
    }
}

#[test]
fn no_card_is_drawn_more_often_than_the_deck_holds_it_and_the_player_draws_no_townsperson() {
    for (setup, seed) in
        setups().into_iter().flat_map(|setup| (0..40).map(move |seed| (setup, seed)))
    {
        let game = deal(setup, seed);
        let cards: Vec<_> = game.seats().iter().map(|seat| game.view(seat).hand.card).collect();
        for role in Role::ALL {
            let drawn = cards.iter().filter(|&&card| card == role).count();
            assert!(drawn <= if role.side() == Side::Town { setup.deck().count(role) } else { 0 });
        }
        assert_ne!(cards[0], Role::Townsperson);
        assert_eq!(game.team().seats().len(), setup.deck().mafia());
    }
}

#[test]
fn the_player_can_be_any_role_at_any_size_and_the_sides_stay_as_they_were() {
    for (players, role) in Setup::PLAYERS.flat_map(|players| Role::ALL.map(|role| (players, role)))
    {
        let game = deal(setup(&[("players", &players.to_string()), ("role", role.id())]), 5);
        assert_eq!(
            (game.roles()[Seat::PLAYER], game.team().seats().len()),
            (role, Deck::usual(players).mafia())
        );
    }
}

#[test]
fn a_witness_starts_knowing_three_others_and_an_ex_con_one_town_seat() {
    for seed in 0..60 {
        let game = deal(setup(&[("role", "witness")]), seed);
        let Some(Report::Witnessed { seats }) = game.view(Seat::PLAYER).hand.knows else {
            panic!()
        };
        assert!(
            seats.len() == 3
                && !seats.contains(Seat::PLAYER)
                && !(seats & game.team().seats()).is_empty()
        );
        let game = deal(setup(&[("role", "ex-con")]), seed);
        let Some(Report::Vouched { seat }) = game.view(Seat::PLAYER).hand.knows else { panic!() };
        assert!(seat != Seat::PLAYER && game.roles()[seat].side() == Side::Town);
    }
}

#[test]
fn a_deck_that_cannot_be_played_is_refused_with_the_reason() {
    let usual = Deck::usual(6);
    let no_mafia = usual.with(Role::Godfather, 0).with(Role::Forger, 0);
    assert_eq!(no_mafia.check(6), Err(DeckFault::NoMafia));
    assert_eq!(usual.check(8), Err(DeckFault::TooFewCards { players: 8, has: 7 }));
    assert_eq!(usual.with(Role::Doctor, 2).check(6), Err(DeckFault::TooMany(Role::Doctor)));
    let refusal = |cards| Setup::default().set("cards", cards).unwrap_err().to_string();
    assert!(refusal("doctor,forger").ends_with("it needs 3 Town roles with a power, and has 1"));
    assert!(refusal("doctor,jester").starts_with("cards can’t be “jester”"));
}

#[test]
fn options_may_come_in_any_order_and_an_own_deck_is_listed_only_when_used() {
    let cards = Deck::usual(6).to_string();
    let mut options = [("cards", &cards[..]), ("role", "fixer"), ("players", "6")];
    let first = setup(&options);
    options.reverse();
    assert_eq!(setup(&options), first);
    assert_eq!(first.list().last(), Some(&("cards", cards.clone())));
    assert_eq!(Setup::default().list().len(), 3);
    assert_eq!(setup(&[("cards", &cards), ("players", "10")]).deck().count(Role::Townsperson), 3);
}

#[test]
fn an_estimate_tells_a_kind_deck_from_a_cruel_one() {
    let percent = |cards| {
        let mut estimate =
            Estimate::new(setup(&[("players", "6"), ("cards", cards)]), Level::Casual);
        assert_eq!(estimate.town_percent(), None);
        while estimate.played() < 60 {
            estimate.step();
        }
        estimate.town_percent().unwrap()
    };
    let town = "detective,doctor,reporter,bartender,witness,coroner";
    let (kind, cruel) = (format!("{town},fixer"), format!("{town},godfather,forger,fixer"));
    assert!(percent(&kind) > 70 && percent(&cruel) < 40);
}
