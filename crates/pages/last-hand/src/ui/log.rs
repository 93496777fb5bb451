//! The combat log, and the sudden-death clock beneath it.

use last_hand::{Line, Span, Style, narrate};
use leptos::either::Either;
use leptos::prelude::*;

use super::Session;
use crate::kit::Glyph;
use crate::model::labels::{self, Clock};

#[component]
pub(super) fn Log(session: Session) -> impl IntoView {
    let clock = move || {
        let Clock { text, is_near, is_on } = labels::clock(session.view.read().sudden_death()?);
        Some(view! {
            <p class="lh-sudden-death" class:is-near=is_near class:is-on=is_on>
                <Glyph name="sudden-death" />
                {text}
            </p>
        })
    };
    view! {
        <section class="lh-log lh-panel">
            <div class="lh-heading lh-label"><h2>"COMBAT LOG"</h2></div>
            <div role="log" aria-label="Combat log" tabindex="0">
                <div class="lh-lines">
                    <For each=move || 0..session.seen.read().len() key=|index| *index let:index>
                        <Lines lines=narrate(&session.seen.read_untracked()[index]) />
                    </For>
                </div>
            </div>
            {clock}
        </section>
    }
}

#[component]
pub(super) fn Lines(lines: Vec<Line>) -> impl IntoView {
    let span = |Span { text, style }| match style {
        Style::Plain => Either::Left(text),
        Style::Name(_) | Style::Number => Either::Right(view! { <b>{text}</b> }),
    };
    let line = |Line { icon, spans, note }| {
        view! {
            <p class="lh-line">
                <Glyph name=labels::glyph(icon) />
                <span>
                    {spans.into_iter().map(span).collect_view()}
                    {note.map(|note| view! { " "<small>{format!("({note})")}</small> })}
                </span>
            </p>
        }
    };
    lines.into_iter().map(line).collect_view()
}
