//! Nights that go through the real scenes, with any results that their tables could have had.

use club::Character::{self, Blair, Drew};
use game_core::{Chance, Game, Seat, Seed};

use super::ignore;
use crate::night::Phase;
use crate::tables::Outcome;
use crate::{Chapter, Deed, Flag, HOUSE, Mode, Move, Night, Setup};

/// What the player can do to `who` at a chapter's table.
pub(super) fn possible_deeds(chapter: Chapter, who: Character) -> &'static [Deed] {
    match (chapter.number(), who) {
        (5, Blair) | (9, Drew) => &[Deed::Kept, Deed::Betrayed],
        (5 | 9, _) => &[Deed::Saved, Deed::Framed],
        (1 | 6, _) => &[Deed::Saved, Deed::Believed, Deed::Wronged],
        _ if chapter.mode() == Mode::Cards => &[Deed::Routed],
        _ => &[],
    }
}

pub(super) struct MadeUp {
    pub(super) night: Night,
}

impl MadeUp {
    pub(super) fn new(setup: Setup, seed: u64) -> Self {
        Self { night: Night::deal(&setup, Seed(seed), &mut ignore) }
    }

    pub(super) fn play(&mut self, action: Move) {
        self.night.play(Seat::PLAYER, action, &mut ignore).unwrap();
    }

    /// Skips on to the next table or the end, taking the side of each choice that is in `liked`.
    pub(super) fn read_on(&mut self, liked: &[Flag]) {
        while let Some(action) = self.next_read(liked) {
            self.play(action);
        }
    }

    /// None at a table or the end.
    pub(super) fn next_read(&mut self, liked: &[Flag]) -> Option<Move> {
        match self.night.phase {
            Phase::Landing => Some(Move::GoOn),
            Phase::Scene(reading) => {
                let mut sides: Vec<_> = reading.choices().map(|(flag, _)| flag).collect();
                sides.sort_by_key(|side| liked.contains(side));
                Some(sides.pop().map_or(Move::Skip, Move::Choose))
            }
            Phase::Dealing if self.night.notebook.is_none() => {
                let deal = self.night.rehearsal().unwrap().finish();
                self.night.play(HOUSE, deal, &mut ignore).unwrap();
                None
            }
            Phase::Dealing | Phase::Table(_) | Phase::Ended(_) => None,
        }
    }

    pub(super) fn finish_table(&mut self, won: bool, deeds: &[(Character, Deed)]) {
        self.night.conclude(Outcome { won, deeds: deeds.to_vec(), ..Outcome::default() });
    }

    /// The greater the `skill`, from 0 to 1, the more the player wins and the more they do.
    pub(super) fn finish_table_by(&mut self, chance: &mut Chance, skill: f32) {
        let chapter = self.night.chapter();
        let mut deeds = Vec::new();
        for &who in chapter.cast() {
            let deed =
                chance.pick(possible_deeds(chapter, who)).filter(|_| chance.happens(skill / 2.0));
            deeds.extend(deed.map(|&deed| (who, deed)));
        }
        let guilty = chance.pick(chapter.cast()).copied().into_iter().collect();
        self.night.conclude(Outcome {
            won: chance.happens(skill),
            deeds,
            guilty,
            misnamed: Vec::new(),
        });
    }

    /// Reads on to `chapter`'s table, with this result and no deeds at each before it.
    pub(super) fn reach(&mut self, chapter: u8, won: bool, liked: &[Flag]) {
        self.read_on(liked);
        while self.night.chapter().number() < chapter {
            self.finish_table(won, &[]);
            self.read_on(liked);
        }
    }
}
