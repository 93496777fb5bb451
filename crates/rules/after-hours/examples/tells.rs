//! Looks for habits that give a computer seat away:
//! `cargo run --release -p after-hours --example tells [MATCHES] [FIRST_SEED] [casual|expert]`.
//!
//! For each form of claim, report and statement, it prints the Mafia's share of those made at each
//! size of table, and marks a share that would be a tell. A dash is a form too rare to learn from.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use after_hours::{AfterHours, Event, News, Report, Setup, Side, Statement};
use game_core::{Game, Level, Match, Seat, Seed};

/// The Mafia's share of a form, in per cent, that says little about whoever makes it.
const HARMLESS: RangeInclusive<u32> = 12..=65;
/// The same for one day's forms, which also reflect who has survived: the Mafia attack true powers.
const HARMLESS_IN_A_DAY: RangeInclusive<u32> = 8..=80;
/// A form is common if it comes up at least once in this many matches.
const COMMON: u32 = 10;
/// The dawn's news bears it out, so only Town can report it.
const A_HIT: &str = "report shot hit";

/// How often each form was made by Town and by the Mafia.
struct Census {
    matches: u32,
    forms: BTreeMap<String, [u32; 2]>,
}

impl Census {
    fn take(players: usize, level: Level, seeds: Range<u64>) -> Self {
        let mut census = Self { matches: 0, forms: BTreeMap::new() };
        for seed in seeds {
            let setup = Setup::new(players).expect("a size of table");
            let mut played = Match::<AfterHours>::deal(setup, level, Seed(seed), &mut |_, _| {});
            played.play_out(|_| level, u32::MAX, &mut |game, event| {
                for (seat, form) in forms(game, event).into_iter().filter(|it| it.0 != Seat::PLAYER)
                {
                    let is_mafia = game.roles()[seat].side() == Side::Mafia;
                    census.forms.entry(form).or_default()[usize::from(is_mafia)] += 1;
                }
            });
            census.matches += 1;
        }
        census
    }

    /// The Mafia's share of `form`, if it is common.
    fn share(&self, form: &str) -> Option<u32> {
        let [town, mafia] = *self.forms.get(form)?;
        let all = town + mafia;
        (all * COMMON >= self.matches).then(|| (mafia * 100 + all / 2) / all)
    }

    fn is_tell(&self, form: &str) -> bool {
        let harmless = if form.contains(", day") { HARMLESS_IN_A_DAY } else { HARMLESS };
        !form.starts_with(A_HIT) && self.share(form).is_some_and(|share| !harmless.contains(&share))
    }
}

/// What `event` shows of each seat's habits. A report counts both plainly and with its day.
fn forms(game: &AfterHours, event: Event) -> Vec<(Seat, String)> {
    match event {
        Event::News(News::Claimed { claims }) => {
            claims.entries().map(|(seat, role)| (seat, format!("claim {}", role.id()))).collect()
        }
        Event::News(News::Reported { seat, report }) => {
            let form = format!("report {}", report_form(report));
            vec![(seat, format!("{form}, day {}", game.round())), (seat, form)]
        }
        Event::News(News::Said(said)) => {
            vec![(said.speaker, format!("talk {}", talk_form(said.speaker, said.statement)))]
        }
        _ => Vec::new(),
    }
}

/// Its text without the seats.
fn report_form(report: Report) -> String {
    match report {
        Report::Watched { visitors, .. } => {
            format!("watched {}", ["nobody", "one", "several"][visitors.len().min(2)])
        }
        Report::Counted { mafia, .. } => format!("counted {mafia}"),
        _ => without_numbers(&report.to_string()),
    }
}

fn talk_form(speaker: Seat, statement: Statement) -> String {
    match statement {
        Statement::Torn(..) => "torn".to_owned(),
        Statement::Argue(_) => "argue".to_owned(),
        _ if statement.defended() == Some(speaker) => "defend itself".to_owned(),
        _ => without_numbers(&statement.to_string()),
    }
}

fn without_numbers(text: &str) -> String {
    let words = text.split(' ').filter(|word| !word.starts_with(|it: char| it.is_ascii_digit()));
    words.collect::<Vec<_>>().join(" ")
}

fn main() {
    let argument = |place| std::env::args().nth(place);
    let number = |place, default| {
        argument(place).map_or(default, |text| text.parse().expect("a whole number"))
    };
    let (matches, first_seed) = (number(1, 2000), number(2, 0));
    let only: Option<Level> = argument(3).map(|text| text.parse().expect("a level"));
    for level in
        [Level::Casual, Level::Expert].into_iter().filter(|&it| only.is_none_or(|only| it == only))
    {
        let take = |players| Census::take(players, level, first_seed..first_seed + matches);
        let censuses: Vec<_> = Setup::PLAYERS.map(take).collect();
        let mut forms: Vec<_> = censuses.iter().flat_map(|census| census.forms.keys()).collect();
        forms.sort();
        forms.dedup();
        println!(
            "{:36}{}",
            level.id(),
            Setup::PLAYERS.map(|it| format!("{it:4} ")).collect::<String>()
        );
        for form in
            forms.into_iter().filter(|form| censuses.iter().any(|it| it.share(form).is_some()))
        {
            let cell = |census: &Census| match census.share(form) {
                Some(share) => format!("{share:4}{}", if census.is_tell(form) { '!' } else { ' ' }),
                None => "   - ".to_owned(),
            };
            println!("{form:36}{}", censuses.iter().map(cell).collect::<String>());
        }
    }
}

/// With so few matches, only a form that is both frequent and nearly one-sided is beyond luck.
#[test]
fn no_frequent_form_gives_a_seat_away() {
    for (level, matches) in [(Level::Casual, 400), (Level::Expert, 120)] {
        let census = Census::take(9, level, 0..matches);
        assert!(
            census.share("report blocked").is_some() && census.share("report waited").is_some()
        );
        for (form, [town, mafia]) in census.forms.iter().filter(|it| !it.0.starts_with(A_HIT)) {
            let share = mafia * 100 / (town + mafia);
            assert!(town + mafia < 40 || (6..=80).contains(&share), "{level:?} {form}: {share}%");
        }
    }
}
