//! Tables set up by hand, and matches played by bots.

use game_core::{Bot, Chance, Game, Level, Match, Seat, Seats, Seed};
use midnight_table::{
    Event, Line, MidnightTable, Move, Narrator, Phase, Refusal, Role, Setup, Verb, View,
};

pub(crate) type Played = Match<MidnightTable>;

pub(crate) fn ignore(_: &MidnightTable, _: Event) {}

pub(crate) fn deal(players: usize, level: Level, seed: u64) -> Played {
    Match::deal(Setup::new(players).unwrap(), level, Seed(seed), &mut ignore)
}

/// A match with exactly these roles, from the first seed at or after `from` that deals them.
pub(crate) fn deal_roles(roles: &[Role], from: u64) -> Played {
    let mut deals = (from..).map(|seed| deal(roles.len(), Level::Casual, seed));
    deals.find(|played| played.game().roles().iter().eq(roles)).unwrap()
}

/// A whole match in which the player says and whispers whatever is offered, lies included, and bots
/// do all else.
pub(crate) fn chatty_match(players: usize, level: Level, seed: u64) -> Played {
    let mut played = deal(players, level, seed);
    while let Some(seat) = played.game().to_act().first() {
        let chance = &mut played.decision_chance(seat);
        match (seat == Seat::PLAYER).then(|| chatter(&played.game().view(seat), chance)).flatten() {
            Some(action) => played.play(seat, action, &mut ignore).unwrap(),
            None => drop(played.play_bot(seat, level, &mut ignore)),
        }
    }
    played
}

fn chatter(view: &View, chance: &mut Chance) -> Option<Move> {
    if view.phase != Phase::Discussion {
        let whisper = chance.pick(&view.whispers()).copied();
        return whisper.filter(|_| chance.happens(0.7)).map(Move::Whisper);
    }
    let mut verbs = [&Verb::ALL[..], &[Verb::Accuse, Verb::Accuse, Verb::Defend]].concat();
    chance.shuffle(&mut verbs);
    let said = verbs.into_iter().find_map(|verb| {
        let seat = chance.pick_seat(view.subjects(verb))?;
        chance.pick(&view.choices(verb, seat)).map(|choice| choice.statement)
    });
    Some(said.filter(|_| chance.happens(0.8)).map_or(Move::Done, Move::Say))
}

/// Such matches at every size, against both levels.
pub(crate) fn chatty_matches(each: u64) -> impl Iterator<Item = Played> {
    (0..each).flat_map(|seed| {
        [Level::Casual, Level::Expert].map(|level| chatty_match(6 + seed as usize % 5, level, seed))
    })
}

/// A match that a test steers, with seats as plain numbers and moves as text.
#[derive(Clone)]
pub(crate) struct Table(pub(crate) Played);

impl Table {
    /// A letter for each seat: `M`afia, detective (`S`leuth), `D`octor or `T`ownsperson.
    pub(crate) fn new(letters: &str) -> Self {
        Self::seeded(letters, 0)
    }

    pub(crate) fn seeded(letters: &str, from: u64) -> Self {
        let roles: Vec<_> = letters.chars().map(|c| Role::ALL["MSDT".find(c).unwrap()]).collect();
        Self(deal_roles(&roles, from))
    }

    pub(crate) fn game(&self) -> &MidnightTable {
        self.0.game()
    }

    pub(crate) fn view(&self, seat: usize) -> View {
        self.game().view(Seat::new(seat))
    }

    pub(crate) fn floor(&self) -> usize {
        self.game().to_act().first().unwrap().index()
    }

    pub(crate) fn play(&mut self, seat: usize, action: &str) -> Result<(), Refusal> {
        self.0.play(Seat::new(seat), action.parse().unwrap(), &mut ignore)
    }

    /// Each seat that is awaited targets the seat given for its role.
    pub(crate) fn night(&mut self, kill: usize, protect: usize, investigate: usize) -> &mut Self {
        for seat in self.game().to_act() {
            let target = match self.game().roles()[seat] {
                Role::Mafia => kill,
                Role::Doctor => protect,
                _ => investigate,
            };
            self.play(seat.index(), &format!("target {target}")).unwrap();
        }
        self
    }

    /// Others stay silent until `seat` has the floor.
    pub(crate) fn give_floor(&mut self, seat: usize) -> &mut Self {
        while self.floor() != seat {
            self.play(self.floor(), "done").unwrap();
            assert_eq!(self.game().phase(), Phase::Discussion, "seat {seat} never got the floor");
        }
        self
    }

    pub(crate) fn say(&mut self, seat: usize, statement: &str) -> &mut Self {
        self.give_floor(seat).play(seat, statement).unwrap();
        self
    }

    /// Bots of `level` talk until the player has the floor.
    pub(crate) fn let_talk(&mut self, level: Level) -> &mut Self {
        while self.floor() != 0 {
            self.0.play_bot(Seat::new(self.floor()), level, &mut ignore);
        }
        self
    }

    pub(crate) fn open_voting(&mut self) -> &mut Self {
        while self.game().phase() == Phase::Discussion {
            self.play(self.floor(), "done").unwrap();
        }
        self
    }

    /// Ends the talk, and has each living seat vote for `ballot(seat)`.
    pub(crate) fn vote(&mut self, ballot: impl Fn(usize) -> usize) -> &mut Self {
        for seat in self.open_voting().game().to_act() {
            self.play(seat.index(), &format!("vote {}", ballot(seat.index()))).unwrap();
        }
        self
    }

    pub(crate) fn vote_out(&mut self, out: usize) -> &mut Self {
        let other = self.game().history().alive().after(Seat::new(out)).unwrap().index();
        self.vote(|seat| if seat == out { other } else { out })
    }

    /// Each living seat votes for the next.
    pub(crate) fn tie(&mut self) -> &mut Self {
        let alive = self.game().history().alive();
        self.vote(|seat| alive.after(Seat::new(seat)).unwrap().index())
    }

    /// The share of its decisions in which a bot of `level` in `seat` would now play `action`.
    pub(crate) fn rate(&self, level: Level, seat: usize, action: &str) -> f64 {
        let (view, hunch) = (self.view(seat), self.game().hunch(Seat::new(seat)));
        let choices = (0..1000).map(|seed| match (level, &mut Chance::new(Seed(seed))) {
            (Level::Expert, chance) => MidnightTable::expert(&view, chance),
            (_, chance) => MidnightTable::casual(&view, &hunch, chance),
        });
        let action: Move = action.parse().unwrap();
        choices.filter(|&choice| choice == action).count() as f64 / 1000.0
    }

    /// Today's statements as `seat: statement`.
    pub(crate) fn said_today(&self) -> Vec<String> {
        let today = self.game().history().today().iter();
        today.map(|said| format!("{}: {}", said.speaker, said.statement)).collect()
    }
}

pub(crate) fn seats<const N: usize>(indices: [usize; N]) -> Seats {
    indices.into_iter().map(Seat::new).collect()
}

/// Every line that the player gets.
pub(crate) fn log(played: &Played) -> Vec<Line> {
    let (mut narrator, mut lines) = (Narrator::default(), Vec::new());
    played.replay_events(&mut |game, event| {
        lines
            .extend(game.witness(Seat::PLAYER, &event).iter().flat_map(|seen| narrator.tell(seen)));
    });
    lines
}
