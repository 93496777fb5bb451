//! What lies on the felt by day: the argument being made, or the talk and the argument it answers.

use after_hours::{
    ArgumentText, Deduction, Fact, History, Light, Line, LineKind, Reasoner, Side, Speech,
    Statement,
};
use club::{capitalised, number};
use game_core::Seat;
use mafia_table::display::Spoken;
use mafia_table::model::Wait;

use super::aims::takes_on_trust;
use super::argument::{self, Upshot};
use super::felt::spoken;
use super::screen::{Draft, Moment, Screen, moment};

pub(super) const ON_TRUST: &str = "“Take for Town” uses only who told a report. Each seat taken \
    for Town leaves fewer who could be Mafia.";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    /// The picked facts. There are none once the argument has been said.
    pub cards: Vec<Card>,
    pub paper: Option<Paper>,
    /// Each seat that could be named, with its words and whether it is, if there is a choice.
    pub names: Vec<(Seat, String, bool)>,
    pub replies: Vec<Spoken>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub fact: Fact,
    pub seat: Seat,
    /// "Detective, night 2"
    pub source: String,
    pub words: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Paper {
    pub title: String,
    /// "It follows", and whether that is good news.
    pub stamp: Option<(String, bool)>,
    /// Each sentence, and whether it has been challenged.
    pub steps: Vec<(String, bool)>,
    pub rule: Option<String>,
    pub conclusion: String,
    pub caveat: String,
    /// The seat that it names, and as what.
    pub named: Option<(Seat, Side)>,
    /// What to do next, or why it fails.
    pub remark: String,
}

pub(super) fn drafted(screen: &Screen, reasoner: &Reasoner, lights: &[(Fact, Light)]) -> Board {
    let draft = argument::draft(screen);
    let (history, viewer) = (&screen.view.history, screen.viewer());
    let sentence = |fact: Fact| fact.sentence(history, viewer.spoken_by(screen.view.seat));
    let (all, upshot) = argument::upshot(screen, reasoner, draft.facts);
    let steps = draft.facts.iter().map(|fact| (sentence(fact), false)).collect();
    let mut paper = Paper { title: "Your argument".into(), steps, ..Paper::default() };
    match upshot {
        Upshot::Nothing => paper.remark = advice(draft, lights).to_owned(),
        Upshot::Follows(it) | Upshot::Barred(it) => {
            let text = ArgumentText::new(reasoner, history, it, viewer);
            let stamp = match upshot {
                Upshot::Follows(_) => ("It follows", true),
                _ if screen.view.answers_early() => ("Not an answer", false),
                _ => ("Already said", false),
            };
            paper = Paper {
                stamp: Some((stamp.0.into(), stamp.1)),
                ..written("You will say", text, it, &[])
            };
            if takes_on_trust(reasoner, it) {
                paper.remark = ON_TRUST.into();
            }
        }
        Upshot::DoesNotFollow(seat, side) => {
            let claim = screen.about(
                seat,
                if side == Side::Mafia {
                    "{T} needn’t be Mafia"
                } else {
                    "{T} needn’t be Town"
                },
            );
            paper.stamp = Some(("Doesn’t follow".into(), false));
            paper.remark = match reasoner.counter_example(draft.facts, seat, side) {
                Some(team) => {
                    format!("{claim}: the Mafia could be {}.", viewer.objects(team.seats(), "and"))
                }
                None => screen.about(seat, "These facts together show nothing new about {t}."),
            };
        }
    }
    if let Some(fact) = draft.handed_back {
        paper.remark = format!("Not needed, so handed back: “{}”", sentence(fact));
    }
    let name = |it: &Deduction| {
        let seat = it.argument.seat;
        let verb = if it.argument.side == Side::Mafia { "Accuse" } else { "Defend" };
        let whom = if seat == screen.view.seat { "myself" } else { screen.name(seat) };
        (seat, format!("{verb} {whom}"), paper.named.is_some_and(|(named, _)| named == seat))
    };
    let has_a_choice = all.len() > 1 || paper.named.is_none();
    Board {
        cards: draft.facts.iter().filter_map(|fact| card(screen, fact)).collect(),
        names: all.iter().filter(|_| has_a_choice).map(name).collect(),
        paper: Some(paper),
        replies: Vec::new(),
    }
}

/// What would take facts from which nothing follows yet any further.
fn advice(draft: Draft, lights: &[(Fact, Light)]) -> &'static str {
    let best = |test: fn(Fact) -> bool| {
        let has = |light| lights.iter().any(|&it| it.1 == light && test(it.0));
        [Light::Completes, Light::Leads].into_iter().find(|&light| has(light))
    };
    let report = best(|fact| matches!(fact, Fact::Report { .. }));
    let word = best(|fact| fact == Fact::Word);
    match (report, word, best(|fact| matches!(fact, Fact::Suppose(..)))) {
        _ if draft.supposing.is_some() => {
            "Tap the seat to suppose. A lit one would lead somewhere."
        }
        (Some(Light::Completes), Some(Light::Completes), _) => "Add a lit fact, or My word.",
        (Some(Light::Completes), ..) => "Add a lit fact, and see what follows.",
        (_, Some(Light::Completes), _) => "My word would complete it.",
        (Some(Light::Leads), ..) => "A dashed fact and one more would complete it.",
        (.., Some(_)) => "Only a supposition would take this further.",
        _ => "Nothing follows from this. Tap a fact to take it back.",
    }
}

