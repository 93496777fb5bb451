//! The chance in a case: who sits there, what they claim, who is Mafia and what they might say.

use club::Roster;
use game_core::{BySeat, Chance, Seat, Seats};

use crate::case::MOST_SEATS;
use crate::grade::Claims;
use crate::terms::REGULARS;
use crate::{Answer, Case, Claim, Clash, Clue, Recipe, Report};

/// A table with the recipe's claims, and reports that nothing has checked yet.
pub(super) fn table(recipe: &Recipe, chance: &mut Chance) -> Case {
    let mut claims = match recipe.claims {
        Claims::These(claims) => claims.to_vec(),
        Claims::Drawn(odds) => draw_claims(recipe.seats, odds, chance),
    };
    chance.shuffle(&mut claims);
    let regulars = some_of(REGULARS, recipe.seats, chance);
    let mut case = Case {
        reports: BySeat::filled(recipe.seats, Report::BLANK),
        unheard: Seats::NONE,
        mafia: recipe.mafia,
        godfather: recipe.godfather,
        roster: Roster::seating(regulars.iter().map(|usual| Roster::REGULARS[usual])),
    };
    let claims: BySeat<_, MOST_SEATS> =
        BySeat::from_fn(recipe.seats, |seat| claims[seat.index() % recipe.seats]);
    let partners = claims.seats_where(|claim| claim == Claim::Partner);
    for (seat, claim) in claims.entries() {
        case.reports[seat] = match partners.after(seat) {
            Some(partner) if claim == Claim::Partner => Report::Partner { partner },
            _ => report(&case, seat, claim, chance),
        };
    }
    case
}

/// One deal in three has Partners, where they are allowed, and one in three a doubled role.
fn draw_claims(seats: usize, odds: &[(Claim, u32)], chance: &mut Chance) -> Vec<Claim> {
    let (mut claims, partner): (Vec<_>, Vec<_>) =
        odds.iter().map(|&(claim, _)| claim).partition(|&claim| claim != Claim::Partner);
    chance.shuffle(&mut claims);
    let partners = if !partner.is_empty() && chance.below(3) == 0 { 2 } else { 0 };
    if chance.below(3) == 0 || claims.len() + partners < seats {
        claims.insert(0, claims[0]);
    }
    claims.truncate(seats - partners);
    claims.resize(seats, Claim::Partner);
    claims
}

/// A team that the claims allow: it has one of any doubled role, and both Partners or neither.
pub(super) fn answer(recipe: &Recipe, case: &Case, chance: &mut Chance) -> Answer {
    let partners = case.reports.seats_where(|report| report.claim() == Claim::Partner);
    let mut doubles = case.clues();
    doubles.retain(|clue| matches!(clue, Clue::Clash(Clash::SameRole(..))));
    let is_allowed = |&team: &Seats| {
        [Seats::NONE, partners].contains(&(team & partners))
            && doubles.iter().all(|double| !(double.speakers() & team).is_empty())
    };
    let odds = |seat| match recipe.claims {
        Claims::These(_) => 1,
        Claims::Drawn(odds) => {
            odds.iter().find(|(claim, _)| *claim == case.claim(seat)).map_or(1, |&(_, odds)| odds)
        }
    };
    let weighed = |team: Seats| (team, team.iter().map(odds).product::<u32>() as f32);
    let team = chance.weighted(case.teams().filter(is_allowed).map(weighed));
    let team = team.expect("a recipe's claims allow some team");
    Answer { team, godfather: if case.godfather { chance.pick_seat(team) } else { None } }
}

/// Any well-formed report, true or not. A Partner has nothing else to say.
pub(super) fn report(case: &Case, seat: Seat, claim: Claim, chance: &mut Chance) -> Report {
    let others = case.seats().without(seat);
    let target = one_of(others, chance);
    let rest = others.without(target);
    match claim {
        Claim::Detective => Report::Detective { target, reads_mafia: chance.below(2) == 0 },
        Claim::Reporter => {
            let second = one_of(rest, chance);
            let pair = [target.min(second), target.max(second)];
            Report::Reporter { pair, same: chance.below(2) == 0 }
        }
        Claim::Bartender => {
            let seats = case.reports.len();
            let [a, b] = [1, seats - 1].map(|step| Seat::new((seat.index() + step) % seats));
            let reading_mafia = [0, 0, 1, 1, 2][chance.below(5) as usize];
            Report::Bartender { neighbours: [a.min(b), a.max(b)], reading_mafia }
        }
        Claim::Witness => Report::Witness { suspects: some_of(rest, 2, chance).with(target) },
        Claim::ExCon => Report::ExCon { cleared: target },
        Claim::Shadow => {
            let went_to = one_of(case.seats().without(target), chance);
            Report::Shadow { target, went_to: (chance.below(3) > 0).then_some(went_to) }
        }
        Claim::Lookout => {
            let visitors = some_of(rest, chance.below(3) as usize, chance);
            Report::Lookout { target, visitors }
        }
        Claim::Partner => case.reports[seat],
    }
}

pub(super) fn one_of(seats: Seats, chance: &mut Chance) -> Seat {
    chance.pick_seat(seats).expect("a table has seats enough for its reports")
}

fn some_of(seats: Seats, count: usize, chance: &mut Chance) -> Seats {
    (0..count).fold(Seats::NONE, |chosen, _| chosen.with(one_of(seats - chosen, chance)))
}
