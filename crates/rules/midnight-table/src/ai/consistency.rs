//! Keeps a seat from turning round in the course of a day unless something has given it cause.

use game_core::Seat;

use crate::{History, Reason, Role, Side, Speech, Statement};

/// Whether `statement` squares with what `me` has said today, or follows from what has come up since.
pub(super) fn is_consistent(history: &History, me: Seat, statement: Statement) -> bool {
    let Some(seat) = statement.subject().filter(|&seat| seat != me) else { return true };
    let Some(favours) = statement.favours(seat) else { return true };
    let reverses = history.last_word(me, seat) == Some(!favours);
    let abandoned = statement.accused().and(history.leanings().of(me)).filter(|&old| old != seat);
    let is_pressed = |old| {
        since_my_word(history, me, old).iter().any(|said| {
            let attacked = said.statement.attacked();
            attacked == Some(seat)
                || said.speaker == seat
                    && (attacked == Some(me) || said.statement.claimed().is_some())
        })
    };
    (!reverses || has_news(history, me, seat, favours))
        && abandoned.is_none_or(|old| is_pressed(old) || has_news(history, me, old, true))
}

/// What has been said today from `me`'s last word on `seat` on.
fn since_my_word(history: &History, me: Seat, seat: Seat) -> &[Speech] {
    let today = history.today();
    let is_mine = |said: &Speech| said.speaker == me && said.statement.favours(seat).is_some();
    &today[today.iter().rposition(is_mine).unwrap_or(today.len())..]
}

/// Whether evidence for `seat`, or against it, has come up since `me` last spoke of it.
pub(super) fn has_news(history: &History, me: Seat, seat: Seat, favours: bool) -> bool {
    let [my_word, later @ ..] = since_my_word(history, me, seat) else { return false };
    let claim = history.conduct(seat).claim.filter(|role| role.is_unique());
    later.iter().any(|&Speech { speaker, statement, .. }| {
        let is_about = statement.favours(seat) == Some(favours);
        let is_fact =
            statement.reason().is_some_and(|fact| !matches!(fact, Reason::Calm | Reason::Claim));
        let is_result = matches!(
            statement,
            Statement::Report(_, Side::Mafia | Side::Town) | Statement::Saved(_)
        );
        let claims_a_power = statement.claimed().is_some_and(Role::is_unique);
        let is_own_doing = match favours {
            true => {
                speaker == seat && claims_a_power && my_word.statement != Statement::Doubt(seat)
            }
            false if speaker == seat => {
                statement.claimed().is_some() || statement.attacked() == Some(me)
            }
            false => claims_a_power && statement.claimed() == claim,
        };
        is_about && (is_fact || is_result) || is_own_doing
    })
}
