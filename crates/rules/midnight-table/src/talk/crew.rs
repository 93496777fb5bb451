//! The living Mafia, and which whispers the rules take from them.

use game_core::{Seat, Seats};

use crate::{History, Plan, Refusal, Role, Whisper};

/// How many whispers a night allows.
const WHISPERS_A_NIGHT: u8 = 6;

/// All that the living Mafia know together.
#[derive(Clone, Copy)]
pub(crate) struct Crew<'a> {
    pub(crate) history: &'a History,
    /// The living Mafia.
    pub(crate) members: Seats,
    pub(crate) plan: Plan,
    /// The seats that they have attacked in vain.
    pub(crate) saved: Seats,
}

impl Crew<'_> {
    /// Whether `speaker`, who has yet to pick tonight's target, may whisper so.
    pub(crate) fn admit(self, speaker: Seat, whisper: Whisper) -> Result<(), Refusal> {
        if self.members.first() != Some(speaker) || self.members.len() < 2 {
            return Err(Refusal::NobodyListens);
        }
        if let Some(seat) = whisper.subject() {
            self.history.check_living(seat)?;
        }
        let Plan { target, story, loyalty, whispers_tonight } = self.plan;
        match whisper {
            Whisper::Attack(seat) if self.members.contains(seat) => Err(Refusal::TargetIsAlly),
            Whisper::Pose(seat, role) if !self.members.contains(seat) || !role.is_unique() => {
                Err(Refusal::NoSuchPose)
            }
            _ if whispers_tonight == WHISPERS_A_NIGHT => Err(Refusal::NoWhispersLeft),
            _ if [target, story, loyalty].contains(&Some(whisper)) => Err(Refusal::AlreadySaid),
            _ => Ok(()),
        }
    }

    /// Every whisper that [`Crew::admit`] takes from `speaker`.
    pub(crate) fn whispers(self, speaker: Seat) -> Vec<Whisper> {
        let mut all: Vec<_> = self.history.alive().iter().map(Whisper::Attack).collect();
        all.extend(
            self.members.iter().flat_map(|seat| Role::TOWN.map(|role| Whisper::Pose(seat, role))),
        );
        all.extend([Whisper::LieLow, Whisper::StandTogether, Whisper::CutLoose]);
        all.retain(|&whisper| self.admit(speaker, whisper).is_ok());
        all
    }
}
