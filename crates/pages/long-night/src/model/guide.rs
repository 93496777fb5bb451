//! What a booked table teaches: one prompt for each moment, worked out from the table alone.

use club::{Idea, count, list};
use long_night::Card::{self, Attack, Chaos, Defense, Reflect, Repair, Steal, Trap};
use long_night::numbers::{ATTACK_STEPS, BIG_BLOW, STEP};
use long_night::{
    FaceDown, HAND_SIZE, Habit, HandCard, Keyword, RivalView, StreakFit, Table, Unit,
};

use super::plan::{Plan, Selection};
use super::words;

/// A prompt, and the part of the table that it speaks of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cue {
    pub text: String,
    pub spot: Spot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spot {
    #[default]
    Nowhere,
    /// The card in this slot.
    Card(usize),
    Confirm,
    Pass,
    Tell,
    Streak,
    Tab,
}

impl Spot {
    /// Its name in the stylesheet.
    pub fn id(self) -> &'static str {
        match self {
            Self::Nowhere => "",
            Self::Card(slot) => ["1", "2", "3", "4", "5"][slot],
            Self::Confirm => "confirm",
            Self::Pass => "pass",
            Self::Tell => "tell",
            Self::Streak => "streak",
            Self::Tab => "tab",
        }
    }

    fn cue(self, text: impl Into<String>) -> Option<Cue> {
        Some(Cue { text: text.into(), spot: self })
    }
}

/// Nothing if the lesson has nothing to say just now.
pub fn guide(lesson: Idea, table: &Table, plan: Plan) -> Option<Cue> {
    let moment = Moment { table, plan, hand: table.hand(), rival: table.rivals().pop()? };
    match lesson {
        _ if let Some(rule) = moment.house_rule(lesson) => Some(rule),
        Idea::Tells => moment.tells(),
        Idea::Streak => moment.streak(),
        Idea::FaceDown => moment.face_down(),
        Idea::Passing => moment.passing(),
        _ => None,
    }
}

struct Moment<'a> {
    table: &'a Table,
    plan: Plan,
    hand: [Option<HandCard>; HAND_SIZE],
    rival: RivalView,
}

