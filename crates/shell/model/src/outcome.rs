//! Entering a sitting in the ledger, with what it earned.

use std::cmp::Ordering;

use game_core::{Game, Match, Options, Record, Seat};

use crate::achievement::Credit;
use crate::challenge::link::Challenge;
use crate::challenge::showing::Showing;
use crate::daily::Go;
use crate::ledger::Ledger;
use crate::ledger::sitting::{End, More, Sitting};
use crate::records::{self, KeptRecord};
use crate::save::{Save, StoredSave};
use crate::store::{Store, parse_versioned};
use crate::unfinished::Unfinished;
use crate::utc_day::UtcDay;

/// Says what a sitting has earned, whether or not it is over.
pub type Judge<G> = fn(&Match<G>) -> Credit;

/// How a sitting of any mode came out.
pub(crate) struct Outcome {
    mode: &'static str,
    save: StoredSave,
    end: End,
    /// None where the player picks neither them nor the table's size, as for a run or a case.
    opponents: Option<&'static str>,
    role: Option<&'static str>,
    seats: usize,
    round: u32,
    credit: Credit,
    hints: u16,
    /// The challenge that it answers, and how the sender did.
    rival: Option<(Challenge, Showing)>,
}

impl Outcome {
    pub(crate) fn of<G: Game, L: Options, N: Options>(
        save: &Save<G, L, N>,
        judge: Judge<G>,
    ) -> Self {
        let (game, record) = (save.played.game(), save.played.record());
        let has_opponents = record.setup.list().iter().any(|&(name, _)| name == "players");
        let won = game.winners().contains(Seat::PLAYER);
        let challenge = save.challenge.as_deref().and_then(|link| Challenge::read(link).ok());
        let rival = challenge.and_then(|challenge| {
            let showing = judge(&challenge.replay(record).ok()?).showing?;
            Some((challenge, showing))
        });
        Self {
            mode: G::MODE,
            save: save.stored(),
            end: if save.played.is_over() { End::of_result(won) } else { End::PutDown },
            opponents: has_opponents.then(|| record.opponents.id()),
            role: game.labels(Seat::PLAYER).find(|label| label.kind == "role").map(|it| it.name),
            seats: game.seats().len(),
            round: game.round(),
            credit: judge(&save.played),
            hints: save.hints(),
            rival,
        }
    }

    /// Enters it, and frees its `slot`. A crash in between leaves a sitting that still counts once.
    pub(crate) fn enter(self, store: &mut Store, slot: &str, unix_ms: u64) {
        let sitting = self.sitting(store.ledger(), unix_ms);
        let (line, has_result) = (sitting.to_string(), sitting.end.is_result());
        if has_result {
            records::make_room(store);
        }
        store.enter(&[&line]);
        let rival = self.rival.filter(|_| has_result);
        if let (Some(ours), Some((challenge, theirs))) = (self.credit.showing, rival) {
            let lead = ours.with_hints(self.hints).against(&theirs.with_hints(challenge.hints));
            settle(store, self.mode, &challenge, lead, unix_ms);
        }
        if has_result {
            let text = records::to_keep(self.save.record, &self.save.looks, self.hints);
            store.put(&records::name(&self.save.id), Some(text));
        }
        store.remove(slot);
        store.retry_unstored();
    }

    fn sitting(&self, ledger: &Ledger, unix_ms: u64) -> Sitting<'_> {
        let (mode, id, daily) = (self.mode, &self.save.id, self.save.go_at_daily());
        let go = daily.map_or(Go::Counts, |daily| ledger.dailies(mode).go(daily, id));
        // Of the goes that give no result, only an early one bears on its date.
        let day = daily.filter(|it| go == Go::Counts || it.begun < it.day).map(|it| it.day);
        let mut sitting = Sitting {
            mode,
            id,
            unix_ms,
            end: self.end,
            opponents: self.opponents.unwrap_or_default(),
            role: self.role.unwrap_or_default(),
            seats: self.seats as u32,
            round: self.round,
            summary: "",
            more: More { day, ..More::default() },
        };
        if go != Go::Practice && !self.credit.is_practice {
            give(&self.credit, &mut sitting, ledger);
        } else if sitting.end.is_result() {
            sitting.end = End::Practice;
        }
        sitting
    }
}

