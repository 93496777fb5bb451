//! The ledger: a line for each sitting, from which every figure is worked out.
//!
//! Lines are only ever added, and their order means nothing, so two browsers are joined by taking
//! the lines of both. They are stored in pages, so that adding one writes little.

pub(crate) mod dailies;
pub(crate) mod scores;
pub(crate) mod sitting;
pub(crate) mod totals;

use std::collections::BTreeSet;

use self::dailies::Dailies;
use self::scores::Score;
use self::sitting::{End, Sitting};
use self::totals::Totals;

#[derive(Default)]
pub struct Ledger {
    pages: Vec<String>,
    /// What screens ask all the time, kept up as lines are read.
    modes: Vec<Earned>,
}

#[derive(Default)]
struct Earned {
    mode: String,
    /// Each with the id of a sitting that was the first in its browser to earn it.
    trophies: Vec<(String, String)>,
    marks: Vec<(String, String)>,
    dailies: Dailies,
    /// The ids of carried sittings that have had their credit, and of those that came without.
    credited: BTreeSet<String>,
    uncredited: BTreeSet<String>,
}

static NOTHING: Earned = Earned {
    mode: String::new(),
    trophies: Vec::new(),
    marks: Vec::new(),
    dailies: Dailies::NONE,
    credited: BTreeSet::new(),
    uncredited: BTreeSet::new(),
};

impl Ledger {
    const PAGE_BYTES: usize = 32_000;

    /// Takes in what has been added to the stored pages. Only the last one ever grows.
    pub(crate) fn follow(&mut self, page: &dyn Fn(usize) -> Option<String>) {
        let mut number = self.pages.len().saturating_sub(1);
        let mut known = self.pages.pop().unwrap_or_default();
        let mut next = page(number);
        if !next.as_deref().unwrap_or_default().starts_with(&known) {
            *self = Self::default();
            return self.follow(page);
        }
        while let Some(text) = next {
            text[known.len()..].lines().for_each(|line| self.note(line));
            self.pages.push(text);
            known.clear();
            number += 1;
            next = page(number);
        }
    }

    fn note(&mut self, line: &str) {
        let Some((mode, _)) = line.split_once('\t') else { return };
        let index = self.modes.iter().position(|it| it.mode == mode).unwrap_or_else(|| {
            self.modes.push(Earned { mode: mode.to_owned(), ..Earned::default() });
            self.modes.len() - 1
        });
        if Sitting::has_more(line)
            && let Some(sitting) = Sitting::read(line)
        {
            self.modes[index].note(sitting);
        }
    }

    /// The pages to store, by number, so that the ledger gains `lines`.
    pub(crate) fn pages_with(&self, lines: &[&str]) -> Vec<(usize, String)> {
        let last = self.pages.len().saturating_sub(1);
        let mut page = (last, self.pages.last().cloned().unwrap_or_default());
        let mut pages = Vec::new();
        for line in lines {
            if page.1.len() >= Self::PAGE_BYTES {
                let next = (page.0 + 1, String::new());
                pages.push(std::mem::replace(&mut page, next));
            } else if !page.1.is_empty() && !page.1.ends_with('\n') {
                page.1.push('\n');
            }
            page.1.extend([line, "\n"]);
        }
        pages.push(page);
        pages
    }

