//! What has happened tonight, which is all that the script's conditions ask about.

use cases::Report;
use club::{Character, Regard};
use game_core::Seat;

use crate::chapter::SUSPECTS;
use crate::regard::Regards;
use crate::script::{Condition, Entry};
use crate::{Chapter, Deed, Ending, Flag, Mornings, Setup};

/// How many innocent suspects must be warm to carry a lost vote.
const FRIENDS: usize = 3;
/// How many mornings Breakfast takes.
const MORNINGS_FOR_BREAKFAST: usize = 8;
const MOST_HINTS: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Memory {
    pub(crate) again: bool,
    pub(crate) chapter: Chapter,
    /// Whether each chapter was won, once its last table is left.
    pub(crate) results: Vec<bool>,
    /// Tables lost, rematches included.
    pub(crate) losses: u8,
    pub(crate) flags: Vec<Flag>,
    pub(crate) regards: Regards,
    pub(crate) book: Mornings,
    /// The lines of the script's greetings that have been heard.
    pub(crate) greetings: Vec<usize>,
    /// Who was guilty in the last petty case.
    pub(crate) thieves: Vec<Character>,
    /// What this chapter's witness has to say of midnight, if they are a suspect.
    pub(crate) report: Option<Report>,
    /// The lamp and the glass. Nothing here knows them until chapter 11 is over.
    pub(crate) culprits: Option<[Character; 2]>,
}

impl Memory {
    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            again: setup.again,
            chapter: Chapter::FIRST,
            results: Vec::new(),
            losses: 0,
            flags: Vec::new(),
            regards: Regards::default(),
            book: setup.book,
            greetings: Vec::new(),
            thieves: Vec::new(),
            report: None,
            culprits: None,
        }
    }

    pub(crate) fn hints(&self) -> u8 {
        self.losses.min(MOST_HINTS)
    }

    pub(crate) fn chose(&self, flag: Flag) -> bool {
        self.flags.contains(&flag)
    }

    fn won(&self, chapter: Chapter) -> bool {
        self.results.get(chapter.index()) == Some(&true)
    }

    pub(crate) fn is_innocent(&self, who: Character) -> bool {
        self.culprits.is_some_and(|culprits| !culprits.contains(&who))
    }

    pub(crate) fn has_sold_blair(&self) -> bool {
        let sale = (Chapter::TEMPTATION, Character::Blair, Deed::Betrayed);
        self.regards.deeds().any(|deed| deed == sale)
    }

    pub(crate) fn has_friends(&self) -> bool {
        let is_friend = |&who: &Character| self.is_innocent(who) && self.is(who, Regard::Warm);
        SUSPECTS.into_iter().filter(is_friend).count() >= FRIENDS
    }

    pub(crate) fn is_carried(&self) -> bool {
        self.won(Chapter::LAST) || self.has_friends()
    }

    /// How the night ends, once the last choice is made.
    pub(crate) fn ending(&self) -> Ending {
        if !self.is_carried() {
            Ending::LateEdition
        } else if self.chose(Flag::Stay) {
            Ending::UnderNewManagement
        } else if self.book.iter().count() >= MORNINGS_FOR_BREAKFAST {
            Ending::Breakfast
        } else {
            Ending::TimePlease
        }
    }

    fn is(&self, who: Character, regard: Regard) -> bool {
        self.regards.of(who) == regard
    }

    /// A betrayal costs Blair's morning, whatever else she thinks.
    fn confides(&self, witness: Character) -> bool {
        let is_sold = witness == Character::Blair && self.has_sold_blair();
        let is_earned = self.won(self.chapter) && !self.is(witness, Regard::Cold);
        !is_sold && (is_earned || self.is(witness, Regard::Warm))
    }

    /// Whether all of an entry's conditions hold. Those about a person are about `subject`.
    pub(crate) fn allows(&self, entry: &Entry, subject: Option<Character>) -> bool {
        entry.conditions.iter().all(|&(condition, must)| self.holds(condition, subject) == must)
    }

    fn holds(&self, condition: Condition, subject: Option<Character>) -> bool {
        let who = subject.unwrap_or(Character::Stranger);
        match condition {
            Condition::Won => self.won(self.chapter),
            Condition::Lost => !self.won(self.chapter),
            Condition::Confides => self.chapter.witness().is_some_and(|it| self.confides(it)),
            Condition::Sold => self.has_sold_blair(),
            Condition::Thief => self.thieves.contains(&who),
            Condition::Lamp => self.culprits.is_some_and(|[lamp, _]| lamp == who),
            Condition::Glass => self.culprits.is_some_and(|[_, glass]| glass == who),
            Condition::Warm => self.is(who, Regard::Warm),
            Condition::Cold => self.is(who, Regard::Cold),
            Condition::Known => self.book.contains(who),
            Condition::Innocent => self.is_innocent(who),
            Condition::Hints => self.hints() > 0,
            Condition::Friends => self.has_friends(),
            Condition::Carried => self.is_carried(),
            Condition::Again => self.again,
            Condition::Envelope => !self.won(Chapter::SOLUTION),
            Condition::Chapter(number) => self.chapter.number() == number,
            Condition::Chose(flag) => self.chose(flag),
            Condition::Did(deed) => self.regards.deeds().any(|(_, to, it)| (to, it) == (who, deed)),
            Condition::Form(name) => self.report.is_some_and(|report| self.form(report) == name),
            Condition::Ending(id) => self.ending().id() == id,
        }
    }

    fn form(&self, report: Report) -> &'static str {
        let is_witness = |seat: Seat| Some(SUSPECTS[seat.index()]) == self.chapter.witness();
        let count = |count: usize| ["n0", "n1", "n2"].get(count).copied().unwrap_or_default();
        match report {
            Report::Detective { reads_mafia: false, .. } => "town",
            Report::Detective { .. } => "mafia",
            Report::Reporter { same: true, .. } => "same",
            Report::Reporter { .. } => "different",
            Report::Bartender { reading_mafia, .. } => count(reading_mafia.into()),
            Report::Lookout { visitors, .. } => count(visitors.len()),
            Report::Shadow { went_to: None, .. } => "stayed",
            Report::Shadow { went_to: Some(seat), .. } if is_witness(seat) => "came",
            Report::Shadow { .. } => "went",
            _ => "",
        }
    }

    /// Who `{a}`, `{b}` and `{c}` are: the people in the report, its target first, or the guilty.
    /// These are in seat order, which doesn't tell the lamp from the glass.
    pub(crate) fn named(&self) -> Vec<Character> {
        let Some(report) = self.report else {
            let is_guilty = |who: &Character| self.culprits.is_some_and(|it| it.contains(who));
            return SUSPECTS.into_iter().filter(is_guilty).collect();
        };
        let others = report.named().iter().filter(|&seat| Some(seat) != report.visit());
        report.visit().into_iter().chain(others).map(|seat| SUSPECTS[seat.index()]).collect()
    }
}
