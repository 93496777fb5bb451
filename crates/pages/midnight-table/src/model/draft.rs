//! A statement or a whisper that is ready, and waits for the player to confirm it.

use game_core::Seats;
use midnight_table::{Move, Statement, Verb, Whisper};

use super::screen::{Plot, Screen, Selection, Topic};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub title: String,
    pub explanation: &'static str,
    /// The ways to put it. There is at least one, and each has a note.
    pub options: Vec<(String, String)>,
    pub action: Move,
    /// Exactly what the table, or the partners, will hear.
    pub sentence: String,
    pub warning: Option<&'static str>,
}

pub fn draft(screen: &Screen) -> Option<Draft> {
    match screen.selection.topic? {
        Topic::Say(verb) => statement(screen, verb),
        Topic::Whisper(plot) => whisper(screen, plot).filter(|_| screen.shows_secrets()),
        Topic::More => None,
    }
}

/// The selection that has `statement` ready, if `verb` can make it.
pub fn selection_for(screen: &Screen, verb: Verb, statement: Statement) -> Option<Selection> {
    let seat = statement.subject()?;
    let choices = screen.view.choices(verb, seat);
    let option = choices.iter().position(|choice| choice.statement == statement)?;
    Some(Selection {
        first: Seats::only(seat),
        topic: Some(Topic::Say(verb)),
        option,
        ..Selection::NONE
    })
}

fn statement(screen: &Screen, verb: Verb) -> Option<Draft> {
    let seat = if verb.needs_seat() { screen.selection.seat()? } else { screen.view.seat };
    let choices = screen.view.choices(verb, seat);
    let chosen = screen.selection.option.min(choices.len().checked_sub(1)?);
    let statement = choices[chosen].statement;
    let has_reasons = choices.len() > 1;
    let title = match verb {
        Verb::Accuse if has_reasons => "Accuse {t} because…",
        Verb::Accuse => "Accuse {t}",
        Verb::Defend if has_reasons => "Defend {self} because…",
        Verb::Defend => "Defend {self}",
        Verb::Ask => "Ask {t} for a suspect",
        Verb::Why => "Ask {t} why",
        Verb::AskRole => "Ask {t} to claim a role",
        Verb::SoDidYou => "Turn it back on {t}",
        Verb::Rally => "Call for votes on {t}",
        Verb::Guard => "Ask the Doctor to guard {t}",
        Verb::Claim => "Claim to be…",
        Verb::Report => "Report on {t}",
        Verb::Saved => "Say that you saved {self}",
    };
    Some(Draft {
        title: screen.about(seat, title),
        explanation: verb.explanation(),
        options: choices.into_iter().map(|it| (it.label, it.note)).collect(),
        action: Move::Say(statement),
        sentence: screen.transcript.narrator.preview(statement),
        warning: (screen.view.exposure(statement).filter(|_| screen.shows_secrets()))
            .map(|exposure| exposure.text()),
    })
}

fn whisper(screen: &Screen, plot: Plot) -> Option<Draft> {
    let proposals = screen.view.proposals();
    let proposer =
        |whisper| proposals.iter().find(|&&(_, it)| it == whisper).map(|&(seat, _)| seat);
    let is_meant = |&whisper: &Whisper| match plot {
        Plot::Target => screen.selection.seat().map(Whisper::Attack) == Some(whisper),
        Plot::Cover | Plot::Loyalty => Plot::of(whisper) == plot,
    };
    let meant = screen.view.whispers().into_iter().filter(is_meant);
    let (mut whispers, rest): (Vec<_>, Vec<_>) = meant.partition(|&it| proposer(it).is_some());
    whispers.extend(rest);
    let chosen = screen.selection.option.min(whispers.len().checked_sub(1)?);
    let option = |&whisper: &Whisper| {
        let note = proposer(whisper).map(|seat| screen.about(seat, "{T} proposed this"));
        (whisper.label(screen.viewer()), note.unwrap_or_default())
    };
    let title = match plot {
        Plot::Target => whispers[chosen].label(screen.viewer()),
        Plot::Cover => "Who claims what?".to_owned(),
        Plot::Loyalty => "If one of you is cornered…".to_owned(),
    };
    Some(Draft {
        title,
        explanation: whispers[chosen].explanation(),
        options: whispers.iter().map(option).collect(),
        action: Move::Whisper(whispers[chosen]),
        sentence: screen.transcript.narrator.preview_whisper(whispers[chosen]),
        warning: None,
    })
}
