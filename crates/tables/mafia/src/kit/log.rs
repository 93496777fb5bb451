//! Table talk: every public line, newest first.

use leptos::either::Either;
use leptos::prelude::*;
use shell::ui::Icon;

use super::{Face, LogEntry};

#[component]
pub fn TalkLog(
    /// Oldest first. It may only grow.
    #[prop(into)]
    entries: Signal<Vec<LogEntry>>,
    /// Stands in the header, in place of "Newest first".
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let count = Memo::new(move |_| entries.read().len());
    // Lines are announced as they land, private ones too, so the log itself keeps quiet.
    view! {
        <section class="mt-talk mt-glass">
            <header>
                <h2>"Table talk"</h2>
                {children.map_or_else(|| "Newest first".into_any(), |children| children())}
            </header>
            <div class="mt-log" role="log" aria-label="Table talk" aria-live="off" tabindex="0">
                <For each=move || (0..count.get()).rev() key=|&index| index let:index>
                    <Entry entry=entries.read_untracked()[index].clone() />
                </For>
            </div>
        </section>
    }
}

#[component]
pub fn Entry(entry: LogEntry) -> impl IntoView {
    let LogEntry { speaker, icon, lead, text, when } = entry;
    let sign = match speaker {
        Some(who) => Either::Left(view! { <Face who /> }),
        None => Either::Right(view! { <span class="mt-sign"><Icon art=icon /></span> }),
    };
    view! { <div class="mt-entry">{sign}<p><b>{lead}</b>" "{text}</p><small>{when}</small></div> }
}
