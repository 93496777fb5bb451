//! The end of a run: what ended it, its high points and the build.

use last_hand_page::kit::Portrait;
use leptos::prelude::*;
use long_night::numbers::TABLES;
use long_night::{Ending, Event, voice};
use shell::ui::{AfterMatch, Button, Modal};

use super::cards::Spread;
use super::night::Night;
use super::pieces::{BRIGHT, BUTTON, character, charm_picture, icon};
use super::run::Run;
use crate::model::{Collection, words};

/// `before` is the collection without this run.
#[component]
pub(super) fn Summary(run: Run, ending: Ending, before: Collection) -> impl IntoView {
    let (venue, view) = (run.venue, run.session.view.get());
    let (story, setup) = (&view.story, view.setup);
    let (title, cause) = match ending {
        Ending::Won => (
            "You saw the dawn",
            format!("Every host is beaten, and you have {} HP to spare.", view.kit.hp),
        ),
        Ending::Lost { .. } => ("The night is over", ending.text()),
        Ending::GaveUp => ("An early night", ending.text()),
    };
    let last_word = (ending == Ending::Won).then(|| run.moments.remark.get()).flatten();
    let remark = voice(&view, &Event::Ended { ending }).or(last_word).map(|remark| {
        view! { <p class="ln-entry"><Portrait character=character(remark.rival) /><q>{remark.text}</q></p> }
    });
    let figure = |value: String, name: &'static str, note: String| {
        view! { <li><b>{value}</b>" "<span class="ln-label">{name}</span>" "<small>{note}</small></li> }
    };
    let rounds: u32 = story.visits.iter().map(|visit| visit.rounds).sum();
    let (at, won, blow) = (view.number, story.tables_won(), story.biggest_blow);
    let figures = [
        figure(format!("{won}/{TABLES}"), "Tables", words::count(rounds as usize, "round")),
        figure(
            blow.map_or(0, |it| it.amount).to_string(),
            "Biggest blow",
            blow.map(words::blow).unwrap_or_default(),
        ),
        figure(story.full_streaks.to_string(), "Full streaks", "five in a row".into()),
    ];
    let opened = before
        .opened_by(&view)
        .into_iter()
        .map(|news| view! { <p class="ln-opened">{icon("tick")}{news}</p> });
    let charm = |charm: long_night::Charm| {
        view! { <li title=charm.text()><span class="ln-charm">{charm_picture(charm)}</span>{charm.name()}</li> }
    };
    let (charms, cards) = (view.kit.charms.iter().map(charm).collect_view(), view.kit.deck.clone());
    view! {
        <div class="ln-dusk" class=("is-dawn", ending == Ending::Won)></div>
        <Modal label=title class="lh lh-panel ln-summary">
            <header>
                <p class="ln-label">{format!("{} deck · Stake {}", setup.deck.name(), setup.stake.number())}</p>
                <h1 class="lh-gilded" tabindex="-1" autofocus>{title}</h1>
                <p>{cause}</p>
            </header>
            <div class="ln-recap" tabindex="0">
                {remark}
                <div class="ln-news">{opened.collect_view()}</div>
                <Night at won />
                <ul class="ln-figures">{figures}</ul>
                <div class="ln-build"><ul class="ln-kept">{charms}</ul><Spread cards /></div>
            </div>
            <div class="ln-again">
                <Button class=BRIGHT on_press=move || venue.play_again()>"Another night"</Button>
                <Button class=BUTTON on_press=move || venue.open_review()>"Review run"</Button>
                <Button class=BUTTON on_press=move || venue.to_setup()>"Main menu"</Button>
            </div>
            <AfterMatch venue review=false />
        </Modal>
    }
}
