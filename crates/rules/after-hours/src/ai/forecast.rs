//! What an argument of the player's would do to the table, judged from the public record.

use game_core::{Level, Seat, Seats};

use super::opinion::Opinion;
use crate::{Deduction, View};

/// For each of `arguments`, how many Casual Town seats would turn against the seat that it names.
/// `view` is that of a Town player, who expects nothing of the seats that a tip has named.
pub fn converts(view: &View, arguments: &[Deduction]) -> Vec<usize> {
    let (mut counts, mut heard) = (vec![0; arguments.len()], view.clone());
    heard.tip = Seats::NONE;
    for listener in (view.history.seats - view.tip).without(Seat::PLAYER) {
        heard.seat = listener;
        for (count, made) in counts.iter_mut().zip(arguments) {
            let named = made.argument.seat;
            let Some(today) = heard.history.days.last_mut() else { break };
            today.speeches.push(made.speech());
            let is_new = view.history.leaning(listener) != Some(named);
            *count += usize::from(is_new && Opinion::new(&heard, Level::Casual).suspect() == named);
            heard.history.days.last_mut().and_then(|today| today.speeches.pop());
        }
    }
    counts
}
