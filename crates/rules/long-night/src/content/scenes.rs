//! Who waits in the back room, and what they offer.

use super::keywords::Stamp;
use super::rows::rows;
use Deal::{Chips, Hangover, Heal, MaxHp, PayHp};

/// One thing that a choice does to the kit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deal {
    PayHp(u32),
    Heal(u32),
    /// A gain heals as much.
    MaxHp(i32),
    Chips(i32),
    Hangover,
    Stamp(Stamp),
    /// A card that hits gains this for good.
    Grow(u16),
    Downgrade,
    Copy,
    /// Copies a set's card, without what has been done to it.
    Forge,
    /// Removes a type, for this many chips a card.
    SellType(u32),
    UpgradeType,
    /// Plain cards of one type, for those on show.
    Trade,
    /// The one on show.
    TakeCharm,
    SellCharm,
}

impl Deal {
    /// The number that its text shows.
    pub(crate) fn figure(self) -> u32 {
        match self {
            Self::PayHp(number) | Self::Heal(number) | Self::SellType(number) => number,
            Self::MaxHp(change) | Self::Chips(change) => change.unsigned_abs(),
            Self::Grow(growth) => growth.into(),
            _ => 0,
        }
    }
}

/// A text, in which `{0}` and `{1}` are the numbers of its deals, and the deals.
pub(crate) type Choice = (&'static str, &'static [Deal]);

pub(crate) struct Row {
    id: &'static str,
    name: &'static str,
    text: &'static str,
    pub(crate) choices: &'static [Choice],
}

const FULLY: u32 = 999;

rows! {
    Scene: Row {
        CardSharp => Row {
            id: "card-sharp", name: "The Card Sharp",
            text: "She can make a card be anything. She takes blood or money.",
            choices: &[
                ("Pay {0} HP: stamp a card Wild.", &[PayHp(10), Deal::Stamp(Stamp::Wild)]),
                ("Pay {0} chips: stamp a card Wild.", &[Chips(-5), Deal::Stamp(Stamp::Wild)]),
            ],
        },
        Tailor => Row {
            id: "tailor", name: "The Tailor",
            text: "He looks at your sleeves and sighs through a mouthful of pins.",
            choices: &[
                ("Pay {0} chips: stamp a card Keep.", &[Chips(-3), Deal::Stamp(Stamp::Keep)]),
                ("Pay {0} chips: gain {1} max HP.", &[Chips(-4), MaxHp(10)]),
            ],
        },
        ArmWrestle => Row {
            id: "arm-wrestle", name: "The Arm Wrestler",
            text: "One elbow is already on the table. Win or lose, it will hurt.",
            choices: &[
                ("Pay {0} HP: gain {1} chips.", &[PayHp(12), Chips(14)]),
                ("Pay {0} HP: a card that hits gains {1}.", &[PayHp(10), Deal::Grow(6)]),
            ],
        },
        NightNurse => Row {
            id: "night-nurse", name: "The Night Nurse",
            text: "She has seen worse, but not tonight.",
            choices: &[
                ("Pay {0} chips: heal {1}.", &[Chips(-4), Heal(40)]),
                ("Undo a bigger card’s upgrade: gain {1} max HP.", &[Deal::Downgrade, MaxHp(15)]),
            ],
        },
        Forger => Row {
            id: "forger", name: "The Forger",
            text: "The ink is still wet. The rough copies are free.",
            choices: &[
                ("Pay {0} chips: copy a card.", &[Chips(-3), Deal::Copy]),
                ("Copy a set’s card, without upgrade or stamp.", &[Deal::Forge]),
            ],
        },
        CoatCheck => Row {
            id: "coat-check", name: "The Coat Check",
            text: "Nobody is coming back for this coat. There is a flask in it, too.",
            choices: &[
                ("Take the {charm} and a Hangover.", &[Deal::TakeCharm, Hangover]),
                ("Gain {0} chips.", &[Chips(4)]),
            ],
        },
        LockIn => Row {
            id: "lock-in", name: "The Lock-In",
            text: "The bolt slides home, and the good bottle comes out.",
            choices: &[
                ("Heal fully, gain {1} max HP, and take a Hangover.",
                    &[Heal(FULLY), MaxHp(10), Hangover]),
                ("Heal {0}.", &[Heal(15)]),
            ],
        },
        Furnace => Row {
            id: "furnace", name: "The Furnace",
            text: "It burns cards or tempers them, depending on how long you hold on.",
            choices: &[
                ("Sell a whole type, at {0} chips a card.", &[Deal::SellType(3)]),
                ("Pay {0} HP: make a whole type bigger.", &[PayHp(18), Deal::UpgradeType]),
            ],
        },
        Pawnbroker => Row {
            id: "pawnbroker", name: "The Pawnbroker",
            text: "He has priced everything you own, and some of your years.",
            choices: &[
                ("Sell a charm for {1} chips.", &[Deal::SellCharm, Chips(20)]),
                ("Pay {0} max HP: take the {charm}.", &[MaxHp(-15), Deal::TakeCharm]),
            ],
        },
        LoanShark => Row {
            id: "loan-shark", name: "The Loan Shark",
            text: "He deals in both directions, and smiles either way.",
            choices: &[
                ("Pay {0} max HP: gain {1} chips.", &[MaxHp(-12), Chips(15)]),
                ("Pay {0} chips: gain {1} max HP.", &[Chips(-8), MaxHp(15)]),
            ],
        },
        PianoMan => Row {
            id: "piano-man", name: "The Piano Man",
            text: "He knows two tunes: a very fast one, and a lullaby.",
            choices: &[
                ("Pay {0} max HP and take a Hangover: stamp a card Quick and Burn.",
                    &[MaxHp(-30), Deal::Stamp(Stamp::QuickBurn), Hangover]),
                ("Heal {0}.", &[Heal(35)]),
            ],
        },
        FortuneTeller => Row {
            id: "fortune-teller", name: "The Fortune Teller",
            text: "She has laid out your future. It looks better than your deck.",
            choices: &[
                ("Pay {0} chips: trade plain cards of one type for {cards}, in that order.",
                    &[Chips(-7), Deal::Trade]),
            ],
        },
    }
}

impl Scene {
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    pub const fn text(self) -> &'static str {
        self.row().text
    }
}
