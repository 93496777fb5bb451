//! A day's talk, from its first line to its last.

use leptos::prelude::*;
use midnight_table::{Line, Mood, name};
use shell::ui::{Button, Sheet, fresh};

use super::hud::Hud;
use mafia_table::kit::Face;

#[component]
pub(super) fn Argument(hud: Hud, on_close: Callback<()>) -> impl IntoView {
    let last = hud.session.view.read_untracked().history.speeches().last().map_or(1, |it| it.day);
    let day = RwSignal::new(last);
    let lines = move |day| {
        let lines = hud.story.read().argument(day);
        let silence = lines.is_empty().then(|| view! { <p>"Nobody has spoken yet."</p> });
        let lines = lines.into_iter().filter_map(said).collect_view();
        view! { <div class="sheet__body mt-theme mt-argument" tabindex="0">{silence}<ol>{lines}</ol></div> }
    };
    view! {
        <Sheet title="The argument" class="sheet--midnight-table" on_close>
            <div class="mt-theme mt-days">
                <Button class="mt-button" disabled=Signal::derive(move || day.get() == 1) on_press=move || *day.write() -= 1>
                    "Day before"
                </Button>
                <h3 aria-live="polite">"Day "{day}</h3>
                <Button class="mt-button" disabled=Signal::derive(move || day.get() == last) on_press=move || *day.write() += 1>
                    "Day after"
                </Button>
            </div>
            {fresh(move || day.get(), lines)}
        </Sheet>
    }
}

fn said(line: Line) -> Option<impl IntoView> {
    let speech = line.speech?;
    let mood = if speech.statement.attacked().is_some() { Mood::Accusing } else { Mood::Talking };
    let is_own = speech.speaker == game_core::Seat::PLAYER;
    Some(view! {
        <li class:reply=line.reply.is_some() && !is_own class:own=is_own>
            <Face who=speech.speaker mood />
            <p><b>{name(speech.speaker)}</b>" "<small>{line.gist}</small>" "<q>{line.text}</q></p>
        </li>
    })
}
