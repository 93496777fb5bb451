//! The buttons of an argument in the making.

use after_hours::{ArgumentText, Fact, Move, Side};
use club::Idea;
use mafia_table::display::icons;

use super::talk::eyebrow;
use crate::model::argument::{self, Upshot, drafting, may_argue};
use crate::model::screen::{Act, Answer, Draft, Prompt, Screen};

pub(super) fn prompt(screen: &Screen, draft: Draft) -> Prompt {
    let reasoner = argument::reasoner(screen);
    let upshot = argument::upshot(screen, &reasoner, draft.facts).1;
    let (instruction, ready) = match (upshot, draft.supposing) {
        (_, Some(Side::Town)) => ("Tap a seat to suppose it Town.", None),
        (_, Some(Side::Mafia)) => ("Tap a seat to suppose it Mafia.", None),
        (Upshot::Follows(deduction), _) => ("Say it, or tap another face.", Some(deduction)),
        (Upshot::Barred(_), _) => ("That can’t be said now. Try other facts.", None),
        (Upshot::DoesNotFollow(..), _) => ("That doesn’t follow, and it cost you nothing.", None),
        (Upshot::Nothing, _) => ("Pick two or three facts. See what follows.", None),
    };
    let main = Answer::new("Say it", ready.map(|it| Act::Play(Move::Say(it.statement()))));
    let text = |it| ArgumentText::new(&reasoner, &screen.view.history, it, screen.viewer());
    let mut voice = match draft.supposing {
        Some(_) => Side::ALL.map(|side| supposing(draft, side)).into(),
        None => assumptions(screen),
    };
    voice.push(Answer::new("Clear", Some(Act::CLEAR)).with_icon("icons/close"));
    Prompt {
        voice,
        sentence: ready.map(|it| text(it).to_string()),
        ..Prompt::new(
            instruction,
            &eyebrow(screen),
            "Make your argument",
            main.with_icon(icons::SPEECH),
        )
    }
}

/// "My word" and "Suppose": the two facts that are no report.
pub(super) fn assumptions(screen: &Screen) -> Vec<Answer> {
    let draft = argument::draft(screen);
    let supposed = draft.facts.iter().find(|fact| matches!(fact, Fact::Suppose(..)));
    let suppose = match supposed {
        Some(fact) => argument::toggle(screen, fact),
        None => drafting(Draft { supposing: Some(Side::Town), handed_back: None, ..draft }),
    };
    let button = |label, icon, is_pressed, next| {
        Answer::new(label, may_argue(screen).then_some(Act::Select(next)))
            .with_icon(icon)
            .toggled(is_pressed)
    };
    let word = argument::toggle(screen, Fact::Word);
    let word = button("My word", icons::SHIELD, draft.facts.contains(Fact::Word), word);
    let suppose = button("Suppose", icons::LENS, supposed.is_some(), suppose);
    // The first lesson brings My word out once an argument has been begun.
    let has_word = screen.has_met(Idea::FalseReport) || !draft.facts.is_empty();
    let offered = [has_word.then_some(word), screen.has_met(Idea::Supposing).then_some(suppose)];
    offered.into_iter().flatten().collect()
}

fn supposing(draft: Draft, side: Side) -> Answer {
    let is_pressed = draft.supposing == Some(side);
    let next = drafting(Draft { supposing: (!is_pressed).then_some(side), ..draft });
    let icon = if side == Side::Town { icons::SHIELD } else { icons::SIGHT };
    Answer::new(format!("Is {}", side.name()), Some(Act::Select(next)))
        .with_icon(icon)
        .toggled(is_pressed)
}
