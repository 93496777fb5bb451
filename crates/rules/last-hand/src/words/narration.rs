//! The combat log. It is made from seen events alone, so it can't give a secret away.

use game_core::Seat;

use crate::{Card, Effect, Face, Hit, Icon, Line, Seen, Sprung, seat_name};

/// The log's lines for one event: none for a change of turn, two for a hit that springs a card.
pub fn narrate(seen: &Seen) -> Vec<Line> {
    let line = match *seen {
        Seen::Turn { .. } => return Vec::new(),
        Seen::Played { seat, card, effect, .. } => return played(seat, card, effect),
        Seen::Dealt { .. } => Line::new(Icon::Deal).words("The cards are dealt"),
        Seen::Considered { seat, card } => {
            let card = match card {
                Face::Up(card) => card.id(),
                Face::Down => "a face-down card",
            };
            Line::new(Icon::Thinking).name(seat).words(&format!(" considers {card}..."))
        }
        Seen::Passed { seat } => Line::new(Icon::Pass).name(seat).words(" passes"),
        Seen::SuddenDeath => {
            Line::new(Icon::SuddenDeath).words("Sudden death: every turn now costs HP")
        }
        Seen::Toll { seat, lost } => {
            let line = Line::new(Icon::SuddenDeath).words("Sudden death takes ");
            line.number(lost).words(" from ").name(seat)
        }
        Seen::Eliminated { seat } => Line::new(Icon::Eliminated).name(seat).words(" is eliminated"),
        Seen::Won { seat } => Line::new(Icon::Won).name(seat).words(" holds the last hand"),
    };
    vec![line]
}

fn played(seat: Seat, card: Face, effect: Effect) -> Vec<Line> {
    let actor = Line::new(card.into()).name(seat);
    let line = match (effect, card) {
        (Effect::Hit(hit), _) => {
            let sprung = hit.sprung.map(|sprung| springs(seat, hit.target, sprung));
            return sprung.into_iter().chain([strikes(seat, card, hit)]).collect();
        }
        (Effect::Drain { target, taken, healed }, _) => {
            let line = actor.words(" steals ").number(taken).words(" from ").name(target);
            line.noting("+", healed, " HP")
        }
        (Effect::Shield { shield }, Face::Up(Card::Reflect)) => {
            actor.words(" arms a reflective field").noting("blocks ", shield, "")
        }
        (Effect::Shield { shield }, _) => {
            actor.words(" raises a prism shield").noting("blocks ", shield, "")
        }
        (Effect::Repair { healed }, _) => {
            actor.words(" repairs the survival device").noting("+", healed, " HP")
        }
        (Effect::Primed, _) => actor.words(" primes a hidden trap"),
        (Effect::SetFaceDown, Face::Up(card)) => {
            actor.words(&format!(" sets {} face down", card.name()))
        }
        (Effect::SetFaceDown, Face::Down) => actor.words(" sets a card face down"),
    };
    vec![line]
}

fn springs(attacker: Seat, owner: Seat, Sprung { card, damage, .. }: Sprung) -> Line {
    let line = Line::new(Icon::Card(card)).name(owner);
    match card {
        Card::Reflect => line.words(" reflects ").number(damage).words(" back at ").name(attacker),
        _ => line.words(" springs a trap on ").name(attacker).words(" for ").number(damage),
    }
}

fn strikes(attacker: Seat, card: Face, hit: Hit) -> Line {
    let line = Line::new(card.into());
    if hit.sprung.is_some_and(|sprung| sprung.fatal) {
        return line.name(attacker).words(" falls before the hit lands");
    }
    let line = match card {
        Face::Up(Card::Chaos) => {
            line.words("CHAOS surges into ").note(&format!("played by {}", seat_name(attacker)))
        }
        _ => line.name(attacker).words(" strikes "),
    };
    let reflected = hit.sprung.filter(|sprung| sprung.card == Card::Reflect);
    line.name(hit.target)
        .words(" for ")
        .number(hit.damage)
        .noting("trap adds ", hit.added, "")
        .noting("", reflected.map_or(0, |sprung| sprung.damage), " reflected")
        .noting("", hit.blocked, " blocked")
}
