//! Table talk: every public line, newest first.

use leptos::prelude::*;
use shell::ui::Icon;

use super::pictures::FaceAt;
use crate::display::LogEntry;

#[component]
pub(super) fn TalkLog(
    /// It may only grow.
    length: Memo<usize>,
    /// The entry at a place, counted from the oldest.
    entry: Callback<usize, LogEntry>,
    /// Stands in the header.
    children: Children,
) -> impl IntoView {
    let draw = move |index| self::entry(entry.run(index));
    // Lines are announced as they land, private ones too, so the log itself keeps quiet.
    view! {
        <section class="mt-talk plate">
            <header><h2>"Table talk"</h2>{children()}</header>
            <div class="mt-log" role="log" aria-label="Table talk" aria-live="off" tabindex="0">
                <For each=move || (0..length.get()).rev() key=|&index| index children=draw />
            </div>
        </section>
    }
}

pub(super) fn entry(LogEntry { speaker, icon, lead, text, when }: LogEntry) -> AnyView {
    let sign = match speaker {
        Some(seat) => view! { <FaceAt seat /> }.into_any(),
        None => view! { <span class="mt-sign"><Icon art=icon /></span> }.into_any(),
    };
    view! { <div class="mt-entry">{sign}<p><b>{lead}</b>" "{text}</p><small>{when}</small></div> }
        .into_any()
}
