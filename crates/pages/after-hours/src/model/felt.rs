//! The middle of the table, and the threads across it.

use after_hours::{Line, LineKind, Side, Statement};
use game_core::{BySeat, Seat};
use mafia_table::display::{Feature, Reveal, Spoken, Tally, Thread, ThreadKind};
use mafia_table::model::Showing;
use midnight_table::Mood;

use super::argument::draft;
use super::dossier::Dossier;
use super::look::look;
use super::screen::{Moment, Prompt, Screen, latest, moment};

pub(super) fn feature(screen: &Screen, prompt: &Prompt) -> Feature {
    let history = &screen.view.history;
    if let Some(dossier) = Dossier::on(screen, &[]).filter(|_| screen.selection.topic.is_none()) {
        return Feature::Own(dossier.text());
    }
    if let Some(words) = &prompt.sentence {
        let spoken = Spoken::new(screen.view.seat, "You will say", words);
        return Feature::Speaker(Spoken { is_private: true, ..spoken });
    }
    if let Some(reveal) = unmasking(screen).or_else(|| departure(screen)) {
        return Feature::Unmasking(reveal);
    }
    if let Some(spoken) = line(screen).and_then(|line| spoken(screen, line)) {
        return Feature::Speaker(spoken);
    }
    let news = screen.transcript.latest().first();
    match (moment(screen), news.map(|line| line.kind)) {
        _ if !ballots(screen).rows.is_empty() => Feature::Ballots { title: "The vote" },
        (Moment::Deal, _) => Feature::Dealt,
        (Moment::Night, _) => Feature::caption(
            format!("Night {}", history.round),
            if history.attack_is_due() {
                "The Mafia strike tonight."
            } else {
                "No attack tonight."
            },
        ),
        (_, Some(LineKind::Claims)) => {
            Feature::caption("The claims are in", "Some of them are false.")
        }
        (_, Some(LineKind::Ballots)) => Feature::caption("Runoff", "Only the top two stand."),
        _ => Feature::caption(news.map_or("", |line| &line.headline), ""),
    }
}

/// The seat that is going out. Its card stays down unless Last Call has shown it to be Mafia.
fn departure(screen: &Screen) -> Option<Reveal> {
    let today = screen.view.history.today()?;
    let (night, score) = (format!("Night {}", today.number), ballots(screen).score());
    let (who, eyebrow, lead, role) = match (moment(screen), today.dawn.victim()) {
        (Moment::Morning, Some(victim)) => (victim, night, "{T} {was} attacked", None),
        (Moment::Morning, None) => (today.dawn.shot?, night, "{T} {was} shot", None),
        (Moment::Vote, _) => (screen.count()?.out?, score, "{T} {was}…", None),
        (Moment::Result(vote), _) => (vote.out?, score, "{T} {was} voted out", None),
        (Moment::LastCall, _) => {
            let mafia = Some(Side::Mafia.into());
            (today.votes.last()?.out?, "Last Call goes on".into(), "{T} {was}", mafia)
        }
        _ => return None,
    };
    let remark = latest(screen, LineKind::Remark).filter(|_| screen.count().is_none());
    let last_words = remark.map(|line| line.headline.clone());
    Some(Reveal { who, eyebrow, lead: screen.about(who, lead), role, last_words })
}

/// One of the Mafia, at the end.
fn unmasking(screen: &Screen) -> Option<Reveal> {
    let Showing::Unmasking { seat: who, is_turned } = screen.showing else { return None };
    let history = &screen.view.history;
    let confession = screen.transcript.latest().iter().find(|line| line.speaker == Some(who));
    Some(Reveal {
        who,
        eyebrow: format!("Claimed {}", history.claim(who)?.name()),
        lead: screen.about(who, if is_turned { "{T} {was} the" } else { "{T} {was}…" }),
        role: history.ending.filter(|_| is_turned).map(|(_, roles)| look(roles[who])),
        last_words: confession.filter(|_| is_turned).map(|line| line.headline.clone()),
    })
}

/// The report or statement that is on the table.
pub(super) fn line<'a>(screen: &Screen<'a>) -> Option<&'a Line> {
    let is_talking = matches!(moment(screen), Moment::Reports | Moment::Talk | Moment::Vote)
        && screen.count().is_none();
    screen.transcript.latest().last().filter(|line| line.speaker.is_some() && is_talking)
}

pub(super) fn mood_of(line: &Line) -> Mood {
    match line.kind {
        LineKind::Talk(Statement::Accuse(..) | Statement::Agree(_) | Statement::Challenge(_)) => {
            Mood::Accusing
        }
        LineKind::Talk(Statement::Deny) => Mood::Worried,
        _ => Mood::Talking,
    }
}

pub(super) fn spoken(screen: &Screen, line: &Line) -> Option<Spoken> {
    let who = line.speaker?;
    let plain = Spoken::new(who, format!("{} · {}", screen.name(who), line.gist), &line.headline);
    Some(Spoken { mood: mood_of(line), toward: line.about.first(), ..plain })
}

/// The vote that is being counted, or whose result is on screen.
pub(super) fn ballots(screen: &Screen) -> Tally {
    match (screen.count(), moment(screen)) {
        (Some(ballots), _) => Tally::new(&ballots.cast),
        (None, Moment::Result(vote)) => Tally::new(&vote.votes.map(|_, &seat| Some(seat))),
        (None, _) => Tally::default(),
    }
}

/// Whom each seat has declared against, for as long as that matters.
pub(super) fn voices(screen: &Screen) -> Option<Tally> {
    let history = &screen.view.history;
    let is_open = matches!(moment(screen), Moment::Talk | Moment::Vote)
        && history.runoff().is_none()
        && screen.count().is_none();
    is_open.then(|| Tally::new(&BySeat::from_fn(history.seats.len(), |seat| history.leaning(seat))))
}

pub(super) fn threads(screen: &Screen) -> Vec<Thread> {
    let (history, to) = (&screen.view.history, screen.view.seat);
    let is_waiting =
        |&seat: &Seat| moment(screen) == Moment::Talk && history.leaning(seat).is_none();
    let looking = history.trusting().iter().filter(is_waiting);
    if !draft(screen).facts.is_empty() {
        return Vec::new();
    }
    let mut threads = voices(screen).unwrap_or_else(|| ballots(screen)).threads();
    threads.extend(looking.map(|from| Thread { from, to, kind: ThreadKind::For }));
    threads
}
