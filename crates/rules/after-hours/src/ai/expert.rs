//! An Expert's odds: every team that fits, weighed by how likely it makes what was reported.

use game_core::{BySeat, Seat, Seats};

use super::odds::Odds;
use crate::logic::{self, Testimony, Ways};
use crate::{History, Report, Role, Side, Team};

/// How often one of the Mafia goes where their story says, when they can.
const KEEPS_TO_STORY: f32 = 0.85;
/// How often one of the Mafia reports being blocked, in a deck with a Fixer.
const FEIGNS_A_BLOCK: f32 = 0.12;
/// How a day's first ballot for a partner weighs against one for Town.
const VOTES_FOR_PARTNER: f32 = 0.7;

pub(super) type World = (Team, f32);

/// The odds as they look to a seat that knows `town` to be Town.
pub(super) fn odds(history: &History, town: Seats) -> Odds {
    let worlds = worlds(history, &Testimony::all(history));
    let granted: Vec<_> =
        worlds.iter().copied().filter(|(team, _)| (team.seats() & town).is_empty()).collect();
    // One of the Mafia who has been found out has no innocent reading left to feign.
    marginals(history.seats.len(), if granted.is_empty() { &worlds } else { &granted })
}

/// How likely `seat` is to hold a role that reads as Mafia, given that `mafia` are the Mafia.
pub(super) fn odds_of_reading_as_mafia(history: &History, mafia: Seats, seat: Seat) -> f32 {
    let mut worlds = worlds(history, &Testimony::all(history));
    worlds.retain(|(team, _)| team.seats() == mafia);
    let total: f32 = worlds.iter().map(|(_, weight)| weight).sum();
    let reading = worlds.iter().filter(|(team, _)| team.reading_as_mafia().contains(seat));
    reading.map(|(_, weight)| weight / total).sum()
}

/// The teams that fit `testimonies`, each with its weight.
pub(super) fn worlds(history: &History, testimonies: &[Testimony]) -> Vec<World> {
    let first_ballots: Vec<_> = history.days.iter().filter_map(|day| day.votes.first()).collect();
    let weigh = |team: Team| {
        let mut weight = 1.0;
        for testimony in testimonies.iter().rev() {
            weight *= likelihood(history, testimony, team)?;
        }
        for vote in &first_ballots {
            for _ in team.seats().iter().filter(|&seat| team.seats().contains(vote.votes[seat])) {
                weight *= VOTES_FOR_PARTNER;
            }
        }
        Some((team, weight))
    };
    logic::candidates(history).into_iter().filter_map(weigh).collect()
}

pub(super) fn marginals(players: usize, worlds: &[World]) -> Odds {
    let mut odds = BySeat::filled(players, 0.0);
    let total: f32 = worlds.iter().map(|(_, weight)| weight).sum();
    for &(team, weight) in worlds {
        team.seats().iter().for_each(|seat| odds[seat] += weight / total);
    }
    odds
}

/// How likely `team` makes one night's reports, or none if it doesn't fit them.
pub(super) fn likelihood(history: &History, testimony: &Testimony, team: Team) -> Option<f32> {
    let ways = testimony.explain(team)?;
    let mut weight = 1.0;
    for (seat, role) in team.members() {
        let story = testimony.account(seat).filter(|_| testimony.attacker(team) != Some(seat));
        weight *= chance_of_ways(ways[seat], testimony.ways(team, seat, role.power()), story);
    }
    for teller in testimony.filed {
        let report = testimony.reports[teller]?;
        weight *= match team.seats().contains(teller) {
            true => chance_of_lie(history, testimony, team.seats().without(teller), teller, report),
            false => chance_of_deal(history, team.seats(), report),
        };
    }
    Some(weight)
}

fn chance_of_ways(fitting: Ways, allowed: Ways, story: Option<Option<Seat>>) -> f32 {
    let at_random = fitting.count() as f32 / allowed.count() as f32;
    match story.filter(|&visit| allowed.allows(visit)) {
        Some(visit) if fitting.allows(visit) => KEEPS_TO_STORY + (1.0 - KEEPS_TO_STORY) * at_random,
        Some(_) => (1.0 - KEEPS_TO_STORY) * at_random,
        None => at_random,
    }
}

/// The chance that a true Witness or Ex-con was dealt `report`. Any other true report is certain.
fn chance_of_deal(history: &History, mafia: Seats, report: Report) -> f32 {
    let players = history.seats.len();
    match report {
        Report::Witnessed { seats } => {
            (seats & mafia).len() as f32 / mafia.len() as f32 / choose(players - 2, 2)
        }
        Report::Vouched { .. } => 1.0 / (players - mafia.len() - 1) as f32,
        _ => 1.0,
    }
}

/// The chance that one of the Mafia gives `report`'s result. These numbers lean only a little toward
/// what Experts really file, since liars know them and would play on anything firmer.
fn chance_of_lie(
    history: &History,
    testimony: &Testimony,
    partners: Seats,
    teller: Seat,
    report: Report,
) -> f32 {
    let named = (report.about() & partners).len();
    let town = history.seats.len() - partners.len() - 1;
    let either = |says_so: bool, of_town: f32, of_partner: f32| {
        let chance = if named == 0 { of_town } else { of_partner };
        if says_so { chance } else { 1.0 - chance }
    };
    let unblocked = if history.deck.has(Role::Fixer) { 1.0 - FEIGNS_A_BLOCK } else { 1.0 };
    let result = match report {
        Report::Blocked => return FEIGNS_A_BLOCK,
        Report::Witnessed { .. } => {
            return [0.44, 0.45, 0.11][named]
                / (choose(partners.len(), named) * choose(town, 3 - named));
        }
        Report::Vouched { .. } if named == 0 => return 0.73 / town as f32,
        Report::Vouched { .. } => return 0.27 / partners.len() as f32,
        Report::Checked { reads, .. } => either(reads == Side::Mafia, 0.46, 0.54),
        Report::Examined { side, .. } => either(side == Side::Mafia, 0.45, 0.75),
        Report::Compared { same, .. } => either(!same, 0.54, 0.47),
        Report::Counted { mafia, .. } if named == 0 => [0.47, 0.4, 0.13][usize::from(mafia)],
        Report::Counted { mafia, .. } => [0.4, 0.42, 0.18][usize::from(mafia)],
        Report::Followed { seat, to } => match testimony.account(seat) {
            Some(account) if account != to => 0.25 / testimony.present.len() as f32,
            _ if to.is_some() && named == 0 => 0.4,
            _ => 0.75,
        },
        Report::Watched { seat: door, visitors } => {
            let differs = |&seat: &Seat| {
                testimony
                    .account(seat)
                    .is_some_and(|to| (to == Some(door)) != visitors.contains(seat))
            };
            let against = testimony.present.without(teller).iter().filter(differs).count();
            [0.8, 0.17 / testimony.present.len() as f32, 0.003][against.min(2)]
        }
        Report::Shot { .. } => 0.6,
        Report::Guarded { .. } | Report::Waited => 1.0,
    };
    unblocked * result
}

/// The number of ways to choose `some` of `all`.
fn choose(all: usize, some: usize) -> f32 {
    (0..some).map(|taken| (all - taken) as f32 / (taken + 1) as f32).product()
}