fn card(screen: &Screen, fact: Fact) -> Option<Card> {
    let (history, viewer) = (&screen.view.history, screen.viewer());
    let plain = || fact.sentence(history, viewer.spoken_by(screen.view.seat));
    let (seat, source, words) = match fact {
        Fact::Report { teller, day } => {
            let source = format!("{}, night {day}", history.claim(teller)?.name());
            (teller, source, history.report(teller, day)?.sentence(teller, viewer))
        }
        Fact::Word => (screen.view.seat, "My word".into(), plain()),
        Fact::Suppose(seat, _) => (seat, "Supposed".into(), plain()),
    };
    Some(Card { fact, seat, source, words })
}

fn written(title: &str, text: ArgumentText, deduction: Deduction, since: &[Speech]) -> Paper {
    let ArgumentText { steps, rule, conclusion, caveat } = text;
    let is_doubted = |fact| {
        let link = match fact {
            Fact::Report { teller: seat, .. } | Fact::Suppose(seat, _) => seat,
            Fact::Word => deduction.speaker,
        };
        since.iter().any(|said| said.statement == Statement::Challenge(link))
    };
    let comma = if caveat.is_empty() { "." } else { "," };
    Paper {
        title: title.into(),
        steps: steps.into_iter().map(|(fact, line)| (line, is_doubted(fact))).collect(),
        rule,
        conclusion: conclusion + comma,
        caveat: if caveat.is_empty() { caveat } else { caveat + "." },
        named: Some((deduction.argument.seat, deduction.argument.side)),
        ..Paper::default()
    }
}

/// While the table speaks, an argument and its latest answer. Then, all since the player spoke.
pub(super) fn talk(screen: &Screen) -> Option<Board> {
    let history = &screen.view.history;
    let is_open = matches!(moment(screen), Moment::Talk | Moment::Vote);
    if !is_open || screen.count().is_some() || history.runoff().is_some() {
        return None;
    }
    let is_running = screen.wait == Wait::Busy && moment(screen) == Moment::Talk;
    let said = |line: &Line| if let LineKind::Talk(it) = line.kind { Some(it) } else { None };
    let lines = &screen.transcript.lines;
    let today = &lines[lines.iter().rposition(|line| said(line).is_none())? + 1..];
    let begins = |line: &Line| match said(line) {
        _ if line.speaker == Some(screen.view.seat) => true,
        Some(Statement::Argue(_) | Statement::Accuse(..)) => is_running,
        _ => false,
    };
    let mut lines = &today[today.iter().rposition(begins).unwrap_or(0)..];
    let paper = match (said(lines.first()?), lines[0].speaker) {
        (Some(statement @ Statement::Argue(_)), Some(speaker)) if begins(&lines[0]) => {
            let is_it = |it: &Speech| (it.speaker, it.statement) == (speaker, statement);
            lines = &lines[1..];
            argued(screen, history.talk().iter().rposition(is_it)?)
        }
        _ if is_running => return None,
        _ => None,
    };
    let shown = if is_running { &lines[lines.len().saturating_sub(1)..] } else { lines };
    let replies = shown.iter().filter_map(|line| spoken(screen, line)).collect();
    Some(Board { paper, replies, ..Board::default() })
}

/// The argument at `place` in the talk, and what it has done since.
fn argued(screen: &Screen, place: usize) -> Option<Paper> {
    let history = &screen.view.history;
    let (deduction, since) = (history.talk()[place].deduction()?, &history.talk()[place + 1..]);
    let reasoner = Reasoner::new(history, deduction.speaker);
    let text = ArgumentText::new(&reasoner, history, deduction, screen.viewer());
    let title = screen.about(deduction.speaker, "{t’s} argument");
    let stamp = match came_round(history, deduction, place) {
        0 if screen.wait == Wait::Busy => None,
        0 => Some(("Nobody came round".to_owned(), false)),
        seats => Some((capitalised(&format!("{} came round", number(seats))), true)),
    };
    Some(Paper { stamp, ..written(&title, text, deduction, since) })
}

/// How many seats have turned against the seat accused, or away from the seat cleared.
fn came_round(
    history: &History,
    Deduction { speaker, argument, .. }: Deduction,
    place: usize,
) -> usize {
    let is_against = argument.side == Side::Mafia;
    let turned = |&seat: &Seat| {
        let last =
            history.talk()[..place].iter().rev().filter(|said| said.speaker == seat).find_map(
                |said| match said.statement {
                    Statement::Torn(one, other) => {
                        Some(!is_against && [one, other].contains(&argument.seat))
                    }
                    statement => statement.suspect().map(|suspect| suspect == argument.seat),
                },
            );
        let is_torn = history.torn(seat).is_some_and(|pair| pair.contains(argument.seat));
        let now = history.leaning(seat) == Some(argument.seat) || (is_torn && !is_against);
        now == is_against && last.unwrap_or(false) != is_against
    };
    history.seats.without(speaker).iter().filter(turned).count()
}
