//! What follows a win: the pay, a card, the route's prize, and the bar before a host.

use game_core::Listener;

use super::offers::Stream;
use super::{back_room, bar};
use crate::numbers::{FAVOURS, OFFERS, PURSE, TABLES_PER_ROOM};
use crate::play::YOU;
use crate::{BetState, Charms, Encounter, Event, LongNight, Move, NightCard, Phase, Prize, Table};

impl LongNight {
    fn prize(&self) -> Option<Prize> {
        self.state.chronicle.visits.last().map(|visit| visit.prize)
    }

    pub(super) fn win_table(&mut self, won: &Table, emit: &mut Listener<Self>) {
        let (table, setup, kit) = (self.state.number, self.state.setup, &mut self.state.kit);
        (kit.deck, kit.shield) = (won.piles.deck.to_vec(), won.shield_carried());
        kit.deck.sort();
        emit(self, Event::TableWon { table });
        if self.state.is_last_table() {
            return;
        }
        let healing = self.prize().map_or(0, |prize| prize.healing(setup));
        let amount = healing.min(self.state.kit.max_hp - self.state.kit.hp);
        if amount > 0 {
            self.state.kit.hp += amount;
            emit(self, Event::Healed { seat: YOU, amount });
        }
        if let Some(bet) = won.bet.filter(|bet| bet.state == BetState::Met) {
            let chips = bet.wager.payout(won.charms);
            self.state.chronicle.win_wager();
            emit(self, Event::WagerPaid { wager: bet.wager, chips });
            self.pay(chips, emit);
        }
        let purse = if self.prize() == Some(Prize::Purse) { PURSE } else { 0 };
        self.pay(setup.terms().pay + purse, emit);
        let cards = self.dealer.cards(table);
        self.offer((Phase::Cards(cards), Event::CardsOffered { cards }), emit);
    }

    fn pay(&mut self, chips: u32, emit: &mut Listener<Self>) {
        if chips > 0 {
            self.state.kit.chips += chips;
            emit(self, Event::Chips { change: chips as i32, total: self.state.kit.chips });
        }
    }

    pub(super) fn collect(&mut self, action: Move, emit: &mut Listener<Self>) {
        let (view, after) = (&self.state, self.state.kit_after(action));
        let deck = &view.kit.deck;
        let mut events = match (action, &view.phase) {
            (Move::Take { offer, swap }, _) => {
                let taken =
                    |card| Event::CardTaken { card, swapped: swap.map(|index| deck[index]) };
                view.offered_card(offer).map(taken).into_iter().collect()
            }
            (Move::Charm { charm, swap }, _) => vec![Event::CharmTaken { charm, swapped: swap }],
            (Move::Upgrade { index, upgrade }, _) => {
                vec![Event::Upgraded { card: deck[index].with(upgrade) }]
            }
            (Move::Remove { first, second }, _) => {
                let places = [first].into_iter().chain(second);
                places.map(|index| Event::Removed { card: deck[index] }).collect()
            }
            (Move::Heal, _) => vec![Event::Healed { seat: YOU, amount: after.hp - view.kit.hp }],
            (Move::Choose { option, .. }, Phase::BackRoom(Encounter { scene, .. })) => {
                let chose = Event::Chose { scene: *scene, option };
                [vec![chose], back_room::changes(&view.kit, &after)].concat()
            }
            (_, Phase::Bar(_) | Phase::BackRoom(_)) => vec![Event::Left],
            _ => vec![Event::Skipped],
        };
        if let Phase::Bar(wares) = &mut self.state.phase
            && let Some(place) = bar::bought(wares, action)
        {
            wares[place].sold = true;
            events.push(Event::Chips { change: -(wares[place].price as i32), total: after.chips });
        }
        self.state.kit = after;
        self.note_meetings();
        events.into_iter().for_each(|event| emit(self, event));
    }

    /// Moves on from a prize to the next one, or towards the next table.
    pub(super) fn offer_next(&mut self, action: Move, emit: &mut Listener<Self>) {
        let (dealer, number) = (self.dealer, self.state.number);
        let favours = |left| (Phase::Favours { left }, Event::FavoursOffered { left });
        let next = match (&self.state.phase, self.prize()) {
            (Phase::Bar(_), _) if action != Move::Skip => return,
            (Phase::Bar(_), _) => self.routes(),
            (&Phase::Favours { left: left @ 2.. }, _) if action != Move::Skip => favours(left - 1),
            (Phase::Cards(_), Some(Prize::Favour)) => favours(FAVOURS),
            (Phase::Cards(_), Some(Prize::Charm | Prize::Host)) => {
                let charms = dealer.charms(Stream::Charms, number, self.charms_had());
                (Phase::Charms(charms), Event::CharmsOffered { charms })
            }
            (Phase::Cards(_), Some(Prize::BackRoom)) => {
                self.back_room().unwrap_or_else(|| self.move_on())
            }
            _ => self.move_on(),
        };
        self.offer(next, emit);
    }

    /// The charms held now, and those ever held.
    fn charms_had(&self) -> [Charms; 2] {
        [self.state.kit.charms, self.state.chronicle.charms_held]
    }

    fn back_room(&mut self) -> Option<(Phase, Event)> {
        let (dealer, number) = (self.dealer, self.state.number);
        let scene = dealer.scene(&self.state.chronicle.scenes_met)?;
        self.state.chronicle.scenes_met.push(scene);
        let [charm] = dealer.charms(Stream::Charms, number, self.charms_had());
        let cards: [NightCard; 2] = dealer.set_cards(Stream::BackRoom, number);
        Some((
            Phase::BackRoom(Encounter::new(scene, charm, &cards)),
            Event::BackRoomEntered { scene },
        ))
    }

    fn move_on(&mut self) -> (Phase, Event) {
        let (dealer, state) = (self.dealer, &mut self.state);
        let number = state.number + 1;
        (state.number, state.table) = (number, None);
        state.host = dealer.host(state.room());
        if !state.has_chips() || !number.is_multiple_of(TABLES_PER_ROOM) {
            return self.routes();
        }
        let charms = dealer.charms(Stream::BarCharms, number, self.charms_had());
        let wares = bar::stock(dealer.set_cards(Stream::Bar, number), charms, dealer.setup.terms());
        (Phase::Bar(wares), Event::BarOpened)
    }

    fn routes(&self) -> (Phase, Event) {
        let table = self.state.number;
        let routes =
            self.dealer.routes(table, &self.state.chronicle.scenes_met, &self.state.kit.deck);
        (Phase::Routes(routes), Event::RoutesOffered { table })
    }

    fn offer(&mut self, (phase, event): (Phase, Event), emit: &mut Listener<Self>) {
        self.state.phase = phase;
        self.note_meetings();
        emit(self, event);
    }

    /// Adds what is held or on offer to the chronicle.
    pub(super) fn note_meetings(&mut self) {
        let view = &mut self.state;
        let mut cards = view.kit.deck.clone();
        cards.extend((0..OFFERS).filter_map(|offer| view.offered_card(offer)));
        if let Phase::BackRoom(encounter) = &view.phase {
            cards.extend(&encounter.cards);
        }
        let (offered, chronicle) = (view.offered_charms(), &mut view.chronicle);
        cards.iter().for_each(|card| chronicle.cards_met.add(card.design));
        chronicle.charms_held =
            chronicle.charms_held.iter().chain(view.kit.charms.iter()).collect();
        let met = chronicle.charms_met.iter().chain(chronicle.charms_held.iter());
        chronicle.charms_met = met.chain(offered).collect();
    }
}
