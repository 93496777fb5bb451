//! A match with every secret shown, round by round.

use club::{Roster, Viewer};
use game_core::{BySeat, Game, Level, Match, Seat, Seats};

use crate::{Event, Line, MidnightTable, Narrator, Night, Role, Side, Speech, Vote, ai};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    roster: Roster,
    pub roles: BySeat<Role>,
    /// Each round whose night has ended.
    pub rounds: Vec<ReviewedRound>,
    pub winner: Option<Side>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedRound {
    pub round: u32,
    pub night: Night,
    /// What the player and their Mafia partners whispered that night.
    pub whispers: Vec<Line>,
    pub speeches: Vec<ReviewedSpeech>,
    /// As voting opened, how likely each living seat held each other to be Mafia, in per cent. A Mafia
    /// seat's row is the reading that it feigned. The player's is what an Expert would have made of
    /// the player's own knowledge.
    pub suspicions: Vec<(Seat, BySeat<u8>)>,
    /// None if the match ended before the vote.
    pub vote: Option<Vote>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedSpeech {
    pub speech: Speech,
    /// As it stood in the log.
    pub text: String,
    /// The speaker knew it to be false. An honest mistake is no lie.
    pub lie: bool,
}

impl Review {
    pub fn new(played: &Match<MidnightTable>) -> Self {
        let mut narrator = Narrator::default();
        let mut rounds: Vec<ReviewedRound> = Vec::new();
        let mut whispers = Vec::new();
        played.replay_events(&mut |game, event| {
            let round = game.round();
            let seen = game.witness(Seat::PLAYER, &event);
            let mut lines = seen.map(|seen| narrator.tell(&seen)).unwrap_or_default();
            match (event, rounds.last_mut(), lines.pop_if(|line| line.kind.speech().is_some())) {
                (Event::NightFell | Event::Whispered { .. }, ..) => {
                    whispers.extend(lines.into_iter().filter(|line| line.kind.is_private()));
                }
                (Event::Night(night), ..) => {
                    let (speeches, suspicions) = (Vec::new(), Vec::new());
                    rounds.push(ReviewedRound {
                        round,
                        night,
                        whispers: std::mem::take(&mut whispers),
                        speeches,
                        suspicions,
                        vote: None,
                    });
                }
                (Event::Said { seat, statement }, Some(today), Some(line)) => {
                    today.speeches.push(ReviewedSpeech {
                        speech: Speech { day: round, speaker: seat, statement },
                        text: line.headline,
                        lie: game.view(seat).is_lie(statement),
                    });
                }
                (Event::VotingOpened, Some(today), _) => {
                    today.suspicions = suspicions(game, played.record().opponents);
                }
                (Event::Voted(vote), Some(today), _) => today.vote = Some(vote),
                _ => {}
            }
        });
        let game = played.game();
        Self { roster: game.history().roster, roles: *game.roles(), rounds, winner: game.winner() }
    }

    pub fn viewer(&self) -> Viewer {
        Viewer::at(Seat::PLAYER, self.roster)
    }

    /// How likely the Town's other computer seats held `suspect` to be Mafia, on average and in per
    /// cent. The player is left out, since nobody knows what the player thought.
    pub fn town_suspicion(&self, round: &ReviewedRound, suspect: Seat) -> Option<u8> {
        round.suspicions.iter().find(|&&(seat, _)| seat == suspect)?;
        let counts = |seat| {
            ![Seat::PLAYER, suspect].contains(&seat) && self.roles[seat].side() == Side::Town
        };
        let rows = round.suspicions.iter().filter(|&&(seat, _)| counts(seat));
        let (sum, count) = rows
            .fold((0, 0), |(sum, count), (_, odds)| (sum + u32::from(odds[suspect]), count + 1));
        (sum + count / 2).checked_div(count).map(|average| average as u8)
    }

    /// The seats with the highest [`Review::town_suspicion`].
    pub fn most_suspected(&self, round: &ReviewedRound) -> Seats {
        let shares = self.roles.map(|seat, _| self.town_suspicion(round, seat));
        let most = shares.iter().copied().max().flatten();
        shares.seats_where(|share| share.is_some() && share == most)
    }
}

fn suspicions(game: &MidnightTable, opponents: Level) -> Vec<(Seat, BySeat<u8>)> {
    let alive = game.history().alive();
    let row = |seat| {
        let level = if seat == Seat::PLAYER { Level::Expert } else { opponents };
        let odds = ai::suspicions(&game.view(seat), level);
        let percent =
            |other| if alive.contains(other) { (odds[other] * 100.0 + 0.5) as u8 } else { 0 };
        (seat, BySeat::from_fn(game.history().players(), percent))
    };
    alive.iter().map(row).collect()
}
