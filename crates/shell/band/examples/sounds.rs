//! Writes every piece and effect into a folder as WAV files, and prints how loud each is.

#[path = "../tests/sound/studio.rs"]
mod studio;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use band::{Band, Mood, Piece, RATE};
use game_core::Seed;
use hound::{SampleFormat, WavSpec, WavWriter};
use studio::Take;

const PIECE_SECONDS: f32 = 300.0;

fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("name a folder to write into")?);
    fs::create_dir_all(&folder).with_context(|| format!("can't make {}", folder.display()))?;
    println!("{:<24}{:>8}{:>12}", "sound", "LUFS", "peak dBFS");
    for piece in Piece::ALL {
        let mut take = Take(Vec::new());
        take.record(&mut Band::new(piece, Seed(1)), Mood::of(piece), PIECE_SECONDS);
        write(&folder, &format!("music-{piece:?}"), &take, take.loudness())?;
    }
    let table = a_table();
    write(&folder, "music-following-play", &table, table.loudness())?;
    for (name, sound) in studio::every_effect() {
        let take = Take::of_effect(&sound);
        write(&folder, name, &take, take.loudest_moment())?;
    }
    println!("They are in {}.", folder.display());
    Ok(())
}

/// A streak builds, a card turns, HP runs low, and the player wins.
fn a_table() -> Take {
    let mood = Mood::of(Piece::Casino);
    let (mut take, mut band) = (Take(Vec::new()), Band::new(mood.piece, Seed(1)));
    for streak in 0..5 {
        take.record(&mut band, Mood { streak: Some(streak), ..mood }, 7.0);
    }
    band.leader.hold_breath();
    take.record(&mut band, Mood { is_low_on_hp: true, ..mood }, 10.0);
    take.record(&mut band, Mood { has_won: Some(true), ..mood }, 5.0);
    take
}

fn write(folder: &Path, name: &str, take: &Take, loudness: f64) -> Result<()> {
    let name = name.to_lowercase().replace('_', "-");
    println!("{name:<24}{loudness:>8.1}{:>12.1}", 20.0 * take.peak().log10());
    let path = folder.join(format!("{name}.wav"));
    let spec = WavSpec {
        channels: 2,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut file = WavWriter::create(&path, spec)
        .with_context(|| format!("can't write {}", path.display()))?;
    for sample in &take.0 {
        file.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    Ok(file.finalize()?)
}
