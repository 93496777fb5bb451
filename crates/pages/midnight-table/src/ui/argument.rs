//! A day's talk, from its first line to its last.

use leptos::prelude::*;
use mafia_table::kit::{FaceAt, Hud, seating};
use mafia_table::model::Notes;
use midnight_table::{Line, MidnightTable, Mood};
use shell::Page;
use shell::ui::{Button, Sheet, fresh};

use crate::model::Standard;

pub(super) fn argument<P>(hud: Hud<P, Standard>, on_close: Callback<()>) -> AnyView
where
    P: Page<Game = MidnightTable, Notes = Notes>,
{
    let last = hud.session.view.read_untracked().history.speeches().last().map_or(1, |it| it.day);
    let day = RwSignal::new(last);
    let lines = move |day| {
        let lines: Vec<_> =
            hud.ask(|it| it.transcript.lines.iter().filter_map(|it| said(it, day)).collect());
        let silence = lines.is_empty().then(|| view! { <p>"Nobody has spoken yet."</p> });
        view! { <div class="sheet__body mt-theme mt-argument" tabindex="0">{silence}<ol>{lines}</ol></div> }
    };
    view! {
        <Sheet title="The argument" class="sheet--midnight-table" on_close>
            <div class="mt-theme mt-days">
                <Button disabled=Signal::derive(move || day.get() == 1) on_press=move || *day.write() -= 1>
                    "Day before"
                </Button>
                <h3 aria-live="polite">"Day "{day}</h3>
                <Button disabled=Signal::derive(move || day.get() == last) on_press=move || *day.write() += 1>
                    "Day after"
                </Button>
            </div>
            {fresh(move || day.get(), lines)}
        </Sheet>
    }
    .into_any()
}

fn said(line: &Line, day: u32) -> Option<AnyView> {
    let speech = line.kind.speech().filter(|speech| speech.day == day)?;
    let viewer = seating().viewer;
    let mood = if speech.statement.attacked().is_some() { Mood::Accusing } else { Mood::Talking };
    let is_own = viewer.is_at(speech.speaker);
    Some(view! {
        <li class:reply=line.kind.reply().is_some() && !is_own class:own=is_own>
            <FaceAt seat=speech.speaker mood />
            <p><b>{viewer.name(speech.speaker)}</b>" "<small>{line.gist.clone()}</small>" "<q>{line.to_string()}</q></p>
        </li>
    }.into_any())
}
