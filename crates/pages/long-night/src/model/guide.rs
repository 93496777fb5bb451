//! What a booked table teaches: one prompt for each moment, worked out from the table alone.

use club::{Idea, list};
use long_night::Card::{self, Attack, Chaos, Defense, Reflect, Steal, Trap};
use long_night::numbers::{ATTACK_STEPS, BIG_BLOW, STEP};
use long_night::{HAND_SIZE, Habit, HandCard, RivalView, StreakFit, Table};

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
    fn tells(&self) -> Option<Cue> {
        let (name, round) = (self.name(), self.table.round());
        let (is_exposed, shield) = (self.is_exposed(), self.spot_of(Defense));
        match (round, self.selected()) {
            (1, None) => self.spot_of(Attack).unwrap_or_default().cue(format!(
                "HP is health: whoever reaches 0 loses. You and {name} play one card each a round. \
                 Pick ATTACK."
            )),
            (1, Some(_)) => Spot::Confirm.cue(
                "The bars show what your card would do. Press the gold button to play it, and you \
                 draw another.",
            ),
            (2, Some(Defense)) => Spot::Confirm.cue(
                "A shield takes an ATTACK or CHAOS in place of your HP, and what is left of it \
                 stays. Play it.",
            ),
            (2, _) if is_exposed && shield.is_some() => shield?.cue(format!(
                "{name} has a tell: the lit card is what he plays next, and it never lies. {} is \
                 coming, so pick DEFENSE.",
                self.told()
            )),
            _ if let Some(finish) = self.finish() => Some(finish),
            (3, _) => Spot::Nowhere.cue(
                "Vary your cards. One marked with a + is unlike those you have just played, and \
                 the stronger for it.",
            ),
            _ if self.table.next_tab().0 == round && self.table.tab_in(round - 1) == 0 => Spot::Tab
                .cue("The tab has opened: each round now costs you HP, and more every time. Don’t linger."),
            _ => {
                let advice = match (is_exposed, shield) {
                    (true, Some(_)) => "A DEFENSE would soften it.",
                    (true, None) => "You have no DEFENSE, so hit back.",
                    (false, _) if self.is_told(Steal) => "No shield stops STEAL, so hit him.",
                    (false, _) if self.table.you().shield > 0 => "You are covered, so hit him.",
                    (false, _) => "No blow is coming, so hit him.",
                };
                Spot::Tell.cue(format!("{name}’s tell says {} is next. {advice}", self.told()))
            }
        }
    }

    fn streak(&self) -> Option<Cue> {
        let (name, length) = (self.name(), self.table.streak().len());
        let blow =
            self.find(|held| held.card.card() == Some(Attack) && held.number.low >= BIG_BLOW);
        if let Some(finish) = self.finish() {
            Some(finish)
        } else if !self.rival.face_down.is_empty() {
            Spot::Nowhere.cue(format!(
                "{name} has laid a REFLECT. For this round it hits back at ATTACK and CHAOS, so \
                 play something else."
            ))
        } else if self.table.round() == 1 {
            Spot::Streak.cue(
                "Each different card that you play joins your streak, and lifts the next. Begin \
                 with anything but ATTACK.",
            )
        } else if self.stale() == self.hand.iter().flatten().count() {
            Spot::Streak
                .cue("Every card in your hand is in the row already, so any starts a new streak.")
        } else if self.selected_fit() == Some(StreakFit::Breaks) {
            Spot::Streak.cue("That kind is in the row already. A card marked Break empties it, and starts again.")
        } else if let Some(spot) = blow.filter(|_| self.rival.rival.habit() == Habit::Crescendo) {
            spot.cue(format!(
                "Now ATTACK. {name} grows louder with every card, and a blow of {BIG_BLOW} or more \
                 sends her back to the start."
            ))
        } else if self.table.round() == 2 && length == 1 {
            Spot::Streak.cue(format!(
                "Each card in the row adds {}% to ATTACK, and {STEP}% to most others. Add a new \
                 kind, and save ATTACK.",
                STEP * ATTACK_STEPS
            ))
        } else {
            Spot::Nowhere.cue("Keep the streak going with a card that isn’t marked Break.")
        }
    }

    fn face_down(&self) -> Option<Cue> {
        let name = self.name();
        let catches = |card| match card {
            Trap => self.is_surely(&[Attack, Steal]),
            _ => self.is_surely(&[Attack, Chaos]),
        };
        let snare = [Trap, Reflect].into_iter().filter(|&card| catches(card));
        let snare = snare.filter_map(|card| Some((card, self.spot_of(card)?))).next();
        let is_idle = self.selected().is_some_and(|card| {
            matches!(card, Trap | Reflect) && !self.is_told(Attack) && !catches(card)
        });
        match (&self.rival.face_down[..], snare) {
            _ if let Some(finish) = self.finish() => Some(finish),
            _ if is_idle => Spot::Tell.cue(
                "Your own face-down card lasts one round, and his tell shows nothing that it \
                 would catch. Keep it.",
            ),
            (_, Some((card, spot))) => spot.cue(format!(
                "{name} plays {} next. Set your {} face down now, and he walks into it.",
                self.told(),
                card.name()
            )),
            ([_, _], _) => Spot::Nowhere.cue(
                "His card waits until you hit him. CHAOS wrecks a TRAP, and STEAL a REFLECT. Any \
                 other hit springs it. Pick a card to see the risk.",
            ),
            ([laid], _) => {
                let undoing = if laid.card == Trap { Chaos } else { Steal };
                self.spot_of(undoing).unwrap_or_default().cue(format!(
                    "His face-down card is the {}. {} wrecks it, and any other hit springs it on you.",
                    laid.card.name(),
                    undoing.name()
                ))
            }
            _ if self.is_surely(&[Trap, Reflect]) => Spot::Tell.cue(format!(
                "{name} is about to lay {} face down. Nothing lies there yet, so it is safe to \
                 hit him.",
                self.told()
            )),
            _ => None,
        }
    }

    fn passing(&self) -> Option<Cue> {
        let is_free = self.table.free_passes() > 0;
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
        match self.stale() {
            _ if let Some(finish) = self.finish() => Some(finish),
            stale @ 3.. if is_free => Spot::Pass.cue(format!(
                "{stale} of your cards would break the streak. Press PASS to swap them. The first \
                 is free: you still play."
            )),
            stale if stale == self.hand.iter().flatten().count() => Spot::Nowhere.cue(
                "Every card would break your streak. Another PASS would keep it, but ends your turn.",
            ),
            _ if self.table.round() == 1 => Spot::Streak.cue(
                "Up here your cards start at half strength, but each step of a streak counts \
                 double. Begin one, and save ATTACK.",
            ),
            _ if is_free => Spot::Nowhere.cue("Add a new kind to the streak. When your hand runs out of those, PASS."),
            _ => None,
        }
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
