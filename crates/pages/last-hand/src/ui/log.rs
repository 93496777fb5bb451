//! The combat log, and the sudden-death clock beneath it.

use card_table::ui::{glyph, live, log_line};
use club::Viewer;
use last_hand::{Icon, Line, Seen, narrate};
use leptos::prelude::*;

use super::page::Session;
use crate::model::labels::{self, Clock};

#[component]
pub(super) fn Log(session: Session) -> impl IntoView {
    let viewer = session.view.read_untracked().viewer();
    let clock = |Clock { text, is_near, is_on }| {
        view! { <p class="lh-chip lh-sudden-death" class:is-near=is_near class:is-on=is_on>{glyph("sudden-death")}{text}</p> }
    };
    let sudden_death = move || session.view.read().sudden_death().map(labels::clock);
    view! {
        <section class="lh-log plate">
            <div class="lh-heading eyebrow"><h2>"COMBAT LOG"</h2></div>
            <div role="log" aria-label="Combat log" tabindex="0">
                <div class="lh-lines">
                    <For each=move || 0..session.seen.read().len() key=|index| *index let:index>
                        {lines(&session.seen.read_untracked()[index], viewer)}
                    </For>
                </div>
            </div>
            {live(sudden_death, move |it| it.map(clock).into_any())}
        </section>
    }
}

pub(super) fn lines(seen: &Seen, viewer: Viewer) -> Vec<AnyView> {
    let line = |line: &Line| {
        let class = if line.kind == Icon::Thinking { "is-thinking" } else { "" };
        log_line(glyph(labels::glyph(line.kind)), line, class)
    };
    narrate(seen, viewer).iter().map(line).collect()
}
