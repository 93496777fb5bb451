//! The middle of the table, and the threads across it.

use after_hours::{Evidence, Exit, HOST, Line, LineKind, Names, Side, Statement};
use game_core::{BySeat, Seat};
use mafia_table::display::{Reveal, RoleLook, Spoken, Spot, Tally, Thread, ThreadKind};
use midnight_table::{Mood, name};

use super::prompt::Prompt;
use super::seats::fate_words;
use super::{Scene, Screen, Showing, look};

#[derive(Clone, Debug, PartialEq)]
pub enum Feature {
    Dealt,
    Caption {
        title: String,
        aside: String,
    },
    Speaker(Spoken),
    Story(SeatStory),
    Ballots,
    /// The card turns when [`is_turned`] says so.
    Unmasking(Reveal),
}

/// All that one seat has told the table.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatStory {
    pub who: Seat,
    pub claim: RoleLook,
    /// Each report, after its night's number.
    pub reports: Vec<(u32, String)>,
    pub fate: Option<String>,
    /// The seats whose stories clash with it, as a sentence.
    pub dispute: Option<String>,
}

impl SeatStory {
    pub fn of(screen: &Screen, who: Seat) -> Option<Self> {
        let history = &screen.view.history;
        let rivals: game_core::Seats = Evidence::new(history)
            .clashes()
            .iter()
            .filter_map(|clash| clash.other_than(who))
            .collect();
        Some(Self {
            who,
            claim: look(history.claim(who)?),
            reports: history
                .story(who)
                .map(|(day, told)| (day, told.sentence(who, Names::TABLE)))
                .collect(),
            fate: history.fate(who).map(|fate| {
                fate_words(fate) + if fate.exit == Exit::Attacked { ", so Town." } else { "." }
            }),
            dispute: (!rivals.is_empty())
                .then(|| format!("Clashes with {}.", Names::TABLE.objects(rivals, "and"))),
        })
    }

    /// For a screen reader.
    pub fn text(&self) -> String {
        let reports = self.reports.iter().map(|(night, text)| format!("Night {night}: {text}"));
        let lines: Vec<_> = reports.chain(self.fate.clone()).chain(self.dispute.clone()).collect();
        format!(
            "{}: {}. {} {}",
            name(self.who),
            self.claim.name,
            self.claim.description,
            lines.join(" ")
        )
    }
}

pub fn feature(screen: &Screen, prompt: &Prompt) -> Feature {
    let history = &screen.view.history;
    let caption = |title: &str, aside: &str| Feature::Caption {
        title: title.trim_end_matches('.').into(),
        aside: aside.into(),
    };
    if let Some(story) = screen
        .inspected()
        .and_then(|seat| SeatStory::of(screen, seat))
        .filter(|_| screen.selection.verb.is_none())
    {
        return Feature::Story(story);
    }
    if let Some(words) = prompt.sentence.clone() {
        let heading = "You will say".to_owned();
        return Feature::Speaker(Spoken {
            who: HOST,
            mood: Mood::Talking,
            heading,
            words,
            faces_left: false,
            is_private: true,
        });
    }
    if let Some(reveal) = departure(screen) {
        return Feature::Unmasking(reveal);
    }
    match (screen.showing, screen.scene()) {
        (Showing::Count(..), _) | (_, Scene::Result(_)) => Feature::Ballots,
        (Showing::Unmasking(seat, _), _) => Feature::Unmasking(unmasking(screen, seat)),
        (_, Scene::Deal) => Feature::Dealt,
        (_, Scene::Night) => caption(
            &format!("Night {}", history.round),
            if history.attack_is_due() { "The Mafia strike tonight" } else { "No attack tonight" },
        ),
        _ => match (line(screen), screen.story.latest().first()) {
            (Some(line), _) => Feature::Speaker(spoken(screen, line)),
            (None, Some(news)) if news.kind == LineKind::Claims => {
                caption("The claims are in", "Some of them are false")
            }
            (None, Some(news)) if news.kind == LineKind::Ballots => {
                caption("Runoff", "Only the top two stand")
            }
            (None, news) => caption(news.map_or("", |line| &line.headline), ""),
        },
    }
}

/// Whether the card in the middle is face up.
pub fn is_turned(screen: &Screen) -> bool {
    matches!(screen.showing, Showing::Unmasking(_, true)) || screen.scene() == Scene::LastCall
}

