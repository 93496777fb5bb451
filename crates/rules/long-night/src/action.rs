//! Moves, their saved text, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use game_core::Seat;

use crate::numbers::{MAX_CHARMS, MAX_DECK, MIN_DECK};
use crate::{Card, Charm, HAND_SIZE, NightCard, Prize, Upgrade};

/// One decision. Places in the hand, the offer and [`crate::Kit::deck`] count from 0 here, and from
/// 1 in a move's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// `sit favour`, `sit charm`, `sit purse`, `sit back-room` or `sit host`.
    Sit(Prize),
    /// `bet favour`: sits down with the table's wager.
    Bet(Prize),
    /// `play 3`, or `play 3 on 1` for a card that [needs a target](crate::Table::needs_target).
    Play { slot: usize, target: Option<Seat> },
    /// `pass`, or `pass 1 4` to exchange those cards.
    Pass(Slots),
    /// `take 2`, or `take 2 for 7` in place of that card.
    Take { offer: usize, swap: Option<usize> },
    /// `charm monocle`, or `charm monocle for horseshoe` when there is no room.
    Charm { charm: Charm, swap: Option<Charm> },
    /// `upgrade 4 bigger`: a favour.
    Upgrade { index: usize, upgrade: Upgrade },
    /// `remove 3`, or `remove 3 5` in rising order: a favour.
    Remove { first: usize, second: Option<usize> },
    /// `heal`: a favour.
    Heal,
    /// `choose 1` in the back room, then `card 4`, `type attack` or `charm monocle` if it needs one.
    Choose { option: usize, pick: Pick },
    /// `skip`: takes no card, no charm or no more favours, or leaves the bar or the back room.
    Skip,
    /// `hint`: notes that one was taken, and changes nothing else.
    Hint,
    /// `give up`, at any time.
    GiveUp,
}

/// What a choice in the back room is applied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Nothing,
    /// A place in the deck.
    Card(usize),
    Type(Card),
    /// A held charm, to sell or to swap.
    Charm(Charm),
}

/// A set of places in the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slots(u8);

impl Slots {
    pub const NONE: Self = Self(0);

    pub fn every_set() -> impl Iterator<Item = Self> {
        (0..1 << HAND_SIZE).map(Self)
    }

    pub const fn has(self, slot: usize) -> bool {
        slot < HAND_SIZE && self.0 >> slot & 1 == 1
    }

    /// With `slot` added or taken away. A place beyond the hand changes nothing.
    #[must_use]
    pub const fn toggled(self, slot: usize) -> Self {
        if slot < HAND_SIZE { Self(self.0 ^ 1 << slot) } else { self }
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        (0..HAND_SIZE).filter(move |&slot| self.has(slot))
    }
}

impl FromIterator<usize> for Slots {
    fn from_iter<I: IntoIterator<Item = usize>>(slots: I) -> Self {
        let add = |set: Self, slot| if set.has(slot) { set } else { set.toggled(slot) };
        slots.into_iter().fold(Self::NONE, add)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Sit(prize) => write!(f, "sit {}", prize.id()),
            Self::Bet(prize) => write!(f, "bet {}", prize.id()),
            Self::Choose { option, pick } => {
                write!(f, "choose {}", option + 1)?;
                match pick {
                    Pick::Nothing => Ok(()),
                    Pick::Card(index) => write!(f, " card {}", index + 1),
                    Pick::Type(card) => write!(f, " type {}", card.id()),
                    Pick::Charm(charm) => write!(f, " charm {}", charm.id()),
                }
            }
            Self::Hint => f.write_str("hint"),
            Self::Play { slot, target } => {
                write!(f, "play {}", slot + 1)?;
                target.map_or(Ok(()), |target| write!(f, " on {target}"))
            }
            Self::Pass(slots) => {
                f.write_str("pass")?;
                slots.iter().try_for_each(|slot| write!(f, " {}", slot + 1))
            }
            Self::Take { offer, swap } => {
                write!(f, "take {}", offer + 1)?;
                swap.map_or(Ok(()), |index| write!(f, " for {}", index + 1))
            }
            Self::Charm { charm, swap } => {
                write!(f, "charm {}", charm.id())?;
                swap.map_or(Ok(()), |old| write!(f, " for {}", old.id()))
            }
            Self::Upgrade { index, upgrade } => write!(f, "upgrade {} {}", index + 1, upgrade.id()),
            Self::Remove { first, second } => {
                write!(f, "remove {}", first + 1)?;
                second.map_or(Ok(()), |index| write!(f, " {}", index + 1))
            }
            Self::Heal => f.write_str("heal"),
            Self::Skip => f.write_str("skip"),
            Self::GiveUp => f.write_str("give up"),
        }
    }
}

