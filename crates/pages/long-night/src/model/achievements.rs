//! Other ways to play a night.

use game_core::{Game, Match, Seat};
use long_night::{Deck, Ending, LongNight, Prize, Rival, Stake, View};
use shell_model::{Achievement, Trophy};

pub const ACHIEVEMENTS: &[Achievement<LongNight>] = &[
    Achievement {
        trophy: Trophy {
            id: "night-dawn",
            name: "First Light",
            invitation: "Win all twelve tables of The Long Night.",
            art: "long-night/charms/pocket-watch",
        },
        is_earned_by: |played| is_won(&last_view(played)),
    },
    Achievement {
        trophy: Trophy {
            id: "night-haymaker",
            name: "Haymaker",
            invitation: "Land one blow of 120 or more in a run.",
            art: "long-night/charms/brass-knuckles",
        },
        is_earned_by: |played| {
            last_view(played).chronicle.biggest_blow.is_some_and(|it| it.amount >= 120)
        },
    },
    Achievement {
        trophy: Trophy {
            id: "night-streaks",
            name: "On a Roll",
            invitation: "Complete six streaks of five cards in one run.",
            art: "long-night/charms/matchbook",
        },
        is_earned_by: |played| last_view(played).chronicle.full_streaks >= 6,
    },
    Achievement {
        trophy: Trophy {
            id: "night-favours",
            name: "No Superstitions",
            invitation: "Win six tables in a run before you sit at a charm table.",
            art: "long-night/favours/upgrade",
        },
        is_earned_by: |played| {
            let visits = last_view(played).chronicle.visits;
            visits.iter().take_while(|visit| visit.won && visit.prize != Prize::Charm).count() >= 6
        },
    },
    Achievement {
        trophy: Trophy {
            id: "night-sharper",
            name: "Sleight of Hand",
            invitation: "Win a run with the Sharper deck.",
            art: "long-night/charms/black-cat",
        },
        is_earned_by: |played| {
            played.record().setup.deck == Deck::Sharper && is_won(&last_view(played))
        },
    },
    Achievement {
        trophy: Trophy {
            id: "night-high-stakes",
            name: "High Roller",
            invitation: "Win a run at stake 3 or above.",
            art: "long-night/charms/loaded-die",
        },
        is_earned_by: |played| {
            played.record().setup.stake >= Stake::Three && is_won(&last_view(played))
        },
    },
    Achievement {
        trophy: Trophy {
            id: "night-wagers",
            name: "Bookie’s Nightmare",
            invitation: "Win three wagers in one run.",
            art: "long-night/charms/bookies-pencil",
        },
        is_earned_by: |played| last_view(played).chronicle.wagers_won >= 3,
    },
    Achievement {
        trophy: Trophy {
            id: "night-back-room",
            name: "Known at the Back",
            invitation: "Visit the back room three times in one run.",
            art: "long-night/events/back-room",
        },
        is_earned_by: |played| last_view(played).chronicle.scenes_met.len() >= 3,
    },
    Achievement {
        trophy: Trophy {
            id: "night-apothecary",
            name: "Bedside Manner",
            invitation: "Win a run with the Apothecary deck.",
            art: "long-night/charms/green-bottle",
        },
        is_earned_by: |played| {
            played.record().setup.deck == Deck::Apothecary && is_won(&last_view(played))
        },
    },
    Achievement {
        trophy: Trophy {
            id: "night-kepler",
            name: "Stop the Clock",
            invitation: "Beat Kepler, and see the dawn.",
            art: "long-night/charms/hourglass",
        },
        is_earned_by: |played| {
            let view = last_view(played);
            view.host == Rival::Kepler && is_won(&view)
        },
    },
];

fn last_view(played: &Match<LongNight>) -> View {
    played.game().view(Seat::PLAYER)
}

fn is_won(view: &View) -> bool {
    view.ending() == Some(Ending::Won)
}
