//! What `sim` adds for The Long Night: how each prize fares, where runs end, and the tables' pace.

use std::collections::BTreeMap;

use game_core::{Game, Match, Seat};
use long_night::numbers::TABLES;
use long_night::{Ending, LongNight, Move, Phase, Room, View};
use serde::{Serialize, Serializer};

use super::figures::Figures;

#[derive(Default, Serialize)]
pub(crate) struct Runs {
    cards: Uptakes,
    charms: Uptakes,
    /// Those of the tables that were sat at.
    wagers: Uptakes,
    /// Each choice that could be had, as `tailor 2`.
    back_room: Uptakes,
    /// Runs lost at each table, from the first.
    lost_at_table: [u64; TABLES as usize],
    /// Runs lost to each rival, or to the tab.
    lost_to: BTreeMap<&'static str, u64>,
    /// Tables that lasted each number of rounds.
    table_rounds: BTreeMap<u32, u64>,
}

type Uptakes = BTreeMap<String, Uptake>;

/// The bar is left out, since chips limit what is taken there.
#[derive(Clone, Copy, Default)]
struct Uptake {
    offered: u64,
    taken: u64,
    /// Times taken in a run that was won.
    won: u64,
}

impl Uptake {
    fn pick_rate(self) -> Option<f64> {
        share(self.taken, self.offered)
    }

    fn win_rate(self) -> Option<f64> {
        share(self.won, self.taken)
    }
}

impl Serialize for Uptake {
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

fn count(uptakes: &mut Uptakes, name: &str, more: Uptake) {
    let Uptake { offered, taken, won } = uptakes.entry(name.to_owned()).or_default();
    *offered += more.offered;
    *taken += more.taken;
    *won += more.won;
}

impl Runs {
    fn add_choice(&mut self, view: &View, action: Move, won: bool) {
        let offer = |is_taken: bool| Uptake {
            offered: 1,
            taken: is_taken.into(),
            won: (is_taken && won).into(),
        };
        match &view.phase {
            Phase::Cards(cards) => {
                for (place, card) in cards.iter().enumerate() {
                    let is_taken = matches!(action, Move::Take { offer, .. } if offer == place);
                    count(&mut self.cards, card.design.id(), offer(is_taken));
                }
            }
            Phase::Charms(charms) => {
                for &it in charms {
                    let is_taken = matches!(action, Move::Charm { charm, .. } if charm == it);
                    count(&mut self.charms, it.id(), offer(is_taken));
                }
            }
            Phase::Routes(_) => {
                if let Some(wager) = view.route(action).and_then(|route| route.wager) {
                    count(&mut self.wagers, wager.id(), offer(matches!(action, Move::Bet(_))));
                }
            }
            Phase::BackRoom(encounter) => {
                for it in (0..encounter.options().len()).filter(|&it| view.picks(it).is_ok()) {
                    let is_taken = matches!(action, Move::Choose { option, .. } if option == it);
                    let name = format!("{} {}", encounter.scene.id(), it + 1);
                    count(&mut self.back_room, &name, offer(is_taken));
                }
            }
            Phase::Playing | Phase::Favours { .. } | Phase::Bar(_) | Phase::Over(_) => {}
        }
    }
}

impl Figures<LongNight> for Runs {
    fn add(&mut self, played: &Match<LongNight>) {
        let view = played.game().view(Seat::PLAYER);
        let (won, record) = (view.ending() == Some(Ending::Won), played.record());
        let mut run = LongNight::deal(&record.setup, record.seed, &mut |_, _| {});
        for turn in &record.moves {
            if !matches!(turn.action, Move::Play { .. } | Move::Pass(_)) {
                self.add_choice(&run.view(Seat::PLAYER), turn.action, won);
            }
            run.play(turn.seat, turn.action, &mut |_, _| {}).expect("a match records legal moves");
        }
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
        for (ours, theirs) in [
            (&mut self.cards, other.cards),
            (&mut self.charms, other.charms),
            (&mut self.wagers, other.wagers),
            (&mut self.back_room, other.back_room),
        ] {
            theirs.into_iter().for_each(|(name, uptake)| count(ours, &name, uptake));
        }
        for (ours, theirs) in self.lost_at_table.iter_mut().zip(other.lost_at_table) {
            *ours += theirs;
        }
        add_counts(&mut self.lost_to, other.lost_to);
        add_counts(&mut self.table_rounds, other.table_rounds);
    }

    fn report(&self) -> String {
        let mut lines = Vec::new();
        let kinds = [
            ("card", &self.cards),
            ("charm", &self.charms),
            ("wager", &self.wagers),
            ("back room", &self.back_room),
        ];
        for (kind, uptakes) in kinds.into_iter().filter(|(_, uptakes)| !uptakes.is_empty()) {
            lines.push(format!("{kind:<20}{:>9}{:>9}{:>12}", "offers", "taken", "then wins"));
            for (name, uptake) in uptakes {
                let (taken, wins) = (percent(uptake.pick_rate()), percent(uptake.win_rate()));
                lines.push(format!("  {name:<18}{:>9}{taken:>9}{wins:>12}", uptake.offered));
            }
            lines.push(String::new());
        }

        lines.push(format!("{:<20}{:>9}{:>9}{:>12}", "runs lost at", "first", "second", "host"));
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
    use long_night::Event;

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
