//! The deck's balance at every size: `cargo run --release -p after-hours --example decks [MATCHES] [FIRST_SEED] [SEATS]`.

use std::time::{Duration, Instant};

use after_hours::{AfterHours, Event, Move, News, Phase, Report, Role, Setup, Side, fitting_teams};
use game_core::{Game, Level, Match, Seat, Seed};

/// How the player plays.
#[derive(Clone, Copy)]
enum Player {
    Bot(Level),
    /// An Expert in all but its reports, which are random.
    RandomFiler,
}

#[derive(Default)]
struct Tally {
    matches: u32,
    town_wins: u32,
    player_wins: u32,
    ballots: u32,
    fewest_ballots: Option<u32>,
    solved_on_day_1: u32,
    slowest: Duration,
}

impl Tally {
    fn percent(&self, count: u32) -> f64 {
        100.0 * f64::from(count) / f64::from(self.matches)
    }

    fn gain_over(&self, other: &Self) -> f64 {
        self.percent(self.player_wins) - other.percent(other.player_wins)
    }

    fn play(&mut self, setup: Setup, table: Level, player: Player, seed: u64) {
        let mut played = Match::<AfterHours>::deal(setup, table, Seed(seed), &mut |_, _| {});
        let mut ballots = 0;
        while let Some(seat) = played.game().to_act().first() {
            let began = Instant::now();
            let action = match player {
                _ if seat != Seat::PLAYER => played.bot_move(seat, table),
                Player::Bot(level) => played.bot_move(seat, level),
                Player::RandomFiler if played.game().history().phase == Phase::Reports => {
                    random_report(&played)
                }
                Player::RandomFiler => played.bot_move(seat, Level::Expert),
            };
            self.slowest = self.slowest.max(began.elapsed());
            ballots += u32::from(seat == Seat::PLAYER && matches!(action, Move::Vote(_)));
            played.play_offered(seat, action, &mut |game, event| {
                if matches!(event, Event::News(News::DiscussionOpened { .. })) && game.round() == 1
                {
                    self.solved_on_day_1 += u32::from(fitting_teams(game.history()).len() == 1);
                }
            });
        }
        self.matches += 1;
        self.town_wins += u32::from(played.game().winner() == Some(Side::Town));
        self.player_wins += u32::from(played.game().winners().contains(Seat::PLAYER));
        self.ballots += ballots;
        self.fewest_ballots =
            Some(self.fewest_ballots.map_or(ballots, |fewest| fewest.min(ballots)));
    }
}

/// Any report but a Lookout's of a crowd, which would make random filing look worse than it need be.
fn random_report(played: &Match<AfterHours>) -> Move {
    let mut moves = played.game().legal_moves(Seat::PLAYER);
    moves.retain(|action| !matches!(action, Move::File(Report::Watched { visitors, .. }) if visitors.len() > 1));
    *played.decision_chance(Seat::PLAYER).pick(&moves).expect("the player owes a report")
}

fn main() {
    let number = |place, default| {
        std::env::args()
            .nth(place)
            .map_or(default, |text: String| text.parse().expect("a whole number"))
    };
    let (matches, first_seed, only) = (number(1, 2000), number(2, 0), number(3, 0));
    println!(
        "seats  Town: Expert Casual  ballots fewest  Expert's gain among: Casual Expert  lying's gain  solved day 1  slowest"
    );
    for players in Setup::PLAYERS.filter(|&players| only == 0 || players as u64 == only) {
        let setup = Setup::new(players).expect("a size of table");
        let run = |table, player, as_mafia: bool| {
            let mafia: Vec<Role> = setup.deck().roles(Side::Mafia).collect();
            let mut tally = Tally::default();
            for seed in first_seed..first_seed + matches {
                let mut setup = setup;
                setup.role = as_mafia.then(|| mafia[seed as usize % mafia.len()]);
                tally.play(setup, table, player, seed);
            }
            tally
        };
        let (casual, expert) = (Player::Bot(Level::Casual), Player::Bot(Level::Expert));
        let (experts, casuals) =
            (run(Level::Expert, expert, false), run(Level::Casual, casual, false));
        println!(
            "{players:5} {:12.1}% {:5.1}% {:8.1} {:6} {:28.1} {:6.1} {:13.1} {:12.1}% {:8.1?}",
            experts.percent(experts.town_wins),
            casuals.percent(casuals.town_wins),
            f64::from(experts.ballots) / matches as f64,
            experts.fewest_ballots.min(casuals.fewest_ballots).unwrap_or_default(),
            run(Level::Casual, expert, false).gain_over(&casuals),
            experts.gain_over(&run(Level::Expert, casual, false)),
            run(Level::Expert, expert, true).gain_over(&run(
                Level::Expert,
                Player::RandomFiler,
                true
            )),
            experts.percent(experts.solved_on_day_1),
            experts.slowest,
        );
    }
}
