//! The bar, the role panel, and first-time tips.

use after_hours::{Evidence, Side};
use mafia_table::display::{Banner, Secret, Tint, icons};
use midnight_table::Phase;
use shell_model::Tip;

use super::aims::on_offer;
use super::screen::{Moment, Screen, culprits, has_the_floor, moment};

pub fn banner(screen: &Screen) -> Banner {
    let (history, moment) = (&screen.view.history, moment(screen));
    let phase = match moment {
        Moment::Deal => Phase::Reveal,
        Moment::Night => Phase::Night,
        Moment::Morning => Phase::Morning,
        Moment::Reports | Moment::LastCall | Moment::Talk => Phase::Discussion,
        Moment::Vote => Phase::Voting,
        Moment::Result(_) => Phase::Results,
        Moment::Over => Phase::Over,
    };
    let plain = Banner::new(phase, history.round, vec![(Side::Mafia, at_large(screen))]);
    let (title, icon) = match moment {
        Moment::Reports => ("Reports", icons::NOTEBOOK),
        Moment::LastCall | Moment::Talk | Moment::Vote if history.is_last_day() => {
            ("Last Call", icons::ALARM)
        }
        _ => (&plain.title[..], plain.icon),
    };
    let aside = format!("Day {} of {}", history.round.max(1), history.last_day());
    Banner { title: title.into(), icon, aside, ..plain }
}

/// How many of the Mafia may be in. No card is shown, so it is a range.
fn at_large(screen: &Screen) -> String {
    let history = &screen.view.history;
    if let Some((_, roles)) = history.ending {
        return (roles.seats_where(|role| role.side() == Side::Mafia) & history.present)
            .len()
            .to_string();
    }
    let uncaught = history.deck.mafia() - history.caught().len();
    let unknown = (history.seats - history.present - history.victims() - history.caught()).len();
    // Once play has gone on, each side has a seat in.
    let least = usize::from(!matches!(moment(screen), Moment::Morning | Moment::Result(_)));
    let (fewest, most) =
        (uncaught.saturating_sub(unknown).max(least), uncaught.min(history.present.len() - least));
    if fewest == most { fewest.to_string() } else { format!("{fewest}–{most}") }
}

pub fn secrets(screen: &Screen) -> Vec<Secret> {
    let (hand, history) = (screen.view.hand, &screen.view.history);
    if !screen.shows_secrets() {
        return Vec::new();
    }
    let mut rows = Vec::new();
    if let Some(known) = hand.knows {
        rows.push(Secret {
            term: "You know",
            text: known.sentence(screen.view.seat, screen.viewer()),
            tint: None,
        });
    }
    if !culprits(screen).is_empty() {
        let text = screen.viewer().objects(culprits(screen), "and");
        rows.push(Secret { term: "The guilty", text, tint: Some(Tint::Mafia) });
    }
    if screen.view.is_mafia() && history.claims.is_none() {
        rows.push(Secret {
            term: "Your cover",
            text: hand.card.name().to_owned(),
            tint: Some(Tint::Town),
        });
    }
    for (seat, role) in hand.team.members().filter(|&(seat, _)| seat != screen.view.seat) {
        let story = history.claim(seat).or(hand.covers[seat]).map_or("", |role| role.name());
        rows.push(Secret {
            term: screen.name(seat),
            text: format!("{}, posing as {story}", role.name()),
            tint: Some(Tint::Mafia),
        });
    }
    rows
}

pub fn tips(screen: &Screen) -> Vec<Tip> {
    let (history, moment) = (&screen.view.history, moment(screen));
    let has_the_floor = has_the_floor(screen);
    let tips = [
        (
            "call",
            has_the_floor && history.awaits_call_from(screen.view.seat),
            "The seats that look to you vote as you call, if they can believe it. An argument settles their doubts.",
        ),
        (
            "out",
            !screen.view.is_in() && moment != Moment::Over,
            "You are out, but you still talk and vote, and you win with your side.",
        ),
        (
            "argue",
            on_offer(screen).next().is_some(),
            "Tap a lit report, and then one that lights up with it. An argument sways more than a single reason.",
        ),
        (
            "clash",
            has_the_floor && !Evidence::new(history).clashes().is_empty(),
            "A red mark means that two stories can’t both be true. One of those seats is Mafia.",
        ),
        (
            "notebook",
            has_the_floor,
            "Tap names in the notebook to try them as the Mafia, and see which reports that breaks.",
        ),
        (
            "readings",
            moment == Moment::Vote,
            "Readings can mislead: the Godfather reads as Town, and the Ex-con and a forged seat as Mafia.",
        ),
    ];
    let applying = tips.into_iter().filter(|&(_, applies, _)| applies);
    applying
        .map(|(id, _, text)| Tip { id: format!("after-hours/{id}"), text: text.to_owned() })
        .collect()
}
