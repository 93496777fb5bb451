//! Times the engine: `cargo run --release -p midnight-table --example speed`.
//!
//! It plays random matches, and then replays, narrates and reviews ever longer matches of ties and
//! saves. Their cost for each round should not grow.

use std::hint::black_box;
use std::time::Instant;

use game_core::{Game, Level, Match, Seat, Seed, Transcribe};
use midnight_table::{Event, MidnightTable, Move, Phase, Review, Role, Setup, Statement};

const RANDOM_MATCHES: u64 = 200_000;

fn ignore(_: &MidnightTable, _: Event) {}

fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

/// How many moves were played, not counting silences.
fn play_randomly(setup: Setup) -> usize {
    let play = |seed| {
        let mut played = Match::deal(setup, Level::Random, Seed(seed), &mut ignore);
        played.play_out(|_| Level::Random, u32::MAX, &mut ignore);
        played.record().moves.iter().filter(|turn| MidnightTable::is_action(turn.action)).count()
    };
    (0..RANDOM_MATCHES).map(play).sum()
}

/// Every night the Doctor is attacked and saved. Every day each seat accuses the next, and votes so.
fn stalemate(rounds: u32, opponents: Level) -> Match<MidnightTable> {
    let mut played = Match::deal(Setup::default(), opponents, Seed(1), &mut ignore);
    let doctor = played.game().roles().seats_where(|role| role == Role::Doctor).first();
    while let Some(seat) =
        played.game().to_act().first().filter(|_| played.game().round() <= rounds)
    {
        let (game, next) =
            (played.game(), Seat::new((seat.index() + 1) % Setup::default().players()));
        let action = match game.phase() {
            Phase::Night => Move::Target(doctor.expect("every deal has a Doctor")),
            Phase::Voting => Move::Vote(next),
            _ if game.history().leanings().of(seat).is_some() => Move::Done,
            _ => Move::Say(Statement::Accuse(next, None)),
        };
        played.play_offered(seat, action, &mut ignore);
    }
    played
}

fn main() {
    for setup in [6, 10].into_iter().filter_map(Setup::new) {
        let (time, moves) = seconds(|| play_randomly(setup));
        println!(
            "{} seats: {:.1} million random moves a second",
            setup.players(),
            moves as f64 / time / 1e6
        );
    }
    println!("\nmicroseconds a round   replay  transcript  Casual review  Expert review");
    for rounds in [50, 400, 3200] {
        let [casual, expert] = [Level::Casual, Level::Expert].map(|level| stalemate(rounds, level));
        let [replay, transcript, casual, expert] = [
            seconds(|| casual.replay_events(&mut ignore)).0,
            seconds(|| MidnightTable::transcript(&casual)).0,
            seconds(|| Review::new(&casual)).0,
            seconds(|| Review::new(&expert)).0,
        ]
        .map(|time| time * 1e6 / f64::from(rounds));
        println!("{rounds:6} rounds {replay:15.1} {transcript:11.1} {casual:14.1} {expert:14.1}");
    }
}
