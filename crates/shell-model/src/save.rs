//! A game's unfinished match in storage.

use serde_json::Value;
use table::{Bot, Document, Game, LoadError, Match, Options, Record, Seat};

use crate::{Finished, Pace, Profile, StoredOptions, Vault, json};

/// A match, how far the screen has got, its looks `L` and the player's notes `N`.
#[derive(Clone, Debug, PartialEq)]
pub struct Save<G: Game, L, N> {
    /// Tells this sitting from another of the same deal, so that it is counted once.
    pub id: String,
    pub played: Match<G>,
    /// How many of the events that the player may know have been shown.
    pub shown: usize,
    pub daily: bool,
    /// The pace that a link asked for, which outranks the setting.
    pub pace: Option<Pace>,
    pub looks: L,
    pub notes: N,
}

impl<G: Game, L: Options, N: Options> Save<G, L, N> {
    /// The round that the screen had reached, which the match itself may have passed.
    pub fn shown_round(&self) -> u32 {
        let (mut round, mut events) = (1, 0);
        self.played.replay_events(&mut |game, event| {
            if game.witness(Seat::PLAYER, &event).is_some() && events <= self.shown {
                (round, events) = (game.round(), events + 1);
            }
        });
        if events <= self.shown { self.played.game().round() } else { round }
    }

    fn read(mut stored: Value) -> Result<Self, LoadError> {
        let record = Record::read(&Document::from_json(stored["record"].take())?)?;
        Ok(Self {
            id: json::text(&stored, "id")?,
            played: Match::replay(&record, &mut |_, _| {})?,
            shown: json::number(&stored, "shown")?,
            daily: stored["daily"] == true,
            pace: stored["pace"].as_str().map(str::parse).transpose()?,
            looks: StoredOptions(stored["looks"].take()).read()?,
            notes: StoredOptions(stored["notes"].take()).read()?,
        })
    }

    fn to_json(&self) -> Value {
        let record = self.played.record().to_compact_text();
        json::object(vec![
            ("version", self.played.record().version().into()),
            ("id", self.id.as_str().into()),
            ("record", record.parse().expect("a record writes valid JSON")),
            ("shown", self.shown.into()),
            ("daily", self.daily.into()),
            ("pace", self.pace.map(Pace::id).into()),
            ("looks", StoredOptions::of(&self.looks).0),
            ("notes", StoredOptions::of(&self.notes).0),
        ])
    }
}

/// Another tab has written the slot since this one last did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Superseded;

/// One tab's hold on the place where a game keeps its unfinished match. It writes only over the
/// text that it last saw, so a tab that has fallen behind can't undo another's moves.
#[derive(Clone, Debug)]
pub struct SaveSlot {
    game: &'static str,
    last_seen: Option<String>,
}

impl SaveSlot {
    /// The slot and the match in it. A save that can't be read is set aside.
    pub fn open<G: Game, L: Options, N: Options>(
        vault: &mut Vault,
    ) -> (Self, Option<Save<G, L, N>>) {
        let save = vault.open(G::ID, Save::read);
        (Self { game: G::ID, last_seen: vault.get(G::ID) }, save)
    }

    /// The slot, for a new match. If the player had no moves left in the old one, it is played out
    /// and counted, so that leaving a decided match changes nothing.
    pub fn take_over<G: Bot, L: Options, N: Options>(vault: &mut Vault, unix_ms: u64) -> Self {
        let (mut slot, old) = Self::open::<G, L, N>(vault);
        let Some(mut old) = old else { return slot };
        while let Some(seat) =
            old.played.game().to_act().first().filter(|&seat| seat != Seat::PLAYER)
        {
            let action = old.played.bot_move(seat, old.played.record().opponents);
            old.played.play_offered(seat, action, &mut |_, _| {});
        }
        if old.played.is_over() {
            _ = slot.finish(vault, &old, unix_ms);
        }
        slot
    }

    pub fn check(&self, vault: &Vault) -> Result<(), Superseded> {
        if vault.get(self.game) == self.last_seen { Ok(()) } else { Err(Superseded) }
    }

    pub fn write<G: Game, L: Options, N: Options>(
        &mut self,
        vault: &mut Vault,
        save: &Save<G, L, N>,
    ) -> Result<(), Superseded> {
        self.check(vault)?;
        self.put(vault, Some(save.to_json().to_string()));
        Ok(())
    }

    /// Moves a match that is over into the record of play.
    pub fn finish<G: Game, L: Options, N>(
        &mut self,
        vault: &mut Vault,
        save: &Save<G, L, N>,
        unix_ms: u64,
    ) -> Result<(), Superseded> {
        self.check(vault)?;
        self.file_away(vault, Finished::of(save, unix_ms), save.played.record().to_compact_text());
        Ok(())
    }

    /// The save goes last: a crash before then leaves a match that won't be counted again.
    fn file_away(&mut self, vault: &mut Vault, finished: Finished, record: String) {
        vault.put(&finished.record_name(), Some(record));
        if let Some(oldest) = Profile::update(vault, |profile| profile.history.add(finished)) {
            vault.put(&oldest.record_name(), None);
        }
        self.put(vault, None);
        vault.retry_unstored();
    }

    fn put(&mut self, vault: &mut Vault, text: Option<String>) {
        vault.put(self.game, text.clone());
        self.last_seen = text;
    }
}
