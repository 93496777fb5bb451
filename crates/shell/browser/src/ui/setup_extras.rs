//! What the shell adds to a game's setup screen.

use game_core::Game;
use leptos::prelude::*;
use shell_model::{Deal, Go, Tip, Unfinished, UtcDay};

use super::{Button, Icon, QUIET, story_link};
use crate::today::today;
use crate::{Page, Venue, preferences, storage};

/// A row with the way to the lobby and the daily, under a "Resume match" button while there is an
/// unfinished match.
#[component]
pub fn SetupExtras<P: Page>(venue: Venue<P>) -> impl IntoView {
    let daily = move || {
        let (noun, day) = (P::DAILY_NOUN, venue.day());
        match (venue.shows_linked_table(), venue.deal()) {
            (true, Deal::Daily) => DailyOffer::Note(daily_note(noun, day, venue.go(day))),
            (true, _) => DailyOffer::Note(format!("This link deals a set {noun}.")),
            // Where modes share an address, the daily is the first one's.
            (false, _) if P::Game::MODE != P::Game::ID => DailyOffer::None,
            (false, _) => {
                DailyOffer::Button(daily_label(noun, venue.go(day), venue.is_under_way(day)))
            }
        }
    };
    let extras = Extras {
        mode: P::Game::MODE,
        nouns: [P::NOUN, P::DAILY_NOUN],
        has_guide: (P::TAUGHT_IN_STORY || P::guided().is_some()) && !untrack(|| venue.is_preset()),
        is_taught_in_story: P::TAUGHT_IN_STORY,
        daily: Signal::derive(daily),
        resume: Callback::new(move |()| venue.resume()),
        request: Callback::new(move |deal| venue.request(deal)),
    };
    extras.view()
}

/// The same row for every page, so that it is compiled once.
#[derive(Clone, Copy)]
struct Extras {
    mode: &'static str,
    /// What a sitting is called, and what follows "Daily".
    nouns: [&'static str; 2],
    has_guide: bool,
    is_taught_in_story: bool,
    daily: Signal<DailyOffer>,
    resume: Callback<()>,
    request: Callback<Deal>,
}

#[derive(Clone)]
enum DailyOffer {
    None,
    Note(String),
    Button(String),
}

const WIDE: &str = "button setup-extras__resume";

impl Extras {
    fn view(self) -> AnyView {
        view! {
            <div class="setup-extras">
                {move || self.resume_button()}
                {self.guide_offer()}
                <a class=QUIET href="#/"><Icon art="icons/back" />"Lobby"</a>
                {move || self.daily_offer()}
            </div>
        }
        .into_any()
    }

    fn resume_button(self) -> AnyView {
        let today = today();
        let unfinished = storage::watch(|store| Unfinished::to_resume(store, self.mode, today));
        let button = unfinished.map(|Unfinished { daily, how_far, .. }| {
            let label = match (daily, self.nouns) {
                (Some(_), [_, noun]) => format!("Resume daily {noun} · {how_far}"),
                (None, [noun, _]) => format!("Resume {noun} · {how_far}"),
            };
            view! { <Button class=WIDE icon="icons/play" on_press=self.resume>{label}</Button> }
        });
        button.into_any()
    }

    /// Offers the guided match, or the story, to a newcomer, on one visit to this screen.
    fn guide_offer(self) -> Option<AnyView> {
        let offer = Tip::new(format!("{}/guide", self.mode), "New here? Learn as you play");
        let is_due = self.has_guide
            && !untrack(|| preferences::with(|it| it.has_given(&offer)))
            && !storage::with(|store| store.ledger().has_played(self.mode));
        is_due.then(move || {
            on_cleanup(move || preferences::mark_tip_given(&offer.id));
            if self.is_taught_in_story {
                return story_link(WIDE, "New here? ");
            }
            let on_press = move || self.request.run(Deal::Guided);
            view! { <Button class=WIDE icon="icons/help" on_press>{offer.text}</Button> }.into_any()
        })
    }

    fn daily_offer(self) -> AnyView {
        match self.daily.get() {
            DailyOffer::None => ().into_any(),
            DailyOffer::Note(text) => view! { <p>{text}</p> }.into_any(),
            DailyOffer::Button(label) => {
                let on_press = move || self.request.run(Deal::Daily);
                view! { <Button class=QUIET icon="icons/calendar" on_press>{label}</Button> }
                    .into_any()
            }
        }
    }
}

fn daily_note(noun: &str, day: UtcDay, go: Go) -> String {
    match go {
        Go::Counts if day == today() => format!("Today’s {noun}: the same deal for everyone."),
        Go::Counts => format!("The {noun} of {day}, which you began on that day."),
        Go::Late => format!("The {noun} of {day} is past, so for your streak this is practice."),
        Go::Practice if day > today() => {
            format!(
                "The {noun} of {day} is still to come. Play it now, and that day’s go is practice."
            )
        }
        Go::Practice => format!("You have played today’s {noun}, so this is practice."),
    }
}

fn daily_label(noun: &str, go: Go, is_under_way: bool) -> String {
    match go {
        Go::Practice => format!("Daily {noun} (practice)"),
        _ if is_under_way => format!("Daily {noun} (under way)"),
        _ => format!("Daily {noun}"),
    }
}
