//! What happens in a run, step by step.

use game_core::Seat;
use serde::Serialize;

use crate::{Card, Charm, Deck, Design, NightCard, Prize, Rival, Scene, Stake, Wager};

/// No event holds a secret, so the player sees them all as they are.
pub type Seen = Event;

/// Seat 0 is the player, and rivals sit in seats 1 to 3.
///
/// A turn runs: `Played`, the streak's event, what the card and charms do, `Drew`, the tab, then each
/// rival's `Played`, what it does and their next `Told`, and at last `RoundBegan`. After a
/// quick card, `PlaysAgain` follows `Drew`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// The run begins, with its first routes on offer.
    Began {
        stake: Stake,
        deck: Deck,
    },
    /// The routes to this table are on offer.
    RoutesOffered {
        table: u32,
    },
    /// A table is laid, with the hand dealt and each rival's first tell showing.
    Seated {
        table: u32,
        prize: Prize,
    },
    /// It is the player's turn.
    RoundBegan {
        round: u32,
    },
    /// The player's card leaves `slot`. `percent` is its boost, where 100 is none.
    Played {
        slot: usize,
        card: NightCard,
        target: Option<Seat>,
        percent: u32,
    },
    /// A rival plays. The card is `None` if it goes face down and could be either of two.
    RivalPlayed {
        seat: Seat,
        card: Option<Card>,
    },
    /// The card just played is the streak's `length`th. `broke` if it ended a streak to start this.
    StreakStep {
        length: usize,
        broke: bool,
    },
    /// The fifth card has done its work, and the row is empty again.
    StreakCleared,
    /// The player has set `exchanged` cards aside. Their replacements follow.
    Passed {
        exchanged: usize,
        free: bool,
    },
    Drew {
        slot: usize,
        card: NightCard,
    },
    /// The player's discards, or a rival's five cards, are shuffled.
    Reshuffled {
        seat: Seat,
    },
    /// A rival makes this one of [`Rival::gestures`].
    Told {
        seat: Seat,
        gesture: usize,
    },
    /// A charm acts. What it does follows, unless it only changed a number or a rule.
    CharmFired {
        charm: Charm,
    },
    /// A rival's habit acts. What it does follows.
    HabitFired {
        seat: Seat,
    },
    /// A card now lies before `seat`. It is `None` if the player can't tell which.
    Laid {
        seat: Seat,
        card: Option<Card>,
    },
    /// The card before `seat` is turned over.
    Turned {
        seat: Seat,
        card: Card,
        fate: Fate,
    },
    /// A blow of `amount` HP, which may be more than were left, after what a REFLECT `blocked` and a
    /// shield `absorbed`. It is `by` nobody if it is the tab.
    Hurt {
        seat: Seat,
        by: Option<Seat>,
        cause: Cause,
        amount: u32,
        blocked: u32,
        absorbed: u32,
    },
    Healed {
        seat: Seat,
        amount: u32,
    },
    Shielded {
        seat: Seat,
        amount: u32,
    },
    ShieldTaken {
        seat: Seat,
        by: Seat,
        amount: u32,
    },
    /// A rival now loses `total` before each of their turns.
    Poisoned {
        seat: Seat,
        total: u32,
    },
    /// A rattled rival loses this card in place of playing it.
    Fumbled {
        seat: Seat,
        card: Card,
    },
    /// The player has passed up a sure win, and can't heal again at this table.
    BarClosed,
    /// A rival is out, and any card before them goes too.
    Out {
        seat: Seat,
        rival: Rival,
    },
    TableWon {
        table: u32,
    },
    CardsOffered {
        cards: [NightCard; 3],
    },
    CharmsOffered {
        charms: [Charm; 3],
    },
    FavoursOffered {
        left: u32,
    },
    CardTaken {
        card: NightCard,
        swapped: Option<NightCard>,
    },
    CharmTaken {
        charm: Charm,
        swapped: Option<Charm>,
    },
    Upgraded {
        card: NightCard,
    },
    Removed {
        card: NightCard,
    },
    Skipped,
    /// The card was quick, and it is still the player's turn.
    PlaysAgain,
    Kept {
        slot: usize,
    },
    /// The card that was in `slot` is gone until the next table.
    Burnt {
        slot: usize,
        card: NightCard,
    },
    /// The card plays its second time.
    Repeated,
    /// The card just played acts as this one.
    Copied {
        card: NightCard,
    },
    Grew {
        card: NightCard,
        amount: u32,
    },
    StepsAdded {
        steps: u32,
    },
    /// Every rival's next card and face-down card is now known.
    Peeked,
    PaidHp {
        amount: u32,
    },
    ShieldSpent {
        amount: u32,
    },
    Chips {
        change: i32,
        total: u32,
    },
    /// A rival's next card is now the one that this gesture announces.
    TellChanged {
        seat: Seat,
        gesture: usize,
    },
    /// A rival will lose their next card.
    Bribed {
        seat: Seat,
    },
    /// From this round on, healing gives shield.
    LastOrders,
    WagerPlaced {
        wager: Wager,
    },
    /// The wager will pay if the table is won.
    WagerMet {
        wager: Wager,
    },
    WagerLost {
        wager: Wager,
    },
    /// `Chips` follows.
    WagerPaid {
        wager: Wager,
        chips: u32,
    },
    BarOpened,
    BackRoomEntered {
        scene: Scene,
    },
    /// What it does to the kit follows.
    Chose {
        scene: Scene,
        option: usize,
    },
    Changed {
        from: NightCard,
        to: NightCard,
    },
    CharmSold {
        charm: Charm,
    },
    MaxHp {
        change: i32,
        total: u32,
    },
    /// The player leaves the bar or the back room.
    Left,
    Hinted,
    Ended {
        ending: Ending,
    },
}

/// What becomes of a face-down card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Sprung,
    Wrecked,
    /// Wrecked by a trickier STEAL, and set as the player's.
    Stolen,
    Expired,
    Replaced,
}

/// What deals a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    /// A card that was played, or a TRAP or REFLECT that struck.
    Card(Card),
    Charm(Charm),
    Tab,
    /// A card of a set.
    #[serde(rename = "card")]
    Design(Design),
    Poison,
    Habit,
}

impl Cause {
    pub(crate) const fn of(design: Design) -> Self {
        match design.card() {
            Some(card) if design.is_plain() => Self::Card(card),
            _ => Self::Design(design),
        }
    }

    /// The type of the card behind it.
    pub const fn card(self) -> Option<Card> {
        match self {
            Self::Card(card) => Some(card),
            Self::Design(design) => design.card(),
            Self::Charm(_) | Self::Tab | Self::Poison | Self::Habit => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "result", rename_all = "snake_case")]
pub enum Ending {
    Won,
    /// The last blow. It is `by` nobody if it was the tab.
    Lost {
        by: Option<Rival>,
        cause: Cause,
        amount: u32,
    },
    GaveUp,
}
