//! When a rival speaks, and which of their lines they say.
//!
//! Each has a script in `voices/`, which lacks a topic whose moment never comes for them. In a line
//! about a blow, `{n}` is its size, `{what}` its card or charm, `{who}` its victim and `{room}`
//! where it fell.

use club::Script;
use game_core::{Seat, Seed};

use crate::numbers::BIG_BLOW;
use crate::{Blow, Card, Cause, Charm, Ending, Event, Fate, Habit, Rival, Table, View};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub seat: Seat,
    pub rival: Rival,
    pub text: String,
    pub kind: RemarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RemarkKind {
    Entrance,
    /// Of what the player did earlier in the run.
    Memory,
    Reaction,
    LastWord,
    /// Over the player's defeat.
    Gloat,
}

/// What a rival says at `event`, given the view just after it.
pub fn voice(view: &View, event: &Event) -> Option<Remark> {
    let table = view.table.as_ref()?;
    let speakers = Speakers { view, table };
    let react = |seat, topic| speakers.say(seat, RemarkKind::Reaction, topic, None);
    match *event {
        Event::Seated { .. } => speakers.greeting(Seat::new(1)),
        Event::RoundBegan { round: 1 } if view.room().host() == table.rival_in(Seat::new(1))? => {
            let blow = view.chronicle.biggest_blow;
            speakers.say(Seat::new(1), RemarkKind::Memory, "recalls-blow", blow)
        }
        // The others at the table speak up one a round.
        Event::RoundBegan { round } => {
            let seat = Seat::try_new(round as usize + 1).filter(|&seat| table.is_living(seat))?;
            speakers.greeting(seat)
        }
        Event::Hurt { seat, cause, amount, .. }
            if seat != Seat::PLAYER && table.is_living(seat) =>
        {
            let standing = table.standing(seat);
            let worst = view.chronicle.memory(table.rival_in(seat)?).biggest_blow?;
            let is_record =
                amount >= BIG_BLOW && (worst.amount, worst.table) == (amount, view.number);
            let is_cornered = |hp| hp * 3 <= standing.max_hp;
            let is_doomed = standing.hp <= table.charms.number(Charm::CigarCutter);
            // Those whom a big blow rattles speak of that in every other round.
            let is_rattled = matches!(worst.on.habit(), Habit::Nervous | Habit::Crescendo);
            if is_doomed || amount >= BIG_BLOW && is_rattled && speakers.is_chatty() {
                None
            } else if is_record {
                speakers.say(seat, RemarkKind::Reaction, "big-blow", Some(worst))
            } else if is_cornered(standing.hp) && !is_cornered(standing.hp + amount) {
                react(seat, "cornered")
            } else if matches!(cause, Cause::Card(Card::Trap | Card::Reflect))
                && speakers.is_chatty()
            {
                react(seat, "caught")
            } else {
                None
            }
        }
        Event::Hurt { seat: Seat::PLAYER, by: Some(by), amount, .. }
            if amount >= BIG_BLOW / 2 && table.is_living(Seat::PLAYER) && speakers.is_chatty() =>
        {
            react(by, "lands")
        }
        Event::Turned { seat, fate: Fate::Wrecked | Fate::Stolen, .. } => react(seat, "wrecked"),
        Event::Laid { seat, .. } if speakers.is_chatty() => react(seat, "sets"),
        Event::HabitFired { seat } if speakers.is_chatty() => react(seat, "habit"),
        Event::Out { seat, rival } => {
            let blow = view.chronicle.memory(rival).finished_by;
            speakers.say(seat, RemarkKind::LastWord, "last-word", blow)
        }
        Event::Ended { ending: Ending::Lost { by, .. } } => {
            let victor =
                table.targets().find(|&seat| by.is_none() || table.rival_in(seat) == by)?;
            speakers.say(victor, RemarkKind::Gloat, "gloat", None)
        }
        _ => None,
    }
}

struct Speakers<'a> {
    view: &'a View,
    table: &'a Table,
}

impl Speakers<'_> {
    /// Small things draw a remark only in every other round.
    fn is_chatty(&self) -> bool {
        (self.table.round() + self.view.number).is_multiple_of(2)
    }

    /// An entrance, or at a later meeting a memory, and another one each time.
    fn greeting(&self, seat: Seat) -> Option<Remark> {
        let memory = self.view.chronicle.memory(self.table.rival_in(seat)?);
        let earlier = |blow: &Blow| blow.table < self.view.number;
        let Some(finish) = memory.finished_by.filter(earlier) else {
            return self.say(seat, RemarkKind::Entrance, "entrance", None);
        };
        let worst = memory.biggest_blow.filter(|blow| earlier(blow) && blow.amount >= BIG_BLOW);
        match memory.meetings % 3 {
            0 if worst.is_some() => self.say(seat, RemarkKind::Memory, "recalls-blow", worst),
            1 if memory.wrecked > 0 => self.say(seat, RemarkKind::Memory, "recalls-wreck", None),
            _ => self.say(seat, RemarkKind::Memory, "recalls-finish", Some(finish)),
        }
    }

    fn say(
        &self,
        seat: Seat,
        kind: RemarkKind,
        topic: &str,
        about: Option<Blow>,
    ) -> Option<Remark> {
        let rival = self.table.rival_in(seat)?;
        let lines: Vec<_> = script(rival).wordings(topic).collect();
        // Each line's turn comes with the meetings and rounds, from a start that differs by run.
        let start = Seed(self.view.chronicle.first_hand.into()).branch(rival as u64).0 % 60;
        let rounds = if about.is_some() { self.table.round() } else { self.table.round() / 2 };
        let pick = start + u64::from(self.view.chronicle.memory(rival).meetings + rounds);
        let mut text = (*lines.get((pick as usize).checked_rem(lines.len())?)?).to_owned();
        if let Some(blow) = about {
            text = text
                .replace("{n}", &blow.amount.to_string())
                .replace("{what}", blow.cause.name())
                .replace("{who}", blow.on.name())
                .replace("{room}", crate::Room::of_table(blow.table).name());
        }
        Some(Remark { seat, rival, text, kind })
    }
}

fn script(rival: Rival) -> Script {
    Script(match rival {
        Rival::Casey => include_str!("voices/casey.txt"),
        Rival::Finch => include_str!("voices/finch.txt"),
        Rival::Blair => include_str!("voices/blair.txt"),
        Rival::Gray => include_str!("voices/gray.txt"),
        Rival::Indigo => include_str!("voices/indigo.txt"),
        Rival::Morrow => include_str!("voices/morrow.txt"),
        Rival::Iris => include_str!("voices/iris.txt"),
        Rival::Drew => include_str!("voices/drew.txt"),
        Rival::Vega => include_str!("voices/vega.txt"),
    })
}