    /// Those of `lines` that it lacks, and how many finished matches they bring.
    pub(crate) fn news_in<'a>(&self, lines: &[&'a str]) -> (Vec<&'a str>, usize) {
        let (mut known, mut finished) = (BTreeSet::new(), BTreeSet::new());
        let result_id = |line| Sitting::read(line).filter(|it| it.end.is_result()).map(|it| it.id);
        known.extend(self.lines());
        let mut new = lines.to_vec();
        new.retain(|line| known.insert(*line) && Sitting::read(line).is_some());
        finished.extend(new.iter().copied().filter_map(result_id));
        if !finished.is_empty() {
            self.lines().filter_map(result_id).for_each(|id| _ = finished.remove(id));
        }
        (new, finished.len())
    }

    pub(crate) fn lines(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.pages.iter().flat_map(|page| page.lines())
    }

    fn earned(&self, mode: &str) -> &Earned {
        self.modes.iter().find(|it| it.mode == mode).unwrap_or(&NOTHING)
    }

    /// A mode's sittings, oldest first.
    pub fn sittings(&self, mode: &str) -> Vec<Sitting<'_>> {
        let of_mode = self.lines().filter(|line| line.starts_with(mode));
        let mut sittings: Vec<_> = of_mode.filter_map(Sitting::read).collect();
        sittings.retain(|sitting| sitting.mode == mode && sitting.end != End::Challenge);
        sort_by_time(&mut sittings);
        sittings
    }

    /// All of a mode's matches, then by opponents, then by role.
    pub fn totals(&self, mode: &str) -> Vec<Totals> {
        totals::add_up(&self.sittings(mode), self.dailies(mode))
    }

    /// The score against each name, in all modes, from the latest met back.
    pub fn scores(&self) -> Vec<Score> {
        let mut challenges = self.challenges();
        // A link of the player's own may have been played in a browser that was joined since.
        challenges.retain(|it| !self.has_ended(&it.more.sent_from));
        scores::add_up(&challenges)
    }

    /// Whether the line of a challenge would change a score.
    pub(crate) fn would_count(&self, challenge: &Sitting) -> bool {
        !self.has_ended(&challenge.more.sent_from)
            && !self.challenges().iter().any(|known| scores::is_repeat(known, challenge))
    }

    /// Oldest first.
    fn challenges(&self) -> Vec<Sitting<'_>> {
        let likely = self.lines().filter(|line| line.contains("\tchallenge\t"));
        let mut challenges: Vec<_> = likely.filter_map(Sitting::read).collect();
        challenges.retain(|it| it.end == End::Challenge);
        sort_by_time(&mut challenges);
        challenges
    }

    /// How many lines can't be read. They stay as they are.
    pub fn damaged(&self) -> usize {
        self.lines().filter(|line| Sitting::read(line).is_none()).count()
    }

    pub fn has_played(&self, mode: &str) -> bool {
        self.modes.iter().any(|it| it.mode == mode)
    }

    /// Whether the sitting `id` has been played to its end, here or elsewhere.
    pub fn has_ended(&self, id: &str) -> bool {
        let column = format!("\t{id}\t");
        let pages = self.pages.iter().filter(|page| page.contains(&column));
        let mut sittings = pages.flat_map(|page| page.lines()).filter_map(Sitting::read);
        sittings.any(|sitting| sitting.id == id && sitting.end != End::PutDown)
    }

    pub fn has_trophy(&self, mode: &str, trophy: &str) -> bool {
        self.earned(mode).trophies.iter().any(|(earned, _)| earned == trophy)
    }

    /// Whether the sitting `id` was the first to earn `trophy`.
    pub fn is_first_with(&self, mode: &str, id: &str, trophy: &str) -> bool {
        self.earned(mode).trophies.iter().any(|(earned, by)| earned == trophy && by == id)
    }

    pub fn marks(&self, mode: &str) -> BTreeSet<String> {
        self.marks_without(mode, "")
    }

    /// The marks that there would be without the sitting `id`.
    pub fn marks_without(&self, mode: &str, id: &str) -> BTreeSet<String> {
        let others = self.earned(mode).marks.iter().filter(|(_, by)| by != id);
        let mut marks = BTreeSet::new();
        marks.extend(others.map(|(mark, _)| mark.clone()));
        marks
    }

    pub fn dailies(&self, mode: &str) -> &Dailies {
        &self.earned(mode).dailies
    }

    /// Whether the sitting `id` is still to have its credit.
    pub(crate) fn owes(&self, mode: &str, id: &str) -> bool {
        let earned = self.earned(mode);
        earned.uncredited.contains(id) && !earned.credited.contains(id)
    }

    pub(crate) fn owes_any(&self, mode: &str) -> bool {
        self.earned(mode).uncredited.iter().any(|id| self.owes(mode, id))
    }
}

impl Earned {
    fn note(&mut self, sitting: Sitting) {
        if let Some(day) = sitting.day() {
            self.dailies.note(day, &sitting);
        }
        let id = || sitting.id.to_owned();
        if sitting.more.uncredited {
            self.uncredited.insert(id());
        } else if sitting.more.carried {
            self.credited.insert(id());
        }
        self.trophies.extend(sitting.more.trophies.into_iter().map(|trophy| (trophy, id())));
        self.marks.extend(sitting.more.marks.into_iter().map(|mark| (mark, id())));
    }
}

/// Oldest first, and alike in every browser.
pub(crate) fn sort_by_time(sittings: &mut [Sitting]) {
    sittings.sort_unstable_by_key(|it| (it.unix_ms, it.id, it.end == End::Won));
}
