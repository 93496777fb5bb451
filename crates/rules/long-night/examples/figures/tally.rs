//! What a pilot chose, and what its winning decks looked like.

use std::collections::BTreeMap;

use long_night::{Charm, Ending, Move, Phase, Room, View, Wager};

pub fn percent(part: usize, whole: usize) -> usize {
    (part * 100 + whole / 2) / whole.max(1)
}

#[derive(Default)]
pub struct Tally {
    /// Offers, and those taken. The bar is left out, since chips limit it.
    offers: BTreeMap<String, [usize; 2]>,
    /// Wagers laid in each room, and those won.
    bets: BTreeMap<(Wager, Room), [usize; 2]>,
    wins: Vec<View>,
}

fn count(counts: &mut [usize; 2], is_hit: bool) {
    *counts = [counts[0] + 1, counts[1] + usize::from(is_hit)];
}

impl Tally {
    pub fn choose(&mut self, view: &View, action: Move) {
        let mut offer = |name, is_taken| count(self.offers.entry(name).or_default(), is_taken);
        match &view.phase {
            Phase::Cards(cards) => {
                for (place, card) in cards.iter().enumerate() {
                    let is_taken = matches!(action, Move::Take { offer, .. } if offer == place);
                    offer(format!("card {}", card.design.id()), is_taken);
                }
            }
            Phase::Charms(charms) => {
                for &it in charms {
                    let is_taken = matches!(action, Move::Charm { charm, .. } if charm == it);
                    offer(format!("charm {}", it.id()), is_taken);
                }
            }
            Phase::Routes(routes) => {
                let taken = view.route(action);
                for route in routes.iter().filter(|_| routes.len() > 1) {
                    offer(format!("prize {}", route.prize.id()), taken == Some(route));
                }
                if let Some(wager) = taken.and_then(|route| route.wager) {
                    offer(format!("wager {}", wager.id()), matches!(action, Move::Bet(_)));
                }
            }
            Phase::BackRoom(encounter) => {
                for it in (0..encounter.options().len()).filter(|&it| view.picks(it).is_ok()) {
                    let is_taken = matches!(action, Move::Choose { option, .. } if option == it);
                    offer(format!("scene {} {}", encounter.scene.id(), it + 1), is_taken);
                }
            }
            _ => {}
        }
    }

    pub fn end(&mut self, end: View) {
        for (table, visit) in (1..).zip(&end.chronicle.visits) {
            if let Some((wager, paid)) = visit.wager {
                count(self.bets.entry((wager, Room::of_table(table))).or_default(), paid);
            }
        }
        if end.ending() == Some(Ending::Won) {
            self.wins.push(end);
        }
    }

    fn print_wagers(&self) {
        for wager in Wager::ALL {
            let rooms =
                Room::ALL.map(|room| self.bets.get(&(wager, room)).copied().unwrap_or_default());
            let rooms =
                rooms.map(|[laid, paid]| format!("{:>3}% of {laid:<5}", percent(paid, laid)));
            println!("{:<14} pays, by room: {}", wager.id(), rooms.concat());
        }
    }

    pub fn print(&self) {
        for (name, &[offered, taken]) in &self.offers {
            println!("{name:<26} taken from {:>3}% of {offered}", percent(taken, offered));
        }
        self.print_wagers();
        let wins = self.wins.len();
        let holding = |charm| self.wins.iter().filter(|it| it.kit.charms.has(charm)).count();
        let mut charms = Charm::ALL.map(|charm| (percent(holding(charm), wins), charm.id()));
        charms.sort();
        println!("of {wins} wins, the percentage that held: {:?}", &charms[charms.len() - 6..]);
        let is_swift = |it: &&View| it.chronicle.visits.last().is_some_and(|last| last.rounds <= 3);
        let swift = self.wins.iter().filter(is_swift).count();
        println!("the last host fell in three rounds or fewer in {swift}");
        self.print_overlap();
    }

    /// The cards that two winning decks have in common. An upgrade makes another card.
    fn print_overlap(&self) {
        let overlap = |is_pair: fn(&View, &View) -> bool| {
            let (mut shared, mut cards) = (0, 0);
            for (index, one) in self.wins.iter().enumerate() {
                for other in self.wins[..index].iter().filter(|other| is_pair(one, other)) {
                    let decks = [&one.kit.deck, &other.kit.deck];
                    shared += common(decks.map(|it| it.iter().map(|card| card.name()).collect()));
                    cards += decks[0].len().midpoint(decks[1].len());
                }
            }
            percent(shared, cards)
        };
        let (any, alike) = (overlap(|_, _| true), overlap(|one, other| one.setup == other.setup));
        println!("two winning decks share {any}% of their cards, or {alike}% from the same start");
    }
}

fn common([one, mut other]: [Vec<String>; 2]) -> usize {
    let mut take =
        |it: &&String| other.iter().position(|own| own == *it).map(|at| other.swap_remove(at));
    one.iter().filter(|it| take(it).is_some()).count()
}
