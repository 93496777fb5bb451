//! What the characters say. A voice has a line `topic: wording` for each way of putting each topic.

use game_core::Seat;
use midnight_table::words::{Blanks, Phrasebook};

use super::Names;
use crate::{Evidence, History, Reason, Report, Role, Side, Speech, Statement};

const VOICES: [&str; Seat::LIMIT] = [
    include_str!("voices/you.txt"),
    include_str!("voices/avery.txt"),
    include_str!("voices/blair.txt"),
    include_str!("voices/casey.txt"),
    include_str!("voices/drew.txt"),
    include_str!("voices/ellis.txt"),
    include_str!("voices/finch.txt"),
    include_str!("voices/gray.txt"),
    include_str!("voices/harper.txt"),
    include_str!("voices/indigo.txt"),
];

/// Something to be put in a character's words.
pub(super) struct Utterance {
    pub(super) speaker: Seat,
    pub(super) topic: &'static str,
    pub(super) seat: Seat,
    pub(super) fact: String,
    pub(super) gist: String,
}

impl Utterance {
    pub(super) fn remark(speaker: Seat, topic: &'static str, gist: &str) -> Self {
        Self { speaker, topic, seat: speaker, fact: String::new(), gist: gist.to_owned() }
    }

    pub(super) fn report(history: &History, speaker: Seat, report: Report) -> Self {
        let claim = history.claim(speaker).expect("claims come before reports");
        let topic = match report {
            Report::Blocked => "blocked",
            Report::Waited => "waited",
            _ => claim.id(),
        };
        let fact = report.clause(speaker, Names::TABLE.spoken_by(speaker));
        Self { fact, ..Self::remark(speaker, topic, &format!("Reports as {}", claim.name())) }
    }

    /// `history` is as it stood just before the speech.
    pub(super) fn speech(history: &History, Speech { speaker, statement }: Speech) -> Self {
        let (evidence, names) = (Evidence::new(history), Names::TABLE.spoken_by(speaker));
        let fact = statement
            .grounds()
            .and_then(|(seat, _, reason)| Some(reason?.clause(seat, &evidence, names)));
        let before = history.leaning(speaker);
        let was_asked =
            history.talk().last().is_some_and(|said| said.statement == Statement::Ask(speaker));
        // The player picks their own words, whatever has just been said.
        let prompt = history
            .talk()
            .iter()
            .rfind(|said| said.speaker == Seat::PLAYER)
            .filter(|_| speaker != Seat::PLAYER);
        let prompt = prompt.map(|said| said.statement);
        let is_accused_by_player = |seat| prompt.and_then(Statement::suspect) == Some(seat);
        let because = |with, without| if fact.is_some() { with } else { without };

        let (seat, topic, verb) = match statement {
            Statement::Accuse(seat, _) if was_asked => {
                (seat, because("answer-because", "answer"), "Suspects")
            }
            Statement::Accuse(seat, _) if before.is_some_and(|old| old != seat) => {
                (seat, because("switch-because", "switch"), "Turns to")
            }
            Statement::Accuse(seat, _) => (seat, because("accuse-because", "accuse"), "Accuses"),
            Statement::Agree(seat)
                if history.trusting().contains(speaker) && is_accused_by_player(seat) =>
            {
                (seat, "follow", "Follows you on")
            }
            Statement::Agree(seat) if is_accused_by_player(seat) && before == Some(seat) => {
                (seat, "agree", "Agrees on")
            }
            Statement::Agree(seat) if is_accused_by_player(seat) => {
                (seat, "won-over", "Comes round on")
            }
            Statement::Agree(seat) if before == Some(seat) => (seat, "insist", "Stays on"),
            Statement::Agree(seat) | Statement::Lean(seat) => (seat, "accuse", "Leans toward"),
            Statement::Defend(seat, _) if seat == speaker => {
                (seat, because("deny-because", "deny"), "Defends")
            }
            Statement::Defend(seat, _) if is_accused_by_player(seat) => {
                (seat, because("object-because", "object"), "Objects for")
            }
            Statement::Defend(seat, _) => (seat, because("defend-because", "defend"), "Defends"),
            Statement::Ask(seat) if history.leaning(seat).is_some() => (seat, "why", "Asks"),
            Statement::Ask(seat) => (seat, "ask", "Asks"),
            Statement::Deny => return Self::answer(history, speaker),
        };
        let whom = if seat == speaker { "themself" } else { Names::TABLE.object(seat) };
        Self {
            speaker,
            topic,
            seat,
            fact: fact.unwrap_or_default(),
            gist: format!("{verb} {whom}"),
        }
    }

