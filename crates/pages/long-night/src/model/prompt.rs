//! What the table says about the move being planned.

use club::{count, list};
use game_core::Seat;
use long_night::{
    Card, Charms, Event, FaceDown, Fate, HandCard, Move, NewTell, Preview, RivalView, Slots,
    StreakFit, Table, TellChange,
};

use super::met::Met;
use super::plan::{Plan, Selection};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prompt {
    /// What the bright button does, and its label.
    pub action: Option<Move>,
    pub button: String,
    pub card: Option<HandCard>,
    pub target: Option<Seat>,
    pub preview: Option<Preview>,
    /// The charms that the play would set off.
    pub charms: Charms,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Warning,
}

impl Tone {
    fn note(self, text: impl Into<String>) -> Note {
        Note { text: text.into(), tone: self }
    }
}

const LOSES_WAGER: &str = "It loses your wager.";

fn closes_bar(table: &Table) -> Note {
    Tone::Warning.note(match table.last_orders() {
        Some(_) => "Another card wins now. Pass that up and healing turns to shield.",
        None => "Another card wins now. Pass that up and nothing heals you at this table.",
    })
}

impl Prompt {
    pub fn of(table: &Table, plan: Plan, met: Met) -> Self {
        let planned = match plan.selection {
            Selection::Nothing => None,
            Selection::Card(slot) => Self::play(table, slot, plan, met),
            Selection::Exchange(slots) => Some(Self::pass(table, slots)),
        };
        planned.unwrap_or_else(|| Self { button: "Choose a card".into(), ..Self::default() })
    }

    fn play(table: &Table, slot: usize, plan: Plan, met: Met) -> Option<Self> {
        let held = table.hand().into_iter().nth(slot)??;
        let target = plan.target(table).filter(|_| held.needs_target);
        let preview = table.preview(slot, target)?;
        let name = held.card.design.name();
        let button = match target.and_then(|seat| table.rival_in(seat)) {
            Some(rival) => format!("Play {name} on {}", rival.name()),
            None if held.card.lies_face_down() => format!("Set {name}"),
            None => format!("Play {name}"),
        };
        let mut notes: Vec<_> =
            table.rivals().iter().filter_map(|rival| meeting(rival, &preview)).collect();
        notes.extend(tells(&table.tell_changes(slot, target)));
        notes.extend(preview.tells.iter().map(new_tell));
        notes.extend(burns(table, slot, &preview));
        notes.extend(preview.loses_wager.then(|| Tone::Warning.note(LOSES_WAGER)));
        notes.extend(consequence(table, &held, &preview, met));
        let charms = fired(&preview);
        let action = Some(Move::Play { slot, target });
        let (card, preview) = (Some(held), Some(preview));
        Some(Self { action, button, card, target, preview, charms, notes })
    }

    fn pass(table: &Table, slots: Slots) -> Self {
        let is_free = table.free_passes() > 0;
        let button = match (slots.iter().count(), is_free) {
            (0, true) => "Pass, keeping all".to_owned(),
            (0, false) => "End your turn".to_owned(),
            (marked, true) => format!("Swap {marked}, free"),
            (marked, false) => format!("Swap {marked}, end turn"),
        };
        let cost = if table.pass_would_close_bar(slots) {
            closes_bar(table)
        } else if !is_free && table.you().hp <= table.tab_in(table.round()) {
            Tone::Warning.note("This PASS ends your turn, and the tab takes your last HP.")
        } else if is_free {
            Tone::Good.note("This PASS is free: you still play a card.")
        } else {
            Tone::Warning.note("This PASS ends your turn.")
        };
        let mut notes = vec![Tone::Plain.note("Mark any cards to swap. Your streak stays."), cost];
        notes.extend(table.pass_loses_wager().then(|| Tone::Warning.note(LOSES_WAGER)));
        Self { action: Some(Move::Pass(slots)), button, notes, ..Self::default() }
    }
}

fn fired(preview: &Preview) -> Charms {
    let events = preview.ways.iter().flat_map(|way| &way.low.events);
    let charm =
        |event: &Event| if let Event::CharmFired { charm } = *event { Some(charm) } else { None };
    events.filter_map(charm).collect()
}

