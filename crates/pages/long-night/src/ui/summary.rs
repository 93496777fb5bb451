//! The end of a run: what ended it, its high points and the build.

use card_table::ui::later;
use club::count;
use leptos::prelude::*;
use long_night::numbers::TABLES;
use long_night::{Charm, Ending, Kit};
use shell::ui::{AfterMatch, Button, Modal, PRIMARY};

use super::cards::spread;
use super::night::night;
use super::pieces::{charm_medal, face_of, icon};
use super::run::Run;
use crate::model::{Collection, words};

/// `before` is the collection without this run.
#[component]
pub(super) fn Summary(run: Run, ending: Ending, before: Collection) -> impl IntoView {
    let (venue, view) = (run.venue, run.session.view.get());
    let (chronicle, setup) = (&view.chronicle, view.setup);
    let (title, cause) = match ending {
        Ending::Won => (
            "You saw the dawn",
            format!("Every host is beaten, and you have {} HP to spare.", view.kit.hp),
        ),
        Ending::Lost { .. } => ("The night is over", ending.text()),
        Ending::GaveUp => ("An early night", ending.text()),
    };
    let remark = words::last_words(&view, &run.session.seen.read()).map(|remark| {
        view! { <p class="ln-entry">{face_of(remark.rival)}<q>{remark.text}</q></p> }
    });
    let figure = |value: String, name: &'static str, note: String| {
        view! { <li><b>{value}</b>" "<span class="eyebrow">{name}</span>" "<small>{note}</small></li> }
    };
    let rounds: u32 = chronicle.visits.iter().map(|visit| visit.rounds).sum();
    let (at, won, blow) = (view.number, chronicle.tables_won(), chronicle.biggest_blow);
    let figures = [
        figure(format!("{won}/{TABLES}"), "Tables", count(rounds as usize, "round")),
        figure(
            blow.map_or(0, |it| it.amount).to_string(),
            "Biggest blow",
            blow.map(words::blow).unwrap_or_default(),
        ),
        figure(chronicle.full_streaks.to_string(), "Full streaks", "five in a row".into()),
    ];
    let opened = before
        .opened_by(&view)
        .into_iter()
        .map(|news| view! { <p class="ln-opened">{icon("tick")}{news}</p> });
    let (opened, kit) = (opened.collect_view(), view.kit.clone());
    view! {
        <div class="ln-dusk" class=("is-dawn", ending == Ending::Won) node_ref=run.stage.frame></div>
        <Modal label=title class="lh plate ln-summary">
            <header>
                <p class="eyebrow">{format!("{} deck · Stake {}", setup.deck.name(), setup.stake.number())}</p>
                <h1 class="lh-gilded" tabindex="-1" autofocus>{title}</h1>
                <p>{cause}</p>
            </header>
            <div class="ln-recap" tabindex="0">
                {remark}
                <div class="ln-news">{opened}</div>
                {night(at, won, true)}
                <ul class="ln-figures">{figures}</ul>
                <div class="ln-build">{later(move || build(&kit))}</div>
            </div>
            <div class="ln-again">
                <Button class=PRIMARY on_press=move || venue.play_again()>"Another night"</Button>
                <Button on_press=move || venue.open_review()>"Review run"</Button>
                <Button on_press=move || venue.to_setup()>"Main menu"</Button>
            </div>
            <AfterMatch venue review=false />
        </Modal>
    }
}

fn build(kit: &Kit) -> AnyView {
    let charm =
        |charm: Charm| view! { <li title=charm.text()>{charm_medal(charm)}{charm.name()}</li> };
    view! { <ul class="ln-kept">{kit.charms.iter().map(charm).collect_view()}</ul>{spread(&kit.deck)} }.into_any()
}