    /// The answer that fits the latest accusation: it concedes, rebuts, or turns the reason back.
    fn answer(history: &History, speaker: Seat) -> Self {
        let names = Names::TABLE.spoken_by(speaker);
        let (accuser, reason) = history.charge_against(speaker).unwrap_or((speaker, None));
        let has_forger = history.deck.has(Role::Forger);
        let rebut = |fact: String| ("rebut", fact, "Rebuts it");
        let turn_back = |seat| ("turn-back", format!("{} lying", names.is(seat)), "Turns it back");
        let (topic, fact, gist) = match reason {
            None => ("deny", String::new(), "Denies it"),
            Some(Reason::Clash { other, .. }) => turn_back(other),
            Some(Reason::Slip { .. }) => ("cornered", String::new(), "Has no answer"),
            Some(Reason::Teams) => ("counted", String::new(), "Denies it"),
            Some(Reason::Misled { .. }) if has_forger => {
                ("concede", "the Forger fooled me".to_owned(), "Concedes the point")
            }
            Some(Reason::Misled { .. } | Reason::Backed { .. }) => {
                ("cornered", String::new(), "Has no answer")
            }
            Some(Reason::Silenced { .. }) => (
                "concede",
                "that is just how the Mafia would frame me".to_owned(),
                "Concedes the point",
            ),
            Some(Reason::Report { teller, day }) => {
                let report = history.report(teller, day).expect("a cited report was filed");
                let others = match report {
                    Report::Watched { visitors, .. } => visitors,
                    Report::Counted { mafia: 2, .. } => game_core::Seats::NONE,
                    _ => report.about(),
                };
                let others = others.without(speaker) - history.victims();
                let own = history.report(speaker, day).and_then(Report::visit);
                match history.claim(speaker) {
                    Some(claim) if report.is_reading() && claim.reads() == Side::Mafia => rebut(
                        format!("I am {}, so of course I read as Mafia", claim.with_article()),
                    ),
                    _ if !others.is_empty() => {
                        rebut(format!("that could just as well be {}", names.objects(others, "or")))
                    }
                    _ if report.is_reading() && has_forger => {
                        rebut(format!("either the Forger got to me, or {} lying", names.is(teller)))
                    }
                    Some(claim)
                        if own.is_some()
                            && own == history.day(day).and_then(|day| day.dawn.victim()) =>
                    {
                        (
                            "concede",
                            format!("I was only there as {}", claim.with_article()),
                            "Concedes the point",
                        )
                    }
                    _ => turn_back(teller),
                }
            }
        };
        Self { speaker, topic, seat: accuser, fact, gist: gist.to_owned() }
    }

    pub(super) fn words(&self, phrasebook: &mut Phrasebook) -> String {
        let wording = phrasebook.pick(VOICES[self.speaker.index()], self.topic);
        let blanks = Blanks { speaker: Some(self.speaker), ..Blanks::about(self.seat) };
        blanks.fill(&wording.replace("{fact}", &self.fact))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn entries(voice: &str) -> impl Iterator<Item = (&str, &str)> {
        voice.lines().map(|line| line.split_once(": ").expect(line))
    }

    #[test]
    fn every_character_has_words_of_their_own_for_every_role_and_topic() {
        let topics = |voice| entries(voice).map(|(topic, _)| topic).collect::<BTreeSet<_>>();
        let mut wordings = BTreeSet::new();
        for voice in VOICES {
            assert_eq!(topics(voice), topics(VOICES[0]));
            assert!(Role::ALL.iter().all(|role| topics(voice).contains(role.id())));
        }
        for (_, wording) in VOICES[1..].iter().copied().flat_map(entries) {
            assert!(wordings.insert(wording), "{wording}");
        }
    }

    #[test]
    fn a_wording_has_a_fact_exactly_when_its_topic_does() {
        let has_fact = |topic| {
            entries(VOICES[0]).any(|(own, wording)| own == topic && wording.contains("{fact}"))
        };
        for (topic, wording) in VOICES.into_iter().flat_map(entries) {
            assert_eq!(wording.contains("{fact}"), has_fact(topic), "{wording}");
            Blanks::about(Seat::PLAYER).fill(&wording.replace("{fact}", "it is so"));
        }
    }
}
