//! What the action panel asks, and the buttons that answer.

mod argue;
mod night;
mod report;
mod talk;
mod whisper;

use after_hours::{LineKind, Move, Vote};
use mafia_table::display::icons;
use mafia_table::model::Wait;

pub(super) use self::night::verb as night_verb;
use self::report::note;
use super::felt::ballots;
use super::screen::{Act, Answer, Moment, Prompt, Screen, Topic, latest, moment, must_turn_card};

/// "Skip ahead" has a place of its own, where a press that comes too late spends nothing.
pub fn prompt(screen: &Screen) -> Prompt {
    let mut prompt = question(screen);
    if prompt.other.is_none() && moment(screen) != Moment::Deal {
        let act = (screen.wait == Wait::Busy).then_some(Act::Hurry);
        prompt.other = Some(Answer::new("Skip ahead", act));
    }
    prompt
}

fn question(screen: &Screen) -> Prompt {
    let is_move = screen.wait == Wait::Move;
    let waiting = || Answer::new("Waiting…", None);
    match moment(screen) {
        _ if must_turn_card(screen) => {
            let main = Answer::new("Look at my card", Some(Act::TurnCard)).with_icon(icons::EYE);
            Prompt::new(
                "Turn your card over to go on.",
                "Your move",
                "Your card is face down",
                main,
            )
        }
        Moment::Deal => deal(screen),
        Moment::Night if is_move => match screen.selection.topic {
            Some(Topic::Whisper(partner, seat)) => whisper::prompt(screen, partner, seat),
            _ => Prompt {
                whispers: whisper::heard(screen),
                voice: whisper::partners(screen),
                ..night::prompt(screen)
            },
        },
        Moment::Night => Prompt::new("The town sleeps.", "Night", "The night passes", waiting()),
        Moment::Morning if is_move => report::claim(screen),
        Moment::Morning => morning(screen),
        Moment::Reports if is_move => report::prompt(screen),
        Moment::Reports => Prompt::new(
            "Town tell the truth. The Mafia needn’t.",
            "Reports",
            "The table reports",
            waiting(),
        )
        .with_detail("Tap a seat to read its story."),
        Moment::LastCall => Prompt::new(
            "One wrong vote, and the Mafia win.",
            "The last day",
            "Last Call",
            waiting(),
        ),
        Moment::Talk if is_move => match screen.selection.topic {
            Some(Topic::Say(verb)) => talk::prompt(screen, verb),
            Some(Topic::Argue(draft)) => argue::prompt(screen, draft),
            _ if screen.selection.seat().is_some() => talk::floor(screen),
            _ => {
                let floor = talk::floor(screen);
                Prompt { voice: [floor.voice, argue::assumptions(screen)].concat(), ..floor }
            }
        },
        Moment::Talk => {
            Prompt::new("Listen, and watch the tally.", "Discussion", "The table talks", waiting())
        }
        Moment::Vote if is_move => vote(screen),
        Moment::Vote => {
            Prompt::new("The ballots are turned over.", "Voting", "Counting the votes", waiting())
        }
        Moment::Result(vote) => result(screen, &vote),
        Moment::Over => {
            Prompt::new("Every card is turned over.", "Game over", "The masks come off", waiting())
        }
    }
}

fn deal(screen: &Screen) -> Prompt {
    let main = Answer::proceed(screen, "Begin night", icons::MOON);
    let instruction =
        if screen.must_look() { "Reveal your role." } else { "Begin when you are ready." };
    let (history, mafia) = (&screen.view.history, screen.view.history.deck.mafia());
    let are = if mafia == 1 { "is" } else { "are" };
    Prompt::new(
        instruction,
        "After Hours",
        &format!("{mafia} of the {} {are} Mafia", history.seats.len()),
        main,
    )
    .with_detail(format!(
        "Every seat will claim a role and report. Town must have them all out by day {}, and loses at once if no Town is in.",
        history.last_day()
    ))
}

fn morning(screen: &Screen) -> Prompt {
    let news = screen
        .transcript
        .latest()
        .iter()
        .filter(|line| line.speaker.is_none() && line.kind != LineKind::Note);
    let (headlines, details): (Vec<_>, Vec<_>) =
        news.map(|line| (&line.headline[..], &line.detail[..])).unzip();
    let main = Answer::proceed(screen, "Continue", icons::SUN);
    let prompt = Prompt::new("The reports come next.", "Morning", &headlines.join(" "), main);
    Prompt { finding: note(screen), ..prompt.with_detail(details.join(" ")) }
}

fn vote(screen: &Screen) -> Prompt {
    let history = &screen.view.history;
    let chosen = screen
        .selection
        .first
        .first()
        .filter(|&seat| history.candidates(screen.view.seat).contains(seat));
    let main = Answer::new("Lock vote", chosen.map(|seat| Act::Play(Move::Vote(seat))))
        .with_icon(icons::LOCK);
    let (eyebrow, detail) = match history.runoff() {
        Some(_) => ("Runoff", "Only the top two stand."),
        None if history.is_last_day() => ("Last Call", "If a Town seat goes, the Mafia win."),
        None => ("Voting", "Without a majority, the top two go to a runoff."),
    };
    let title =
        chosen.map_or("Who goes?".to_owned(), |seat| format!("Vote out {}?", screen.name(seat)));
    let mut prompt =
        Prompt::new("Tap a seat to vote it out.", eyebrow, &title, main).with_detail(detail);
    prompt.heading.face = chosen;
    Prompt { other: Answer::clear(screen, "Clear vote"), ..prompt }
}

fn result(screen: &Screen, vote: &Vote) -> Prompt {
    let verdict = latest(screen, LineKind::Verdict);
    let (title, detail) =
        verdict.map(|line| (line.headline.clone(), line.detail.clone())).unwrap_or_default();
    let (instruction, main) = match vote.out {
        None => ("The top two go to a runoff.", Answer::proceed(screen, "Vote again", icons::CHIP)),
        Some(_) if screen.view.history.is_last_day() => {
            ("Was it one of the Mafia?", Answer::proceed(screen, "Find out", icons::EYE))
        }
        Some(_) => (
            "Out seats keep their voice and vote.",
            Answer::proceed(screen, "Next night", icons::MOON),
        ),
    };
    let tally = Some(ballots(screen));
    Prompt { tally, ..Prompt::new(instruction, "Results", &title, main).with_detail(detail) }
}
