//! What happens in a match: in full, and as one seat learns of it.

use club::Viewer;
use game_core::{BySeat, Seat, Seats};
use serde::{Serialize, Serializer};

use crate::{Deck, Report, Role, Side, Speech, Team, Whisper};

/// Something that happened, with nothing hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// `cards` are what each seat drew: its role, or its cover.
    Dealt {
        roles: BySeat<Role>,
        cards: BySeat<Role>,
    },
    Whispered(Whisper),
    Night(Night),
    #[serde(untagged)]
    News(News),
}

/// An [`Event`] as one seat may know it. Only the Mafia learn of a whisper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Dealt {
        players: usize,
        deck: Deck,
        hand: Hand,
        viewer: Viewer,
    },
    Whispered(Whisper),
    /// `finding` is a Town seat's true report, and `deeds` are for the Mafia.
    Dawn {
        dawn: Dawn,
        finding: Option<Report>,
        deeds: Option<Deeds>,
    },
    News(News),
}

/// An event with nothing secret in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum News {
    NightFell,
    Claimed {
        claims: BySeat<Role>,
    },
    Reported {
        seat: Seat,
        report: Report,
    },
    /// Before each vote of the last day.
    LastCall,
    /// At Last Call, `trusting` have said that they will follow the player.
    DiscussionOpened {
        #[serde(serialize_with = "as_list")]
        trusting: Seats,
    },
    Said(Speech),
    VotingOpened,
    Voted(Vote),
    Won {
        side: Side,
        roles: BySeat<Role>,
    },
}

/// What a seat is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub role: Role,
    /// The role that it can safely claim: its own, or its cover.
    pub card: Role,
    /// What a Witness or an Ex-con starts knowing.
    pub knows: Option<Report>,
    /// Empty for Town.
    pub team: Team,
    /// For the Mafia, each member's cover.
    pub covers: BySeat<Option<Role>>,
}

/// All that was done in one night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Night {
    #[serde(flatten)]
    pub dawn: Dawn,
    pub attacker: Option<Seat>,
    /// Where each seat went.
    pub visits: BySeat<Option<Seat>>,
    /// The Fixer's target, whether or not it noticed.
    pub blocked: Option<Seat>,
    pub guarded: Option<Seat>,
    /// The Forger's target, unless it was guarded.
    pub forged: Option<Seat>,
    /// Each Town seat's true report.
    pub findings: BySeat<Option<Report>>,
}

/// What the table learns of a night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Dawn {
    pub attack: Attack,
    /// The seat that the Vigilante hit.
    pub shot: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Attack {
    None,
    Saved,
    Took(Seat),
}

impl Dawn {
    #[inline]
    pub fn victim(self) -> Option<Seat> {
        match self.attack {
            Attack::Took(seat) => Some(seat),
            Attack::None | Attack::Saved => None,
        }
    }

    /// The seats that the night put out.
    pub fn out(self) -> Seats {
        self.victim().into_iter().chain(self.shot).collect()
    }
}

/// What the Mafia know that they did in a night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deeds {
    pub attacker: Option<Seat>,
    /// Where each of the Mafia went.
    pub visits: BySeat<Option<Seat>>,
}

/// One ballot. It puts a seat out, or sends two to a runoff.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Vote {
    pub votes: BySeat<Seat>,
    pub is_runoff: bool,
    pub out: Option<Seat>,
    /// The two seats that go to a runoff, if nobody is out.
    #[serde(serialize_with = "as_list")]
    pub finalists: Seats,
}

impl Vote {
    pub fn voters_for(&self, seat: Seat) -> Seats {
        self.votes.seats_where(|vote| vote == seat)
    }
}

fn as_list<S: Serializer>(seats: &Seats, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(seats.iter())
}
