//! Which topic of a voice each report and statement takes.

use club::Viewer;
use game_core::{Seat, Seats};

use super::argument::ArgumentText;
use super::script::clause;
use super::voice::Utterance;
use crate::{
    Cause, Deduction, Evidence, Fact, History, Link, Reason, Reasoner, Report, Reversal, Role,
    Side, Speech, Statement,
};

pub(super) fn report(
    history: &History,
    speaker: Seat,
    report: Report,
    viewer: Viewer,
) -> Utterance {
    let claim = history.claim(speaker).expect("claims come before reports");
    let topic = match report {
        Report::Blocked => "blocked",
        Report::Waited => "waited",
        _ => claim.id(),
    };
    let fact = report.clause(speaker, viewer.spoken_by(speaker));
    Utterance { fact, ..Utterance::new(speaker, topic, format!("Reports as {}", claim.name())) }
}

/// `history` is as it stood just before the speech.
pub(super) fn statement(history: &History, speech: Speech, viewer: Viewer) -> Utterance {
    let Speech { speaker, statement, .. } = speech;
    let (evidence, spoken) = (Evidence::new(history), viewer.spoken_by(speaker));
    let mut fact = statement
        .grounds()
        .and_then(|(seat, _, reason)| Some(reason?.clause(seat, &evidence, spoken)));
    if let Some(deduction) = speech.deduction() {
        let text = ArgumentText::new(&Reasoner::new(history, speaker), history, deduction, viewer);
        fact = Some(text.to_string().trim_end_matches('.').to_owned());
    }
    let before = history.leaning(speaker);
    let was_asked =
        history.talk().last().is_some_and(|said| said.statement == Statement::Ask(speaker));
    // The player picks their own words, whatever has just been said.
    let prompt = history.talk().iter().rfind(|said| said.speaker == Seat::PLAYER);
    let prompt = prompt.filter(|_| speaker != Seat::PLAYER).map(|said| said.statement);
    let is_accused_by_player = |seat| prompt.and_then(Statement::suspect) == Some(seat);
    let is_argued = |seat, side| matches!(prompt, Some(Statement::Argue(it)) if (it.seat, it.side) == (seat, side));
    let because = |with, without| if fact.is_some() { with } else { without };

    let (seat, topic, verb) = match statement {
        Statement::Argue(it) if it.side == Side::Mafia => (it.seat, "argue", "Argues against"),
        Statement::Argue(it) => (it.seat, "argue", "Argues for"),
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
        Statement::Agree(seat) if is_argued(seat, Side::Mafia) => {
            (seat, "convinced", "Comes round on")
        }
        Statement::Agree(seat) if is_accused_by_player(seat) => {
            (seat, "won-over", "Comes round on")
        }
        Statement::Agree(seat) if before == Some(seat) => (seat, "insist", "Stays on"),
        Statement::Agree(seat) | Statement::Lean(seat) | Statement::Torn(seat, _) => {
            (seat, "accuse", "Leans toward")
        }
        Statement::Defend(seat, _) if seat == speaker => {
            (seat, because("deny-because", "deny"), "Defends")
        }
        Statement::Defend(seat, None) if is_argued(seat, Side::Town) => {
            (seat, "cleared", "Comes round on")
        }
        Statement::Defend(seat, _) if is_accused_by_player(seat) => {
            (seat, because("object-because", "object"), "Objects for")
        }
        Statement::Defend(seat, _) => (seat, because("defend-because", "defend"), "Defends"),
        Statement::Ask(seat) if history.leaning(seat).is_some() => (seat, "why", "Asks"),
        Statement::Ask(seat) => (seat, "ask", "Asks"),
        Statement::Deny => return denial(history, speaker, viewer),
        Statement::Challenge(link) => {
            let deduction = history.last_argument().expect("a challenge follows an argument");
            return challenge(history, speaker, deduction, link, viewer);
        }
    };
    let whom = if seat == speaker { "themself" } else { viewer.object(seat) };
    let plain = Utterance::new(speaker, topic, format!("{verb} {whom}"));
    Utterance { about: seat, fact: fact.unwrap_or_default(), ..plain }
}

