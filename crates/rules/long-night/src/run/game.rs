//! The course of a run, as a [`Game`].

use game_core::{Game, Label, Listener, Seat, Seats, Seed};

use super::offers::{self, Stream};
use crate::numbers::{FAVOURS, MAX_HP, MAX_RIVALS, TABLES};
use crate::play::{Luck, YOU};
use crate::{
    Chronicle, Ending, Event, Kit, LongNight, Move, Phase, Prize, Refusal, Seen, Setup, Table, View,
};

impl Game for LongNight {
    const ID: &'static str = "long-night";
    const TITLE: &'static str = "The Long Night";

    type Setup = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Event = Event;
    type Seen = Seen;
    type View = View;

    fn deal(setup: &Setup, seed: Seed, emit: &mut impl FnMut(&Self, Event)) -> Self {
        let run = Self::new(*setup, seed);
        emit(&run, Event::Began { stake: setup.stake, deck: setup.deck });
        run
    }

    /// The player, and the three chairs that rivals fill in turn.
    fn seats(&self) -> Seats {
        Seats::all(1 + MAX_RIVALS)
    }

    fn to_act(&self) -> Seats {
        if self.state.ending().is_some() { Seats::NONE } else { Seats::only(YOU) }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if !self.to_act().contains(seat) {
            return Vec::new();
        }
        [self.state.choices(), vec![Move::GiveUp]].concat()
    }

    fn play(
        &mut self,
        seat: Seat,
        action: Move,
        emit: &mut impl FnMut(&Self, Event),
    ) -> Result<(), Refusal> {
        if seat != YOU {
            return Err(Refusal::NotThePlayer);
        }
        self.state.vet(action)?;
        self.apply(action, emit);
        Ok(())
    }

    fn view(&self, _seat: Seat) -> View {
        View { table: self.state.table.as_ref().map(Table::masked), ..self.state.clone() }
    }

    fn witness(&self, _seat: Seat, event: &Event) -> Option<Seen> {
        Some(*event)
    }

    /// The table's number: a run's rounds are its tables.
    fn round(&self) -> u32 {
        self.state.number
    }

    fn winners(&self) -> Seats {
        match self.state.ending() {
            None => Seats::NONE,
            Some(Ending::Won) => Seats::only(YOU),
            Some(Ending::Lost { .. } | Ending::GaveUp) => self.seats().without(YOU),
        }
    }

    fn labels(&self, seat: Seat) -> impl Iterator<Item = Label> {
        (seat == YOU).then(|| Label { kind: "deck", name: self.state.setup.deck.id() }).into_iter()
    }
}

impl LongNight {
    fn new(setup: Setup, seed: Seed) -> Self {
        let charms = setup.deck.charm().into_iter().collect();
        let mut chronicle = Chronicle::default();
        (chronicle.charms_met, chronicle.charms_held) = (charms, charms);
        let state = View {
            setup,
            number: 1,
            phase: Phase::Routes(offers::routes(seed, 1, setup.stake)),
            kit: Kit { hp: MAX_HP, deck: setup.deck.cards(), charms },
            table: None,
            chronicle,
        };
        Self { seed, luck: Luck::new(seed), state }
    }

    fn apply(&mut self, action: Move, emit: &mut Listener<Self>) {
        match action {
            Move::Sit(prize) => self.sit(prize, emit),
            Move::Play { slot, target } => {
                self.at_table(emit, |table, luck, mut emit| {
                    table.play(slot, target, luck, &mut emit);
                });
            }
            Move::Pass(slots) => {
                self.at_table(emit, |table, luck, mut emit| table.pass(slots, luck, &mut emit));
            }
            Move::GiveUp => self.end(Ending::GaveUp, emit),
            Move::Take { .. }
            | Move::Charm { .. }
            | Move::Upgrade { .. }
            | Move::Remove { .. }
            | Move::Heal
            | Move::Skip => {
                self.collect(action, emit);
                self.offer_next(action, emit);
            }
        }
    }

    fn sit(&mut self, prize: Prize, emit: &mut Listener<Self>) {
        let state = &mut self.state;
        let Phase::Routes(routes) = &state.phase else { return };
        let Some(route) = routes.iter().find(|route| route.prize == prize) else { return };
        self.luck = Luck::new(Stream::Table.at(self.seed, state.number));
        let table = Table::new(state.setup.stake, &state.kit, &route.guests, &mut self.luck);
        state.chronicle.sit(prize, &table);
        (state.table, state.phase) = (Some(table), Phase::Playing);
        emit(self, Event::Seated { table: self.state.number, prize });
        emit(self, Event::RoundBegan { round: 1 });
    }

