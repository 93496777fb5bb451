//! What a line of the script can depend on.

use crate::{Deed, Flag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Won,
    Lost,
    Confides,
    Sold,
    Thief,
    Lamp,
    Glass,
    Warm,
    Cold,
    Known,
    Innocent,
    Hints,
    Friends,
    Carried,
    Again,
    Envelope,
    Chapter(u8),
    Chose(Flag),
    Did(Deed),
    /// The form of the witness's report, by its name.
    Form(&'static str),
    /// The ending, by its id.
    Ending(&'static str),
}

const PLAIN: [(&str, Condition); 16] = [
    ("won", Condition::Won),
    ("lost", Condition::Lost),
    ("confides", Condition::Confides),
    ("sold", Condition::Sold),
    ("thief", Condition::Thief),
    ("lamp", Condition::Lamp),
    ("glass", Condition::Glass),
    ("warm", Condition::Warm),
    ("cold", Condition::Cold),
    ("known", Condition::Known),
    ("innocent", Condition::Innocent),
    ("hints", Condition::Hints),
    ("friends", Condition::Friends),
    ("carried", Condition::Carried),
    ("again", Condition::Again),
    ("envelope", Condition::Envelope),
];
const FORMS: [&str; 10] =
    ["town", "mafia", "same", "different", "n0", "n1", "n2", "stayed", "went", "came"];
const ENDINGS: [&str; 4] = ["breakfast", "time-please", "under-new-management", "late-edition"];

impl Condition {
    pub(super) fn named(name: &'static str) -> Option<Self> {
        let plain = PLAIN.iter().find(|&&(own, _)| own == name).map(|&(_, condition)| condition);
        plain
            .or_else(|| name.parse().ok().map(Self::Chapter))
            .or_else(|| Flag::named(name).map(Self::Chose))
            .or_else(|| Deed::ALL.into_iter().find(|deed| deed.id() == name).map(Self::Did))
            .or_else(|| FORMS.contains(&name).then_some(Self::Form(name)))
            .or_else(|| ENDINGS.contains(&name).then_some(Self::Ending(name)))
    }
}
