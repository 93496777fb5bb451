//! The case is closed: the Mafia are unmasked, and confess. A lost one only offers its answer.

use cases::{Case, Source, words};
use game_core::Seat;
use leptos::prelude::*;
use mafia_table::kit::portrait_style;
use midnight_table::Mood;
use shell::ui::{Button, GoOn, Modal, PRIMARY, Picture, QUIET, ShareButton};
use shell::{AfterMatch, Venue, router};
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
    let (source, is_lost) = (view.source, view.is_lost());
    let culprits = answer.team.iter().enumerate();
    let culprits = culprits.map(|(order, seat)| view! { <Culprit case source seat order /> });
    let culprits = (!is_lost).then(|| {
        let style = format!("--culprits:{}", case.mafia);
        view! { <ul class="cs-culprits" data-silent=source.is_hosted() style=style>{culprits.collect_view()}</ul> }
    });
    // The shell shares a daily that counts, with the streak, and practice is no result.
    let is_shared = pick.day().is_none() || untrack(|| desk.session.go()) == Go::Late;
    let share = is_shared.then(|| {
        let text = format!("{}\n{}", words::share(&view), router::absolute(&pick.address()));
        view! { <ShareButton text copied="Result copied. It gives nothing away.">"Share result"</ShareButton> }
    });
    let (title, onward, after) = match venue.billing() {
        Some(billing) => (billing.title, view! { <GoOn venue /> }.into_any(), None),
        None => (
            words::title(source, view.seed),
            view! { <Button class=PRIMARY autofocus=true on_press=move || open(venue, next)>{onward}</Button> }.into_any(),
            Some(view! {
                <div class="cs-after">
                    <Button class=QUIET icon="icons/back" on_press=move || venue.to_setup()>
                        "All cases"
                    </Button>
                    {share}
                    <AfterMatch venue review=false />
                </div>
            }),
        ),
    };
    let (verdict, offer) =
        if is_lost { ("Out of stars", "See the answer") } else { ("Case closed", "See the proof") };
    let (stars, costs) = (view.stars(), words::costs(&view));
    // The answer is in the last step.
    let first_shown = if is_lost { desk.proof.read_untracked().len() - 1 } else { 0 };
    let show_proof = move || desk.show_step(Some(first_shown));
    view! {
        <Modal label=verdict class="cs cs-ending plate" dim=true on_close=Callback::new(move |()| show_proof())>
            <header>
                <p class="eyebrow">{title}</p>
                <h2>{verdict}</h2>
                <StarRow count=stars />
                <p>{costs}</p>
            </header>
            {culprits}
            <div class="cs-onward">
                <Button on_press=show_proof>{offer}</Button>
                {onward}
            </div>
            {after}
        </Modal>
    }
}

/// Each sweats until its place in the `order` comes, and then shows its true face.
#[component]
fn Culprit(case: Case, source: Source, seat: Seat, order: usize) -> impl IntoView {
    let answer = case.answer();
    let confession = (!source.is_hosted()).then(|| words::confession(&case, answer, seat));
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
                <b><Picture art=emblem class="mt-emblem" />{case.name(seat)}" · "{words::retold(source, rank)}</b>
                {confession.map(|words| view! { <q>{words}</q> })}
            </p>
        </li>
    }
}
