//! The case is closed: the Mafia are unmasked, and confess.

use cases::{Answer, Case, Source, words};
use game_core::Seat;
use leptos::prelude::*;
use mafia_table::kit::portrait_style;
use midnight_table::Mood;
use shell::ui::{AfterMatch, Button, Modal, PRIMARY, Picture, QUIET, ShareButton};
use shell::{Venue, router};
use shell_model::Go;

use super::CasesPage;
use super::desk::Desk;
use super::opener::{fresh_seed, open};
use super::parts::StarRow;
use crate::model::{GODFATHER_EMBLEM, MAFIA_EMBLEM, Pick};

#[component]
pub(super) fn Ending(venue: Venue<CasesPage>, desk: Desk) -> impl IntoView {
    let (case, view) = (desk.case, desk.session.view.get_untracked());
    let (pick, answer) = (Pick::of(&view), case.answer());
    let next = pick.next(fresh_seed());
    let onward = match next.source {
        Source::Casebook(_) => "Next case".to_owned(),
        source => format!("Another {} case", words::grade(source.grade())),
    };
    let culprits = answer.team.iter().enumerate();
    let culprits =
        culprits.map(|(order, seat)| view! { <Culprit case answer seat order /> }).collect_view();
    // The shell shares a daily that counts, with the streak, and practice is no result.
    let share = (pick.day().is_none() || untrack(|| desk.session.go()) == Go::Late).then(|| {
        let text = format!("{}\n{}", words::share(&view), router::absolute(&pick.address()));
        view! { <ShareButton text copied="Result copied. It gives nothing away.">"Share result"</ShareButton> }
    });
    let (title, stars, costs) =
        (words::title(view.source, view.seed), view.stars(), words::costs(&view));
    let show_proof = move || desk.show_step(Some(0));
    view! {
        <Modal label="Case closed" class="cs cs-ending plate" dim=true on_close=Callback::new(move |()| show_proof())>
            <header>
                <p class="eyebrow">{title}</p>
                <h2>"Case closed"</h2>
                <StarRow count=stars />
                <p>{costs}</p>
            </header>
            <ul class="cs-culprits" style=format!("--culprits:{}", case.mafia)>{culprits}</ul>
            <div class="cs-onward">
                <Button on_press=show_proof>"See the proof"</Button>
                <Button class=PRIMARY autofocus=true on_press=move || open(venue, next)>{onward}</Button>
            </div>
            <div class="cs-after">
                <Button class=QUIET icon="icons/back" on_press=move || venue.to_setup()>
                    "All cases"
                </Button>
                {share}
                <AfterMatch venue review=false />
            </div>
        </Modal>
    }
}

/// Each sweats until its place in the `order` comes, and then shows its true face.
#[component]
fn Culprit(case: Case, answer: Answer, seat: Seat, order: usize) -> impl IntoView {
    let (rank, emblem) = match answer.godfather == Some(seat) {
        true => ("The Godfather", GODFATHER_EMBLEM),
        false => ("Mafia", MAFIA_EMBLEM),
    };
    let face = |mood| portrait_style(case.roster[seat], mood);
    view! {
        <li style=format!("--order:{order}")>
            <span class="cs-flip">
                <span class="cs-portrait" style=face(Mood::Worried)></span>
                <span class="cs-portrait" style=face(Mood::Unmasked)></span>
            </span>
            <p class="cs-confession">
                <b><Picture art=emblem class="mt-emblem" />{case.name(seat)}" · "{rank}</b>
                <q>{words::confession(&case, answer, seat)}</q>
            </p>
        </li>
    }
}
