//! Other ways to play, and whether a finished match was played in them.

use game_core::{Game, Level, Match, Seat};
use last_hand::{Card, Effect, Event, Hit, LastHand, Players, Rules};
use shell_model::{Achievement, Trophy};

type Played = Match<LastHand>;

const YOU: Seat = Seat::PLAYER;
const LAST_BREATH_HP: u8 = 10;

const fn achievement(
    [id, name, invitation, art]: [&'static str; 4],
    is_earned_by: fn(&Played) -> bool,
) -> Achievement<LastHand> {
    Achievement { trophy: Trophy { id, name, invitation, art }, is_earned_by }
}

pub const ACHIEVEMENTS: &[Achievement<LastHand>] = &[
    achievement(
        ["full-table", "Last One Standing", "Win at a table of four.", "last-hand/icons/crown"],
        |played| won(played) && played.record().setup.players == Players::Four,
    ),
    achievement(
        [
            "expert",
            "Card Sharp",
            "Beat Expert rivals under Cutthroat rules.",
            "last-hand/icons/set",
        ],
        |played| {
            let record = played.record();
            won(played)
                && record.opponents == Level::Expert
                && record.setup.rules == Rules::Cutthroat
        },
    ),
    achievement(
        ["no-attack", "Soft Touch", "Win without playing ATTACK.", "last-hand/icons/steal"],
        |played| won(played) && !has_played(played, Card::Attack),
    ),
    achievement(
        ["no-repair", "No Spare Parts", "Win without playing REPAIR.", "last-hand/icons/repair"],
        |played| won(played) && !has_played(played, Card::Repair),
    ),
    achievement(
        [
            "all-seven",
            "The Whole Deck",
            "Play all seven cards in one win.",
            "last-hand/icons/chaos",
        ],
        |played| won(played) && Card::ALL.into_iter().all(|card| has_played(played, card)),
    ),
    achievement(
        ["last-breath", "Last Breath", "Win with 10 HP or less.", "last-hand/icons/out"],
        |played| won(played) && played.game().view(YOU).own().hp <= LAST_BREATH_HP,
    ),
    achievement(
        [
            "ambush",
            "Their Own Doing",
            "Eliminate a rival with a face-down card.",
            "last-hand/icons/trap",
        ],
        |played| {
            hits(played).iter().any(|it| it.target == YOU && it.sprung.is_some_and(|it| it.fatal))
        },
    ),
    achievement(
        [
            "overtime",
            "Closing Time",
            "Win a match that reaches sudden death.",
            "last-hand/icons/sudden-death",
        ],
        |played| won(played) && events(played).contains(&Event::SuddenDeath),
    ),
];

fn won(played: &Played) -> bool {
    played.game().winners().contains(YOU)
}

fn has_played(played: &Played, card: Card) -> bool {
    played.record().moves.iter().any(|turn| turn.seat == YOU && turn.action.card() == Some(card))
}

fn events(played: &Played) -> Vec<Event> {
    let mut events = Vec::new();
    played.replay_events(&mut |_, event| events.push(event));
    events
}

fn hits(played: &Played) -> Vec<Hit> {
    let hit = |event| {
        if let Event::Played { effect: Effect::Hit(hit), .. } = event { Some(hit) } else { None }
    };
    events(played).into_iter().filter_map(hit).collect()
}
