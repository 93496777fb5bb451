//! Naming a case, and finding the case that a name stands for.

use game_core::{BadOption, Options, Seed};

use crate::{Case, Date, Grade, Number, Recipe};

/// Where a case comes from. Only an endless case depends on the seed that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Endless(Grade),
    Casebook(Number),
    Daily(Date),
}

impl Default for Source {
    fn default() -> Self {
        Self::Endless(Grade::default())
    }
}

impl Source {
    pub fn grade(self) -> Grade {
        match self {
            Self::Endless(grade) => grade,
            Self::Casebook(number) => number.grade(),
            Self::Daily(date) => date.grade(),
        }
    }

    /// The seed that the case is made from: its own, or else `offered`.
    pub fn seed(self, offered: Seed) -> Seed {
        match self {
            Self::Endless(_) => offered,
            Self::Casebook(number) => number.seed(),
            Self::Daily(date) => date.seed(),
        }
    }

    /// The idea that a case of the casebook brings in, if it does.
    pub fn lesson(self) -> Option<&'static str> {
        match self {
            Self::Casebook(number) => number.lesson(),
            Self::Endless(_) | Self::Daily(_) => None,
        }
    }

    pub fn case(self, seed: Seed) -> Case {
        Search::new(Setup::from(self), seed).finish()
    }

    /// The option that names it in a link or a record.
    pub fn option(self) -> (&'static str, String) {
        match self {
            Self::Endless(grade) => ("grade", grade.id().to_owned()),
            Self::Casebook(number) => ("number", number.to_string()),
            Self::Daily(date) => ("date", date.to_string()),
        }
    }

    fn recipe(self) -> Recipe {
        match self {
            Self::Casebook(number) => number.recipe(),
            Self::Endless(_) | Self::Daily(_) => self.grade().recipe(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct Setup {
    pub source: Source,
    /// Whether an option has named the source, so that another may not.
    is_named: bool,
    /// How many of the seed's deals are known to fail, so that a saved case opens with no search.
    skip: u16,
    /// Shows that a search found `skip`. One that is too large would give a date another case.
    seal: Option<u16>,
}

/// Naming the default source changes nothing.
impl PartialEq for Setup {
    fn eq(&self, other: &Self) -> bool {
        (self.source, self.skip, self.seal) == (other.source, other.skip, other.seal)
    }
}

impl From<Source> for Setup {
    fn from(source: Source) -> Self {
        Self { source, ..Self::default() }
    }
}

impl Setup {
    fn name(&mut self, source: Source) -> Result<(), BadOption> {
        let ((old, _), (name, value)) = (self.source.option(), source.option());
        if old != name && (self.is_named || self.source != Source::default()) {
            let allowed = format!("left out, since the case already has a {old}");
            return Err(BadOption::value(name, &value, allowed));
        }
        (self.source, self.is_named) = (source, true);
        Ok(())
    }

    fn seal_for(self, seed: Seed) -> u16 {
        let (name, value) = self.source.option();
        let sealed = name.bytes().chain(value.bytes()).map(u64::from).chain([self.skip.into()]);
        sealed.fold(seed, Seed::branch).0 as u16
    }
}

impl Options for Setup {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        let number = |name| {
            let allowed = || format!("a whole number from 0 to {}", u16::MAX);
            value.parse().map_err(|_| BadOption::value(name, value, allowed()))
        };
        match name {
            "grade" => self.name(Source::Endless(value.parse()?))?,
            "number" => self.name(Source::Casebook(value.parse()?))?,
            "date" => self.name(Source::Daily(value.parse()?))?,
            "skip" => self.skip = number("skip")?,
            "seal" => self.seal = Some(number("seal")?),
            _ => return Err(BadOption::unknown(name)),
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        let skip = (self.skip > 0).then(|| ("skip", self.skip.to_string()));
        let seal = self.seal.map(|seal| ("seal", seal.to_string()));
        [self.source.option()].into_iter().chain(skip).chain(seal).collect()
    }

    fn values(name: &str) -> Vec<String> {
        match name {
            "grade" => Grade::ALL.map(|grade| grade.id().to_owned()).into(),
            "number" => Number::all().map(|number| number.to_string()).collect(),
            _ => Vec::new(),
        }
    }
}

/// The search for a case, one deal at a time, so that a page can draw between deals.
#[derive(Clone, Debug)]
pub struct Search {
    setup: Setup,
    seed: Seed,
}

impl Search {
    /// A date or a number has one case, so its search begins again unless the skip is sealed.
    pub fn new(setup: Setup, seed: Seed) -> Self {
        let seed = setup.source.seed(seed);
        let is_trusted =
            matches!(setup.source, Source::Endless(_)) || setup.seal == Some(setup.seal_for(seed));
        Self { setup: if is_trusted { setup } else { setup.source.into() }, seed }
    }

    /// Tries the next deal. About one in ten makes a case.
    pub fn step(&mut self) -> Option<Case> {
        let case = self.setup.source.recipe().try_deal(self.seed, self.setup.skip);
        if case.is_none() {
            self.setup.skip = self.setup.skip.wrapping_add(1);
        }
        case
    }

    /// A setup that goes on from here. Once the case is found, it deals that case at the first try.
    pub fn setup(&self) -> Setup {
        Setup { seal: (self.setup.skip > 0).then(|| self.setup.seal_for(self.seed)), ..self.setup }
    }

    pub fn finish(mut self) -> Case {
        loop {
            if let Some(case) = self.step() {
                return case;
            }
        }
    }
}
