//! What `sim` adds for The Long Night: how each charm fares, where runs end, and the tables' pace.

use std::collections::BTreeMap;

use game_core::{Game, Match, Seat};
use long_night::numbers::TABLES;
use long_night::{Ending, Event, LongNight, Room};
use serde::{Serialize, Serializer};

use super::figures::Figures;

#[derive(Default, Serialize)]
pub(crate) struct Runs {
    charms: BTreeMap<&'static str, CharmCount>,
    /// Runs lost at each table, from the first.
    lost_at_table: [u64; TABLES as usize],
    /// Runs lost to each rival, or to the tab.
    lost_to: BTreeMap<&'static str, u64>,
    /// Tables that lasted each number of rounds.
    table_rounds: BTreeMap<u32, u64>,
}

#[derive(Clone, Copy, Default)]
struct CharmCount {
    offered: u64,
    /// No run takes a charm twice, so this counts runs too.
    taken: u64,
    /// Runs that took it and were won.
    won: u64,
}

impl CharmCount {
    fn pick_rate(self) -> Option<f64> {
        share(self.taken, self.offered)
    }

    fn win_rate(self) -> Option<f64> {
        share(self.won, self.taken)
    }
}

impl Serialize for CharmCount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { offered, taken, won } = *self;
        let json = serde_json::json!({
            "offered": offered, "taken": taken, "won": won,
            "pick_rate": self.pick_rate(), "win_rate": self.win_rate(),
        });
        json.serialize(serializer)
    }
}

fn share(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

fn percent(share: Option<f64>) -> String {
    share.map_or_else(|| "-".to_owned(), |share| format!("{:.1}%", share * 100.0))
}

fn add_counts<K: Ord>(ours: &mut BTreeMap<K, u64>, theirs: impl IntoIterator<Item = (K, u64)>) {
    for (key, count) in theirs {
        *ours.entry(key).or_default() += count;
    }
}

impl Figures<LongNight> for Runs {
    fn add(&mut self, played: &Match<LongNight>) {
        let view = played.game().view(Seat::PLAYER);
        let won = view.ending() == Some(Ending::Won);
        played.replay_events(&mut |_, event| {
            if let Event::CharmsOffered { charms } = event {
                for charm in charms {
                    self.charms.entry(charm.id()).or_default().offered += 1;
                }
            } else if let Event::CharmTaken { charm, .. } = event {
                let count = self.charms.entry(charm.id()).or_default();
                count.taken += 1;
                count.won += u64::from(won);
            }
        });
        add_counts(
            &mut self.table_rounds,
            view.chronicle.visits.iter().map(|visit| (visit.rounds, 1)),
        );
        if let Some(Ending::Lost { by, .. }) = view.ending() {
            self.lost_at_table[view.number as usize - 1] += 1;
            add_counts(&mut self.lost_to, [(by.map_or("tab", |rival| rival.id()), 1)]);
        }
    }

    fn merge(&mut self, other: Self) {
        for (charm, theirs) in other.charms {
            let ours = self.charms.entry(charm).or_default();
            ours.offered += theirs.offered;
            ours.taken += theirs.taken;
            ours.won += theirs.won;
        }
        for (ours, theirs) in self.lost_at_table.iter_mut().zip(other.lost_at_table) {
            *ours += theirs;
        }
        add_counts(&mut self.lost_to, other.lost_to);
        add_counts(&mut self.table_rounds, other.table_rounds);
    }

    fn report(&self) -> String {
        let mut lines =
            vec![format!("{:<20}{:>9}{:>9}{:>12}", "charm", "offers", "taken", "then wins")];
        for (charm, count) in &self.charms {
            let (taken, wins) = (percent(count.pick_rate()), percent(count.win_rate()));
            lines.push(format!("  {charm:<18}{:>9}{taken:>9}{wins:>12}", count.offered));
        }

        lines.push(format!("\n{:<20}{:>9}{:>9}{:>12}", "runs lost at", "first", "second", "host"));
        let rooms = self.lost_at_table.as_chunks().0;
        for (room, [first, second, host]) in Room::ALL.into_iter().zip(rooms) {
            lines.push(format!("  {:<18}{first:>9}{second:>9}{host:>12}", room.id()));
        }
        let victors = self.lost_to.iter().map(|(victor, runs)| format!("{victor} {runs}"));
        let victors = victors.reduce(|list, next| format!("{list}, {next}"));
        lines.push(format!("\nlost to       {}", victors.as_deref().unwrap_or("nobody")));

        let brisk = self.table_rounds.range(4..=9).map(|(_, tables)| tables).sum();
        let brisk = percent(share(brisk, self.table_rounds.values().sum()));
        lines.push(format!("tables        {brisk} last 4 to 9 rounds"));
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use game_core::{Level, Seed};

    use super::*;

    #[test]
    fn every_run_is_won_or_lost_somewhere_and_every_offer_has_three_charms() {
        let (mut runs, mut wins, mut offers) = (Runs::default(), 0, 0);
        for seed in (0..20).map(Seed) {
            let mut played =
                Match::<LongNight>::deal(Default::default(), Level::Casual, seed, &mut |_, _| {});
            played.play_out(|_| Level::Casual, TABLES, &mut |_, event| {
                offers += u64::from(matches!(event, Event::CharmsOffered { .. }));
            });
            wins += u64::from(played.game().winners().contains(Seat::PLAYER));
            let mut one = Runs::default();
            one.add(&played);
            runs.merge(one);
        }
        assert_eq!(runs.lost_at_table.iter().sum::<u64>(), 20 - wins);
        assert_eq!(runs.lost_to.values().sum::<u64>(), 20 - wins);
        assert_eq!(runs.charms.values().map(|count| count.offered).sum::<u64>(), 3 * offers);
        assert!(runs.charms.values().all(|count| count.won <= count.taken.min(wins)));
    }
}