fn was(seat: Seat) -> String {
    format!("{} {}", name(seat), Names::TABLE.person(seat, ["was", "were", "was"]))
}

/// The seat that has just gone out. Its card stays down unless Last Call has shown it to be Mafia.
fn departure(screen: &Screen) -> Option<Reveal> {
    let today = screen.view.history.today()?;
    let night = format!("Night {}", today.number);
    let (who, eyebrow, how, role) = match (screen.scene(), today.dawn.victim()) {
        (Scene::Morning, Some(victim)) => (victim, night, " attacked", None),
        (Scene::Morning, None) => (today.dawn.shot?, night, " shot", None),
        (Scene::Result(vote), _) => {
            let votes =
                format!("{} of {} votes", vote.voters_for(vote.out?).len(), vote.votes.len());
            (vote.out?, votes, " voted out", None)
        }
        (Scene::LastCall, _) => {
            (today.votes.last()?.out?, "Last Call goes on".into(), "", Some(Side::Mafia.into()))
        }
        _ => return None,
    };
    let last_words = screen.story.latest_of(&[LineKind::Remark]).map(|line| line.headline.clone());
    Some(Reveal { who, eyebrow, lead: was(who) + how, role, last_words })
}

fn unmasking(screen: &Screen, who: Seat) -> Reveal {
    let history = &screen.view.history;
    let confession = screen.story.latest().iter().find(|line| line.speaker == Some(who));
    Reveal {
        who,
        eyebrow: history
            .claim(who)
            .map(|claim| format!("Claimed {}", claim.name()))
            .unwrap_or_default(),
        lead: format!("{} the", was(who)),
        role: history.ending.map(|(_, roles)| look(roles[who])),
        last_words: confession.map(|line| line.headline.clone()),
    }
}

/// The report or statement that is on the table.
pub(super) fn line<'a>(screen: &Screen<'a>) -> Option<&'a Line> {
    let is_talking = matches!(screen.scene(), Scene::Reports | Scene::Talk | Scene::Vote)
        && screen.showing == Showing::Nothing;
    screen.story.latest().last().filter(|line| line.speaker.is_some() && is_talking)
}

pub(super) fn mood_of(line: &Line) -> Mood {
    match line.kind {
        LineKind::Talk(Statement::Accuse(..) | Statement::Agree(_)) => Mood::Accusing,
        LineKind::Talk(Statement::Deny) => Mood::Worried,
        _ => Mood::Talking,
    }
}

fn spoken(screen: &Screen, line: &Line) -> Spoken {
    let (who, players) = (line.speaker.unwrap_or(HOST), screen.view.history.seats.len());
    let faces_left = line
        .about
        .first()
        .is_some_and(|seat| Spot::of(seat, players).is_left_of(Spot::of(who, players)));
    let heading = format!("{} · {}", name(who), line.gist);
    Spoken {
        who,
        mood: mood_of(line),
        heading,
        words: line.headline.clone(),
        faces_left,
        is_private: false,
    }
}

/// Whom each seat is against: by its ballot once that is shown, and before that by its word.
fn choices(screen: &Screen) -> BySeat<Option<Seat>> {
    let history = &screen.view.history;
    BySeat::from_fn(history.seats.len(), |seat| match (screen.showing, screen.scene()) {
        (Showing::Count(vote, shown), _) => shown.contains(seat).then(|| vote.votes[seat]),
        (_, Scene::Result(vote)) => Some(vote.votes[seat]),
        (_, Scene::Talk | Scene::Vote) if history.runoff().is_none() => history.leaning(seat),
        _ => None,
    })
}

pub fn tally(screen: &Screen) -> Tally {
    Tally::new(&choices(screen))
}

pub fn threads(screen: &Screen) -> Vec<Thread> {
    let (choices, leader) = (choices(screen), tally(screen).leader().map(|row| row.seat));
    let kind = |seat| if leader == Some(seat) { ThreadKind::Leading } else { ThreadKind::Against };
    let against =
        choices.entries().filter_map(|(from, to)| Some(Thread::new(from, to?, kind(to?))));
    let waiting = screen.view.history.trusting() & choices.seats_where(|to| to.is_none());
    let looking = waiting.iter().filter(|_| screen.scene() == Scene::Talk);
    against.chain(looking.map(|seat| Thread::new(seat, HOST, ThreadKind::For))).collect()
}
