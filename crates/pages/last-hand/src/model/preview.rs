//! What the selected card would do, for the plates and in words.

use club::Viewer;
use game_core::Seat;
use last_hand::{Amount, Card, Face, Move, Outcome, PerSeat, Rules, SuddenDeath, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The HP that each seat could be left with; none for a seat that the move leaves alone.
    pub hp: PerSeat<Option<Amount>>,
    pub text: String,
}

impl Preview {
    /// None for a pass.
    pub fn of(view: &View, action: Move) -> Option<Self> {
        let card = action.card()?;
        let outcomes = view.preview(action);
        let is_touched = |seat: Seat, range: Amount| {
            action.target() == Some(seat) || range != Amount::exactly(view.seats[seat].hp.into())
        };
        let hp = view.seats.map(|seat, _| {
            let range = outcomes.iter().map(|outcome| outcome.hp[seat]).reduce(Amount::or);
            range.filter(|&range| is_touched(seat, range))
        });
        let sentences = match &outcomes[..] {
            [only] => vec![what_it_does(view, card, only), changes(view, &hp)],
            both => {
                both.iter().filter_map(|outcome| if_it_springs(view, action, outcome)).collect()
            }
        };
        Some(Self { hp, text: sentences.join(" ").trim_end().to_owned() })
    }
}

/// The card's rule, unless there is something more surprising to say.
fn what_it_does(view: &View, card: Card, outcome: &Outcome) -> String {
    let (own, text) = (view.own(), card.text(view.rules));
    let rule = text.rule;
    match (card, view.rules, own.set.and_then(Face::card)) {
        (Card::Trap, Rules::Classic, None) => {
            format!("{rule} Playing it is the only way to be rid of it.")
        }
        (Card::Trap, Rules::Classic, Some(_)) => {
            "A TRAP is already primed, so you are rid of this one for free.".to_owned()
        }
        (Card::Defense, ..) | (Card::Reflect, Rules::Classic, _)
            if own.shield > 0 && outcome.shield == own.shield =>
        {
            format!("Shields don’t stack: yours stays at {}.", own.shield)
        }
        (Card::Reflect, Rules::Classic, _) => format!("{rule} In Classic it sends nothing back."),
        (Card::Trap | Card::Reflect, Rules::Cutthroat, Some(old)) => {
            format!("{rule} It replaces your {}.", old.name())
        }
        (Card::Repair, ..) if own.hp == own.max_hp => "You are already at full HP.".to_owned(),
        (Card::Trap | Card::Reflect, Rules::Cutthroat, None)
        | (Card::Attack | Card::Chaos | Card::Steal | Card::Repair | Card::Defense, ..) => rule,
    }
}

/// `You 60 → 68. Vega 100 → 88.`
fn changes(view: &View, hp: &PerSeat<Option<Amount>>) -> String {
    let change = |(seat, after): (Seat, Option<Amount>)| {
        let name = Viewer::at(view.seat, view.viewer().roster).name(seat);
        let is_tolled =
            seat == view.seat && matches!(view.sudden_death(), Some(SuddenDeath::On { .. }));
        let toll = if is_tolled { " after sudden death" } else { "" };
        Some(format!("{name}\u{a0}{}\u{a0}→\u{a0}{}{toll}.", view.seats[seat].hp, left(after?)))
    };
    hp.entries().filter_map(change).collect::<Vec<_>>().join(" ")
}

/// `If it’s a TRAP: you 72, Vega 78.`
fn if_it_springs(view: &View, action: Move, outcome: &Outcome) -> Option<String> {
    let (card, target) = (outcome.springs?, action.target()?);
    let [own, theirs] = [view.seat, target].map(|seat| left(outcome.hp[seat]));
    Some(format!(
        "If it’s a {}: you\u{a0}{own}, {}\u{a0}{theirs}.",
        card.name(),
        view.viewer().name(target)
    ))
}

fn left(hp: Amount) -> String {
    if hp.high == 0 { "out".to_owned() } else { hp.to_string() }
}
