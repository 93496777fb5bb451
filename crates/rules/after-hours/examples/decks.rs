//! The deck's balance at every size:
//! `cargo run --release -p after-hours --example decks [MATCHES] [FIRST_SEED] [SEATS] [casual|expert]`.

use std::time::{Duration, Instant};

use after_hours::{
    AfterHours, Argument, Event, Evidence, History, Move, News, Phase, Report, Role, Setup, Side,
    Statement, fitting_teams,
};
use game_core::{Game, Level, Match, Seat, Seed};

/// How the player plays.
#[derive(Clone, Copy)]
enum Player {
    Bot(Level),
    /// An Expert in all but its reports, which are random.
    RandomFiler,
    /// An Expert who spends each argument's turn on another single reason.
    NoArguer,
}

impl Player {
    fn choose(self, played: &Match<AfterHours>) -> Move {
        let history = played.game().history();
        match self {
            Self::Bot(level) => played.bot_move(Seat::PLAYER, level),
            Self::RandomFiler if history.phase == Phase::Reports => random_report(played),
            Self::RandomFiler => played.bot_move(Seat::PLAYER, Level::Expert),
            Self::NoArguer => match played.bot_move(Seat::PLAYER, Level::Expert) {
                Move::Say(Statement::Argue(argument)) => single_reason(history, argument),
                action => action,
            },
        }
    }
}

/// Any report but a Lookout's of a crowd, which would make random filing look worse than it need be.
fn random_report(played: &Match<AfterHours>) -> Move {
    let mut moves = played.game().legal_moves(Seat::PLAYER);
    moves.retain(|action| !matches!(action, Move::File(Report::Watched { visitors, .. }) if visitors.len() > 1));
    *played.decision_chance(Seat::PLAYER).pick(&moves).expect("the player owes a report")
}

fn single_reason(history: &History, Argument { seat, side, .. }: Argument) -> Move {
    let evidence = Evidence::new(history);
    let say = if side == Side::Mafia { Statement::Accuse } else { Statement::Defend };
    let reasons = evidence.reasons(seat, side).into_iter();
    let fresh = reasons.filter(|&reason| history.first_to_cite(seat, reason).is_none());
    let mut statements = fresh.map(Some).chain([None]).map(|reason| say(seat, reason));
    statements.find(|&it| evidence.admit(Seat::PLAYER, it).is_ok()).map_or(Move::Done, Move::Say)
}

#[derive(Default)]
struct Tally {
    matches: u32,
    town_wins: u32,
    player_wins: u32,
    ballots: u32,
    fewest_ballots: Option<u32>,
    solved_on_day_1: u32,
    /// On day 1, as the player's turn comes: a majority leans one way, or every seat that could.
    majorities: u32,
    pile_ons: u32,
    /// Every other seat voted for one seat in the first ballot.
    unanimous: u32,
    slowest: Duration,
}

impl Tally {
    fn percent(&self, count: u32) -> f64 {
        100.0 * f64::from(count) / f64::from(self.matches)
    }

    fn wins(&self) -> f64 {
        self.percent(self.player_wins)
    }

    fn play(&mut self, setup: Setup, table: Level, player: Player, seed: u64) {
        let mut played = Match::<AfterHours>::deal(setup, table, Seed(seed), &mut |_, _| {});
        let (mut ballots, mut has_looked) = (0, false);
        while let Some(seat) = played.game().to_act().first() {
            let is_player = seat == Seat::PLAYER;
            if is_player && !has_looked && played.game().history().phase == Phase::Talk {
                has_looked = !played.game().view(seat).answers_early();
                if has_looked {
                    self.count_leanings(played.game().history());
                }
            }
            let began = Instant::now();
            let action =
                if is_player { player.choose(&played) } else { played.bot_move(seat, table) };
            self.slowest = self.slowest.max(began.elapsed());
            ballots += u32::from(is_player && matches!(action, Move::Vote(_)));
            played.play_offered(seat, action, &mut |game, event| {
                if matches!(event, Event::News(News::DiscussionOpened { .. })) && game.round() == 1
                {
                    self.solved_on_day_1 += u32::from(fitting_teams(game.history()).len() == 1);
                }
            });
        }
        let (game, first) = (played.game(), played.game().history().days[0].votes[0]);
        self.matches += 1;
        self.town_wins += u32::from(game.winner() == Some(Side::Town));
        self.player_wins += u32::from(game.winners().contains(Seat::PLAYER));
        self.unanimous += u32::from(
            first.out.is_some_and(|seat| first.voters_for(seat) == game.seats().without(seat)),
        );
        self.ballots += ballots;
        self.fewest_ballots =
            Some(self.fewest_ballots.map_or(ballots, |fewest| fewest.min(ballots)));
    }

