//! The combat log. It is made from seen events alone, so it can't give a secret away.

use club::{Blanks, Viewer};
use game_core::Seat;

use crate::{Card, Effect, Face, Hit, Seen, Sprung};

pub type Line = club::Line<Icon>;

/// What kind of thing a line tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Deal,
    Thinking,
    Card(Card),
    FaceDown,
    Pass,
    SuddenDeath,
    Eliminated,
    Won,
}

impl From<Face> for Icon {
    fn from(face: Face) -> Self {
        face.card().map_or(Self::FaceDown, Self::Card)
    }
}

/// The log's lines for one event: none for a change of turn, two for a hit that springs a card.
pub fn narrate(seen: &Seen, viewer: Viewer) -> Vec<Line> {
    let about = |seat| viewer.about(seat);
    let line = match *seen {
        Seen::Turn { .. } => return Vec::new(),
        Seen::Played { seat, card, effect, .. } => return played(viewer, seat, card, effect),
        Seen::Dealt { .. } => Line::new(Icon::Deal, "The cards are dealt"),
        Seen::Considered { seat, card } => about(seat)
            .with("card", card.card().map_or("a face-down card", Card::id))
            .line(Icon::Thinking, "{T} consider{s} {card}..."),
        Seen::Passed { seat } => about(seat).line(Icon::Pass, "{T} pass{es}"),
        Seen::SuddenDeath => Line::new(Icon::SuddenDeath, "Sudden death: every turn now costs HP"),
        Seen::Toll { seat, lost } => {
            about(seat).number("n", lost).line(Icon::SuddenDeath, "Sudden death takes {n} from {t}")
        }
        Seen::Eliminated { seat } => about(seat).line(Icon::Eliminated, "{T} {is} eliminated"),
        Seen::Won { seat } => about(seat).line(Icon::Won, "{T} hold{s} the last hand"),
    };
    vec![line]
}

fn played(viewer: Viewer, seat: Seat, card: Face, effect: Effect) -> Vec<Line> {
    let (actor, icon) = (viewer.about(seat), Icon::from(card));
    let line = match (effect, card) {
        (Effect::Hit(hit), _) => {
            let both = actor.other(hit.target);
            let sprung = hit.sprung.map(|sprung| springs(both.clone(), sprung));
            return sprung.into_iter().chain([strikes(both, card, hit)]).collect();
        }
        (Effect::Drain { target, taken, healed }, _) => {
            let line =
                actor.other(target).number("n", taken).line(icon, "{T} steal{s} {n} from {o}");
            noting(line, "+# HP", healed)
        }
        (Effect::Shield { shield }, Face::Up(Card::Reflect)) => {
            noting(actor.line(icon, "{T} arm{s} a reflective field"), "blocks #", shield)
        }
        (Effect::Shield { shield }, _) => {
            noting(actor.line(icon, "{T} raise{s} a prism shield"), "blocks #", shield)
        }
        (Effect::Repair { healed }, _) => {
            noting(actor.line(icon, "{T} repair{s} the survival device"), "+# HP", healed)
        }
        (Effect::Primed, _) => actor.line(icon, "{T} prime{s} a hidden trap"),
        (Effect::SetFaceDown, _) => actor
            .with("card", card.card().map_or("a card", Card::name))
            .line(icon, "{T} set{s} {card} face down"),
    };
    vec![line]
}

/// `both` is about the attacker, and then the card's owner.
fn springs(both: Blanks, Sprung { card, damage, .. }: Sprung) -> Line {
    let template = match card {
        Card::Reflect => "{O} reflect{s} {n} back at {t}",
        _ => "{O} spring{s} a trap on {t} for {n}",
    };
    both.number("n", damage).line(Icon::Card(card), template)
}

fn strikes(both: Blanks, card: Face, hit: Hit) -> Line {
    let (both, icon) = (both.number("n", hit.damage), Icon::from(card));
    if hit.sprung.is_some_and(|sprung| sprung.fatal) {
        return both.line(icon, "{T} fall{s} before the hit lands");
    }
    let line = match card {
        Face::Up(Card::Chaos) => {
            both.line(icon, "CHAOS surges into {o} for {n}").note(&both.clause("played by {t}"))
        }
        // The game's catchphrase, "YOU strikes", is the one verb that doesn't agree.
        _ => both.line(icon, "{T} strikes {o} for {n}"),
    };
    let reflected = hit.sprung.filter(|it| it.card == Card::Reflect).map_or(0, |it| it.damage);
    [("trap adds #", hit.added), ("# reflected", reflected), ("# blocked", hit.blocked)]
        .into_iter()
        .fold(line, |line, (words, amount)| noting(line, words, amount))
}

/// Adds `words` to the note, with `amount` for their `#`, unless the amount is nothing.
fn noting(line: Line, words: &str, amount: u8) -> Line {
    if amount > 0 { line.note(&words.replace('#', &amount.to_string())) } else { line }
}
