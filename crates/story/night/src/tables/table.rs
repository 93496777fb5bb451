//! A chapter's table, whichever game it is.

use after_hours::AfterHours;
use cases::Attempt;
use club::Character;
use game_core::{Bot, Chance, Game, Level, Match, Seat, Seats, Seed, Transcribe};
use long_night::LongNight;
use midnight_table::MidnightTable;

use super::cases::{guilty, is_won, puzzle};
use super::staged::{Rehearsed, Seating, Staged};
use crate::{Deed, Mode, Play, Refusal};

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a night has one table at a time")]
pub enum Table {
    Standard(Match<MidnightTable>),
    AfterHours(Match<AfterHours>),
    Cards(Match<LongNight>),
    Case(Match<Attempt>),
}

/// A table as the player sees it.
#[derive(Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a night has one table at a time")]
pub(crate) enum TableView {
    Standard(midnight_table::View),
    AfterHours(after_hours::View),
    Cards(long_night::View),
    Case(cases::View),
}

/// All that the night takes from a finished table.
#[derive(Default)]
pub(crate) struct Outcome {
    pub(crate) won: bool,
    pub(crate) deeds: Vec<(Character, Deed)>,
    /// Who did it, in a case.
    pub(crate) guilty: Vec<Character>,
    /// Everyone whom a wrong answer to it named.
    pub(crate) misnamed: Vec<Character>,
}

/// Evaluates `$body` with the table's match, whatever its game.
macro_rules! with_match {
    ($table:expr, $played:ident => $body:expr) => {
        match $table {
            Table::Standard($played) => $body,
            Table::AfterHours($played) => $body,
            Table::Cards($played) => $body,
            Table::Case($played) => $body,
        }
    };
}

impl Table {
    pub(crate) fn deal(seating: &Seating, seed: Seed, number: u16) -> Self {
        match seating.chapter.mode() {
            Mode::Standard => Self::Standard(seating.deal(seed, number)),
            Mode::AfterHours => Self::AfterHours(seating.deal(seed, number)),
            Mode::Cards => Self::Cards(seating.deal(seed, number)),
            Mode::Case => {
                let setup = puzzle(seating.chapter, number);
                Self::Case(Match::deal(setup, Level::Casual, seed, &mut |_, _| {}))
            }
        }
    }

    pub(crate) fn to_act(&self) -> Seats {
        with_match!(self, played => played.game().to_act())
    }

    pub fn is_over(&self) -> bool {
        self.to_act().is_empty()
    }

    pub fn is_won(&self) -> bool {
        match self {
            Self::Case(played) => is_won(played.game()),
            _ => with_match!(self, played => played.game().winners().contains(Seat::PLAYER)),
        }
    }

    pub(crate) fn moves_made(&self) -> usize {
        with_match!(self, played => played.record().moves.len())
    }

    pub(crate) fn legal_moves(&self, seat: Seat) -> Vec<Play> {
        fn of<G: Staged>(played: &Match<G>, seat: Seat) -> Vec<Play> {
            played.game().legal_moves(seat).into_iter().map(G::PLAY).collect()
        }
        with_match!(self, played => of(played, seat))
    }

    pub(crate) fn play(&mut self, seat: Seat, play: Play) -> Result<(), Refusal> {
        fn at<G: Game>(played: &mut Match<G>, seat: Seat, action: G::Move) -> Result<(), Refusal> {
            let outcome = played.play(seat, action, &mut |_, _| {});
            outcome.map_err(|refusal| Refusal::Table(refusal.to_string()))
        }
        match (self, play) {
            (Self::Standard(played), Play::Standard(action)) => at(played, seat, action),
            (Self::AfterHours(played), Play::AfterHours(action)) => at(played, seat, action),
            (Self::Cards(played), Play::Cards(action)) => at(played, seat, action),
            (Self::Case(played), Play::Case(action)) => at(played, seat, action),
            _ => Err(Refusal::OtherGame),
        }
    }

    pub(crate) fn view(&self) -> TableView {
        match self {
            Self::Standard(played) => TableView::Standard(played.game().view(Seat::PLAYER)),
            Self::AfterHours(played) => TableView::AfterHours(played.game().view(Seat::PLAYER)),
            Self::Cards(played) => TableView::Cards(played.game().view(Seat::PLAYER)),
            Self::Case(played) => TableView::Case(played.game().view(Seat::PLAYER)),
        }
    }

    pub(crate) fn outcome(&self) -> Outcome {
        let plain = Outcome { won: self.is_won(), ..Outcome::default() };
        match self {
            Self::Standard(played) => Outcome { deeds: Rehearsed::deeds(played), ..plain },
            Self::AfterHours(played) => Outcome { deeds: Rehearsed::deeds(played), ..plain },
            Self::Cards(played) => Outcome { deeds: Rehearsed::deeds(played), ..plain },
            Self::Case(played) => {
                let view = played.game().view(Seat::PLAYER);
                let named = view.wrong_answers.iter().flat_map(|team| team.iter());
                let misnamed = named.map(|seat| view.case.roster[seat]).collect();
                Outcome { guilty: guilty(played.game()), misnamed, ..plain }
            }
        }
    }

    /// Whether the player was put out of a Mafia table before their first vote.
    pub fn is_out_before_voting(&self) -> bool {
        match self {
            Self::Standard(played) => Rehearsed::is_out_before_voting(played),
            Self::AfterHours(played) => Rehearsed::is_out_before_voting(played),
            Self::Cards(_) | Self::Case(_) => false,
        }
    }

    /// What a rival's bot does in `seat`, exactly as on the game's own page.
    pub(crate) fn rival_move(&self, seat: Seat) -> Play {
        fn of<G: Staged + Bot>(played: &Match<G>, seat: Seat) -> Play {
            G::PLAY(played.bot_move(seat, played.record().opponents))
        }
        with_match!(self, played => of(played, seat))
    }

    pub(crate) fn random_move(&self, chance: &mut Chance) -> Play {
        fn of<G: Staged + Bot>(game: &G, chance: &mut Chance) -> Play {
            G::PLAY(game.random(Seat::PLAYER, chance))
        }
        with_match!(self, played => of(played.game(), chance))
    }

    pub(crate) fn transcript(&self) -> String {
        with_match!(self, played => Transcribe::transcript(played))
    }
}
