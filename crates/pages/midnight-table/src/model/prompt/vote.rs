//! The vote and its result.

use game_core::{Seat, Seats};
use mafia_table::display::{Tally, icons};
use mafia_table::model::Wait;
use midnight_table::{Move, Side, View, Vote};

use super::parts::{with_news, with_pick};
use crate::model::screen::{Answer, Prompt, Screen, open_vote};

pub(super) fn voting(screen: &Screen) -> Prompt {
    let mut prompt = if screen.view.is_alive() {
        let is_cast = screen.wait != Wait::Move && screen.selection.seat().is_some();
        let instruction = if is_cast {
            "The others are voting…"
        } else {
            "Tap a seat to cast a vote for elimination."
        };
        let main = Answer::new("Lock vote", None).with_icon(icons::LOCK);
        let prompt = Prompt::new(instruction, "Your vote", "Who should go?", main);
        with_pick(prompt, screen, "Vote out {t}?", Move::Vote, "Clear vote")
    } else {
        let main = Answer::proceed(screen, "Let AI vote", icons::CHIP);
        Prompt::new("You are out, and have no vote.", "Spectating", "The living decide", main)
    };
    if let Some(ballots) = screen.count() {
        let title =
            if ballots.out.is_some() { "The card is turned…" } else { "Counting the votes…" };
        prompt.instruction = "The ballots are in. Tap the table to skip.".into();
        prompt.heading.title = title.into();
    }
    prompt.with_detail("Highest vote goes. A tie eliminates nobody.")
}

pub(super) fn results(screen: &Screen) -> Prompt {
    let history = &screen.view.history;
    let (label, icon) = if history.victor().is_some() {
        ("Continue", icons::PLAY)
    } else {
        ("Next night", icons::MOON)
    };
    let instruction = match history.living(Side::Mafia) {
        0 => "The table has spoken. No Mafia is left.".to_owned(),
        1 => "The table has spoken. One Mafia remains.".to_owned(),
        mafia => format!("The table has spoken. {mafia} Mafia remain."),
    };
    let vote = open_vote(screen);
    let called_it = vote.is_some_and(|vote| {
        let fate = vote.out.and_then(|out| history.fate(out));
        vote.ballots[screen.view.seat] == vote.out
            && fate.is_some_and(|it| it.role.side() == Side::Mafia)
    });
    let aside = if called_it { " · You called it" } else { "" };
    let eyebrow = format!("Day {} verdict{aside}", history.round());
    let converts = vote.map(|vote| converts(screen.view, &vote)).filter(|seats| !seats.is_empty());
    let detail = converts.map(|seats| {
        format!("{} came round to your suspect.", screen.viewer().subjects(seats, "and"))
    });
    let prompt = Prompt::new(&instruction, &eyebrow, "", Answer::proceed(screen, label, icon));
    let tally = vote.map(|vote| Tally::new(&vote.ballots));
    Prompt { tally, ..with_news(prompt, screen).with_detail(detail.unwrap_or_default()) }
}

/// The seats that had named another before the player accused the seat that went out, and then
/// voted for it.
fn converts(view: &View, vote: &Vote) -> Seats {
    let today = view.history.today();
    let own =
        today.iter().position(|it| it.speaker == view.seat && it.statement.accused() == vote.out);
    let Some((out, own)) = vote.out.zip(own) else { return Seats::NONE };
    let had_named_another = |&seat: &Seat| {
        let said = today[..own].iter().rev().filter(|it| it.speaker == seat);
        said.filter_map(|it| it.statement.accused()).next().is_some_and(|suspect| suspect != out)
    };
    vote.voters_for(out).without(view.seat).iter().filter(had_named_another).collect()
}