/// Why a text is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadMove {
    #[error("it must read like “sit charm”, “play 3 on 1”, “pass 1 4”, “take 2” or “skip”")]
    Shape,
    #[error("a card’s place must be a number from 1 to {0}")]
    Place(usize),
    #[error("there is no such {0}")]
    Unknown(&'static str),
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Self, BadMove> {
        let in_hand = |word: &str| place(word, HAND_SIZE);
        let in_deck = |word: &str| place(word, MAX_DECK);
        let offered = |word: &str| place(word, crate::numbers::OFFERS);
        let charm = |word: &str| named(word, "charm", &Charm::ALL, Charm::id);
        Ok(match *text.split(' ').collect::<Vec<_>>() {
            ["sit", prize] => Self::Sit(named(prize, "table", &Prize::ALL, Prize::id)?),
            ["bet", prize] => Self::Bet(named(prize, "table", &Prize::ALL, Prize::id)?),
            ["choose", option, ref pick @ ..] => Self::Choose {
                option: place(option, 2).map_err(|_| BadMove::Unknown("choice"))?,
                pick: match *pick {
                    [] => Pick::Nothing,
                    ["card", index] => Pick::Card(in_deck(index)?),
                    ["type", card] => Pick::Type(named(card, "type", &NightCard::TYPES, Card::id)?),
                    ["charm", held] => Pick::Charm(charm(held)?),
                    _ => return Err(BadMove::Shape),
                },
            },
            ["hint"] => Self::Hint,
            ["play", slot] => Self::Play { slot: in_hand(slot)?, target: None },
            ["play", slot, "on", seat] => {
                let target = seat.parse().map_err(|_| BadMove::Unknown("seat"))?;
                Self::Play { slot: in_hand(slot)?, target: Some(target) }
            }
            ["pass", ref slots @ ..] => {
                Self::Pass(slots.iter().map(|slot| in_hand(slot)).collect::<Result<_, _>>()?)
            }
            ["take", offer] => Self::Take { offer: offered(offer)?, swap: None },
            ["take", offer, "for", old] => {
                Self::Take { offer: offered(offer)?, swap: Some(in_deck(old)?) }
            }
            ["charm", new] => Self::Charm { charm: charm(new)?, swap: None },
            ["charm", new, "for", old] => {
                Self::Charm { charm: charm(new)?, swap: Some(charm(old)?) }
            }
            ["upgrade", index, upgrade] => Self::Upgrade {
                index: in_deck(index)?,
                upgrade: named(upgrade, "upgrade", &Upgrade::ALL, Upgrade::id)?,
            },
            ["remove", first] => Self::Remove { first: in_deck(first)?, second: None },
            ["remove", first, second] => {
                Self::Remove { first: in_deck(first)?, second: Some(in_deck(second)?) }
            }
            ["heal"] => Self::Heal,
            ["skip"] => Self::Skip,
            ["give", "up"] => Self::GiveUp,
            _ => return Err(BadMove::Shape),
        })
    }
}

fn place(word: &str, last: usize) -> Result<usize, BadMove> {
    let number = word.parse().ok().filter(|number| (1..=last).contains(number));
    number.map(|number| number - 1).ok_or(BadMove::Place(last))
}

fn named<T: Copy>(
    word: &str,
    kind: &'static str,
    all: &[T],
    id: fn(T) -> &'static str,
) -> Result<T, BadMove> {
    all.iter().copied().find(|&member| id(member) == word).ok_or(BadMove::Unknown(kind))
}

/// Why the rules don't allow a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the run is over")]
    RunOver,
    #[error("only seat 0 makes moves in a run")]
    NotThePlayer,
    #[error("another kind of choice is due")]
    NotNow,
    #[error("that is not on offer")]
    NotOffered,
    #[error("there is no card in that place")]
    NoSuchCard,
    #[error("that card needs a target")]
    NeedsTarget,
    #[error("that card takes no target")]
    TakesNoTarget,
    #[error("seat {0} is not a living rival")]
    NotALivingRival(Seat),
    #[error("a card is swapped when the deck has {MAX_DECK}, and only then")]
    CardSwap,
    #[error("a held charm is swapped when there are {MAX_CHARMS}, and only then")]
    CharmSwap,
    #[error("that card is already upgraded")]
    AlreadyUpgraded,
    #[error("a deck keeps at least {MIN_DECK} cards")]
    DeckTooSmall,
    #[error("the cards to remove must be named in rising order")]
    OutOfOrder,
    #[error("only one card is removed at a time")]
    OneAtATime,
    #[error("a deck holds at most {MAX_DECK} cards")]
    DeckFull,
    #[error("no prize replaces a Hangover")]
    Hangover,
    #[error("that needs {0} chips")]
    TooFewChips(u32),
    #[error("you can’t spare the HP")]
    TooLittleHp,
    #[error("you are at full HP")]
    Unhurt,
    #[error("you have nothing that it works on")]
    Unsuitable,
    #[error("this choice has had its hint")]
    AlreadyHinted,
}
