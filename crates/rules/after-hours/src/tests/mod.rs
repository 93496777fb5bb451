//! The rules line by line, and what must hold in every match.

mod arguments;
mod brute_force;
mod company;
mod day;
mod deal;
mod night;
mod notebook;
mod properties;
mod secrets;
mod talk;
mod whispers;
mod words;

use club::Roster;
use game_core::{BySeat, Chance, Game, Level, Match, Options, Seat, Seats, Seed};

use crate::rules::deal::seat as seat_table;
use crate::{
    AfterHours, Deck, Event, History, Move, News, Night, Phase, Refusal, Role, Setup, Team,
};

fn seat(index: usize) -> Seat {
    Seat::new(index)
}

fn seats(indices: &[usize]) -> Seats {
    indices.iter().copied().map(seat).collect()
}

/// A table with chosen roles, played by the text of its moves.
#[derive(Clone)]
struct Staged {
    game: AfterHours,
    night: Option<Night>,
}

impl Staged {
    /// A role for each seat, as in `detective forger/witness`, where the second is a cover.
    fn new(roles: &str) -> Self {
        let role = |id| Role::ALL.into_iter().find(|role| role.id() == id).expect(id);
        let hands: Vec<Vec<_>> =
            roles.split(' ').map(|hand| hand.split('/').map(role).collect()).collect();
        let team = (0..)
            .zip(&hands)
            .fold(Team::default(), |team, (index, hand)| team.with(hand[0], seat(index)));
        let deck = Role::MAFIA.into_iter().fold(Deck::usual(10), |deck, role| {
            deck.with(role, team.members().filter(|&(_, held)| held == role).count())
        });
        let cards =
            BySeat::from_fn(hands.len(), |at| *hands[at.index() % hands.len()].last().unwrap());
        let mut game = seat_table(
            History::new(hands.len(), deck, Roster::REGULARS),
            team,
            cards,
            Chance::new(Seed(1)),
        );
        game.announce(News::NightFell, &mut |_, _| {});
        Self { game, night: None }
    }

    fn attempt(&mut self, index: usize, text: &str) -> Result<(), Refusal> {
        self.game.play(seat(index), text.parse().expect(text), &mut |_, event| {
            if let Event::Night(night) = event {
                self.night = Some(night);
            }
        })
    }

    fn play(&mut self, index: usize, text: &str) -> &mut Self {
        self.attempt(index, text).unwrap_or_else(|refusal| panic!("{index} “{text}”: {refusal}"));
        self
    }

    /// Plays the night: each seat given does that, and the rest sleep.
    fn night(&mut self, moves: &[(usize, &str)]) -> Night {
        for actor in self.game.to_act() {
            let given = moves.iter().find(|(index, _)| *index == actor.index());
            self.play(actor.index(), given.map_or("sleep", |(_, text)| text));
        }
        self.night.unwrap()
    }

    /// Goes on to `phase`. A seat makes the move given for it if that is legal, and otherwise claims
    /// its card, files its first report, doubts and keeps silent.
    fn until(&mut self, phase: Phase, moves: &[(usize, &str)]) -> &mut Self {
        while self.game.history().phase != phase {
            let actor = self.game.to_act().first().expect("the match goes on");
            let legal = self.game.legal_moves(actor);
            let given = moves
                .iter()
                .filter(|(index, _)| *index == actor.index())
                .map(|(_, text)| text.parse().unwrap());
            let usual = [
                Move::Claim(self.game.view(actor).hand.card),
                Move::Trust(false),
                Move::Done,
                legal[0],
            ];
            let action = given.chain(usual).find(|action| legal.contains(action)).unwrap();
            self.play(actor.index(), &action.to_string());
        }
        self
    }

    /// Has the other seats give up the floor.
    fn back_to_player(&mut self) {
        while let Some(other) = self.game.to_act().without(Seat::PLAYER).first() {
            self.play(other.index(), "done");
        }
    }

    fn ballot(&mut self, votes: &[usize]) -> &mut Self {
        self.until(Phase::Vote, &[]);
        for (voter, target) in votes.iter().enumerate() {
            self.play(voter, &format!("vote {target}"));
        }
        self
    }

    /// Ends the day with all the others voting for `index`.
    fn vote_out(&mut self, index: usize) -> &mut Self {
        let other =
            self.until(Phase::Vote, &[]).game.history().candidates(seat(index)).first().unwrap();
        let votes: Vec<_> = self
            .game
            .seats()
            .iter()
            .map(|voter| if voter == seat(index) { other.index() } else { index })
            .collect();
        self.ballot(&votes)
    }

    /// The true report of `index` for the latest night, as text.
    fn finding(&self, index: usize) -> Option<String> {
        self.game.view(seat(index)).finding.map(|report| report.to_string())
    }

    fn found(&self, index: usize) -> String {
        self.finding(index).expect("the seat has a finding")
    }
}

fn setup(options: &[(&str, &str)]) -> Setup {
    let mut setup = Setup::default();
    options.iter().for_each(|(name, value)| setup.set(name, value).unwrap());
    setup
}

/// Every size of table, and decks at the edges of what is allowed.
fn setups() -> Vec<Setup> {
    let odd = [
        ("6", "vigilante,doctor,lookout,shadow,coroner,bartender,godfather,forger,fixer"),
        ("7", "vigilante,doctor,lookout,shadow,reporter,ex-con,witness,fixer"),
        ("10", "detective,vigilante,shadow,townsperson,townsperson,townsperson,forger,fixer"),
    ];
    let odd = odd.map(|(players, cards)| setup(&[("players", players), ("cards", cards)]));
    Setup::PLAYERS.filter_map(Setup::new).chain(odd).collect()
}

/// Plays `seeds` matches of each of [`setups`], in which the player makes any legal move at all.
fn matches(
    level: Level,
    seeds: u64,
    mut watch: impl FnMut(&AfterHours, Event),
) -> Vec<Match<AfterHours>> {
    let play = |(setup, seed)| {
        let mut played = Match::<AfterHours>::deal(setup, level, Seed(seed), &mut watch);
        while let Some(actor) = played.game().to_act().first() {
            let action = match actor {
                Seat::PLAYER => *played
                    .decision_chance(Seat::PLAYER)
                    .pick(&played.game().legal_moves(Seat::PLAYER))
                    .unwrap(),
                _ => played.bot_move(actor, level),
            };
            played
                .play(actor, action, &mut watch)
                .unwrap_or_else(|refusal| panic!("{setup:?} {seed} “{action}”: {refusal}"));
        }
        played
    };
    setups()
        .into_iter()
        .flat_map(|setup| (0..seeds).map(move |seed| (setup, seed)))
        .map(play)
        .collect()
}
