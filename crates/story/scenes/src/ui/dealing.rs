//! The house finds the next table's deal while the scene before it is read.

use after_hours::AfterHours;
use cases::Attempt;
use futures::future::abortable;
use game_core::{Game, Turn};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use long_night::LongNight;
use midnight_table::MidnightTable;
use shell::ui::{Notice, not_loaded};
use shell::{Dealer, Fetch, NotLoaded, browser};
use story::{HOUSE, Mode, Move, Night, Rehearsal, Stage};

use super::stay::Stay;
use crate::model;

/// How long a rehearsal may run before it lets the browser draw and take input.
const SLICE_MS: f64 = 8.0;

#[derive(Clone, Copy)]
struct Dealers {
    standard: Fetch<Dealer<MidnightTable>>,
    after_hours: Fetch<Dealer<AfterHours>>,
    cards: Fetch<Dealer<LongNight>>,
    cases: Fetch<Dealer<Attempt>>,
}

/// Keeps a deal ready for each table, and makes it when the scene is over.
pub(super) fn deal_ahead(stay: Stay) {
    let (session, dealers) = (stay.session, Dealers::provided());
    let is_due = move || matches!(session.view.read().stage, Stage::Dealing(_));
    let next_deal = Memo::new(move |_| {
        let is_near = !matches!(session.view.read().stage, Stage::Table { .. });
        let is_settled = is_near && stay.with_night(model::at_next_deal).is_some();
        (is_settled && !stay.is_stalled.get()).then(|| session.with_match(model::deals))
    });
    let found = RwSignal::new(None);

    // A table's files can come before its deal is settled. A failure is told once they are needed.
    Effect::new(move |last| {
        let mode = session.view.read().chapter.mode();
        if last != Some(mode) {
            spawn_local(async move { _ = dealers.fetch(mode).await });
        }
        mode
    });

    Effect::new(move || {
        let Some(night) = next_deal.get().and_then(|_| stay.with_night(model::at_next_deal)) else {
            return;
        };
        let (rehearsing, handle) = abortable(dealers.rehearse(night));
        on_cleanup(move || handle.abort());
        spawn_local(async move {
            match rehearsing.await {
                Ok(Ok(deals)) => found.set(Some(deals)),
                Ok(Err(NotLoaded)) => stay.is_stalled.set(true),
                Err(_aborted) => {}
            }
        });
    });
    Effect::new(move || {
        if !is_due() {
            return;
        }
        if stay.is_stalled.get() {
            Notice::warning(not_loaded("The next table")).show();
        }
        found.track();
        if let Some(deals) = found.try_update_untracked(Option::take).flatten() {
            session.relay(&deals);
        }
    });
}

impl Dealers {
    fn provided() -> Self {
        Self {
            standard: Dealer::fetcher(),
            after_hours: Dealer::fetcher(),
            cards: Dealer::fetcher(),
            cases: Dealer::fetcher(),
        }
    }

    async fn fetch(self, mode: Mode) -> Result<(), NotLoaded> {
        match mode {
            Mode::Standard => (self.standard)().await.map(drop),
            Mode::AfterHours => (self.after_hours)().await.map(drop),
            Mode::Cards => (self.cards)().await.map(drop),
            Mode::Case => (self.cases)().await.map(drop),
        }
    }

    /// The house's moves from `night` up to its table.
    async fn rehearse(self, mut night: Night) -> Result<Vec<Turn<Move>>, NotLoaded> {
        self.fetch(night.chapter().mode()).await?;
        let mut deals = Vec::new();
        while let Some(rehearsal) = night.rehearsal() {
            let action = in_slices(&mut *self.stepper(rehearsal).await?).await;
            let dealt = night.play(HOUSE, action, &mut |_, _| {});
            assert!(dealt.is_ok(), "the rules refused the deal that they rehearsed");
            deals.push(Turn { seat: HOUSE, action });
        }
        TimeoutFuture::new(0).await;
        Ok(deals)
    }

    async fn stepper(self, rehearsal: Rehearsal) -> Result<Box<Step>, NotLoaded> {
        Ok(match rehearsal {
            Rehearsal::Standard(mut audition) => {
                let dealer = (self.standard)().await?;
                Box::new(move || audition.step(dealer.bot_move))
            }
            Rehearsal::AfterHours(mut audition) => {
                let dealer = (self.after_hours)().await?;
                Box::new(move || audition.step(dealer.bot_move))
            }
            Rehearsal::Cards(mut audition) => {
                let dealer = (self.cards)().await?;
                Box::new(move || audition.step(dealer.bot_move))
            }
            Rehearsal::Case(mut search) => Box::new(move || search.step()),
        })
    }
}

/// Does a little of a rehearsal, and gives the deal once that is found.
type Step = dyn FnMut() -> Option<Move>;

async fn in_slices(step: &mut Step) -> Move {
    loop {
        TimeoutFuture::new(0).await;
        let began = browser::now();
        while browser::now() - began < SLICE_MS {
            if let Some(deal) = step() {
                return deal;
            }
        }
    }
}
