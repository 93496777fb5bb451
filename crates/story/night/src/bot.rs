//! The house's moves, and pilots that play a night in the player's place.
//!
//! The house plays the same at every level. A pilot skips each scene, and plays each table as that
//! game's bot of its level, with chance of its own, so that it doesn't retrace the rehearsal.

use after_hours::AfterHours;
use cases::Attempt;
use game_core::{Bot, Chance, Game, Level, Seat};
use long_night::LongNight;
use midnight_table::{Hunch, MidnightTable};

use crate::tables::TableView;
use crate::view::Task;
use crate::{Flag, Move, Night, Play, Stage, Table, View};

impl Bot for Night {
    type Hunch = Hunch;

    fn hunch(&self, seat: Seat) -> Hunch {
        match self.table() {
            Some(Table::Standard(played)) if seat == Seat::PLAYER => played.game().hunch(seat),
            _ => Hunch::default(),
        }
    }

    fn random(&self, seat: Seat, chance: &mut Chance) -> Move {
        match self.table() {
            Some(table) if seat == Seat::PLAYER && !table.is_over() => {
                Move::Table(seat, table.random_move(chance))
            }
            _ => decide(&self.view(seat), Level::Random, &Hunch::default(), chance),
        }
    }

    fn casual(view: &View, hunch: &Hunch, chance: &mut Chance) -> Move {
        decide(view, Level::Casual, hunch, chance)
    }

    fn expert(view: &View, chance: &mut Chance) -> Move {
        decide(view, Level::Expert, &Hunch::default(), chance)
    }
}

fn decide(view: &View, level: Level, hunch: &Hunch, chance: &mut Chance) -> Move {
    match (view.task.as_deref(), &view.stage) {
        (Some(Task::Rehearse(rehearsal)), _) => rehearsal.clone().finish(),
        (Some(Task::MoveRival(table)), _) => {
            let seat = table.to_act().first().expect("the house is asked when a rival is to act");
            Move::Table(seat, table.rival_move(seat))
        }
        (Some(Task::Play(table)), _) => {
            Move::Table(Seat::PLAYER, play(table, level, hunch, chance))
        }
        (None, Stage::Scene(scene)) => {
            let mut sides: Vec<_> = scene.choices.iter().map(|choice| choice.action).collect();
            // An Expert always tries again. The others choose evenly.
            sides.retain(|&side| level != Level::Expert || side != Move::Choose(Flag::Concede));
            chance.pick(&sides).copied().unwrap_or(Move::Skip)
        }
        (None, _) => Move::GoOn,
    }
}

fn play(table: &TableView, level: Level, hunch: &Hunch, chance: &mut Chance) -> Play {
    fn of<G: Bot>(view: &G::View, hunch: &G::Hunch, level: Level, chance: &mut Chance) -> G::Move {
        match level {
            Level::Expert => G::expert(view, chance),
            _ => G::casual(view, hunch, chance),
        }
    }
    match table {
        TableView::Standard(view) => {
            Play::Standard(of::<MidnightTable>(view, hunch, level, chance))
        }
        TableView::AfterHours(view) => Play::AfterHours(of::<AfterHours>(view, &(), level, chance)),
        TableView::Cards(view) => Play::Cards(of::<LongNight>(view, &(), level, chance)),
        TableView::Case(view) => Play::Case(of::<Attempt>(view, &(), level, chance)),
    }
}