    /// Takes a turn, and keeps the run in step with each of its events.
    fn at_table(
        &mut self,
        emit: &mut Listener<Self>,
        turn: impl FnOnce(&mut Table, &mut Luck, &mut dyn FnMut(&Table, Event)),
    ) {
        let Some(mut table) = self.state.table.clone() else { return };
        let mut luck = self.luck.clone();
        turn(&mut table, &mut luck, &mut |table, event| {
            self.follow(table);
            self.state.chronicle.note(table, event);
            emit(self, event);
        });
        self.luck = luck;
        self.follow(&table);
        if table.is_won() {
            self.win_table(emit);
        } else if table.is_over()
            && let Some((by, cause, amount)) = self.state.chronicle.last_wound
        {
            self.end(Ending::Lost { by, cause, amount }, emit);
        }
    }

    fn follow(&mut self, table: &Table) {
        (self.state.kit.hp, self.state.kit.charms) = (table.you().hp, table.charms);
        self.state.table = Some(table.clone());
    }

    fn prize(&self) -> Option<Prize> {
        self.state.chronicle.visits.last().map(|visit| visit.prize)
    }

    fn win_table(&mut self, emit: &mut Listener<Self>) {
        let table = self.state.number;
        emit(self, Event::TableWon { table });
        if table == TABLES {
            return self.end(Ending::Won, emit);
        }
        let healing = self.prize().map_or(0, |prize| prize.healing(self.state.setup.stake));
        let amount = healing.min(MAX_HP - self.state.kit.hp);
        if amount > 0 {
            self.state.kit.hp += amount;
            emit(self, Event::Healed { seat: YOU, amount });
        }
        let cards = offers::cards(self.seed, table);
        self.state.phase = Phase::Cards(cards);
        emit(self, Event::CardsOffered { cards });
    }

    fn collect(&mut self, action: Move, emit: &mut Listener<Self>) {
        let after = self.state.kit_after(action);
        let before = std::mem::replace(&mut self.state.kit, after);
        match (action, &self.state.phase) {
            (Move::Take { offer, swap }, Phase::Cards(cards)) => {
                let swapped = swap.map(|index| before.deck[index]);
                emit(self, Event::CardTaken { card: cards[offer], swapped });
            }
            (Move::Charm { charm, swap }, _) => {
                self.state.chronicle.charms_held = self.state.chronicle.charms_held.with(charm);
                emit(self, Event::CharmTaken { charm, swapped: swap });
            }
            (Move::Upgrade { index, upgrade }, _) => {
                emit(self, Event::Upgraded { card: before.deck[index].with(upgrade) });
            }
            (Move::Remove { first, second }, _) => {
                for index in [first].into_iter().chain(second) {
                    emit(self, Event::Removed { card: before.deck[index] });
                }
            }
            (Move::Heal, _) => {
                emit(self, Event::Healed { seat: YOU, amount: self.state.kit.hp - before.hp });
            }
            _ => emit(self, Event::Skipped),
        }
    }

    /// Moves on from a prize to the next one, or to the next table's routes.
    fn offer_next(&mut self, action: Move, emit: &mut Listener<Self>) {
        let (seed, prize, state) = (self.seed, self.prize(), &mut self.state);
        let favours = |left| (Phase::Favours { left }, Event::FavoursOffered { left });
        let (phase, event) = match state.phase {
            Phase::Cards(_) if prize == Some(Prize::Favour) => favours(FAVOURS),
            Phase::Favours { left } if left > 1 && action != Move::Skip => favours(left - 1),
            Phase::Cards(_) => {
                let charms = offers::charms(seed, state.number, state.chronicle.charms_held);
                state.chronicle.charms_met =
                    state.chronicle.charms_met.iter().chain(charms).collect();
                (Phase::Charms(charms), Event::CharmsOffered { charms })
            }
            _ => {
                state.number += 1;
                state.table = None;
                let routes = offers::routes(seed, state.number, state.setup.stake);
                (Phase::Routes(routes), Event::RoutesOffered { table: state.number })
            }
        };
        state.phase = phase;
        emit(self, event);
    }

    fn end(&mut self, ending: Ending, emit: &mut Listener<Self>) {
        self.state.phase = Phase::Over(ending);
        emit(self, Event::Ended { ending });
    }
}
