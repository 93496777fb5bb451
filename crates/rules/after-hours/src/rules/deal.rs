//! The deal. A seed deals the same for good, so the order of the draws here never changes.

use game_core::{BySeat, Chance, Seat, Seats};

use super::AfterHours;
use crate::{History, Power, Report, Role, Setup, Side, Team};

pub(super) fn deal(setup: Setup, mut chance: Chance) -> AfterHours {
    let team = draw_team(setup, &mut chance);
    let cards = draw_cards(setup, &mut chance);
    let mut history = History::new(setup.players(), setup.deck(), setup.company.roster);
    history.favour = setup.company.favour;
    AfterHours { is_tipped: setup.tip, ..seat(history, team, cards, chance) }
}

/// A table whose seats have drawn `cards`, before its first night falls.
pub(crate) fn seat(
    history: History,
    team: Team,
    cards: BySeat<Role>,
    mut chance: Chance,
) -> AfterHours {
    let players = cards.len();
    let roles = cards.map(|seat, &card| team.role_of(seat).unwrap_or(card));
    let mut knows = BySeat::filled(players, None);
    for (seat, role) in roles.entries() {
        knows[seat] = knowledge(role, history.seats.without(seat), team, &mut chance);
    }
    let sealed = BySeat::filled(players, None);
    AfterHours {
        history,
        roles,
        cards,
        team,
        is_tipped: false,
        knows,
        last_night: None,
        whispers: Vec::new(),
        sealed,
        floor: Vec::new(),
        chance,
    }
}

fn draw_team(setup: Setup, chance: &mut Chance) -> Team {
    let mut free = Seats::all(setup.players());
    if setup.role.is_some() {
        free = free.without(Seat::PLAYER);
    }
    let mut named = setup.company.named_mafia(setup.players());
    setup.deck().roles(Side::Mafia).fold(Team::default(), |team, role| {
        let given = if setup.role == Some(role) { Some(Seat::PLAYER) } else { named.next() };
        team.with(role, given.unwrap_or_else(|| draw(free - team.seats(), chance)))
    })
}

/// The player draws first, and gets a Townsperson only by asking for one.
fn draw_cards(setup: Setup, chance: &mut Chance) -> BySeat<Role> {
    let mut pile: Vec<_> = setup.deck().cards(Side::Town).collect();
    chance.shuffle(&mut pile);
    let chosen = setup.role.filter(|role| role.side() == Side::Town);
    let suits = |&card: &Role| chosen.map_or(card != Role::Townsperson, |role| card == role);
    let own = pile.remove(pile.iter().position(suits).expect("the deck has a card for the player"));
    chance.shuffle(&mut pile);
    BySeat::from_fn(setup.players(), |seat| {
        if seat == Seat::PLAYER { own } else { pile.pop().unwrap_or(own) }
    })
}

fn knowledge(role: Role, others: Seats, team: Team, chance: &mut Chance) -> Option<Report> {
    if role.power() == Power::Witness {
        let mut seats = Seats::only(draw(team.seats(), chance));
        for _ in 0..2 {
            seats = seats.with(draw(others - seats, chance));
        }
        Some(Report::Witnessed { seats })
    } else if role.power() == Power::Vouch {
        Some(Report::Vouched { seat: draw(others - team.seats(), chance) })
    } else {
        None
    }
}

fn draw(seats: Seats, chance: &mut Chance) -> Seat {
    chance.pick_seat(seats).expect("a table has seats enough for its deck")
}
