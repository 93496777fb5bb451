//! How often a simple pattern in day 1's talk marks a Mafia, at a table of Experts.

use std::ops::Range;

use game_core::Level::Expert;
use game_core::{Seat, Seats};
use midnight_table::{Role, Setup, Speech};

use crate::{Rate, play};

const TELLS: [&str; 7] = [
    "first to claim",
    "last to claim",
    "first of rival Detectives",
    "last of rival Detectives",
    "silent",
    "first to accuse",
    "accuses the accuser",
];

/// The seats that show each of [`TELLS`].
fn marked(day: &[Speech], present: Seats) -> [Seats; TELLS.len()] {
    let claimants = |test: fn(Role) -> bool| {
        let mut order: Vec<Seat> = Vec::new();
        for said in day.iter().filter(|said| said.statement.claimed().is_some_and(test)) {
            if !order.contains(&said.speaker) {
                order.push(said.speaker);
            }
        }
        order
    };
    let all = claimants(|_| true);
    let rivals = Some(claimants(|role| role == Role::Detective)).filter(|rivals| rivals.len() > 1);
    let rivals = rivals.unwrap_or_default();
    let hits_back = day.iter().enumerate().filter(|&(index, said)| {
        day[..index].iter().any(|earlier| {
            earlier.statement.accused() == Some(said.speaker)
                && said.statement.accused() == Some(earlier.speaker)
        })
    });
    let only = |seat: Option<&Seat>| seat.copied().into_iter().collect();
    [
        only(all.first()),
        only(all.last()),
        only(rivals.first()),
        only(rivals.last()),
        present - day.iter().map(|said| said.speaker).collect(),
        only(day.iter().find(|said| said.statement.accused().is_some()).map(|said| &said.speaker)),
        hits_back.map(|(_, said)| said.speaker).collect(),
    ]
}

pub(crate) fn report(seeds: &Range<u64>) {
    let by_size = Setup::PLAYERS.map(|players| {
        let mut rates = [Rate::default(); TELLS.len()];
        for seed in seeds.clone() {
            let played = play(players, seed, Expert, Expert, None);
            let (roles, history) = (played.game().roles(), played.game().history());
            let day =
                &history.speeches()[..history.speeches().partition_point(|said| said.day == 1)];
            let present = history.votes()[0].ballots.seats_where(|ballot| ballot.is_some());
            for (rate, seats) in rates.iter_mut().zip(marked(day, present)) {
                seats.iter().for_each(|seat| rate.add(roles[seat] == Role::Mafia));
            }
        }
        rates
    });
    let by_size: Vec<_> = by_size.collect();
    println!("\nMafia among day 1's, by seats:       6       7       8       9      10");
    for (index, tell) in TELLS.iter().enumerate() {
        let rates: Vec<_> = by_size.iter().map(|rates| rates[index].to_string()).collect();
        println!("{tell:32}{}", rates.join("  "));
    }
}
