//! What each rival can say. A list is empty where its moment never comes for them.
//!
//! In a line about a blow, `{n}` is its size, `{what}` its card or charm, `{who}` its victim and
//! `{room}` where it fell.

mod hosts;
mod regulars;

use crate::Rival;

type Lines = &'static [&'static str];

pub(super) struct Script {
    pub(super) entrance: Lines,
    /// About the blow that last put them out.
    pub(super) recalls_finish: Lines,
    /// About the biggest blow that they took; for a host, the biggest of the run.
    pub(super) recalls_blow: Lines,
    pub(super) recalls_wreck: Lines,
    /// About the blow that they have just taken.
    pub(super) big_blow: Lines,
    /// On falling to a third of their HP.
    pub(super) cornered: Lines,
    /// On springing the player's card.
    pub(super) caught: Lines,
    pub(super) wrecked: Lines,
    pub(super) sets: Lines,
    /// On hurting the player badly.
    pub(super) lands: Lines,
    pub(super) habit: Lines,
    /// About the blow that has put them out.
    pub(super) last_word: Lines,
    pub(super) gloat: Lines,
}

pub(super) fn script(rival: Rival) -> &'static Script {
    match rival {
        Rival::Casey => &regulars::CASEY,
        Rival::Finch => &regulars::FINCH,
        Rival::Blair => &regulars::BLAIR,
        Rival::Gray => &regulars::GRAY,
        Rival::Indigo => &regulars::INDIGO,
        Rival::Morrow => &hosts::MORROW,
        Rival::Iris => &hosts::IRIS,
        Rival::Drew => &hosts::DREW,
        Rival::Vega => &hosts::VEGA,
    }
}
