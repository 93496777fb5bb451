//! A run's results as a table for a person.

use std::fmt::{self, Display, Formatter};

use indicatif::HumanCount;

use super::plan::LAST_ROUND;
use super::summary::{Rounds, Summary, WinRate};

impl Display for Summary {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}:", self.title)?;
        for (name, value) in &self.setup {
            write!(f, " {name} {},", value.to_string().trim_matches('"'))?;
        }
        for (flag, level) in &self.levels {
            write!(f, " {flag} {level},")?;
        }
        writeln!(f, " seed {}", self.seed)?;

        for (kind, rates) in &self.win_rates {
            writeln!(f, "\n{kind:<14}{:>8}{:>19}{:>14}", "wins", "95% interval", "matches")?;
            for (name, &WinRate { rate, low, high, matches }) in rates {
                let interval = format!("{:.1} to {:.1}%", low * 100.0, high * 100.0);
                let matches = HumanCount(matches).to_string();
                writeln!(f, "  {name:<12}{:>7.1}%{interval:>19}{matches:>14}", rate * 100.0)?;
            }
        }

        let Rounds { median, p99, max } = self.rounds;
        let [matches, moves, unfinished] =
            [self.matches, self.moves, self.unfinished].map(HumanCount);
        writeln!(f, "\nrounds        median {median}, 99th percentile {p99}, longest {max}")?;
        writeln!(f, "matches       {matches} ({unfinished} unfinished after {LAST_ROUND} rounds)")?;
        write!(f, "moves         {moves} in {:.2} s", self.seconds)
    }
}
