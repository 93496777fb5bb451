//! Retrains one network into `weights/`. `cargo xtask train` runs it for each in turn, since a
//! forecast learns from the Expert that is compiled in.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use game_core::BadOption;
use last_hand::{Rules, lab};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [network, rules, seed, matches] = &arguments[..] else {
        return Err("usage: train expert|forecast RULES SEED MATCHES".into());
    };
    let train = match network.as_str() {
        "expert" => lab::train_expert,
        "forecast" => lab::train_forecast,
        _ => return Err(format!("“{network}” must be expert or forecast").into()),
    };
    let rules = BadOption::choose("rules", rules, &Rules::ALL, Rules::id)?;
    let weights = train(rules, seed.parse()?, matches.parse()?);
    let file = format!("weights/{network}-{}.bin", rules.id());
    Ok(fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(file), weights)?)
}
