//! When a rival speaks, and which of their lines they say.

use game_core::{Seat, Seed};

use super::scripts::{Script, script};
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
    let scene = Scene { view, table };
    let react = |seat, lines| scene.say(seat, RemarkKind::Reaction, lines, None);
    match *event {
        Event::Seated { .. } => scene.greeting(Seat::new(1)),
        Event::RoundBegan { round: 1 } if view.room().host() == table.rival_in(Seat::new(1))? => {
            let blow = view.story.biggest_blow;
            scene.say(Seat::new(1), RemarkKind::Memory, |script| script.recalls_blow, blow)
        }
        // The others at the table speak up one a round.
        Event::RoundBegan { round } => {
            let seat = Seat::try_new(round as usize + 1).filter(|&seat| table.is_living(seat))?;
            scene.greeting(seat)
        }
        Event::Hurt { seat, cause, amount, .. }
            if seat != Seat::PLAYER && table.is_living(seat) =>
        {
            let standing = table.standing(seat);
            let worst = view.story.memory(table.rival_in(seat)?).biggest_blow?;
            let is_record =
                amount >= BIG_BLOW && (worst.amount, worst.table) == (amount, view.number);
            let is_cornered = |hp| hp * 3 <= standing.max_hp;
            let is_doomed = standing.hp <= table.charms.number(Charm::CigarCutter);
            // Those whom a big blow rattles speak of that in every other round.
            let is_rattled = matches!(worst.on.habit(), Habit::Nervous | Habit::Crescendo);
            if is_doomed || amount >= BIG_BLOW && is_rattled && scene.is_chatty() {
                None
            } else if is_record {
                scene.say(seat, RemarkKind::Reaction, |script| script.big_blow, Some(worst))
            } else if is_cornered(standing.hp) && !is_cornered(standing.hp + amount) {
                react(seat, |script| script.cornered)
            } else if matches!(cause, Cause::Card(Card::Trap | Card::Reflect)) && scene.is_chatty()
            {
                react(seat, |script| script.caught)
            } else {
                None
            }
        }
        Event::Hurt { seat: Seat::PLAYER, by: Some(by), amount, .. }
            if amount >= BIG_BLOW / 2 && table.is_living(Seat::PLAYER) && scene.is_chatty() =>
        {
            react(by, |script| script.lands)
        }
        Event::Turned { seat, fate: Fate::Wrecked | Fate::Stolen, .. } => {
            react(seat, |script| script.wrecked)
        }
        Event::Laid { seat, .. } if scene.is_chatty() => react(seat, |script| script.sets),
        Event::HabitFired { seat } if scene.is_chatty() => react(seat, |script| script.habit),
        Event::Out { seat, rival } => {
            let blow = view.story.memory(rival).finished_by;
            scene.say(seat, RemarkKind::LastWord, |script| script.last_word, blow)
        }
        Event::Ended { ending: Ending::Lost { by, .. } } => {
            let victor =
                table.targets().find(|&seat| by.is_none() || table.rival_in(seat) == by)?;
            scene.say(victor, RemarkKind::Gloat, |script| script.gloat, None)
        }
        _ => None,
    }
}

struct Scene<'a> {
    view: &'a View,
    table: &'a Table,
}

impl Scene<'_> {
    /// Small things draw a remark only in every other round.
    fn is_chatty(&self) -> bool {
        (self.table.round() + self.view.number).is_multiple_of(2)
    }

    /// An entrance, or at a later meeting a memory, and another one each time.
    fn greeting(&self, seat: Seat) -> Option<Remark> {
        let memory = self.view.story.memory(self.table.rival_in(seat)?);
        let earlier = |blow: &Blow| blow.table < self.view.number;
        let Some(finish) = memory.finished_by.filter(earlier) else {
            return self.say(seat, RemarkKind::Entrance, |script| script.entrance, None);
        };
        let worst = memory.biggest_blow.filter(|blow| earlier(blow) && blow.amount >= BIG_BLOW);
        match memory.meetings % 3 {
            0 if worst.is_some() => {
                self.say(seat, RemarkKind::Memory, |script| script.recalls_blow, worst)
            }
            1 if memory.wrecked > 0 => {
                self.say(seat, RemarkKind::Memory, |script| script.recalls_wreck, None)
            }
            _ => self.say(seat, RemarkKind::Memory, |script| script.recalls_finish, Some(finish)),
        }
    }

    fn say(
        &self,
        seat: Seat,
        kind: RemarkKind,
        lines: fn(&Script) -> &'static [&'static str],
        about: Option<Blow>,
    ) -> Option<Remark> {
        let rival = self.table.rival_in(seat)?;
        let lines = lines(script(rival));
        // Each line's turn comes with the meetings and rounds, from a start that differs by run.
        let start = Seed(self.view.story.first_hand.into()).branch(rival as u64).0 % 60;
        let rounds = if about.is_some() { self.table.round() } else { self.table.round() / 2 };
        let pick = start + u64::from(self.view.story.memory(rival).meetings + rounds);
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
