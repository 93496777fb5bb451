//! The rules against arithmetic.

use game_core::Level;
use midnight_table::{Role, Side};

use crate::support::{Table, deal};

/// Town's chance from this night on, if no power ever lands and each day removes a living seat
/// uniformly at random. It plays out every line.
fn town_chance(mut table: Table) -> f64 {
    let outcome = |table: &Table| table.game().winner().map(|side| f64::from(side == Side::Town));
    if let Some(outcome) = outcome(&table) {
        return outcome;
    }
    let alive = table.game().history().alive();
    let mafia = table.game().roles().seats_where(|role| role == Role::Mafia) & alive;
    let (victim, decoy) =
        ((alive - mafia).first().unwrap().index(), mafia.first().unwrap().index());
    table.night(victim, decoy, decoy);
    outcome(&table).unwrap_or_else(|| {
        let alive = table.game().history().alive();
        let after = |out: game_core::Seat| town_chance(table.clone().vote_out(out.index()).clone());
        alive.iter().map(after).sum::<f64>() / alive.len() as f64
    })
}

#[test]
fn blind_voting_wins_for_town_at_exactly_the_calculated_rates() {
    for (players, wins, of) in [(6, 7, 15), (7, 3, 8), (8, 8, 35), (9, 5, 32), (10, 4, 35)] {
        let chance = town_chance(Table(deal(players, Level::Random, 0)));
        assert!((chance - f64::from(wins) / f64::from(of)).abs() < 1e-12, "{players}: {chance}");
    }
}
