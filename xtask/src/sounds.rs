//! `sounds`: renders the music and the effects for a person to hear.

use anyhow::Result;

use crate::workspace::{self, Step};

pub(crate) fn run() -> Result<()> {
    let folder = workspace::target_dir()?.join("sounds");
    workspace::cargo("run --quiet --package band --example sounds").arg(folder).run()
}
