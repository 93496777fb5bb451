//! The course of a run, as a [`Game`].

use game_core::{Game, Label, Listener, Seat, Seats, Seed};

use super::offers::{Dealer, Stream};
use crate::numbers::MAX_RIVALS;
use crate::play::{Luck, YOU};
use crate::{Bet, Chronicle, Edition, Ending, Event, Guest, Kit, LongNight, Move, Phase, Prize};
use crate::{NightCard, Refusal, Room, Route, Seen, Setup, Single, Table, View};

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
        let mut run = Self::new(*setup, seed);
        if let Some(single) = setup.single {
            run.sit_at_once(single, emit);
        } else {
            emit(&run, Event::Began { stake: setup.stake, deck: setup.deck });
        }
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
        let hint = (!self.state.hinted).then_some(Move::Hint);
        self.state.choices().into_iter().chain(hint).chain([Move::GiveUp]).collect()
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

    fn is_action(action: Move) -> bool {
        action != Move::Hint
    }
}

impl LongNight {
    fn new(setup: Setup, seed: Seed) -> Self {
        let dealer = Dealer { seed, setup };
        let mut kit = Kit::new(setup.deck.cards(), setup.deck.charm().into_iter().collect());
        if setup.edition == Edition::Second {
            kit.chips = setup.deck.chips();
        }
        let state = View {
            setup,
            number: 1,
            phase: Phase::Routes(dealer.routes(1, &[], &kit.deck)),
            kit,
            table: None,
            chronicle: Chronicle::default(),
            sets: dealer.sets(),
            host: dealer.host(Room::House),
            hinted: false,
        };
        let mut run = Self { dealer, luck: Luck::new(seed), state };
        run.note_meetings();
        run
    }

    fn sit_at_once(&mut self, single: Single, emit: &mut Listener<Self>) {
        let state = &mut self.state;
        if let Some(cards) = single.cards {
            state.kit.deck = cards.map(NightCard::plain).into();
            state.kit.deck.sort();
        }
        let guest = Guest { rival: single.rival, hp: single.hp, power: single.power };
        let route = Route { prize: Prize::Host, guests: vec![guest], wager: None };
        (state.phase, state.host) = (Phase::Routes(vec![route]), single.rival);
        (state.kit.chips, state.sets) = (0, Vec::new());
        self.sit(Move::Sit(Prize::Host), emit);
    }

    fn apply(&mut self, action: Move, emit: &mut Listener<Self>) {
        self.state.hinted = action == Move::Hint;
        match action {
            Move::Sit(_) | Move::Bet(_) => self.sit(action, emit),
            Move::Play { slot, target } => {
                self.at_table(emit, |table, luck, mut emit| {
                    table.play(slot, target, luck, &mut emit);
                });
            }
            Move::Pass(slots) => {
                self.at_table(emit, |table, luck, mut emit| table.pass(slots, luck, &mut emit));
            }
            Move::Hint => {
                self.state.chronicle.hints += 1;
                emit(self, Event::Hinted);
            }
            Move::GiveUp => self.end(Ending::GaveUp, emit),
            Move::Take { .. }
            | Move::Charm { .. }
            | Move::Upgrade { .. }
            | Move::Remove { .. }
            | Move::Heal
            | Move::Choose { .. }
            | Move::Skip => {
                self.collect(action, emit);
                self.offer_next(action, emit);
            }
        }
    }

    fn sit(&mut self, action: Move, emit: &mut Listener<Self>) {
        let state = &mut self.state;
        self.luck = Luck::new(self.dealer.seed_of(Stream::Table, state.number));
        let Some((prize, table)) = state.lay_table(action, &mut self.luck) else { return };
        let (bet, change) = (table.bet, table.chips as i32 - state.kit.chips as i32);
        state.chronicle.sit(prize, &table);
        (state.phase, state.kit.shield) = (Phase::Playing, 0);
        self.follow(&table);
        emit(self, Event::Seated { table: self.state.number, prize });
        if let Some(bet) = bet {
            emit(self, Event::WagerPlaced { wager: bet.wager });
            emit(self, Event::Chips { change, total: table.chips });
        }
        self.at_table(emit, |table, _, mut emit| table.open(&mut emit));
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
            self.win_table(&table, emit);
            if self.state.is_last_table() {
                self.end(Ending::Won, emit);
            }
        } else if table.is_over()
            && let Some((by, cause, amount)) = self.state.chronicle.last_wound
        {
            self.end(Ending::Lost { by, cause, amount }, emit);
        }
    }

    fn follow(&mut self, table: &Table) {
        let kit = &mut self.state.kit;
        (kit.hp, kit.chips, kit.charms) = (table.you().hp, table.chips, table.charms);
        self.state.table = Some(table.clone());
    }

    fn end(&mut self, ending: Ending, emit: &mut Listener<Self>) {
        self.state.phase = Phase::Over(ending);
        emit(self, Event::Ended { ending });
    }
}

impl View {
    /// The table that a move sits down at, and its prize.
    pub(crate) fn lay_table(&self, action: Move, luck: &mut Luck) -> Option<(Prize, Table)> {
        let (route, room) = (self.route(action)?, self.room());
        let wager = route.wager.filter(|_| matches!(action, Move::Bet(_)));
        let raised = |&guest: &Guest| wager.map_or(guest, |wager| guest.under(wager, room));
        let guests: Vec<_> = route.guests.iter().map(raised).collect();
        let mut table = Table::new(self.setup.terms(), &self.kit_after(action), &guests, luck);
        table.bet = wager.map(|wager| Bet::new(wager, room));
        if let Some(single) = self.setup.single {
            table.free_passes = single.free_passes;
        }
        Some((route.prize, table))
    }
}
