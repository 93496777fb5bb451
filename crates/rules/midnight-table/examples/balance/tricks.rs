//! What a fixed habit of speech is worth to seat 0, at eight seats.
//!
//! Seat 0 says only what its habit dictates, and otherwise plays at the table's level.

use std::ops::Range;

use game_core::Level::{Casual, Expert};
use game_core::{Game, Level, Match, Seat, Seats, Seed};
use midnight_table::{Move, Phase, Role, STATEMENTS_A_DAY, Setup, Side, Statement, Verb, View};

use crate::{Played, Rate, ignore, lies};

/// What a habit goes by.
pub(crate) struct Moment<'a> {
    pub(crate) view: &'a View,
    /// A living seat that is no ally, at random.
    pub(crate) anyone: Seat,
    /// The living Mafia. Only the habits that measure the worth of a reason peek at this.
    mafia: Seats,
}

/// What to say next today, if anything.
pub(crate) type Habit = fn(&Moment) -> Option<Statement>;

const TOWN_HABITS: [(Role, &str, Habit); 9] = [
    (Role::Detective, "says nothing", |_| None),
    (Role::Detective, "reports each Mafia found", |now| {
        now.view.unreported_find().map(|seat| Statement::Report(seat, Side::Mafia))
    }),
    (Role::Townsperson, "says nothing", |_| None),
    (Role::Townsperson, "denies an accusation", |now| {
        now.accusers().first().map(|_| Statement::Defend(now.view.seat, None))
    }),
    (Role::Townsperson, "accuses the accuser", |now| {
        now.accusers().first().map(|seat| Statement::Accuse(seat, None))
    }),
    (Role::Townsperson, "accuses anyone, with the best reason", |now| now.best_case(now.anyone)),
    (Role::Townsperson, "accuses a real Mafia", |now| {
        Some(Statement::Accuse(now.mafia.first()?, None))
    }),
    (Role::Townsperson, "the same, with the best reason", |now| now.best_case(now.mafia.first()?)),
    (Role::Townsperson, "calls a vote on a real Mafia", |now| {
        now.mafia.first().map(Statement::Rally)
    }),
];

impl Moment<'_> {
    pub(crate) fn accusers(&self) -> Seats {
        self.view.history.leanings().against(self.view.seat)
    }

    pub(crate) fn has_said(&self, test: fn(Statement) -> bool) -> bool {
        self.view
            .history
            .today()
            .iter()
            .any(|said| said.speaker == self.view.seat && test(said.statement))
    }

    /// The first accusation that the page would offer.
    pub(crate) fn best_case(&self, seat: Seat) -> Option<Statement> {
        self.view.choices(Verb::Accuse, seat).first().map(|choice| choice.statement)
    }
}

/// Seat 0 makes at most `statements` a day.
fn play(role: Role, habit: Habit, statements: usize, level: Level, seed: u64) -> Played {
    let mut setup = Setup::default();
    setup.role = Some(role);
    let mut played = Match::deal(setup, level, Seed(seed), &mut ignore);
    while let Some(seat) = played.game().to_act().first() {
        if seat != Seat::PLAYER || played.game().phase() != Phase::Discussion {
            played.play_bot(seat, level, &mut ignore);
            continue;
        }
        let view = &played.game().view(seat);
        let mafia = played.game().roles().seats_where(|role| role == Role::Mafia) & view.others();
        let anyone = played.decision_chance(seat).pick_seat(view.others() - view.allies);
        let may_speak = STATEMENTS_A_DAY - view.statements_left() < statements;
        let said =
            anyone.filter(|_| may_speak).and_then(|anyone| habit(&Moment { view, anyone, mafia }));
        played.play_offered(seat, said.map_or(Move::Done, Move::Say), &mut ignore);
    }
    played
}

fn table(title: &str, habits: &[(Role, &str, Habit)], statements: usize, seeds: &Range<u64>) {
    println!("\n{title:56}Casual  Expert");
    for &(role, name, habit) in habits {
        let wins = |level, seed| {
            play(role, habit, statements, level, seed).game().winners().contains(Seat::PLAYER)
        };
        let [casual, expert] = [Casual, Expert]
            .map(|level| seeds.clone().map(|seed| wins(level, seed)).collect::<Rate>());
        println!("{:12}{name:44}{casual}  {expert}", role.name());
    }
}

pub(crate) fn report_town(seeds: &Range<u64>) {
    table("Seat 0 wins as Town, against", &TOWN_HABITS, 1, seeds);
}

pub(crate) fn report_mafia(seeds: &Range<u64>) {
    let as_mafia = |(name, habit)| (Role::Mafia, name, habit);
    table("Seat 0 wins with a blind lie, against", &lies::BLIND.map(as_mafia), 1, seeds);
    table("Seat 0 wins with a plan, against", &lies::PLANS.map(as_mafia), STATEMENTS_A_DAY, seeds);
}
