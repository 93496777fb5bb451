//! The reports, each beside its seat's mark.

use cases::{Case, Source, Standing, words};
use game_core::Seat;
use leptos::prelude::*;
use mafia_table::kit::Face;

use super::desk::Desk;
use super::parts::{ClaimTag, mark_picture};
use crate::model::{Cue, mark_name, next_mark};

#[component]
pub(super) fn Reports(desk: Desk) -> impl IntoView {
    let rows = desk.case.seats().iter().map(|seat| view! { <Row desk seat /> });
    view! { <ol class="cs-rows" aria-label="Reports">{rows.collect_view()}</ol> }
}

#[component]
fn Row(desk: Desk, seat: Seat) -> impl IntoView {
    let (case, session, look) = (desk.case, desk.session, desk.look(seat));
    let (mark, mood) = (Memo::new(move |_| look.get().mark), Memo::new(move |_| look.get().mood));
    let verdict = move || match look.get().standing {
        Standing::Open => None,
        Standing::True => Some("True"),
        Standing::Lie => Some("Lie"),
        Standing::Broken => Some("Breaks"),
    };
    let cue = move || match (desk.cues(Cue::Report(seat)), desk.cues(Cue::Mark(seat))) {
        (true, _) => Some("report"),
        (_, true) => Some("mark"),
        _ => None,
    };
    let tap = move || next_mark(&session.view.read(), seat);
    view! {
        <li
            class="cs-row"
            class:cited=move || look.get().cited
            class:supposed=move || look.get().supposed
            data-mark=move || mark.get().id()
            data-spotlight=move || look.get().spotlight.id()
            data-verdict=verdict
            data-cue=cue
            data-unheard=case.unheard.contains(seat)
            on:focusin=move |_| desk.cursor.set_value(Some(seat))
        >
            <button
                type="button"
                class="cs-report"
                aria-pressed=move || (desk.looking.read().report == Some(seat)).to_string()
                on:click=move |_| desk.toggle_report(seat)
            >
                {move || view! { <Face who=case.roster[seat] mood=mood.get() /> }}
                <Account case seat source=desk.source />
                {move || verdict().map(|word| view! { <span class="cs-verdict">{word}</span> })}
            </button>
            <button
                type="button"
                class="button cs-mark"
                aria-label=move || format!("Mark {}: {}", case.name(seat), mark_name(desk.source, mark.get()))
                aria-disabled=move || (!session.allows(tap())).to_string()
                on:click=move |_| desk.play(untrack(tap))
            >
                {move || mark_picture(mark.get())}
            </button>
        </li>
    }
}

/// Who claims what, where they were, and what they say.
#[component]
pub(super) fn Account(case: Case, seat: Seat, source: Source) -> impl IntoView {
    if case.unheard.contains(seat) {
        return view! { <span class="cs-account cs-who"><b>{case.name(seat)}</b>" "<em>"not yet heard"</em></span> }.into_any();
    }
    let whereabouts = words::whereabouts(&case, seat);
    let whereabouts =
        whereabouts.map(|text| view! { " " <small>{words::retold(source, &text)}</small> });
    let words::Testimony { before, report, after } = match source.is_hosted() {
        true => words::Testimony { before: "", report: words::statement(&case, seat), after: "" },
        false => words::testimony(&case, seat),
    };
    view! {
        <span class="cs-account">
            <span class="cs-who">
                <b>{case.name(seat)}</b>" "<i>"claims"</i>" "<ClaimTag claim=case.claim(seat) />
                {whereabouts}
            </span>
            " "
            <q><i>{before}</i><strong>{report}</strong><i>{after}</i></q>
        </span>
    }
    .into_any()
}
