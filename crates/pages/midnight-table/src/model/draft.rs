//! A statement or a whisper that is ready, and waits for the player to confirm it.

use game_core::Seat;
use midnight_table::{Move, Statement, Verb, Whisper, name};

use super::{Act, Plot, Screen, Selection, Topic, about};

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub title: String,
    pub explanation: &'static str,
    /// The ways to put it. There is at least one.
    pub options: Vec<Way>,
    pub chosen: usize,
    pub action: Move,
    /// Exactly what the table, or the partners, will hear.
    pub sentence: String,
    pub warning: Option<&'static str>,
}

/// A row in a list of things to choose from.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub label: String,
    pub note: String,
    pub act: Act,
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
    Some(Selection { seat: Some(seat), topic: Some(Topic::Say(verb)), option })
}

fn way(screen: &Screen, option: usize, label: String, note: String) -> Way {
    Way { label, note, act: Act::Select(Selection { option, ..screen.selection }) }
}

fn statement(screen: &Screen, verb: Verb) -> Option<Draft> {
    let seat = if verb.needs_seat() { screen.selection.seat? } else { Seat::PLAYER };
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
    let options = choices.into_iter().enumerate();
    Some(Draft {
        title: about(seat, title),
        explanation: verb.explanation(),
        options: options.map(|(index, it)| way(screen, index, it.label, it.note)).collect(),
        chosen,
        action: Move::Say(statement),
        sentence: screen.story.narrator.preview(statement),
        warning: (screen.view.exposure(statement).filter(|_| screen.shows_secrets()))
            .map(|exposure| exposure.text()),
    })
}

fn whisper(screen: &Screen, plot: Plot) -> Option<Draft> {
    let proposals = screen.view.proposals();
    let proposer =
        |whisper| proposals.iter().find(|&&(_, it)| it == whisper).map(|&(seat, _)| seat);
    let is_meant = |&whisper: &Whisper| match plot {
        Plot::Target => screen.selection.seat.map(Whisper::Attack) == Some(whisper),
        Plot::Story | Plot::Loyalty => Plot::of(whisper) == plot,
    };
    let mut whispers: Vec<_> = screen.view.whispers().into_iter().filter(is_meant).collect();
    whispers.sort_by_key(|&whisper| proposer(whisper).is_none());
    let chosen = screen.selection.option.min(whispers.len().checked_sub(1)?);
    let option = |(index, &whisper): (usize, &Whisper)| {
        let note = proposer(whisper).map(|seat| format!("{} proposed this", name(seat)));
        way(screen, index, whisper.label(), note.unwrap_or_default())
    };
    let title = match plot {
        Plot::Target => whispers[chosen].label(),
        Plot::Story => "Who claims what?".to_owned(),
        Plot::Loyalty => "If one of you is cornered…".to_owned(),
    };
    Some(Draft {
        title,
        explanation: whispers[chosen].explanation(),
        options: whispers.iter().enumerate().map(option).collect(),
        chosen,
        action: Move::Whisper(whispers[chosen]),
        sentence: screen.story.narrator.preview_whisper(whispers[chosen]),
        warning: None,
    })
}
