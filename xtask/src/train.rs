//! `train`: refits LAST HAND's networks into `crates/rules/last-hand/weights/`.

use anyhow::Result;

use crate::workspace::{self, Step};

pub(crate) fn run(seed: u64, matches: u32) -> Result<()> {
    // A forecast learns from the Expert that is compiled in, so it must come second.
    for (network, matches) in [("expert", matches), ("forecast", matches / 3)] {
        for rules in ["classic", "cutthroat"] {
            workspace::cargo("run --quiet --release --package last-hand --example train")
                .args([network, rules, &seed.to_string(), &matches.to_string()])
                .run()?;
        }
    }
    Ok(())
}
