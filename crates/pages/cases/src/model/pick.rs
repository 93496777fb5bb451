//! Which case to open, and its link.

use cases::{Date, Setup, Source, View};
use game_core::{BadOption, Seed};
use shell_model::{Address, Deal, NewMatch, Preset, UtcDay};

/// One case, with the seed that it is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pick {
    pub source: Source,
    pub seed: Seed,
}

impl Pick {
    /// `seed` matters only to an endless case.
    pub fn new(source: Source, seed: Seed) -> Self {
        Self { source, seed: source.seed(seed) }
    }

    /// The case that a link names. A link that names one badly opens none in its place.
    pub fn linked(address: &Address, today: Date, fresh: Seed) -> Option<Self> {
        let names_a_case =
            |name: &str| ["grade", "seed", "number", "date", "daily"].contains(&name);
        let preset = Preset::<Setup, ()>::read(address, ());
        let is_bad = |complaint: &BadOption| matches!(complaint, BadOption::Value { name, .. } if names_a_case(name));
        let is_named = address.parameters.iter().any(|(name, _)| names_a_case(name));
        (is_named && !preset.complaints.iter().any(is_bad)).then(|| match preset.deal {
            Deal::Daily => Self::new(Source::Daily(today), fresh),
            Deal::Shared(seed) => Self::new(preset.choices.setup.source, seed),
            Deal::Fresh | Deal::Guided => Self::new(preset.choices.setup.source, fresh),
        })
    }

    /// The one case that an address names, as [`Pick::address`] does, whoever opens it and when.
    pub fn named_by(address: &Address) -> Option<Self> {
        let Preset { choices, deal, complaints, .. } = Preset::<Setup, ()>::read(address, ());
        let source = choices.setup.source;
        let seed = match deal {
            Deal::Shared(seed) => Some(seed),
            _ => source.is_fixed().then_some(Seed(0)),
        };
        seed.filter(|_| complaints.is_empty()).map(|seed| Self::new(source, seed))
    }

    pub fn table(self) -> NewMatch<Setup> {
        NewMatch { daily: self.day(), ..NewMatch::new(self.source.into(), self.seed) }
    }

    pub fn of(view: &View) -> Self {
        Self::new(view.source, view.seed)
    }

    /// The date whose daily it is.
    pub fn day(self) -> Option<UtcDay> {
        match self.source {
            Source::Daily(date) => Some(UtcDay::at(date.start_unix_ms())),
            _ => None,
        }
    }

    pub fn address(self) -> String {
        let (name, value) = self.source.option();
        match self.source.is_fixed() {
            true => format!("#/cases?{name}={value}"),
            false => format!("#/cases?{name}={value}&seed={}", self.seed),
        }
    }

    /// The casebook's next case, or else another of the same grade.
    pub fn next(self, fresh: Seed) -> Self {
        let endless = Source::Endless(self.source.grade());
        let source = match self.source {
            Source::Casebook(number) => number.next().map_or(endless, Source::Casebook),
            _ => endless,
        };
        Self::new(source, fresh)
    }
}