    fn count_leanings(&mut self, history: &History) {
        let others = history.seats.without(Seat::PLAYER);
        let against =
            |seat| others.iter().filter(|&other| history.leaning(other) == Some(seat)).count();
        let mut seats = history.seats.iter();
        self.majorities +=
            u32::from(seats.clone().any(|seat| against(seat) * 2 > history.seats.len()));
        self.pile_ons += u32::from(seats.any(|seat| against(seat) == others.without(seat).len()));
    }
}

fn main() {
    let argument = |place| std::env::args().nth(place);
    let number = |place, default| {
        argument(place).map_or(default, |text| text.parse().expect("a whole number"))
    };
    let (matches, first_seed, only) = (number(1, 2000), number(2, 0), number(3, 0));
    let only_level: Option<Level> = argument(4).map(|text| text.parse().expect("a level"));
    for table in [Level::Casual, Level::Expert]
        .into_iter()
        .filter(|&it| only_level.is_none_or(|only| it == only))
    {
        println!("Among {} seats, in per cent or points", table.id());
        println!(
            "      | all alike                                                 | day 1                             | a like player's wins | an Expert's gain    | gain by"
        );
        println!(
            "seats | Town wins  ballots  fewest  slowest move  solved on day 1 | majority  pile-on  unanimous vote |    as Town  as Mafia |  as Town  as Mafia | arguing  lying"
        );
        for players in Setup::PLAYERS.filter(|&players| only == 0 || players as u64 == only) {
            print_row(
                Setup::new(players).expect("a size of table"),
                table,
                first_seed..first_seed + matches,
            );
        }
    }
}

fn print_row(setup: Setup, table: Level, seeds: std::ops::Range<u64>) {
    let run = |player, side: Option<Side>| {
        let roles = side.into_iter().flat_map(|side| setup.deck().roles(side));
        let roles: Vec<_> = roles.filter(|&role| role != Role::Townsperson).collect();
        let mut tally = Tally::default();
        for seed in seeds.clone() {
            let mut setup = setup;
            setup.role = (!roles.is_empty()).then(|| roles[seed as usize % roles.len()]);
            tally.play(setup, table, player, seed);
        }
        tally
    };
    let wins = |player| [Side::Town, Side::Mafia].map(|side| run(player, Some(side)).wins());
    let alike = run(Player::Bot(table), None);
    let (casual, expert) = (wins(Player::Bot(Level::Casual)), wins(Player::Bot(Level::Expert)));
    let like = if table == Level::Expert { expert } else { casual };
    println!(
        "{:5} | {:9.1} {:8.1} {:7} {:13.1?} {:16.1} | {:8.1} {:8.1} {:15.1} | {:10.1} {:9.1} | {:8.1} {:9.1} | {:7.1} {:6.1}",
        setup.players(),
        alike.percent(alike.town_wins),
        f64::from(alike.ballots) / f64::from(alike.matches),
        alike.fewest_ballots.unwrap_or_default(),
        alike.slowest,
        alike.percent(alike.solved_on_day_1),
        alike.percent(alike.majorities),
        alike.percent(alike.pile_ons),
        alike.percent(alike.unanimous),
        like[0],
        like[1],
        expert[0] - casual[0],
        expert[1] - casual[1],
        expert[0] - run(Player::NoArguer, Some(Side::Town)).wins(),
        expert[1] - run(Player::RandomFiler, Some(Side::Mafia)).wins(),
    );
}
