//! Words a statement in its speaker's voice, to suit what has just been said.

use table::Seat;

use super::grammar::Blanks;
use super::phrasebook::{Phrasebook, voice};
use crate::{Disproof, History, Reason, Remark, Role, Side, Speech, Statement};

/// How each reason is put. These are shared, and a voice sets them in its own frame at `{fact}`.
pub(super) const FACTS: &str = include_str!("voices/facts.txt");

/// `history` is the record just before `speech`.
pub(super) fn word(speech: Speech, history: &History, phrasebook: &mut Phrasebook) -> String {
    let Speech { speaker, statement, .. } = speech;
    let voice = voice(speaker);
    let seat = statement.subject().or(history.victim()).unwrap_or(speaker);
    let (topic, mut other) = topic(speech, history);
    phrasebook.stir(speaker.index() * Seat::LIMIT + seat.index());

    let mut template = phrasebook.pick(voice, topic).to_owned();
    if matches!(statement, Statement::Report(..)) && other.is_some_and(|rival| rival != seat) {
        template = format!("{} {template}", phrasebook.pick(voice, "counter"));
    }
    if let Statement::Accuse(_, Some(reason)) | Statement::Defend(_, Some(reason)) = statement
        && template.contains("{fact}")
    {
        let (fact, cited) = fact(reason, speaker, seat, history);
        template = template.replace("{fact}", phrasebook.pick(FACTS, fact));
        other = cited;
    }
    let role = (statement.claimed())
        .or(history.fate(seat).map(|fate| fate.role))
        .or(history.conduct(seat).claim)
        .unwrap_or(Role::Townsperson);
    Blanks { speaker: Some(speaker), seat, other, role: role.with_article() }.fill(&template)
}

/// The topic to look up in the speaker's voice, and the other seat that its wordings may name.
fn topic(speech: Speech, history: &History) -> (&'static str, Option<Seat>) {
    let Speech { speaker, statement, .. } = speech;

    let was_asked = (history.today().iter().rev())
        .take_while(|said| said.speaker != speaker)
        .any(|said| said.statement == Statement::Ask(speaker));
    let accuser_of = |seat| {
        let latest = history.today().iter().rfind(|said| said.statement.accused() == Some(seat));
        latest.map(|said| said.speaker).filter(|&accuser| accuser != speaker)
    };
    let conduct = history.conduct(speaker);
    let rival = (statement.claimed())
        .filter(|&role| role.is_unique() && conduct.claim != Some(role))
        .and_then(|role| (history.claimants(role) & history.alive()).first());

    let is_introduced = conduct.claim == Some(Role::Detective) || rival.is_some();

    let topic = match statement {
        Statement::Accuse(_, Some(Reason::Calm)) => "calm",
        Statement::Accuse(_, Some(Reason::Hounds(other))) if other == speaker => "retort",
        Statement::Accuse(_, Some(_)) if was_asked => "answer-because",
        Statement::Accuse(_, Some(Reason::NamedBy(_) | Reason::Rivals(_) | Reason::Motive(_))) => {
            "convinced"
        }
        Statement::Accuse(_, Some(_)) => "accuse-because",
        Statement::Accuse(_, None) if was_asked => "answer",
        Statement::Accuse(seat, None) => match accuser_of(seat) {
            Some(accuser) => return ("agree", Some(accuser)),
            None => "accuse",
        },
        Statement::Defend(seat, Some(_)) if seat == speaker => "deny-because",
        Statement::Defend(seat, None) if seat == speaker => "deny",
        Statement::Defend(_, Some(_)) => "defend-because",
        Statement::Defend(seat, None) => match accuser_of(seat) {
            Some(accuser) => return ("object", Some(accuser)),
            None => "defend",
        },
        Statement::Ask(_) => "ask",
        Statement::Doubt(_) => "doubt",
        Statement::Claim(_) if rival.is_some() => "counter",
        Statement::Claim(Role::Townsperson) => "claim-townsperson",
        Statement::Claim(_) => "claim",
        Statement::Report(seat, Side::Mafia) if rival == Some(seat) => "counter-found",
        Statement::Report(seat, Side::Mafia) if conduct.reported(Side::Mafia).contains(seat) => {
            "found-still"
        }
        Statement::Report(_, Side::Mafia) if is_introduced => "found-next",
        Statement::Report(_, Side::Mafia) => "found",
        Statement::Report(_, Side::Town) if is_introduced => "clear-next",
        Statement::Report(_, Side::Town) => "clear",
        Statement::Remark(Remark::Death) => {
            let fate = history.victim().and_then(|victim| history.fate(victim));
            if fate.is_some_and(|fate| fate.role.is_unique()) { "loss" } else { "death" }
        }
        Statement::Remark(remark) => remark.id(),
    };
    (topic, rival)
}

/// The topic to look up in [`FACTS`], and the other seat that it cites.
fn fact(
    reason: Reason,
    speaker: Seat,
    seat: Seat,
    history: &History,
) -> (&'static str, Option<Seat>) {
    match (reason, history.disproof(seat)) {
        (Reason::Lied, Some(Disproof::HeldBy(other))) => ("lied-role", Some(other)),
        (Reason::Lied, Some(Disproof::WrongAbout(other))) => ("lied-report", Some(other)),
        (Reason::Lied, Some(Disproof::TooManyReports)) => ("lied-count", None),
        (Reason::Rivals(other), _) if other == speaker => ("rivals-me", None),
        (Reason::NamedBy(other), _) if other == speaker => ("named-by-me", None),
        (Reason::Claim, _) if seat == speaker => ("claim-mine", None),
        _ => reason.parts(),
    }
}
