//! What several phases' prompts are made of.

use game_core::Seat;
use mafia_table::display::{RoleLook, Ways, icons};
use mafia_table::model::Wait;
use midnight_table::Move;

use crate::model::draft::Draft;
use crate::model::screen::{Act, Answer, Prompt, Screen, Selection, is_news};

/// Takes the latest news as its title.
pub(super) fn with_news(mut prompt: Prompt, screen: &Screen) -> Prompt {
    if let Some(line) = screen.transcript.lines.iter().rfind(|line| is_news(line)) {
        prompt.heading.title.clone_from(&line.headline);
        let tint = line.kind.role().map(|role| RoleLook::from(role).tint);
        prompt.heading.outcome = Some((line.detail.clone(), tint));
    }
    prompt
}

/// Asks about the picked seat, which the main button confirms.
pub(super) fn with_pick(
    mut prompt: Prompt,
    screen: &Screen,
    question: &str,
    make: fn(Seat) -> Move,
    clear: &str,
) -> Prompt {
    let pick = screen.selection.seat();
    let action = pick.map(make).filter(|&action| screen.allows(action));
    let is_open = screen.wait == Wait::Move;
    if let Some(seat) = pick {
        let refusal = if is_open { "Choose another seat" } else { "Your choice is made" };
        prompt.heading.face = pick;
        prompt.heading.title = screen.about(seat, action.map_or(refusal, |_| question));
    }
    prompt.main.act = action.map(Act::Play);
    prompt.other = Answer::clear(screen, clear);
    prompt
}

/// Shows `draft` for the player to confirm.
pub(super) fn confirming(screen: &Screen, eyebrow: &str, draft: Draft, back: Selection) -> Prompt {
    let act = screen.allows(draft.action).then_some(Act::Play(draft.action));
    let main = Answer::new("Say it", act).with_icon(icons::SPEECH);
    let instruction = match draft.options.len() {
        1 => "Nothing is said until you say it.",
        _ => "Choose how to put it, then say it.",
    };
    let mut prompt = Prompt::new(instruction, eyebrow, &draft.title, main);
    prompt.heading.face = screen.selection.seat();
    Prompt {
        ways: Ways { label: "How to put it", rows: draft.options, is_grid: false },
        sentence: Some(draft.sentence),
        warning: draft.warning.map(Into::into),
        other: Some(Answer::new("Never mind", Some(Act::Select(back)))),
        ..prompt.with_detail(draft.explanation)
    }
}
