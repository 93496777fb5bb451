//! The match behind the screen: its secrets, its save, and the events still to be shown.

use std::collections::VecDeque;

use shell_model::{Pace, SaveSlot, Superseded};
use table::{Game, Seat};

use crate::shell::page::{Move, PageSave, Seen, View};
use crate::shell::{Page, browser, storage};

/// Events that the player may know, each with their view after it.
type Queue<G> = VecDeque<(<G as Game>::Seen, <G as Game>::View)>;

pub(super) struct Backstage<P: Page> {
    pub(super) save: PageSave<P>,
    slot: SaveSlot,
    unshown: Queue<P::Game>,
}

/// What the screen does next.
pub(super) enum Next<P: Page> {
    Show { event: Seen<P>, after: View<P>, is_last: bool },
    AskPlayer,
    AskBot(Seat),
    Finish,
}

impl<P: Page> Backstage<P> {
    /// The backstage, with the view and the events as far as the screen had got. Before the first
    /// event, the view is that of the deal.
    pub(super) fn open(slot: SaveSlot, mut save: PageSave<P>) -> (Self, View<P>, Vec<Seen<P>>) {
        let mut unshown = Queue::<P::Game>::new();
        save.played.replay_events(&mut witness(&mut unshown));
        save.shown = save.shown.min(unshown.len());

        let mut view = unshown.front().expect("every seat sees the deal").1.clone();
        let mut seen = Vec::new();
        for (event, after) in unshown.drain(..save.shown) {
            seen.push(event);
            view = after;
        }
        (Self { save, slot, unshown }, view, seen)
    }

    /// The player moves before bots that act at the same time: moves are sealed, so the order
    /// changes nothing, and the wait before the player's turn tells nothing.
    pub(super) fn next(&self) -> Next<P> {
        if let Some((event, after)) = self.unshown.front().cloned() {
            let is_last = self.unshown.len() == 1 && self.save.played.is_over();
            return Next::Show { event, after, is_last };
        }
        match self.save.played.game().to_act().first() {
            Some(Seat::PLAYER) => Next::AskPlayer,
            Some(seat) => Next::AskBot(seat),
            None => Next::Finish,
        }
    }

    pub(super) fn legal_moves(&self) -> Vec<Move<P>> {
        self.save.played.game().legal_moves(Seat::PLAYER)
    }

    pub(super) fn view(&self) -> View<P> {
        self.save.played.game().view(Seat::PLAYER)
    }

    pub(super) fn play(&mut self, action: Move<P>) -> Result<(), Superseded> {
        self.apply(Seat::PLAYER, action);
        self.store()
    }

    /// Bots give the same move when asked again, so a silent one needs no save of its own.
    pub(super) fn play_bot(&mut self, seat: Seat) {
        let played = &self.save.played;
        let action = browser::measured("bots", || played.bot_move(seat, played.record().opponents));
        self.apply(seat, action);
    }

    fn apply(&mut self, seat: Seat, action: Move<P>) {
        self.save.played.play_offered(seat, action, &mut witness(&mut self.unshown));
    }

    pub(super) fn mark_shown(&mut self) {
        self.unshown.pop_front();
        self.save.shown += 1;
    }

    pub(super) fn annotate(
        &mut self,
        (notes, pace): (P::Notes, Option<Pace>),
    ) -> Result<(), Superseded> {
        (self.save.notes, self.save.pace) = (notes, pace);
        self.store()
    }

    pub(super) fn store(&mut self) -> Result<(), Superseded> {
        storage::with(|vault| self.slot.write(vault, &self.save))
    }

    pub(super) fn check(&self) -> Result<(), Superseded> {
        storage::with(|vault| self.slot.check(vault))
    }

    pub(super) fn finish(&mut self) -> Result<(), Superseded> {
        storage::with(|vault| self.slot.finish(vault, &self.save, browser::unix_ms()))
    }
}

/// The gate between the rules and the screen.
fn witness<G: Game>(queue: &mut Queue<G>) -> impl FnMut(&G, G::Event) {
    |game, event| {
        let seen = game.witness(Seat::PLAYER, &event);
        queue.extend(seen.map(|seen| (seen, game.view(Seat::PLAYER))));
    }
}
