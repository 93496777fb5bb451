//! The combat log, and the sudden-death clock beneath it.

use last_hand::{Icon, Line, Span, Style, SuddenDeath, narrate};

use super::Session;
use super::pieces::{bold, icon, small, text};
use crate::markup::{Newest, growing};
use crate::prelude::*;

/// How many rounds ahead the clock turns red.
const WARNING_ROUNDS: u32 = 3;

pub(crate) fn log(session: Session) -> AnyView {
    let entry = move |index: usize| lines(&narrate(&session.seen.read_untracked()[index]));
    let list = NodeRef::new();
    growing(list, Newest::Last, move || session.seen.read().len(), entry);
    view! {
        <section class="lh-log lh-panel">
            <div class="lh-heading lh-label"><h2>"COMBAT LOG"</h2></div>
            <div role="log" aria-label="Combat log" tabindex="0">
                <div class="lh-lines" node_ref=list></div>
            </div>
            {move || session.view.read().sudden_death().map(clock)}
        </section>
    }
}

pub(crate) fn lines(lines: &[Line]) -> AnyView {
    lines.iter().map(line).collect::<Vec<_>>().into_any()
}

fn line(line: &Line) -> AnyView {
    let span = |Span { text, style }: &Span| match style {
        Style::Plain => text.clone().into_any(),
        Style::Name(_) | Style::Number => bold(text),
    };
    let mut words: Vec<_> = line.spans.iter().map(span).collect();
    words.extend(line.note.iter().map(|note| (" ", small(format!("({note})"))).into_any()));
    let name = match line.icon {
        Icon::Card(card) => card.id(),
        Icon::Deal | Icon::FaceDown => "set",
        Icon::Thinking => "thinking",
        Icon::Pass => "pass",
        Icon::SuddenDeath => "sudden-death",
        Icon::Eliminated => "out",
        Icon::Won => "crown",
    };
    view! { <p class="lh-line">{icon(name)}{text("", words)}</p> }
}

fn clock(state: SuddenDeath) -> AnyView {
    let (words, is_near, is_on) = match state {
        SuddenDeath::In { rounds } => {
            (format!("Sudden death in {rounds}"), rounds <= WARNING_ROUNDS, false)
        }
        SuddenDeath::On { toll } => (format!("Sudden death: −{toll} HP"), true, true),
    };
    let class = classes("lh-sudden-death", &[("is-near", is_near), ("is-on", is_on)]);
    view! { <p class=class>{icon("sudden-death")}{words}</p> }
}
