//! What is chosen before the deal, and what each choice of rules brings with it.

use game_core::{BadOption, Options, Seat};

use crate::loadout::Loadout;

/// What makes up to a Cutthroat seat for moving last.
pub(crate) const LAST_SEAT_SHIELD: u8 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    pub players: Players,
    pub rules: Rules,
}

impl Setup {
    /// What `seat` brings to the table.
    pub(crate) const fn loadout(self, seat: Seat) -> Loadout {
        let moves_last = seat.index() + 1 == self.players.count();
        match self.rules {
            Rules::Cutthroat if moves_last => {
                Loadout { opening_shield: LAST_SEAT_SHIELD, ..Loadout::CLASSIC }
            }
            Rules::Classic | Rules::Cutthroat => Loadout::CLASSIC,
        }
    }
}

impl Options for Setup {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match name {
            "players" => {
                self.players = BadOption::choose("players", value, &Players::ALL, Players::id)?;
            }
            "rules" => self.rules = BadOption::choose("rules", value, &Rules::ALL, Rules::id)?,
            _ => return Err(BadOption::unknown(name)),
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        vec![("players", self.players.id().to_owned()), ("rules", self.rules.id().to_owned())]
    }

    fn values(name: &str) -> Vec<String> {
        match name {
            "players" => Players::ALL.map(|players| players.id().to_owned()).into(),
            "rules" => Rules::ALL.map(|rules| rules.id().to_owned()).into(),
            _ => Vec::new(),
        }
    }
}

/// The size of the table, the player included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    #[default]
    Two = 2,
    Three,
    Four,
}

impl Players {
    pub const ALL: [Self; 3] = [Self::Two, Self::Three, Self::Four];

    #[inline]
    pub const fn count(self) -> usize {
        self as usize
    }

    pub const fn id(self) -> &'static str {
        ["2", "3", "4"][self.count() - 2]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rules {
    #[default]
    Classic,
    /// TRAP and REFLECT lie face down and strike the attacker, everyone picks targets, the last
    /// seat starts with a shield, and sudden death ends long matches.
    Cutthroat,
}

impl Rules {
    pub const ALL: [Self; 2] = [Self::Classic, Self::Cutthroat];

    pub const fn id(self) -> &'static str {
        ["classic", "cutthroat"][self as usize]
    }

    pub const fn name(self) -> &'static str {
        ["Classic", "Cutthroat"][self as usize]
    }

    /// Where sudden death stands in `round`, under rules that have it.
    #[inline]
    pub const fn sudden_death(self, round: u32) -> Option<SuddenDeath> {
        match self {
            Self::Classic => None,
            Self::Cutthroat => Some(SuddenDeath::in_round(round)),
        }
    }
}

/// From its first round on, each seat pays a growing toll of HP at the end of its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuddenDeath {
    /// It begins this many rounds from now.
    In {
        rounds: u32,
    },
    On {
        toll: u8,
    },
}

impl SuddenDeath {
    pub const FIRST_ROUND: u32 = 26;
    /// The first round's toll, and what each later round adds.
    pub const STEP: u8 = 4;

    #[inline]
    const fn in_round(round: u32) -> Self {
        match round.checked_sub(Self::FIRST_ROUND) {
            None => Self::In { rounds: Self::FIRST_ROUND - round },
            Some(since) => Self::On { toll: (since as u8 + 1).saturating_mul(Self::STEP) },
        }
    }
}
