//! Choosing a case: today's, the casebook's or an endless one.

use cases::{Attempt, Date, Grade, MOST_STARS, Number, Source, words};
use club::Character::{self, Avery, Blair, Casey, Drew, Gray};
use game_core::{Game, Seed};
use leptos::prelude::*;
use mafia_table::kit::{Stage, Tool, portrait_style};
use midnight_table::Mood;
use shell::ui::{Button, Icon};
use shell::{browser, progress};
use shell_model::Day;

use super::opener::{Opener, today};
use super::parts::StarRow;
use crate::model::Stars;

const LINE_UP: [(Character, Mood); 5] = [
    (Casey, Mood::Accusing),
    (Avery, Mood::Talking),
    (Drew, Mood::Worried),
    (Blair, Mood::Idle),
    (Gray, Mood::Idle),
];

#[component]
pub(super) fn Menu(opener: Opener) -> impl IntoView {
    let venue = opener.venue;
    let stars = Memo::new(move |_| Stars(venue.marks()));
    let suspect =
        |(who, mood)| view! { <span class="cs-portrait" style=portrait_style(who, mood)></span> };
    let resume = move || {
        let (pick, _) = opener.unfinished()?;
        let label = format!("Resume case · {}", words::title(pick.source, pick.seed));
        Some(
            view! { <Button class="button button--primary cs-resume" icon="icons/play" on_press=move || venue.resume()>{label}</Button> },
        )
    };
    view! {
        <main class="cs cs-menu">
            <Stage>""</Stage>
            <div class="cs-folder plate">
                <nav class="cs-tools" aria-label="Nightcap">
                    <a class="button button--quiet" href="#/"><Icon art="icons/back" />"Lobby"</a>
                    <Tool icon="icons/help" name="How to play" on_press=move || venue.open_help() />
                    <Tool icon="icons/settings" name="Settings" on_press=move || venue.open_settings() />
                </nav>
                <header>
                    <div class="cs-line-up">{LINE_UP.map(suspect)}</div>
                    <h1>"Cases"</h1>
                    <p>"Everyone has a story. Only the Mafia lie."</p>
                    {resume}
                </header>
                <Daily opener stars />
                <Casebook opener stars />
                <Endless opener />
            </div>
        </main>
    }
}

#[component]
fn Daily(opener: Opener, stars: Memo<Stars>) -> impl IntoView {
    let (date, day) = (today(), Day::at(browser::unix_ms()));
    let source = Source::Daily(date);
    let streak = move || match progress::with(|it| it.dailies(Attempt::MODE)).streak(day) {
        0 | 1 => "Easy on Monday, fiendish by Sunday".to_owned(),
        days => format!("{days} days in a row"),
    };
    let mut earlier = date.week_so_far();
    earlier.pop();
    let tile = move |date: Date| {
        let label = date.weekday().chars().take(3).collect();
        view! { <Tile opener stars source=Source::Daily(date) label name=date.weekday() /> }
    };
    view! {
        <section class="cs-daily">
            <h2>"Today"<small>{streak}</small></h2>
            <Feature opener stars source lead=format!("Daily case · {}", date.day_and_month()) />
            <div class="cs-tiles">{earlier.into_iter().map(tile).collect_view()}</div>
        </section>
    }
}

#[component]
fn Casebook(opener: Opener, stars: Memo<Stars>) -> impl IntoView {
    let count = Number::all().count();
    let tally = move || match stars.read().in_casebook() {
        (0, _) => "Learn one idea at a time".to_owned(),
        (solved, won) => {
            format!("{solved} of {count} solved · {won} of {} stars", count * MOST_STARS as usize)
        }
    };
    let next = move || {
        let number = stars.read().first_unsolved()?;
        let lead = if stars.read().0.is_empty() {
            "New here? Start with case 1".to_owned()
        } else {
            format!("Next · case {number}")
        };
        Some(view! { <Feature opener stars source=Source::Casebook(number) lead /> })
    };
    let tile = move |number: Number| {
        let name = format!("Case {number}, {}", number.title());
        view! { <Tile opener stars source=Source::Casebook(number) label=number.to_string() name /> }
    };
    view! {
        <section class="cs-casebook">
            <h2>"Casebook"<small>{tally}</small></h2>
            {next}
            <div class="cs-tiles">{Number::all().map(tile).collect_view()}</div>
        </section>
    }
}

#[component]
fn Endless(opener: Opener) -> impl IntoView {
    let choice = move |grade: Grade| {
        let recipe = grade.recipe();
        let leader = if recipe.godfather { ", Godfather" } else { "" };
        view! {
            <button type="button" data-grade=grade.id() on:click=move |_| opener.open_source(Source::Endless(grade))>
                <b>{words::grade(grade)}</b>" "
                <small>{format!("{} seats, {} Mafia{leader}", recipe.seats, recipe.mafia)}</small>
            </button>
        }
    };
    view! {
        <section class="cs-endless">
            <h2>"Endless"<small>"A fresh case every time"</small></h2>
            <div class="cs-grades">{Grade::ALL.map(choice)}</div>
        </section>
    }
}

/// A case by its title.
#[component]
fn Feature(opener: Opener, stars: Memo<Stars>, source: Source, lead: String) -> impl IntoView {
    let state = move || match stars.read().best(source) {
        Some(count) => view! { <StarRow count /> }.into_any(),
        None => view! { <span class="cs-go"><Icon art="icons/play" /></span> }.into_any(),
    };
    view! {
        <button type="button" class="cs-feature" data-grade=source.grade().id() on:click=move |_| opener.open_source(source)>
            <span>
                <small>{lead}" · "<em>{words::grade(source.grade())}</em></small>" "
                <b>{words::title(source, Seed(0))}</b>
            </span>
            {state}
        </button>
    }
}

#[component]
fn Tile(
    opener: Opener,
    stars: Memo<Stars>,
    source: Source,
    label: String,
    name: String,
) -> impl IntoView {
    let best = Memo::new(move |_| stars.read().best(source));
    let name = format!("{name}, {}", words::grade(source.grade()));
    let title = name.clone();
    view! {
        <button
            type="button"
            title=title
            aria-label=move || best.get().map_or(name.clone(), |count| format!("{name}, {count} of {MOST_STARS} stars"))
            data-grade=source.grade().id()
            class:solved=move || best.get().is_some()
            on:click=move |_| opener.open_source(source)
        >
            {label}
            {move || best.get().map(|count| view! { <StarRow count /> })}
        </button>
    }
}
