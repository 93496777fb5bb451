//! The screens that are another mode's page: a chapter's table, and the notebook.

use std::sync::Arc;

use game_core::{Game, Match, Record};
use leptos::prelude::*;
use shell::ui::when_loaded;
use shell::{Booking, Dealer};
use shell_model::Place;
use story::{Move, Night, Staged, Table};

use super::stay::Stay;
use crate::model;

pub(super) fn table(stay: Stay) -> AnyView {
    match stay.with_night(|night| night.table().cloned()) {
        Some(Table::Standard(played)) => chapter_table(stay, played),
        Some(Table::AfterHours(played)) => chapter_table(stay, played),
        Some(Table::Cards(played)) => chapter_table(stay, played),
        Some(Table::Case(played)) => chapter_table(stay, played),
        None => ().into_any(),
    }
}

fn chapter_table<G: Staged>(stay: Stay, played: Match<G>) -> AnyView {
    let session = stay.session;
    let deal = session.with_match(model::deals);
    let on_change = move |record: &Record<G>, place| {
        let turns = stay.with_night(|night| night.catch_up(record));
        if !turns.is_empty() {
            session.relay(&turns);
        }
        session.notes.write().keep_place(deal, place);
    };
    seat(Booking {
        played,
        place: session.notes.read_untracked().place_at(deal),
        billing: stay.with_night(|night| model::table_billing(night, stay.is_veteran())),
        on_change: Arc::new(on_change),
        on_leave: Callback::new(move |()| stay.visit_house(true)),
        on_done: Callback::new(move |()| stay.play(Move::GoOn)),
    })
}

pub(super) fn notebook(stay: Stay) -> AnyView {
    let Some(played) = stay.with_night(|night| night.notebook().cloned()) else {
        return ().into_any();
    };
    let on_change = move |record: &Record<_>, _| {
        stay.session.relay(&stay.with_night(|night| night.catch_up_notes(record)));
    };
    let close = Callback::new(move |()| stay.visit_notebook(false));
    seat(Booking {
        played,
        // Old marks are not made again before the player's eyes.
        place: Place { shown: usize::MAX, ..Place::default() },
        billing: model::notebook_billing(stay.view().chapter, stay.is_veteran()),
        on_change: Arc::new(on_change),
        on_leave: close,
        on_done: close,
    })
}

fn seat<G: Game>(booking: Booking<G>) -> AnyView {
    when_loaded(Night::TITLE, Dealer::fetcher()(), |dealer: Dealer<G>| (dealer.seat)(booking))
}
