//! For How to play: how readings and visits work, for the roles of one deck.

use after_hours::{Deck, Power, Role, Side};
use club::list;

/// It names no role that `deck` lacks.
pub fn readings(deck: Deck) -> String {
    let roles = || deck.roles(Side::Mafia).chain(deck.roles(Side::Town));
    let named = |test: fn(Role) -> bool| -> Vec<String> {
        roles().filter(|&role| test(role)).map(Role::with_article).collect()
    };
    let say = |mut who: Vec<String>, [one, several]: [&str; 2], rest: &str| {
        let verb = if who.len() == 1 { one } else { several };
        *who.first_mut()? = club::capitalised(who.first()?);
        Some(format!("{} {verb} {rest}.", list(who, "and")))
    };
    let readers = named(|role| {
        matches!(role.power(), Power::Check | Power::Compare | Power::Count | Power::Shoot)
    });
    let mut dark = named(|role| role.reads() == Side::Mafia);
    dark.extend(deck.has(Role::Forger).then(|| "a forged seat".to_owned()));
    let masked = named(|role| role.side() == Side::Mafia && role.reads() == Side::Town);
    let is_watched = deck.has(Role::Lookout) || deck.has(Role::Shadow);
    let visitors = if is_watched { named(|role| role.power().visits()) } else { Vec::new() };
    let sentences = [
        say(readers, ["learns", "learn"], "only how a seat reads"),
        say(dark, ["reads", "read"], "as Mafia"),
        say(masked, ["reads", "read"], "as Town"),
        say(visitors, ["goes", "go"], "out to visit a target, and everyone else stays home"),
        Some("One of the Mafia makes the attack, and does nothing else.".to_owned()),
        Some("A victim does nothing that night.".to_owned()),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
