//! Wagers: what loses and wins each, and what it pays.

use super::*;
use crate::BetState::{Lost, Met, Open};
use crate::Card::{Attack, Chaos, Defense, Repair, Steal, Trap};
use crate::numbers::WAGER;
use crate::{Bet, BetState, Move, Room, Wager};

fn betting(wager: Wager) -> Bench {
    let mut bench = Bench::second(&[Rival::Gray], &[]);
    bench.table.bet = Some(Bet::new(wager, Room::House));
    bench
}

impl Bench {
    fn state(&self) -> BetState {
        self.table.bet().unwrap().state
    }

    fn warns(&mut self, card: Card) -> bool {
        let target = self.hold(card).needs_target.then_some(FIRST);
        self.table.preview(0, target).unwrap().loses_wager
    }
}

#[test]
fn a_limit_holds_until_it_is_passed_and_the_preview_warns_first() {
    let mut tied = betting(Wager::OneHandTied);
    assert!(tied.warns(Attack) && !tied.warns(Chaos));
    assert_eq!((tied.play(Chaos).state(), tied.play(Attack).state()), (Open, Lost));

    let mut short = betting(Wager::ShortList);
    short.play(Defense).play(Repair).play(Trap).play(Design::Joker);
    assert!(short.warns(Steal) && !short.warns(Trap));

    let mut quick = betting(Wager::QuickWork);
    quick.table.round = Wager::QuickWork.goal(Room::House);
    assert!(quick.warns(Attack) && !quick.hp(FIRST, 5).warns(Attack));
    assert_eq!(quick.play(Attack).state(), Met);

    assert_eq!(betting(Wager::NotAScratch).answer(Attack).state(), Lost);
}

#[test]
fn a_feat_once_done_stays_done_and_a_win_without_it_loses() {
    let mut big = betting(Wager::BigFinish);
    assert_eq!(big.streak(&[Defense, Trap, Steal, Chaos]).play(bigger(Attack)).state(), Met);
    assert!(betting(Wager::BigFinish).hp(FIRST, 5).warns(Attack));

    let mut caught = betting(Wager::CaughtYou);
    assert_eq!(caught.play(Trap).answer(Attack).state(), Open);
    assert_eq!(caught.play(Trap).answer(Attack).state(), Met);

    let mut five = betting(Wager::FiveInARow);
    assert!(five.table.pass_loses_wager());
    assert_eq!(five.streak(&[Defense, Trap, Steal, Chaos]).play(Attack).pass(&[]).state(), Met);
    assert_eq!(betting(Wager::FiveInARow).pass(&[]).state(), Lost);
}

#[test]
fn a_bet_costs_its_chips_and_pays_its_odds() {
    let raises = |played: &Match<LongNight>| {
        let view = played.game().view(YOU);
        let is_raise = |&it: &Move| {
            matches!(it, Move::Bet(_)) && view.route(it).unwrap().wager == Some(Wager::Raise)
        };
        view.choices()
            .into_iter()
            .find(is_raise)
            .map(|bet| (bet, view.route(bet).unwrap().guests[0]))
    };
    let mut played =
        (0..).map(|seed| begin(Setup::default(), seed)).find(|it| raises(it).is_some()).unwrap();
    let (bet, guest) = raises(&played).unwrap();
    played.play(YOU, bet, &mut |_, _| {}).unwrap();
    let view = played.game().view(YOU);
    assert_eq!(view.kit.chips, crate::Deck::Regular.chips() - WAGER);
    assert_eq!(
        view.table.unwrap().opponent(FIRST).power,
        guest.power * (100 + Wager::Raise.goal(Room::House)) / 100
    );
    let mut events = Vec::new();
    while played.game().view(YOU).playing().is_some() {
        played.play_bot(YOU, Level::Expert, &mut |_, event| events.push(event));
    }
    let odds = Wager::Raise.row().odds;
    assert!(
        events.contains(&Event::WagerPaid { wager: Wager::Raise, chips: WAGER + WAGER * odds })
    );
    assert_eq!(played.game().view(YOU).chronicle.visits[0].wager, Some((Wager::Raise, true)));
    let pencil = [Charm::BookiesPencil].into_iter().collect();
    assert_eq!(Wager::Raise.payout(pencil), WAGER + 2 * WAGER * odds);
}

#[test]
fn no_wager_is_shown_that_the_deck_could_not_lose() {
    let shown = |deck: &[NightCard]| -> std::collections::BTreeSet<_> {
        let dealers =
            (0..30).map(|seed| crate::run::Dealer { seed: Seed(seed), setup: Setup::default() });
        dealers.flat_map(|it| it.routes(1, &[], deck)).map(|route| route.wager.unwrap()).collect()
    };
    let (narrow, whole) = (shown(&[Steal.into(); 8]), shown(&crate::Deck::Regular.cards()));
    assert!(whole.difference(&narrow).eq(&[Wager::OneHandTied, Wager::ShortList]));
}
