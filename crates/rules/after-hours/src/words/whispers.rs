//! What the Mafia say among themselves at night.

use club::{Blanks, Viewer};
use game_core::Seat;

use super::script::{clause, say};
use super::voice::Utterance;
use super::{Line, LineKind};
use crate::{Demurral, Errand, Plan, Power, Request, Whisper};

/// On the first night a partner also tells their role and cover.
pub(super) fn plan(
    Plan { partner, role, claim, errand, .. }: Plan,
    night: u32,
    viewer: Viewer,
) -> Utterance {
    let (topic, seat) = match (errand, role.power()) {
        (Errand::Attack, _) => ("errand-attack", None),
        (Errand::Home, _) => ("errand-home", None),
        (Errand::Visit(seat), Power::Forge) => ("errand-forge", Some(seat)),
        (Errand::Visit(seat), Power::Block) => ("errand-block", Some(seat)),
        (Errand::Visit(seat), _) => ("errand-visit", Some(seat)),
    };
    let blanks = viewer.spoken_by(partner).about(partner).other(seat);
    let mut fact = clause(&blanks, topic);
    if night == 1 {
        let blanks = blanks.with("role", role.with_article()).with("claim", claim.with_article());
        fact = clause(&blanks.with("errand", fact), "plan-of-the-first-night");
    }
    Utterance { fact, ..Utterance::new(partner, "plan", "Whispers") }
}

impl Request {
    /// As the player puts it to `partner`.
    pub fn sentence(self, partner: Seat, viewer: Viewer) -> String {
        let (blanks, [asking, _]) = self.words(viewer.spoken_by(Seat::PLAYER).about(partner));
        say(&blanks, asking)
    }

    /// Its blanks, and the topics that ask it and agree to it.
    fn words(self, blanks: Blanks) -> (Blanks, [&'static str; 2]) {
        match self {
            Self::Target(seat) => (blanks.other(seat), ["ask-target", "will-target"]),
            Self::Frame(seat) => (blanks.other(seat), ["ask-frame", "will-frame"]),
            Self::BackMe => (blanks, ["ask-back-me", "will-back-me"]),
            Self::Claim(role) => {
                (blanks.with("role", role.with_article()), ["ask-claim", "will-claim"])
            }
            Self::CutLoose => (blanks, ["ask-cut-loose", "will-cut-loose"]),
        }
    }
}

pub(super) fn request(Whisper { partner, request, .. }: Whisper, viewer: Viewer) -> Line {
    Line::new(LineKind::Whisper, request.sentence(partner, viewer))
        .said_by(Seat::PLAYER, "Whispers")
}

pub(super) fn answer(Whisper { partner, request, refused }: Whisper, viewer: Viewer) -> Utterance {
    let (blanks, [_, agreeing]) = request.words(viewer.spoken_by(partner).about(partner));
    let fact = match refused {
        None => clause(&blanks, agreeing),
        Some(Demurral::Attacking) => clause(&blanks, "is-attacking"),
        Some(Demurral::NoSuchReport(role)) => {
            clause(&blanks.with("role", role.with_article()), "no-such-report")
        }
        Some(Demurral::OwnReport { day }) => clause(&blanks.number("night", day), "own-report"),
        Some(Demurral::Partner(seat)) => clause(&blanks.other(seat), "against-a-partner"),
        Some(Demurral::Promised(_)) => clause(&blanks, "promised"),
    };
    let (topic, gist) =
        if refused.is_some() { ("will-not", "Refuses") } else { ("will-do", "Agrees") };
    Utterance { fact, ..Utterance::new(partner, topic, gist) }
}
