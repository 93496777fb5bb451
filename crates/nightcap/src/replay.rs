//! `nightcap replay`: a saved match as a transcript.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use game_core::{Document, MAX_FILE_BYTES, Match, Options, Record};

use crate::games::{self, Job, Known};

#[derive(clap::Args)]
pub(crate) struct Replay {
    /// A match from "Download match" or a line of a `sim` log, as in `nightcap replay match.json`;
    /// `-` reads standard input
    file: PathBuf,
}

impl Replay {
    pub(crate) fn run(self) -> Result<()> {
        let replay = || {
            let bytes = read(&self.file)?;
            // A byte-order mark overrides the encoding that is named here.
            let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
            let document = Document::open_file(&text, bytes.len() as u64)?;
            let run = games::find(document.game(), document.modes());
            run.ok_or_else(|| document.unknown_game())?(Transcribe(document))
        };
        replay().with_context(|| format!("can't replay {}", self.file.display()))
    }
}

/// Reads no more than it takes to tell that the input is too large.
fn read(path: &Path) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        ensure!(!path.is_dir(), "it is a folder");
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

struct Transcribe(Document);

impl Job for Transcribe {
    fn run_for<G: Known>(self) -> Result<()> {
        let record = Record::<G>::read(&self.0)?;
        let played = Match::replay(&record, &mut |_, _| {})?;
        let mut out = io::stdout().lock();
        write!(out, "{}:", G::TITLE)?;
        for (name, value) in record.setup.list() {
            write!(out, " {name} {value},")?;
        }
        writeln!(out, " opponents {}, seed {}\n", record.opponents.id(), record.seed)?;
        Ok(writeln!(out, "{}", G::transcript(&played).trim_end())?)
    }
}
