//! `nightcap case`: a deduction puzzle for the terminal, or as JSON.

use std::io::{self, Write};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Result, bail};
use cases::{Date, Grade, Number, Report, Source, words};
use game_core::{Seat, Seats, Seed};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("which"))]
pub(crate) struct Case {
    /// easy, medium, hard or fiendish, as in `--grade hard`; with no seed, a fresh case
    #[arg(long)]
    grade: Option<Grade>,
    /// The endless case with this seed, as in `--seed 7`; easy unless a grade is given
    #[arg(long, group = "which", allow_negative_numbers = true)]
    seed: Option<Seed>,
    /// The daily case of a date, as in `--date 2027-01-31`; today's in UTC is the default
    #[arg(long, group = "which")]
    date: Option<Date>,
    /// A case from the casebook, as in `--number 12`
    #[arg(long, group = "which", allow_negative_numbers = true)]
    number: Option<Number>,
    /// The mystery of the story's night with this seed, as in `--story 7`; it spoils that night
    #[arg(long, group = "which", conflicts_with = "grade", value_name = "SEED")]
    #[arg(allow_negative_numbers = true)]
    story: Option<Seed>,
    /// Add the proof and the answer, as in `nightcap case --solve`
    #[arg(long)]
    solve: bool,
    /// Print one line of JSON, which has the answer, as in `nightcap case --json`
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Printed {
    grade: &'static str,
    seed: Seed,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u8>,
    title: String,
    mafia: usize,
    godfather: bool,
    answer: Vec<Seat>,
    names: Vec<&'static str>,
    seats: Vec<Story>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Story {
    claim: &'static str,
    about: Vec<Seat>,
    says: Value,
}

impl Case {
    pub(crate) fn run(self) -> Result<()> {
        let now_ms = SystemTime::now().duration_since(UNIX_EPOCH)?.as_millis() as u64;
        let source = self.source(Date::at(now_ms))?;
        let seed = source.seed(self.seed.or(self.story).unwrap_or(Seed(now_ms)));
        let case = source.case(seed);
        let text = if self.json {
            serde_json::to_string(&self.printed(&case, source, seed))?
        } else if self.solve {
            format!("{}\n\n{}", words::puzzle(&case, source, seed), words::solution(&case, source))
        } else {
            words::puzzle(&case, source, seed)
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    fn source(&self, today: Date) -> Result<Source> {
        let source = match *self {
            Self { story: Some(_), .. } => Source::MURDER,
            Self { number: Some(number), .. } => Source::Casebook(number),
            Self { date: Some(date), .. } => Source::Daily(date),
            Self { grade: None, seed: None, .. } => Source::Daily(today),
            Self { grade, .. } => Source::Endless(grade.unwrap_or_default()),
        };
        if let Some(asked) = self.grade.filter(|&asked| asked != source.grade()) {
            let ((name, value), grade) = (source.option(), source.grade().id());
            bail!("the case with {name} {value} is {grade}, not {}: leave out --grade", asked.id());
        }
        Ok(source)
    }

    fn printed(&self, case: &cases::Case, source: Source, seed: Seed) -> Printed {
        let (date, number) = match source {
            Source::Endless(_) | Source::Like(_) | Source::Murder { .. } => (None, None),
            Source::Casebook(number) => (None, Some(number.into())),
            Source::Daily(date) => (Some(date.to_string()), None),
        };
        let proof =
            || words::proof(case, &case.proof()).iter().map(|step| step.join(" ")).collect();
        Printed {
            grade: source.grade().id(),
            seed,
            date,
            number,
            title: words::title(source, seed),
            mafia: case.mafia,
            godfather: case.godfather,
            answer: list(case.answer().team),
            names: case.seats().iter().map(|seat| case.name(seat)).collect(),
            seats: case.reports.iter().copied().map(story).collect(),
            proof: self.solve.then(proof),
        }
    }
}

fn story(report: Report) -> Story {
    let named = list(report.named());
    let (about, says) = match report {
        Report::Detective { reads_mafia, .. } => {
            (named, json!(if reads_mafia { "mafia" } else { "town" }))
        }
        Report::Reporter { same, .. } => (named, json!(if same { "same" } else { "different" })),
        Report::Bartender { reading_mafia, .. } => (Vec::new(), json!(reading_mafia)),
        Report::Witness { .. } | Report::ExCon { .. } | Report::Partner { .. } => {
            (named, Value::Null)
        }
        Report::Shadow { target, went_to } => (vec![target], json!(went_to.as_slice())),
        Report::Lookout { target, visitors } => (vec![target], json!(list(visitors))),
    };
    Story { claim: report.claim().id(), about, says }
}

fn list(seats: Seats) -> Vec<Seat> {
    seats.iter().collect()
}
