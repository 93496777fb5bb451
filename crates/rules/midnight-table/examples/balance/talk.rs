//! How the talk itself turns out at eight seats: whether votes pile up, and whether lines wear thin.

use std::collections::BTreeSet;
use std::ops::Range;

use club::Viewer;
use game_core::Level::{Casual, Expert};
use game_core::{Game, Level, Seat, Seats};
use midnight_table::{LineKind, Narrator, Reason, Side, Statement, Verb};

use crate::{Played, Rate, play};

const PLAYERS: usize = 8;
const PILE: usize = 5;
const SITTING: usize = 10;

/// Whether five or more voted for one seat on day 1, unless a Mafia had been reported.
fn piles_on(played: &Played) -> Option<bool> {
    let history = played.game().history();
    let mut day = history.speeches().iter().take_while(|said| said.day == 1);
    let vote = history.votes().first()?;
    let is_open = !day.any(|said| matches!(said.statement, Statement::Report(_, Side::Mafia)));
    is_open.then(|| history.seats().iter().any(|seat| vote.voters_for(seat).len() >= PILE))
}

/// The computer seats' table talk and last words, with every name made the same.
fn nameless_lines(played: &Played) -> Vec<String> {
    let (mut narrator, mut lines) = (Narrator::default(), Vec::new());
    played.replay_events(&mut |game, event| {
        lines.extend(
            game.witness(Seat::PLAYER, &event).map(|seen| narrator.tell(&seen)).unwrap_or_default(),
        );
    });
    lines.retain(|line| {
        matches!(line.kind, LineKind::Talk { .. } | LineKind::LastWords)
            && line.speaker != Some(Seat::PLAYER)
    });
    let names = Seats::all(PLAYERS).iter().map(|seat| Viewer::PLAYER.name(seat)).chain([
        "you",
        "The stranger",
        "the stranger",
        "stranger",
    ]);
    let nameless = |text| names.clone().fold(text, |text: String, name| text.replace(name, "X"));
    lines.into_iter().map(|line| nameless(line.headline)).collect()
}

/// The share of each tenth match's lines that the nine before had had.
fn repeats(level: Level, seeds: &Range<u64>) -> Rate {
    let matches: Vec<_> = seeds
        .clone()
        .map(|seed| nameless_lines(&play(PLAYERS, seed, level, level, None)))
        .collect();
    let sittings = matches.chunks_exact(SITTING).flat_map(|sitting| {
        let heard: BTreeSet<_> = sitting[..SITTING - 1].iter().flatten().collect();
        sitting[SITTING - 1].iter().map(move |line| heard.contains(line))
    });
    sittings.collect()
}

/// For each living claimant with a standing rival, whenever the player has the floor: whether they
/// are offered a reason for or against it that compares the two, and whether any reason at all.
fn quarrels(level: Level, seeds: &Range<u64>) -> [Rate; 2] {
    let mut offers = Vec::new();
    for seed in seeds.clone() {
        play(PLAYERS, seed, level, level, None).replay_events(&mut |game, _| {
            let view = game.view(Seat::PLAYER);
            let claims = view.history.claims();
            let stands = |seat| claims.iter().any(|it| it.seat == seat && it.disproof.is_none());
            for claim in claims.iter().filter(|it| stands(it.seat) && it.rivals.iter().any(stands))
            {
                if !view.subjects(Verb::Accuse).contains(claim.seat) {
                    continue;
                }
                let choices = [Verb::Accuse, Verb::Defend].map(|it| view.choices(it, claim.seat));
                let mut reasons = choices.iter().flatten().filter_map(|it| it.statement.reason());
                let has_any = reasons.clone().next().is_some();
                offers.push([reasons.any(|it| matches!(it, Reason::Versus(..))), has_any]);
            }
        });
    }
    [0, 1].map(|kind| offers.iter().map(|offer| offer[kind]).collect())
}

pub(crate) fn report(seeds: &Range<u64>) {
    let piles = |level| {
        seeds
            .clone()
            .filter_map(|seed| piles_on(&play(PLAYERS, seed, level, level, None)))
            .collect::<Rate>()
    };
    println!("\n{:56}Casual  Expert", "At eight seats");
    println!(
        "{:56}{}  {}",
        "day-1 votes that pile on, with no Mafia reported",
        piles(Casual),
        piles(Expert)
    );
    println!(
        "{:56}{}  {}",
        "lines of a tenth match heard in the nine before",
        repeats(Casual, seeds),
        repeats(Expert, seeds)
    );
    let [casual, expert] = [Casual, Expert].map(|level| quarrels(level, seeds));
    println!("{:56}{}  {}", "rival claimants with a comparison on offer", casual[0], expert[0]);
    println!("{:56}{}  {}", "rival claimants with any reason on offer", casual[1], expert[1]);
}