fn give<'a>(credit: &'a Credit, sitting: &mut Sitting<'a>, ledger: &Ledger) {
    let (mode, marks) = (sitting.mode, ledger.marks(sitting.mode));
    let trophies = credit.trophies.iter().filter(|id| !ledger.has_trophy(mode, id));
    sitting.more.trophies = trophies.map(|&id| id.to_owned()).collect();
    sitting.more.marks = credit.marks.iter().filter(|it| !marks.contains(*it)).cloned().collect();
    if sitting.end.is_result() && (sitting.opponents.is_empty() || sitting.day().is_some()) {
        sitting.summary = &credit.summary;
    }
    if let Some(showing) = credit.showing.as_ref().filter(|_| sitting.day().is_some()) {
        sitting.more.symbols = showing.symbols();
    }
}

/// Enters how the player did against a challenge, unless it is their own or has been counted.
pub fn settle(store: &mut Store, mode: &str, challenge: &Challenge, lead: Ordering, unix_ms: u64) {
    let (friend, sent_from) = (challenge.name.clone(), challenge.sitting.clone());
    let more = More { friend, sent_from, lead: lead as i8, ..More::default() };
    let (id, end) = (challenge.table.as_str(), End::Challenge);
    let line = Sitting { mode, id, unix_ms, end, more, ..Sitting::default() };
    if store.ledger().would_count(&line) {
        store.enter(&[&line.to_string()]);
    }
}

/// Whether a mode has anything stored that waits for its rules: see [`credit_old_matches`] and
/// [`crate::tidy_saves`].
pub fn is_behind(store: &mut Store, mode: &str) -> bool {
    let may_open = |text: &str| parse_versioned(text).is_ok_and(|it| StoredSave::read(&it).is_ok());
    store.ledger().owes_any(mode)
        || Unfinished::all(store, mode).iter().any(|it| it.how_far.is_empty())
        || store.set_aside().iter().any(|item| item.is_of(mode) && may_open(&item.text))
}

/// Makes room for a new sitting, of the daily of `day` or of ordinary play. The one that is put
/// down keeps what it has earned, and counts in full if `play_on` brings it to its end.
pub fn make_way<G: Game, L: Options, N: Options>(
    store: &mut Store,
    day: Option<UtcDay>,
    play_on: fn(&mut Match<G>),
    judge: Judge<G>,
    unix_ms: u64,
) {
    let Some(slot) = Unfinished::in_the_way(store, G::MODE, day) else { return };
    let Some(mut save) = store.open(&slot, Save::<G, L, N>::read) else { return };
    play_on(&mut save.played);
    Outcome::of(&save, judge).enter(store, &slot, unix_ms);
}

/// Credits the kept matches of `G` that ended before there was any credit to give, oldest first.
pub fn credit_old_matches<G: Game>(store: &mut Store, judge: Judge<G>) {
    pay_what_is_owed(store, G::MODE, &|kept| {
        let played = Match::replay(&Record::read(&kept.document).ok()?, &mut |_, _| {}).ok()?;
        played.is_over().then(|| judge(&played))
    });
}

fn pay_what_is_owed(store: &mut Store, mode: &str, judge: &dyn Fn(KeptRecord) -> Option<Credit>) {
    let ledger = store.ledger();
    if !ledger.owes_any(mode) {
        return;
    }
    let owed = ledger.sittings(mode).into_iter().filter(|it| it.more.uncredited);
    let owed: Vec<_> =
        owed.filter(|it| ledger.owes(mode, it.id)).map(|it| it.to_string()).collect();
    for sitting in owed.iter().filter_map(|line| Sitting::read(line)) {
        let credit = KeptRecord::open(store, sitting.id).ok().and_then(judge).unwrap_or_default();
        let mut credited = sitting;
        credited.more.uncredited = false;
        give(&credit, &mut credited, store.ledger());
        store.enter(&[&credited.to_string()]);
    }
}
