//! Naming a case, and finding the case that a name stands for.

use game_core::{BadOption, Options, Seed};

use crate::generator::statements::{self, HEARING};
use crate::terms::up_to;
use crate::{Case, Date, Grade, Number, Terms};

/// Where a case comes from. The casebook and the dailies have seeds of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Endless(Grade),
    Casebook(Number),
    Daily(Date),
    /// Made to the recipe of a case in the casebook, on any seed.
    Like(Number),
    /// A [`Murder`](crate::Murder), of which so many statements have been heard.
    Murder {
        heard: usize,
    },
}

impl Default for Source {
    fn default() -> Self {
        Self::Endless(Grade::default())
    }
}

impl Source {
    /// A murder with every statement heard.
    pub const MURDER: Self = Self::Murder { heard: HEARING.len() };

    pub fn grade(self) -> Grade {
        match self {
            Self::Endless(grade) => grade,
            Self::Casebook(number) | Self::Like(number) => number.grade(),
            Self::Daily(date) => date.grade(),
            Self::Murder { .. } => Grade::Medium,
        }
    }

    /// Whether whoever sets the case tells its story, so that it has no crime and no confessions.
    pub fn is_hosted(self) -> bool {
        matches!(self, Self::Like(_) | Self::Murder { .. })
    }

    /// Whether it names one case, whatever the seed.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::Casebook(_) | Self::Daily(_))
    }

    /// The seed that the case is made from: its own, or else `offered`.
    pub fn seed(self, offered: Seed) -> Seed {
        match self {
            Self::Endless(_) | Self::Like(_) | Self::Murder { .. } => offered,
            Self::Casebook(number) => number.seed(),
            Self::Daily(date) => date.seed(),
        }
    }

    /// The idea that a case of the casebook brings in, if it does.
    pub fn lesson(self) -> Option<&'static str> {
        match self {
            Self::Casebook(number) => number.lesson(),
            _ => None,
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
            Self::Like(number) => ("like", number.to_string()),
            Self::Murder { heard } => ("statements", heard.to_string()),
        }
    }

    /// The case that this deal of `seed` makes, if it makes one.
    fn try_deal(self, seed: Seed, deal: u16) -> Option<Case> {
        match self {
            Self::Casebook(number) | Self::Like(number) => number.recipe().try_deal(seed, deal),
            Self::Endless(_) | Self::Daily(_) => self.grade().recipe().try_deal(seed, deal),
            Self::Murder { heard } => {
                Some(statements::try_roll(seed, deal)?.without(statements::unheard(heard)))
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct Setup {
    pub source: Source,
    pub terms: Terms,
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
        let choices = |setup: &Self| (setup.source, setup.terms, setup.skip, setup.seal);
        choices(self) == choices(other)
    }
}

impl From<Source> for Setup {
    fn from(source: Source) -> Self {
        Self::new(source, Terms::default())
    }
}

impl Setup {
    pub fn new(source: Source, terms: Terms) -> Self {
        Self { source, terms, ..Self::default() }
    }

    /// Begins the search at `roll`, which ends it too if that is where an earlier one ended.
    #[must_use]
    pub fn starting_at(self, roll: u16) -> Self {
        Self { skip: roll, ..self }
    }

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
        let number = |name| up_to(u16::MAX.into(), name, value).map(|number| number as u16);
        match name {
            "grade" => self.name(Source::Endless(value.parse()?))?,
            "number" => self.name(Source::Casebook(value.parse()?))?,
            "date" => self.name(Source::Daily(value.parse()?))?,
            "like" => self.name(Source::Like(Number::read("like", value)?))?,
            "statements" => {
                let heard = up_to(HEARING.len() as u32, "statements", value)? as usize;
                self.name(Source::Murder { heard })?;
            }
            "skip" => self.skip = number("skip")?,
            "seal" => self.seal = Some(number("seal")?),
            _ => self.terms.set(name, value)?,
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        let skip = (self.skip > 0).then(|| ("skip", self.skip.to_string()));
        let seal = self.seal.map(|seal| ("seal", seal.to_string()));
        [self.source.option()]
            .into_iter()
            .chain(self.terms.list())
            .chain(skip)
            .chain(seal)
            .collect()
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
        let is_trusted = !setup.source.is_fixed() || setup.seal == Some(setup.seal_for(seed));
        Self { setup: if is_trusted { setup } else { Setup::new(setup.source, setup.terms) }, seed }
    }

    /// Tries the next deal, which is quick. Most make no case.
    pub fn step(&mut self) -> Option<Case> {
        let Setup { source, terms, skip, .. } = self.setup;
        let Some(case) = source.try_deal(self.seed, skip) else {
            self.setup.skip = skip.wrapping_add(1);
            return None;
        };
        Some(Case { roster: terms.roster().unwrap_or(case.roster), ..case })
    }

    /// The deal that is tried next, which is the one that made the case once it is found.
    pub fn roll(&self) -> u16 {
        self.setup.skip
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