/// The answer that fits the latest accusation: it concedes, rebuts, or turns the reason back.
fn denial(history: &History, speaker: Seat, viewer: Viewer) -> Utterance {
    let (accuser, reason) = history.charge_against(speaker).unwrap_or((speaker, None));
    let (has_forger, claim) = (history.deck.has(Role::Forger), history.claim(speaker));
    let mut fact = claim.map(Role::with_article).unwrap_or_default();
    let topic = match reason {
        None => "deny",
        Some(Reason::Teams) => "counted",
        Some(Reason::Clash { .. }) => "lying",
        Some(Reason::Misled { .. }) if has_forger => "fooled",
        Some(Reason::Slip { .. } | Reason::Misled { .. } | Reason::Backed { .. }) => "cornered",
        Some(Reason::Silenced { .. }) => "framed",
        Some(Reason::Report { teller, day }) => {
            let report = history.report(teller, day).expect("a cited report was filed");
            let others = pointed_at(report).without(speaker) - history.victims();
            let own = history.report(speaker, day).and_then(Report::visit);
            let victim = history.day(day).and_then(|day| day.dawn.victim());
            match report.is_reading() {
                true if claim.map(Role::reads) == Some(Side::Mafia) => "misread",
                _ if !others.is_empty() => {
                    fact = viewer.objects(others, "or");
                    "others"
                }
                true if has_forger => "forged",
                _ if own.is_some() && own == victim => "only-there",
                _ => "lying",
            }
        }
    };
    let gist = match topic {
        "lying" => "Turns it back",
        "fooled" | "framed" | "only-there" => "Concedes the point",
        "misread" | "others" | "forged" => "Rebuts it",
        "cornered" => "Has no answer",
        _ => "Denies it",
    };
    let other = reason.and_then(Reason::source).unwrap_or(accuser);
    Utterance {
        about: accuser,
        other,
        fact,
        is_rebuttal: true,
        ..Utterance::new(speaker, topic, gist)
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

/// The accused goes for what the link is said to show, and a bystander only for the link.
fn challenge(
    history: &History,
    speaker: Seat,
    deduction: Deduction,
    link: Seat,
    viewer: Viewer,
) -> Utterance {
    let spoken = viewer.spoken_by(speaker);
    let is_side = |side: Side| clause(&spoken.about(link).with("side", side.name()), "is-side");
    let told = deduction.argument.facts.iter().find_map(|fact| match fact {
        Fact::Report { teller, day } if teller == link => history.report(teller, day),
        Fact::Report { .. } | Fact::Word | Fact::Suppose(..) => None,
    });
    let (topic, fact) = match deduction.links().into_iter().find(|it| it.seat() == link) {
        Some(Link::Supposed(_, side)) => ("guess", is_side(side)),
        Some(Link::Other(_)) => ("rather", String::new()),
        _ if speaker != deduction.argument.seat => ("unmoved", String::new()),
        _ => match told {
            None => ("oath", String::new()),
            Some(Report::Blocked) => ("challenge", clause(&spoken.blanks(), "doubted-block")),
            Some(Report::Guarded { seat }) => {
                ("challenge", clause(&spoken.about(seat), "doubted-guard"))
            }
            Some(report) => ("challenge", report.clause(link, spoken)),
        },
    };
    let is_rebuttal = speaker == deduction.argument.seat;
    let gist = if topic == "guess" {
        "Doubts the supposition".to_owned()
    } else {
        format!("Doubts {}", viewer.object(link))
    };
    Utterance {
        about: link,
        other: link,
        fact,
        is_rebuttal,
        ..Utterance::new(speaker, topic, gist)
    }
}

/// Whether the table has just heard the cause for itself.
pub(super) fn is_evident(cause: Cause) -> bool {
    matches!(cause, Cause::Argument(_))
}

/// Why a seat has dropped its suspect, and then whom it accuses, unless that was the cause.
pub(super) fn change_of_mind(
    history: &History,
    reversed: Reversal,
    said: Statement,
    viewer: Viewer,
) -> Vec<Utterance> {
    let names_the_next =
        matches!(reversed.cause, Cause::Worse(seat, _) if said.suspect() == Some(seat));
    let mut reversed = reversed;
    if let (true, Statement::Accuse(seat, reason @ Some(_))) = (names_the_next, said) {
        reversed.cause = Cause::Worse(seat, reason);
    }
    let mut utterances = vec![reversal(history, reversed, viewer)];
    if !names_the_next && !said.is_silent() {
        utterances.push(statement(history, Speech::new(reversed.speaker, said), viewer));
    }
    utterances
}

pub(super) fn reversal(
    history: &History,
    Reversal { speaker, dropped, voted, cause }: Reversal,
    viewer: Viewer,
) -> Utterance {
    let (evidence, spoken) = (Evidence::new(history), viewer.spoken_by(speaker));
    let fact = match cause {
        Cause::Argument(it) => {
            clause(&spoken.about(it.speaker).with("follows", it.conclusion.clause(spoken)), "shown")
        }
        Cause::Cleared(reason) => reason.clause(dropped, &evidence, spoken),
        Cause::Worse(seat, None) => clause(&spoken.about(seat), "looks-worse"),
        Cause::Worse(seat, Some(reason)) => {
            let reason = reason.clause(seat, &evidence, spoken);
            clause(&spoken.about(seat).with("reason", reason), "looks-worse-because")
        }
    };
    let topic = if voted.is_some() { "regret" } else { "relent" };
    let plain =
        Utterance::new(speaker, topic, format!("Thinks again about {}", viewer.object(dropped)));
    Utterance { about: dropped, other: dropped, fact, ..plain }
}
