//! What `sim` adds for the story: how each chapter goes, and how nights end.

use std::collections::BTreeMap;

use club::Regard;
use game_core::{Game, Level, Match, Seat, Turn};
use serde::{Serialize, Serializer};
use story::{Chapter, Ending, Move, Night, Table};

use super::figures::Figures;

const CHAPTERS: usize = Chapter::ALL.len();

/// Sums over nights. The chapters' are of first sittings, without rematches.
#[derive(Default)]
pub(crate) struct Nights {
    nights: u64,
    won: [u64; CHAPTERS],
    out_before_voting: [u64; CHAPTERS],
    endings: [u64; Ending::ALL.len()],
    /// Nights whose murder is solved by naming the pair that is accused the most.
    tallied: u64,
    mornings: u64,
    warm: u64,
    cold: u64,
}

impl Nights {
    fn add_table(&mut self, chapter: Chapter, table: &Table) {
        self.won[chapter.index()] += u64::from(table.is_won());
        self.out_before_voting[chapter.index()] += u64::from(table.is_out_before_voting());
        if let (Chapter::SOLUTION, Table::Case(solved)) = (chapter, table) {
            let record = solved.record();
            let ignore = &mut |_: &cases::Attempt, _| {};
            let mut fresh = Match::deal(record.setup, record.opponents, record.seed, ignore);
            fresh.play_bot(Seat::PLAYER, Level::Casual, ignore);
            self.tallied += u64::from(fresh.is_over());
        }
    }

    fn mean(&self, sum: u64) -> f64 {
        sum as f64 / self.nights as f64
    }

    fn percent(&self, sum: u64) -> String {
        format!("{:.1}%", self.mean(sum) * 100.0)
    }
}

fn add_each(ours: &mut [u64], theirs: &[u64]) {
    ours.iter_mut().zip(theirs).for_each(|(ours, theirs)| *ours += theirs);
}

impl Figures<Night> for Nights {
    fn add(&mut self, played: &Match<Night>) {
        let record = played.record();
        let mut night = Night::deal(&record.setup, record.seed, &mut |_, _| {});
        for &Turn { seat, action } in &record.moves {
            if let (Some(table), Move::GoOn, false) = (night.table(), action, night.is_rematch()) {
                self.add_table(night.chapter(), table);
            }
            night.play(seat, action, &mut |_, _| {}).expect("a match records only legal moves");
        }
        let view = night.view(Seat::PLAYER);
        self.nights += 1;
        self.mornings += view.mornings() as u64;
        self.warm += view.count(Regard::Warm) as u64;
        self.cold += view.count(Regard::Cold) as u64;
        if let Some(ending) = night.ending() {
            self.endings[ending as usize] += 1;
        }
    }

    fn merge(&mut self, other: Self) {
        add_each(&mut self.won, &other.won);
        add_each(&mut self.out_before_voting, &other.out_before_voting);
        add_each(&mut self.endings, &other.endings);
        self.nights += other.nights;
        self.tallied += other.tallied;
        self.mornings += other.mornings;
        self.warm += other.warm;
        self.cold += other.cold;
    }

    fn report(&self) -> String {
        let mut lines = vec![format!("{:<29}{:>7}{:>16}", "chapter", "wins", "out on day 1")];
        for chapter in Chapter::ALL {
            let won = self.percent(self.won[chapter.index()]);
            let out = self.percent(self.out_before_voting[chapter.index()]);
            let out = if chapter.mode().is_mafia() { &out } else { "-" };
            lines.push(format!("{:>4} {:<24}{won:>7}{out:>16}", chapter.number(), chapter.title()));
        }
        lines.push("\nending".to_owned());
        for (ending, count) in Ending::ALL.into_iter().zip(self.endings) {
            lines.push(format!("  {:<27}{:>7}", ending.id(), self.percent(count)));
        }
        let [mornings, warm, cold] = [self.mornings, self.warm, self.cold].map(|it| self.mean(it));
        let tallied = self.percent(self.tallied);
        lines.push(format!("\ntallying      solves chapter 11 at the first try in {tallied}"));
        lines.push(format!("at the end    {mornings:.1} mornings, {warm:.1} warm, {cold:.1} cold"));
        lines.join("\n")
    }
}

impl Serialize for Nights {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let endings = Ending::ALL.map(|it| (it.id(), self.mean(self.endings[it as usize])));
        let json = serde_json::json!({
            "chapter_win_rates": self.won.map(|sum| self.mean(sum)),
            "out_on_day_1_rates": self.out_before_voting.map(|sum| self.mean(sum)),
            "ending_rates": BTreeMap::from(endings),
            "tally_rate": self.mean(self.tallied),
            "mean_mornings": self.mean(self.mornings),
            "mean_warm": self.mean(self.warm),
            "mean_cold": self.mean(self.cold),
        });
        json.serialize(serializer)
    }
}