/// What each card that could lie before `rival` would do to the play.
fn meeting(rival: &RivalView, preview: &Preview) -> Option<Note> {
    let fate_of = |laid: &FaceDown| {
        let mut met = preview.ways.iter().flat_map(|way| &way.meets);
        let &(.., fate) = met.find(|&&(seat, card, _)| (seat, card) == (rival.seat, laid.card))?;
        Some((*laid, fate))
    };
    let fates: Vec<_> = rival.face_down.iter().filter_map(fate_of).collect();
    let outcome = |&(laid, fate): &(FaceDown, Fate)| {
        let what = match fate {
            Fate::Sprung if laid.card == Card::Reflect => {
                format!("blocks {} and strikes you for {}", laid.block, laid.strike)
            }
            Fate::Sprung => format!("strikes you for {}", laid.strike),
            Fate::Stolen => "becomes yours".to_owned(),
            Fate::Wrecked | Fate::Expired | Fate::Replaced => "is wrecked".to_owned(),
        };
        format!("{} {what}", laid.card.name())
    };
    let outcomes: Vec<_> = fates.iter().map(outcome).collect();
    let springs = fates.iter().any(|&(_, fate)| fate == Fate::Sprung);
    let text = format!("{}’s {}.", rival.rival.name(), outcomes.join(", or "));
    (!fates.is_empty()).then(|| if springs { Tone::Warning } else { Tone::Good }.note(text))
}

/// `Cornered: Casey’s ATTACK becomes 8.`
fn tells(changes: &[TellChange]) -> Option<Note> {
    let change =
        |it: &TellChange| format!("{}’s {} becomes {}", it.rival.name(), it.card.name(), it.number);
    let text = list(changes.iter().map(change), "and");
    match changes.iter().any(|change| change.corners) {
        true => Some(Tone::Warning.note(format!("Cornered: {text}."))),
        false => (!changes.is_empty()).then(|| Tone::Plain.note(format!("{text}."))),
    }
}

fn new_tell(NewTell { rival, cards, .. }: &NewTell) -> Note {
    let name = rival.name();
    let next = list(cards.iter().map(|(card, number)| format!("{} {number}", card.name())), "or");
    match cards.as_slice() {
        [] => Tone::Good.note(format!("{name} loses a turn.")),
        _ => Tone::Plain.note(format!("{name}’s next card becomes {next}.")),
    }
}

/// The other cards that a play would burn.
fn burns(table: &Table, slot: usize, preview: &Preview) -> Option<Note> {
    let hand = table.hand();
    let others = preview.burns.iter().filter(|&burnt| burnt != slot);
    let burnt: Vec<_> = others.filter_map(|burnt| Some(hand[burnt].as_ref()?.card)).collect();
    (!burnt.is_empty()).then(|| Tone::Warning.note(format!("It burns {}.", list(&burnt, "and"))))
}

/// The one thing that matters most about a play, besides its number.
fn consequence(table: &Table, held: &HandCard, preview: &Preview, met: Met) -> Option<Note> {
    let replaced = table.your_face_down().filter(|_| held.card.lies_face_down());
    Some(if preview.hp(Seat::PLAYER).low == 0 {
        Tone::Warning.note("It could end your night.")
    } else if preview.surely_wins() {
        Tone::Good.note("It wins the table.")
    } else if !preview.quick && preview.hp(Seat::PLAYER).low <= table.tab_in(table.round()) {
        Tone::Warning.note("Unless it wins, the tab could end your night.")
    } else if preview.closes_bar {
        closes_bar(table)
    } else if met.streak && held.fit == StreakFit::Breaks {
        let streak = count(table.streak().len(), "card");
        Tone::Warning.note(format!("It breaks your streak of {streak}."))
    } else if let Some(laid) = replaced {
        Tone::Warning.note(format!("It replaces your {}.", laid.design.name()))
    } else if met.streak && held.fit == StreakFit::Completes {
        Tone::Good.note("It completes your streak.")
    } else {
        return None;
    })
}
