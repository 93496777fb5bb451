//! The computer seats.

use table::{Bot, Chance, Level, Seat, Seats};

use crate::{BySeat, MidnightTable, Move, Phase, Reason, Remark, Role, Side, Statement, View};

/// A Casual Mafia's or Doctor's feeling for who holds the Town's powers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hunch {
    powers: Seats,
}

impl Bot for MidnightTable {
    type Hunch = Hunch;

    fn hunch(&self, _seat: Seat) -> Hunch {
        Hunch { powers: self.roles().seats_where(Role::is_unique) }
    }

    #[inline]
    fn random(&self, seat: Seat, chance: &mut Chance) -> Move {
        let mut target =
            || chance.pick_seat(self.targets(seat)).expect("a seat to act has a target");
        match self.phase() {
            Phase::Night => Move::Target(target()),
            Phase::Voting => Move::Vote(target()),
            _ => Move::Done,
        }
    }

    fn casual(view: &View, hunch: &Hunch, chance: &mut Chance) -> Move {
        let odds = suspicions(view, Level::Casual);
        let weight = |seat| odds[seat] + if hunch.powers.contains(seat) { 0.02 } else { 0.0 };
        let choices = (view.others() - view.allies).iter().map(|seat| (seat, weight(seat)));
        let target = chance.weighted(choices).expect("a seat to act has a target");
        let history = &view.history;
        match view.phase {
            Phase::Night => Move::Target(target),
            Phase::Voting => Move::Vote(target),
            _ => {
                let character = crate::cast::character(view.seat);
                let statement = match view.unreported_find() {
                    Some(seat) if history.spoken_today(view.seat) == 0 => {
                        Statement::Report(seat, Side::Mafia)
                    }
                    _ if history.exchange().len() >= 3 || !chance.happens(character.chatter) => {
                        return Move::Done;
                    }
                    _ if history.today().is_empty() => Statement::Remark(Remark::Death),
                    _ if chance.happens(character.nerve) => {
                        Statement::Accuse(target, Some(Reason::Calm))
                    }
                    _ => Statement::Remark(Remark::Caution),
                };
                if view.may_say(statement) { Move::Say(statement) } else { Move::Done }
            }
        }
    }

    fn expert(view: &View, chance: &mut Chance) -> Move {
        Self::casual(view, &Hunch::default(), chance)
    }
}

pub(crate) fn suspicions(view: &View, _level: Level) -> BySeat<f32> {
    BySeat::from_fn(view.history.players(), |seat| {
        let said = view.history.today().iter();
        (0.2 + 0.3 * said.filter(|speech| speech.statement.accused() == Some(seat)).count() as f32)
            .min(1.0)
    })
}
