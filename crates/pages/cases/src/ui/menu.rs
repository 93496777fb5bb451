//! Choosing a case: today's, the casebook's or an endless one.

use cases::{Attempt, Date, Grade, MOST_STARS, Number, Source, words};
use club::Character::{self, Avery, Blair, Casey, Drew, Gray};
use game_core::{Game, Seed};
use leptos::prelude::*;
use mafia_table::kit::{Stage, Tool, portrait_style};
use midnight_table::Mood;
use shell::ui::{Button, Icon, PRIMARY, QUIET};
use shell::{Venue, storage};
use shell_model::Go;

use super::CasesPage;
use super::opener::{fresh_seed, open, today, unfinished};
use super::parts::{StarRow, hue};
use crate::model::{Pick, Stars};

const LINE_UP: [(Character, Mood); 5] = [
    (Casey, Mood::Accusing),
    (Avery, Mood::Talking),
    (Drew, Mood::Worried),
    (Blair, Mood::Idle),
    (Gray, Mood::Idle),
];

#[component]
pub(super) fn Menu(venue: Venue<CasesPage>) -> impl IntoView {
    let suspect = |(place, (who, mood)): (i32, _)| {
        view! { <span class="cs-portrait" style=format!("--place:{place};{}", portrait_style(who, mood))></span> }
    };
    let resume = move || {
        let (pick, _) = unfinished(venue)?;
        let label = format!("Resume case · {}", words::title(pick.source, pick.seed));
        Some(
            view! { <Button class=PRIMARY icon="icons/play" on_press=move || venue.resume()>{label}</Button> },
        )
    };
    let sections = move || {
        let shelf = Shelf { venue, stars: Stars(venue.marks()) };
        vec![shelf.daily(), shelf.casebook(), shelf.endless()]
    };
    view! {
        <main class="cs cs-menu">
            <Stage>""</Stage>
            <div class="cs-folder plate">
                <nav class="cs-tools" aria-label="Nightcap">
                    <a class=QUIET href="#/"><Icon art="icons/back" />"Lobby"</a>
                    <Tool icon="icons/help" name="How to play" on_press=move || venue.open_help() />
                    <Tool icon="icons/settings" name="Settings" on_press=move || venue.open_settings() />
                </nav>
                <header>
                    <div class="cs-line-up">{(-2..).zip(LINE_UP).map(suspect).collect_view()}</div>
                    <h1>"Cases"</h1>
                    <p>"Everyone has a story. Only the Mafia lie."</p>
                    {resume}
                </header>
                {sections}
            </div>
        </main>
    }
}

/// The cases on offer. It draws from plain values, which keeps this first screen's code small.
struct Shelf {
    venue: Venue<CasesPage>,
    stars: Stars,
}

impl Shelf {
    fn daily(&self) -> AnyView {
        let (date, day) = (today(), shell::today());
        let streak = match storage::ledger(|ledger| ledger.dailies(Attempt::MODE).streak(day)) {
            0 | 1 => "Easy on Monday, fiendish by Sunday".to_owned(),
            days => format!("{days} days in a row"),
        };
        let lead = match self.venue.go(day) {
            Go::Practice => "Daily case, as practice",
            _ if self.venue.is_under_way(day) => "Daily case, under way",
            Go::Counts | Go::Late => "Daily case",
        };
        let feature =
            self.feature(Source::Daily(date), format!("{lead} · {}", date.day_and_month()));
        let earlier = date.week_so_far().into_iter().filter(|&earlier| earlier != date);
        let tile = |date: Date| {
            self.tile(Source::Daily(date), date.weekday()[..3].to_owned(), date.weekday())
        };
        section("daily", "Today", streak, Some(feature), earlier.map(tile).collect())
    }

    fn casebook(&self) -> AnyView {
        let count = Number::all().count();
        let tally = match self.stars.in_casebook() {
            (0, _) => "Learn one idea at a time".to_owned(),
            (solved, won) => {
                format!(
                    "{solved} of {count} solved · {won} of {} stars",
                    count * MOST_STARS as usize
                )
            }
        };
        let next = self.stars.first_unsolved().map(|number| {
            let lead = if self.stars.0.is_empty() { "New here? Start with" } else { "Next ·" };
            self.feature(Source::Casebook(number), format!("{lead} case {number}"))
        });
        let tile = |number: Number| {
            let name = format!("Case {number}, {}", number.title());
            self.tile(Source::Casebook(number), number.to_string(), name)
        };
        section("casebook", "Casebook", tally, next, Number::all().map(tile).collect())
    }

    fn endless(&self) -> AnyView {
        let choice = |grade: Grade| {
            let recipe = grade.recipe();
            let leader = if recipe.godfather { ", Godfather" } else { "" };
            let size = format!("{} seats, {} Mafia{leader}", recipe.seats, recipe.mafia);
            let face = view! { <b>{words::grade(grade)}</b>" "<small>{size}</small> };
            self.button(Source::Endless(grade), "button", None, face.into_any())
        };
        let grades = Grade::ALL.map(choice).into();
        section("endless", "Endless", "A fresh case every time".to_owned(), None, grades)
    }

    /// A case by its title.
    fn feature(&self, source: Source, lead: String) -> AnyView {
        let state = match self.stars.best(source) {
            Some(count) => view! { <StarRow count /> }.into_any(),
            None => view! { <Icon art="icons/play" /> }.into_any(),
        };
        let face = view! {
            <span>
                <small>{lead}" · "<em>{words::grade(source.grade())}</em></small>" "
                <b>{words::title(source, Seed(0))}</b>
            </span>
            {state}
        };
        self.button(source, "button cs-feature", None, face.into_any())
    }

    fn tile(&self, source: Source, label: String, name: String) -> AnyView {
        let best = self.stars.best(source);
        let won = best.map(|count| format!(", {count} of {MOST_STARS} stars")).unwrap_or_default();
        let name = format!("{name}, {}{won}", words::grade(source.grade()));
        let face = view! { {label} {best.map(|count| view! { <StarRow count /> })} };
        self.button(source, "button", Some(name), face.into_any())
    }

    fn button(
        &self,
        source: Source,
        class: &'static str,
        name: Option<String>,
        face: AnyView,
    ) -> AnyView {
        let (venue, style, title) = (self.venue, hue(source.grade().id()), name.clone());
        view! {
            <button type="button" class=class style=style title=title aria-label=name on:click=move |_| open(venue, Pick::new(source, fresh_seed()))>
                {face}
            </button>
        }
        .into_any()
    }
}

fn section(
    id: &str,
    heading: &'static str,
    aside: String,
    feature: Option<AnyView>,
    tiles: Vec<AnyView>,
) -> AnyView {
    view! {
        <section class=format!("cs-{id}") style=format!("grid-area:{id}")>
            <h2>{heading}<small>{aside}</small></h2>
            {feature}
            <div class="cs-tiles">{tiles}</div>
        </section>
    }
    .into_any()
}
