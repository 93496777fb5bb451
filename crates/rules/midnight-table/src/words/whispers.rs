//! Words for what the Mafia say to each other. Only a living Mafia player hears them.

use club::{Phrasebook, Viewer};
use game_core::{Seat, Seats};

use super::facts::{FACTS, Fact};
use super::voice::voice;
use crate::ai::{Grudge, Objection};
use crate::talk::Crew;
use crate::{History, Line, LineKind, Plan, Role, Whisper};

/// What the narrator knows as one of the Mafia. For a Town player it stays empty.
#[derive(Clone, Debug, Default)]
pub(super) struct Whispers {
    viewer: Viewer,
    mafia: Seats,
    pub(super) saved: Seats,
    pub(super) plan: Plan,
    /// What each partner has agreed to, and would owe an excuse for dropping.
    promises: Vec<(Seat, Whisper)>,
    /// Apart from the table's, so that no secret varies a public line.
    phrasebook: Phrasebook,
}

impl Whispers {
    pub(super) fn among(mafia: Seats, viewer: Viewer) -> Self {
        Self { viewer, mafia, ..Self::default() }
    }

    fn crew<'a>(&self, history: &'a History) -> Crew<'a> {
        Crew { history, members: self.mafia & history.alive(), plan: self.plan, saved: self.saved }
    }

    pub(super) fn proposals(&mut self, history: &History) -> Vec<Line> {
        let crew = self.crew(history);
        let mut proposed = Seats::NONE;
        let propose = |(partner, whisper)| match whisper {
            Whisper::Attack(seat) if proposed.contains(seat) => {
                self.say(partner, "whisper-yes", whisper, None, "Agrees")
            }
            Whisper::Attack(seat) => {
                proposed = proposed.with(seat);
                self.say(
                    partner,
                    "propose-attack",
                    whisper,
                    Some(grudge(crew.grudge(seat))),
                    "Proposes",
                )
            }
            Whisper::Pose(..) => self.say(partner, "propose-pose", whisper, None, "Proposes"),
            _ => self.say(partner, "propose-loyalty", whisper, None, "Proposes"),
        };
        crew.proposals().into_iter().map(propose).collect()
    }

    /// The whisper itself, and then the answer of each partner whom it concerns.
    pub(super) fn hear(&mut self, speaker: Seat, whisper: Whisper, history: &History) -> Vec<Line> {
        self.plan.record(whisper);
        let Plan { story, loyalty, .. } = self.plan;
        self.promises.retain(|&(_, promise)| [story, loyalty].contains(&Some(promise)));
        let topic = match whisper {
            Whisper::Attack(_) => "whisper-attack",
            Whisper::Pose(poser, _) if poser == speaker => "whisper-pose-mine",
            Whisper::Pose(..) => "whisper-pose",
            Whisper::LieLow => "whisper-lie-low",
            Whisper::StandTogether => "whisper-stand-together",
            Whisper::CutLoose => "whisper-cut-loose",
        };
        let mut lines = vec![self.say(speaker, topic, whisper, None, "Whispers")];

        let crew = self.crew(history);
        for partner in crew.hearers(whisper) {
            lines.push(match crew.objection(partner, whisper) {
                Some(why) => {
                    self.say(partner, "whisper-no", whisper, Some(objection(why)), "Objects")
                }
                None => {
                    self.promises.push((partner, whisper));
                    self.say(partner, "whisper-yes", whisper, None, "Agrees")
                }
            });
        }
        lines
    }

    /// Why partners can no longer keep their promises. Once the talk is over, that includes a claim
    /// that found no opening.
    pub(super) fn excuses(&mut self, history: &History, is_talk_over: bool) -> Vec<Line> {
        let crew = self.crew(history);
        let mut lines = Vec::new();
        for (partner, promise) in std::mem::take(&mut self.promises) {
            let is_owed = match promise {
                Whisper::Pose(poser, role) => {
                    poser == partner && history.conduct(poser).claim != Some(role)
                }
                _ => promise == Whisper::StandTogether,
            };
            if !is_owed || !crew.partners().contains(partner) {
                continue;
            }
            let excuse = match crew.objection(partner, promise) {
                Some(why) => Some(objection(why)),
                None => {
                    self.promises.push((partner, promise));
                    let is_late = is_talk_over && crew.promised_pose(partner).is_some();
                    is_late.then(|| Fact::new("no-opening", None))
                }
            };
            lines.extend(excuse.map(|why| {
                self.say(partner, "whisper-sorry", promise, Some(why), "Breaks the plan")
            }));
        }
        lines
    }

    fn say(
        &mut self,
        speaker: Seat,
        topic: &str,
        about: Whisper,
        fact: Option<Fact>,
        gist: &str,
    ) -> Line {
        let seat = about.subject().unwrap_or(speaker);
        self.phrasebook
            .stir(self.mafia.iter().map(Seat::index).sum::<usize>() * Seat::LIMIT + seat.index());
        let mut template =
            self.phrasebook.pick(voice(self.viewer.roster[speaker], topic), topic).to_owned();
        if let Some(fact) = &fact {
            template = template.replace("{fact}", self.phrasebook.pick(FACTS, &fact.topic));
        }
        let role = if let Whisper::Pose(_, role) = about { role.with_article() } else { "" };
        let blanks = self.viewer.spoken_by(speaker).about(seat).with("role", role);
        let line =
            blanks.other(fact.and_then(|fact| fact.other)).line(LineKind::Whisper, &template);
        line.said_by(speaker, gist).about(about.subject().into_iter().collect())
    }
}

fn grudge(grudge: Grudge) -> Fact {
    match grudge {
        Grudge::Claims(Role::Detective) => Fact::new("grudge-detective", None),
        Grudge::Claims(_) => Fact::new("grudge-doctor", None),
        Grudge::Accused(seat) => Fact::new("grudge-accused", Some(seat)),
        Grudge::Cleared => Fact::new("grudge-cleared", None),
        Grudge::Unnoticed => Fact::new("grudge-unnoticed", None),
    }
}

fn objection(objection: Objection) -> Fact {
    match objection {
        Objection::Exposes(seat) => Fact::new("no-exposes", Some(seat)),
        Objection::Guarded => Fact::new("no-guarded", None),
        Objection::RoleRevealed => Fact::new("no-revealed", None),
        Objection::Contradicts(seat) => Fact::new("no-contradicts", Some(seat)),
        Objection::NoNerve => Fact::new("no-nerve", None),
        Objection::Caught(seat) => Fact::new("no-caught", Some(seat)),
    }
}

impl Whisper {
    /// For a button: "Attack Drew".
    pub fn label(self, viewer: Viewer) -> String {
        let (template, role) = match self {
            Self::Attack(_) => ("Attack {t}", ""),
            Self::Pose(_, role) => ("{T} claim{s} {role}", role.name()),
            Self::LieLow => ("Nobody claims", ""),
            Self::StandTogether => ("Stand together", ""),
            Self::CutLoose => ("Everyone for themselves", ""),
        };
        viewer.about(self.subject().unwrap_or_default()).with("role", role).fill(template)
    }

    /// What it does, in a line.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::Attack(_) => {
                "Partners who agree will pick this seat tonight. You still confirm your own pick."
            }
            Self::Pose(..) => "That one of you fakes the claim, and the others fake none.",
            Self::LieLow => "Your partners fake no claim, even when cornered.",
            Self::StandTogether => {
                "Your partners speak up for you and never vote for you. The table may notice."
            }
            Self::CutLoose => "Your partners won’t speak up for you, so nothing ties you together.",
        }
    }
}
