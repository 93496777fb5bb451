//! What the player sees of a table.

use game_core::Seat;

use super::cue::Cue;
use super::{Change, FaceDown, Source, Standing, StreakFit, Table, Term, YOU};
use crate::content::vocabulary::Effect;
use crate::numbers::RIVAL_CARDS;
use crate::{Amount, Card, HAND_SIZE, Keyword, Keywords, NightCard, Rival, Unit};

/// A card in the hand, with its numbers as they would be if it were played now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandCard {
    pub card: NightCard,
    /// The card that it would repeat.
    pub copies: Option<NightCard>,
    /// Its damage, shield, healing or poison, a TRAP's strike, or what a REFLECT blocks.
    pub number: Amount,
    pub unit: Unit,
    /// The other number in its text, such as what a STEAL heals or a REFLECT strikes for.
    pub second: Option<u32>,
    /// With Quick only if it would be quick now.
    pub keywords: Keywords,
    pub needs_target: bool,
    pub twice: bool,
    /// Its healing would be shield.
    pub(crate) is_last_orders: bool,
    /// Its number before a host's rule scales the blow.
    pub(crate) unscaled: Amount,
    /// It would gain no chips, since a sure win is passed up.
    pub(crate) is_dry: bool,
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
    /// What the green bottle takes from their cards, in percent.
    pub weakened: u32,
    /// They will play this round's card twice.
    pub twice: bool,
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

    /// The row so far, oldest first. A wild card has no type.
    pub fn streak(&self) -> &[Option<Card>] {
        &self.streak
    }

    pub fn chips(&self) -> u32 {
        self.chips
    }

    /// The round from which healing gives shield.
    pub fn last_orders(&self) -> Option<u32> {
        self.terms.last_orders
    }

    /// Whether a card has been quick this turn.
    pub fn is_quick_spent(&self) -> bool {
        self.quick_spent
    }

    /// Whether the next card, whichever it is, plays twice.
    pub fn plays_twice(&self) -> bool {
        self.plays_twice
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

    /// The cards that are burnt.
    pub fn spent_pile(&self) -> Vec<NightCard> {
        self.piles.cards_in(self.piles.spent)
    }

    /// By slot. A slot is empty between a play and its draw, or if the deck has run short.
    pub fn hand(&self) -> [Option<HandCard>; HAND_SIZE] {
        std::array::from_fn(|slot| self.hand_card(slot))
    }

    fn hand_card(&self, slot: usize) -> Option<HandCard> {
        let (card, mut terms) = (self.piles.held(slot)?, Vec::new());
        let worth = self.worth(slot, |source, change| terms.push(Term { source, change }))?;
        let (acts, unscaled) = (worth.acts, worth.span());
        let cue = Cue { number: unscaled.high, ..worth.cue };
        // Between a streak's last card and the clearing of its row, no card could be played.
        let can_play = self.streak.len() < self.streak_length();
        let mut aims = self.plays().filter(|&(other, _)| can_play && other == slot);
        let is_dry = self.bar_closed
            || aims.next().is_some_and(|(_, target)| self.would_close_bar(slot, target));
        let is_last_orders = self.is_last_orders() || is_dry && self.is_second_edition();
        let wastes_healing = is_dry && !is_last_orders;

        // Only a host's rule scales blows, and a host sits alone.
        let (host, exposure) = (self.opponents[0].rival, self.exposure(Seat::new(1)));
        let felt = |amount| amount * exposure / 100;
        let (mut number, mut unit) = (unscaled, acts.unit());
        let is_blow = unit == Unit::Damage || cue.card == Some(Card::Trap);
        if unit == Unit::Healing && wastes_healing {
            number = Amount::default();
            terms.push(Term { source: Source::BarClosed, change: Change::Is(number) });
        } else if unit == Unit::Healing && is_last_orders {
            unit = Unit::Shield;
        } else if is_blow && exposure != 100 {
            number = number.map(felt);
            terms.push(Term { source: Source::Host(host), change: Change::Times(exposure) });
        }
        let second = acts.face().second().map(|effect| match effect {
            Effect::Take { .. } if wastes_healing => 0,
            Effect::Take { healing, .. } => self.steal_healing(healing[usize::from(cue.is_bigger)]),
            Effect::Set(snare) => felt(self.as_face_down(snare, &cue).strike),
            Effect::Cost(_, sum) => felt(self.sum(sum, &cue)),
            Effect::Poison(..) => 0,
            _ => self.sum(effect.sum(), &cue),
        });
        let keywords = card.keywords().without(Keyword::Quick);
        Some(HandCard {
            card,
            copies: cue.own_place.is_none().then_some(acts),
            number,
            unit,
            second: second.filter(|_| acts.face().text.contains("{m}")),
            keywords: if cue.is_quick { keywords.with(Keyword::Quick) } else { keywords },
            needs_target: self.needs_target(slot),
            twice: cue.times > 1,
            is_last_orders,
            unscaled,
            is_dry,
            percent: cue.percent,
            terms,
            fit: cue.fit,
        })
    }

    /// The card in `slot` as it would lie face down.
    pub(crate) fn would_lay(&self, slot: usize) -> Option<FaceDown> {
        let worth = self.worth(slot, |_, _| {})?;
        let cue = Cue { number: worth.span().high, ..worth.cue };
        Some(self.as_face_down(worth.acts.face().snare()?, &cue))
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

    pub(super) fn rival_view(&self, seat: Seat) -> RivalView {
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
            weakened: self.weakness(seat),
            twice: self.rival_times(seat) > 1,
            gesture,
            cards,
            face_down: self.face_down[seat.index()].into_iter().chain(other).collect(),
            poison: opponent.poison,
            rattled: opponent.rattled,
        }
    }
}
