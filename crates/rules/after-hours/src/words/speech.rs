//! What the characters say. A voice has a line `topic: wording` for each way of putting each topic.

use club::{Character, Phrasebook, Script, Viewer};
use game_core::{Seat, Seats};

use super::script::clause;
use crate::{Evidence, History, Reason, Report, Role, Side, Speech, Statement};

fn voice(character: Character) -> Script {
    Script(match character {
        Character::Avery => include_str!("voices/avery.txt"),
        Character::Blair => include_str!("voices/blair.txt"),
        Character::Casey => include_str!("voices/casey.txt"),
        Character::Drew => include_str!("voices/drew.txt"),
        Character::Ellis => include_str!("voices/ellis.txt"),
        Character::Finch => include_str!("voices/finch.txt"),
        Character::Gray => include_str!("voices/gray.txt"),
        Character::Harper => include_str!("voices/harper.txt"),
        Character::Indigo => include_str!("voices/indigo.txt"),
        _ => {
            include_str!("voices/you.txt")
        }
    })
}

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

    pub(super) fn report(history: &History, speaker: Seat, report: Report, viewer: Viewer) -> Self {
        let claim = history.claim(speaker).expect("claims come before reports");
        let topic = match report {
            Report::Blocked => "blocked",
            Report::Waited => "waited",
            _ => claim.id(),
        };
        let fact = report.clause(speaker, viewer.spoken_by(speaker));
        Self { fact, ..Self::remark(speaker, topic, &format!("Reports as {}", claim.name())) }
    }

    /// `history` is as it stood just before the speech.
    pub(super) fn speech(
        history: &History,
        Speech { speaker, statement, .. }: Speech,
        viewer: Viewer,
    ) -> Self {
        let (evidence, spoken) = (Evidence::new(history), viewer.spoken_by(speaker));
        let fact = statement
            .grounds()
            .and_then(|(seat, _, reason)| Some(reason?.clause(seat, &evidence, spoken)));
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
            Statement::Argue(argument) if argument.side == Side::Mafia => {
                (argument.seat, "accuse", "Accuses")
            }
            Statement::Argue(argument) => (argument.seat, "defend", "Defends"),
            Statement::Challenge(seat) | Statement::Torn(seat, _) => (seat, "accuse", "Doubts"),
            Statement::Deny => return Self::answer(history, speaker, viewer),
        };
        let whom = if seat == speaker { "themself" } else { viewer.object(seat) };
        Self {
            speaker,
            topic,
            seat,
            fact: fact.unwrap_or_default(),
            gist: format!("{verb} {whom}"),
        }
    }

    /// The answer that fits the latest accusation: it concedes, rebuts, or turns the reason back.
    fn answer(history: &History, speaker: Seat, viewer: Viewer) -> Self {
        let (accuser, reason) = history.charge_against(speaker).unwrap_or((speaker, None));
        let blanks =
            viewer.spoken_by(speaker).about(speaker).other(reason.and_then(Reason::source));
        let (has_forger, claim) = (history.deck.has(Role::Forger), history.claim(speaker));
        let mut others = Seats::NONE;
        let (topic, fact) = match reason {
            None => ("deny", None),
            Some(Reason::Teams) => ("counted", None),
            Some(Reason::Clash { .. }) => ("turn-back", Some("lying")),
            Some(Reason::Misled { .. }) if has_forger => ("concede", Some("fooled")),
            Some(Reason::Slip { .. } | Reason::Misled { .. } | Reason::Backed { .. }) => {
                ("cornered", None)
            }
            Some(Reason::Silenced { .. }) => ("concede", Some("framed")),
            Some(Reason::Report { teller, day }) => {
                let report = history.report(teller, day).expect("a cited report was filed");
                others = pointed_at(report).without(speaker) - history.victims();
                let own = history.report(speaker, day).and_then(Report::visit);
                let victim = history.day(day).and_then(|day| day.dawn.victim());
                match report.is_reading() {
                    true if claim.map(Role::reads) == Some(Side::Mafia) => {
                        ("rebut", Some("misread"))
                    }
                    _ if !others.is_empty() => ("rebut", Some("could-be-others")),
                    true if has_forger => ("rebut", Some("forged-or-lying")),
                    _ if own.is_some() && own == victim => ("concede", Some("only-there-as")),
                    _ => ("turn-back", Some("lying")),
                }
            }
        };
        let gist = match topic {
            "turn-back" => "Turns it back",
            "concede" => "Concedes the point",
            "rebut" => "Rebuts it",
            "cornered" => "Has no answer",
            _ => "Denies it",
        };
        let blanks = (blanks.with("role", claim.map(Role::with_article).unwrap_or_default()))
            .with("others", viewer.objects(others, "or"));
        let fact = fact.map(|fact| clause(&blanks, fact)).unwrap_or_default();
        Self { speaker, topic, seat: accuser, fact, gist: gist.to_owned() }
    }

    pub(super) fn words(&self, viewer: Viewer, phrasebook: &mut Phrasebook) -> String {
        let wording = phrasebook.pick(voice(viewer.roster[self.speaker]), self.topic);
        viewer.spoken_by(self.speaker).about(self.seat).with("fact", &self.fact).fill(wording)
    }
}

/// The seats of which any one could be what `report` found.
fn pointed_at(report: Report) -> Seats {
    match report {
        Report::Watched { visitors, .. } => visitors,
        Report::Counted { mafia: 2, .. } => Seats::NONE,
        _ => report.about(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn voices() -> impl Iterator<Item = Script> {
        Seats::all(Seat::LIMIT).iter().map(|seat| voice(Viewer::PLAYER.roster[seat]))
    }

    #[test]
    fn every_character_has_words_of_their_own_for_every_role_and_topic() {
        let topics =
            |voice: Script| voice.entries().map(|(topic, _)| topic).collect::<BTreeSet<_>>();
        let (plain, mut wordings) = (voice(Character::Stranger), BTreeSet::new());
        assert!(Role::ALL.iter().all(|role| plain.has(role.id())));
        assert!(voices().all(|voice| topics(voice) == topics(plain)));
        for (_, wording) in voices().skip(1).flat_map(Script::entries) {
            assert!(wordings.insert(wording), "{wording}");
        }
    }

    #[test]
    fn a_wording_has_a_fact_exactly_when_its_topic_does() {
        for (topic, wording) in voices().flat_map(Script::entries) {
            let has_fact = voice(Character::Stranger).get(topic).contains("{fact}");
            assert_eq!(wording.contains("{fact}"), has_fact, "{wording}");
            Viewer::PLAYER.blanks().with("fact", "it is so").fill(wording);
        }
    }
}
