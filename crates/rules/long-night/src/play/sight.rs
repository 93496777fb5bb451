//! What the player sees of a table.

use game_core::Seat;

use super::{Change, FaceDown, Source, Standing, StreakFit, Table, Term, YOU};
use crate::numbers::{RIVAL_CARDS, SPIKES};
use crate::{Amount, Card, HAND_SIZE, NightCard, Rival};

/// A card in the hand, with its numbers as they would be if it were played now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandCard {
    pub card: NightCard,
    /// Its damage, shield or healing, a TRAP's strike, or what a REFLECT blocks.
    pub number: Amount,
    /// What a STEAL heals, a REFLECT strikes for, or a trickier DEFENSE costs every rival.
    pub second: Option<u32>,
    /// The summed percentages, where 100 is no boost.
    pub percent: u32,
    /// How `number` is reached, in order.
    pub terms: Vec<Term>,
    pub fit: StreakFit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RivalView {
    pub seat: Seat,
    pub rival: Rival,
    pub standing: Standing,
    /// What their habit and the stake now add to their cards, in percent.
    pub fury: u32,
    /// Their tell, as a place in [`Rival::gestures`]. None once they are out or have just played.
    pub gesture: Option<usize>,
    pub cards: [RivalCard; RIVAL_CARDS],
    /// What lies before them: nothing, a known card, or one of two.
    pub face_down: Vec<FaceDown>,
    /// What they lose before each of their turns.
    pub poison: u32,
    /// They will lose their next card.
    pub rattled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RivalCard {
    pub card: Card,
    /// As it would be if it were played now.
    pub number: Amount,
    /// The gesture that announces it.
    pub gesture: usize,
    /// Known to have been played since the last shuffle.
    pub played: bool,
    /// It could be the next card.
    pub fits: bool,
    /// It is one of the two that the face-down card could be.
    pub maybe_face_down: bool,
}

impl Table {
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn you(&self) -> Standing {
        self.standing(YOU)
    }

    pub fn your_face_down(&self) -> Option<FaceDown> {
        self.face_down[0]
    }

    /// The row so far, oldest first.
    pub fn streak(&self) -> &[Card] {
        &self.streak
    }

    pub fn free_passes(&self) -> u32 {
        self.free_passes
    }

    /// The next round in which the tab costs the player anything (it may be this one), and the cost.
    pub fn next_tab(&self) -> (u32, u32) {
        let mut tabs = (self.round..).map(|round| (round, self.tab_in(round)));
        tabs.find(|&(_, cost)| cost > 0).expect("the tab grows without end")
    }

    pub fn draw_pile(&self) -> Vec<NightCard> {
        self.piles.cards_in(self.piles.draw)
    }

    pub fn discard_pile(&self) -> Vec<NightCard> {
        self.piles.cards_in(self.piles.discard | self.piles.aside)
    }

    /// REPAIRs that are gone for this table.
    pub fn spent_pile(&self) -> Vec<NightCard> {
        self.piles.cards_in(self.piles.spent)
    }

    /// By slot. A slot is empty between a play and its draw, or if the deck has run short.
    pub fn hand(&self) -> [Option<HandCard>; HAND_SIZE] {
        std::array::from_fn(|slot| Some(self.hand_card(slot, self.piles.held(slot)?)))
    }

    fn hand_card(&self, slot: usize, card: NightCard) -> HandCard {
        let mut terms = Vec::new();
        let worth = self.worth(card, |source, change| terms.push(Term { source, change }));
        let mut number = worth.span();
        // Between a fifth card and the clearing of its row, no card could be played.
        let can_play = !self.streak.is_full();
        let mut aims = self.plays().filter(|&(other, _)| can_play && other == slot);
        let dry = self.bar_closed
            || aims.next().is_some_and(|(_, target)| self.would_close_bar(slot, target));
        if dry && card.card == Card::Repair {
            number = Amount::default();
            terms.push(Term { source: Source::BarClosed, change: Change::Is(number) });
        }
        let second = match card.card {
            Card::Steal => Some(if dry { 0 } else { self.steal_healing(card) }),
            Card::Reflect => Some(self.as_face_down(card, number.high).strike),
            Card::Defense => card.is_trickier().then(|| worth.boosted(SPIKES)),
            Card::Attack | Card::Repair | Card::Trap | Card::Chaos => None,
        };
        HandCard { card, number, second, percent: worth.percent, terms, fit: self.fit(card.card) }
    }

    /// Who sits in `seat`, if it is a rival's.
    pub fn rival_in(&self, seat: Seat) -> Option<Rival> {
        Some(self.opponents.get(seat.index().checked_sub(1)?)?.rival)
    }

    /// Every rival in seat order, those who are out included.
    pub fn rivals(&self) -> Vec<RivalView> {
        let masked = self.masked();
        (1..=self.opponents.len()).map(|index| masked.rival_view(Seat::new(index))).collect()
    }

    fn rival_view(&self, seat: Seat) -> RivalView {
        let opponent = self.opponent(seat);
        let is_played = |place: usize| opponent.played >> place & 1 == 1;
        let telling = self.is_living(seat) && !is_played(opponent.next);
        let gesture = telling.then_some(opponent.next / 2);
        let cards = std::array::from_fn(|place| {
            let card = opponent.card(place);
            let maybe_face_down = opponent.hidden.is_some_and(|hidden| hidden / 2 == place / 2);
            let could_be_next =
                place == opponent.next || Some(place) == self.other_next(seat) || maybe_face_down;
            RivalCard {
                card,
                number: self.rival_amount(seat, card),
                gesture: place / 2,
                played: is_played(place) && !maybe_face_down,
                fits: gesture == Some(place / 2) && could_be_next,
                maybe_face_down,
            }
        });
        let other = self.other_face_down(seat);
        RivalView {
            seat,
            rival: opponent.rival,
            standing: self.standing(seat),
            fury: self.fury(seat),
            gesture,
            cards,
            face_down: self.face_down[seat.index()].into_iter().chain(other).collect(),
            poison: opponent.poison,
            rattled: opponent.rattled,
        }
    }
}