impl Moment<'_> {
    /// Burn and last orders, which belong to no lesson, and give way to a win and to the first play.
    fn house_rule(&self, lesson: Idea) -> Option<Cue> {
        let (round, closing) = (self.table.round(), self.table.last_orders()?);
        let text = match self.plan.slot().and_then(|slot| self.hand[slot].as_ref()) {
            Some(held) if held.card.card() == Some(Repair) && held.unit == Unit::Shield => {
                "It is last orders, so REPAIR gives shield and heals nothing. Burn means that you \
                 get to play it only once."
                    .to_owned()
            }
            Some(held) if held.keywords.has(Keyword::Burn) => {
                "Burn means that this card is gone once you play it: you won’t draw it again at \
                 this table."
                    .to_owned()
            }
            _ if self.plan.selection != Selection::Nothing => return None,
            _ if round + words::NOTICE == closing => format!(
                "Last orders come in round {closing}. From then on nothing heals you: healing gives \
                 shield instead. Pick a card."
            ),
            _ if round == closing => {
                "Last orders: from now on, REPAIR and all other healing give you shield instead of \
                 HP. Pick a card."
                    .to_owned()
            }
            _ => return None,
        };
        let is_first_play = lesson == Idea::Tells && round == 1;
        Spot::Nowhere.cue(text).filter(|_| !is_first_play && self.finish().is_none())
    }

    fn tells(&self) -> Option<Cue> {
        let (name, round, told) = (self.name(), self.table.round(), self.told());
        let fresh = |card| self.find(|held| held.card.card() == Some(card) && !is_stale(held));
        let shield = fresh(Defense).filter(|_| self.is_exposed());
        match (round, self.selected(), shield) {
            (1, None, _) => self.spot_of(Chaos).unwrap_or_default().cue(format!(
                "HP is health: whoever reaches 0 loses. You and {name} play one card each a round. \
                 Pick CHAOS, a hit."
            )),
            (1, Some(_), _) => Spot::Confirm.cue(
                "The bars show what your card would do. Press the gold button to play it, and you \
                 draw another.",
            ),
            (2, Some(Defense), _) => Spot::Confirm.cue(
                "A shield takes an ATTACK or CHAOS in place of your HP, and what is left of it \
                 stays. Play it.",
            ),
            (2, _, Some(shield)) => shield.cue(format!(
                "{name}’s gesture is a tell: it lights the card that he plays next. {told} is \
                 coming, so pick DEFENSE."
            )),
            _ if let Some(finish) = self.finish() => Some(finish),
            (3, ..) => fresh(Attack).unwrap_or_default().cue(
                "Vary your cards: one marked +% is unlike those you have just played, and stronger. \
                 ATTACK gains most.",
            ),
            _ if self.table.tab_in(round) > 0 && self.table.tab_in(round - 1) == 0 => Spot::Tab.cue(
                "The tab has opened: each round now costs you HP, and more every time. Don’t linger.",
            ),
            (.., Some(shield)) => shield.cue(format!("His tell says {told} is next. A DEFENSE would soften it.")),
            _ => {
                let advice = if self.is_exposed() {
                    "It is a race now"
                } else if self.is_told(Steal) {
                    "No shield stops STEAL"
                } else {
                    "That can’t hurt you"
                };
                let hit = self.hardest_hit()?;
                self.spot_of(hit)?.cue(format!("His tell says {told} is next. {advice}, so hit him. {} would do most.", hit.name()))
            }
        }
    }

    fn streak(&self) -> Option<Cue> {
        let (name, length) = (self.name(), self.table.streak().len());
        let blow =
            self.find(|held| held.card.card() == Some(Attack) && held.number.low >= BIG_BLOW);
        let has_room = length + 1 < self.table.streak_length();
        let climbs =
            |held: &HandCard| has_room && !is_stale(held) && held.card.card() != Some(Attack);
        let is_loud = self.rival.rival.habit() == Habit::Crescendo;
        if let Some(finish) = self.finish() {
            Some(finish)
        } else if let [laid] = self.rival.face_down[..] {
            self.lurking(laid)
        } else if self.table.round() == 1 {
            Spot::Streak.cue(
                "Each different card that you play joins your streak, and lifts the next. Begin \
                 one, and save ATTACK.",
            )
        } else if length == 0 {
            Spot::Streak.cue(
                "Five cards fill the row, and clear it. Begin another streak, and save ATTACK.",
            )
        } else if self.is_all_stale() {
            Spot::Streak
                .cue("Every card in your hand is in the row already, so any starts a new streak.")
        } else if self.selected_fit() == Some(StreakFit::Breaks) {
            Spot::Streak.cue("That kind is in the row already. A card marked Break empties it, and starts again.")
        } else if let Some(spot) = blow.and(self.find(climbs)) {
            spot.cue(format!(
                "ATTACK would quiet {name} already, but it pays more at the top. This card adds a \
                 step, so save ATTACK."
            ))
        } else if let Some(spot) = blow.filter(|_| is_loud) {
            spot.cue(format!(
                "Now ATTACK. {name} grows louder with every card, and a blow of {BIG_BLOW} or more \
                 sends her back to the start."
            ))
        } else if self.table.round() == 2 {
            Spot::Streak.cue(format!(
                "Each card in the row adds {}% to ATTACK, and {STEP}% to most others. Add a new \
                 kind, and save ATTACK.",
                STEP * ATTACK_STEPS
            ))
        } else {
            Spot::Nowhere.cue(format!(
                "Add a card that isn’t marked Break, and save ATTACK until it hits for {BIG_BLOW}."
            ))
        }
    }

    fn face_down(&self) -> Option<Cue> {
        let (name, told) = (self.name(), self.told());
        let catches = |card| self.is_surely(&[Attack, if card == Trap { Steal } else { Chaos }]);
        let mut snares = [Trap, Reflect].into_iter().filter(|&card| catches(card));
        let snare = snares.find_map(|card| Some((card, self.spot_of(card)?)));
        let is_idle =
            matches!(self.selected(), Some(Trap | Reflect)) && self.is_surely(&[Trap, Reflect]);
        match (&self.rival.face_down[..], snare) {
            _ if let Some(finish) = self.finish() => Some(finish),
            _ if is_idle => Spot::Tell.cue(
                "Your own face-down card lasts one round, and his tell shows nothing that it \
                 would catch. Keep it.",
            ),
            (_, Some((card, spot))) => spot.cue(format!(
                "{name} plays {told} next. Set your {} face down now, and he walks into it.",
                card.name()
            )),
            ([_, _], _) => Spot::Nowhere.cue(
                "His card waits for your hit. CHAOS wrecks a TRAP, and STEAL a REFLECT; other hits \
                 spring it. Guess, or don’t hit.",
            ),
            (&[laid], _) => self.lurking(laid),
            _ if self.is_surely(&[Trap, Reflect]) => Spot::Tell.cue(format!(
                "{name} is about to lay {told} face down. It is safe to hit him first, but keep \
                 CHAOS and STEAL for it."
            )),
            _ => None,
        }
    }

    fn passing(&self) -> Option<Cue> {
        if let Selection::Exchange(marked) = self.plan.selection {
            let mut slots = (0..HAND_SIZE).filter(|&slot| !marked.has(slot));
            return match slots.find(|&slot| self.hand[slot].as_ref().is_some_and(is_stale)) {
                Some(slot) => {
                    Spot::Card(slot).cue("Pick each card marked Break, to swap it for a new one.")
                }
                None => Spot::Confirm
                    .cue("Press the gold button to swap what you have picked. Your streak stays."),
            };
        }
        let (stale, length) = (self.stale(), self.table.streak().len());
        let attack = self.find(|held| held.card.card() == Some(Attack) && !is_stale(held));
        let is_clogged = stale >= 2 || stale == 1 && length >= 2;
        if let Some(finish) = self.finish() {
            Some(finish)
        } else if let Some(spot) = attack.filter(|_| length + 1 == self.table.streak_length()) {
            spot.cue("The next card fills the row, and clears it. Make it ATTACK.")
        } else if is_clogged && self.table.free_passes() > 0 {
            Spot::Pass.cue(format!(
                "{} would break your streak. Press PASS to swap. The first PASS is free: you still play.",
                count(stale, "card")
            ))
        } else if self.is_all_stale() {
            Spot::Nowhere.cue("Every card would break your streak. Another PASS would keep it, but ends your turn.")
        } else if let [laid] = self.rival.face_down[..] {
            self.lurking(laid)
        } else if self.table.round() == 1 {
            Spot::Streak.cue(
                "Up here your cards start at half strength, but each step of a streak counts \
                 double. Begin one, and save ATTACK.",
            )
        } else if attack.is_some() && length < 3 {
            Spot::Nowhere
                .cue("Build the streak to three cards or four, and save ATTACK for the top.")
        } else {
            None
        }
    }

    /// What to do about a face-down card that is known.
    fn lurking(&self, laid: FaceDown) -> Option<Cue> {
        let (undoing, springs) = match laid.card {
            Trap => (Chaos, "ATTACK or STEAL"),
            _ => (Steal, "ATTACK or CHAOS"),
        };
        let spot = self.spot_of(undoing);
        let answer = match spot {
            Some(_) => format!("Your {} would wreck it.", undoing.name()),
            None => "Any other card is safe.".to_owned(),
        };
        let (name, card) = (self.name(), laid.card.name());
        spot.unwrap_or_default()
            .cue(format!("{name} has laid a {card}, which strikes back at {springs}. {answer}"))
    }

    /// Points to a card that surely wins.
    fn finish(&self) -> Option<Cue> {
        let wins = |slot, held: &HandCard| {
            let target = held.needs_target.then_some(self.rival.seat);
            self.table.preview(slot, target).is_some_and(|preview| preview.surely_wins())
        };
        let mut held =
            self.hand.iter().enumerate().filter_map(|(slot, it)| Some((slot, it.as_ref()?)));
        let (slot, held) = held.find(|&(slot, held)| wins(slot, held))?;
        Spot::Card(slot).cue(format!("{} would finish {}.", held.card.design.name(), self.name()))
    }

    /// The held card that takes the most HP from the rival, on average.
    fn hardest_hit(&self) -> Option<Card> {
        let harm = |held: &HandCard| {
            let card = held.card.card().filter(|card| card.is_offensive())?;
            let shield = if card == Steal { 0 } else { self.rival.standing.shield };
            Some((held.number.low.midpoint(held.number.high).saturating_sub(shield), card))
        };
        self.hand
            .iter()
            .flatten()
            .filter_map(harm)
            .max_by_key(|&(harm, _)| harm)
            .map(|(_, card)| card)
    }

    fn name(&self) -> &'static str {
        self.rival.rival.name()
    }

    fn find(&self, suits: impl Fn(&HandCard) -> bool) -> Option<Spot> {
        self.hand.iter().position(|held| held.as_ref().is_some_and(&suits)).map(Spot::Card)
    }

    fn spot_of(&self, card: Card) -> Option<Spot> {
        self.find(|held| held.card.card() == Some(card))
    }

    fn selected(&self) -> Option<Card> {
        self.hand[self.plan.slot()?].as_ref()?.card.card()
    }

    fn selected_fit(&self) -> Option<StreakFit> {
        Some(self.hand[self.plan.slot()?].as_ref()?.fit)
    }

    /// How many held cards would break the streak.
    fn stale(&self) -> usize {
        self.hand.iter().flatten().filter(|held| is_stale(held)).count()
    }

    fn is_all_stale(&self) -> bool {
        self.hand.iter().flatten().all(is_stale)
    }

    /// `ATTACK or DEFENSE`.
    fn told(&self) -> String {
        list(words::candidates(&self.rival).map(|it| it.card.name()), "or")
    }

    fn is_told(&self, card: Card) -> bool {
        words::candidates(&self.rival).any(|it| it.card == card)
    }

    /// Whether the rival's next card is one of these.
    fn is_surely(&self, cards: &[Card]) -> bool {
        self.rival.gesture.is_some()
            && words::candidates(&self.rival).all(|it| cards.contains(&it.card))
    }

    /// Whether a blow may be coming that is more than the player's shield.
    fn is_exposed(&self) -> bool {
        let shield = self.table.you().shield;
        words::candidates(&self.rival).any(|it| it.card.is_hit() && it.number.high > shield)
    }
}

fn is_stale(held: &HandCard) -> bool {
    held.fit == StreakFit::Breaks
}
