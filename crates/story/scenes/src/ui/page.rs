//! What the page gives the shell.

use game_core::{Game, Match, Record, Seat, Seed};
use leptos::prelude::*;
use shell::music::{self, Mood};
use shell::ui::fresh;
use shell::{Page, Screens, Session, Venue, storage};
use shell_model::{Achievement, SaveSlot};
use story::{Night, Setup};

use super::stay::Stay;
use super::{StoryPage, booked, dealing, door, ending, house, scene, sheets};
use crate::model::{self, Arrival, Notes, Screen};

impl Screens for StoryPage {
    fn setup(venue: Venue<Self>) -> AnyView {
        door::door(venue)
    }

    fn table(venue: Venue<Self>, session: Session<Self>) -> AnyView {
        session.relay(&[]);
        let stay = Stay::new(venue, session);
        dealing::deal_ahead(stay);
        music::follow(move || Mood::of(model::piece(&session.view.read())));
        let screen = Memo::new(move |_| session.notes.read().screen(&session.view.read()));
        let show = move |screen| match screen {
            Screen::Scene => scene::scene(stay),
            Screen::House => house::house(stay),
            Screen::Notebook => booked::notebook(stay),
            Screen::Table => booked::table(stay),
            Screen::FrontPage => ending::ending(stay),
        };
        view! {
            {fresh(move || screen.get(), show)}
            {fresh(move || stay.sheet.get(), move |open| Some(sheets::sheet(stay, open?)))}
        }
        .into_any()
    }
}

impl Page for StoryPage {
    type Game = Night;
    type Looks = Arrival;
    type Notes = Notes;

    const NOUN: &'static str = "night";
    const HAS_BAND: bool = true;
    const ACHIEVEMENTS: &'static [Achievement<Night>] = model::ACHIEVEMENTS;

    /// Whatever a link asks for, the guest book is the player's own.
    async fn prepare(_: Setup, _: Seed) -> Setup {
        storage::with(|store| {
            let put_down = SaveSlot::open::<Night, Arrival, Notes>(store, Night::MODE);
            let put_down = put_down.as_ref().map(|save| save.played.game());
            let ledger = store.ledger();
            let ends: Vec<_> = ledger.sittings(Night::MODE).iter().map(|it| it.end).collect();
            model::setup_after(ledger.marks(Night::MODE), &ends, put_down)
        })
    }

    fn review(played: Match<Night>, _: Arrival) -> AnyView {
        sheets::review(&played.game().view(Seat::PLAYER))
    }

    fn how_to_play(_: Setup) -> AnyView {
        sheets::help()
    }

    fn how_far(round: u32) -> String {
        format!("chapter {round}")
    }

    fn marks(played: &Match<Night>) -> Vec<String> {
        played.game().marks()
    }

    /// Only the player's own moves end a night.
    fn play_on(_: &mut Match<Night>) {}

    fn summary(played: &Match<Night>) -> String {
        model::summary(played)
    }

    fn address(record: &Record<Night>) -> String {
        format!("#/{}?seed={}", Night::ID, record.seed)
    }
}
