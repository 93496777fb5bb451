//! When a rival speaks, and which of their lines they say.
//!
//! Each has a script in `voices/`, which lacks a topic whose moment never comes for them. In a line
//! about a blow, `{n}` is its size, `{who}` its victim and `{room}` where it fell.

use club::{Character, Script};
use game_core::{BadOption, Options, Seat, Seed};

use crate::numbers::BIG_BLOW;
use crate::{Blow, Card, Cause, Charm, Ending, Event, Fate, Rival, Room, Table, View};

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

/// The lines that a run has had. None comes twice: a rival who has used up a topic keeps quiet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Voices {
    said: Vec<usize>,
}

/// No script has this many lines, so a rival and a line's place make one number.
const SCRIPT_LINES: usize = 100;

impl Voices {
    /// What a rival says at `event`, given the view just after it.
    pub fn hear(&mut self, view: &View, event: &Event) -> Option<Remark> {
        Speakers { view, table: view.table.as_ref()?, said: &mut self.said }.answer(event)
    }
}

/// It is kept beside a saved run, so that a reload brings no line back.
impl Options for Voices {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        if name != "said" {
            return Err(BadOption::unknown(name));
        }
        let lines: Result<_, _> = value.split_whitespace().map(str::parse).collect();
        self.said = lines.map_err(|_| BadOption::value("said", value, "a list of numbers"))?;
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        let lines: Vec<_> = self.said.iter().map(ToString::to_string).collect();
        vec![("said", lines.join(" "))]
    }
}

struct Speakers<'a> {
    view: &'a View,
    table: &'a Table,
    said: &'a mut Vec<usize>,
}

impl Speakers<'_> {
    fn answer(&mut self, event: &Event) -> Option<Remark> {
        let (chronicle, table, first) = (&self.view.chronicle, self.table, Seat::new(1));
        // Small things draw a remark only in every other round.
        let is_chatty = (table.round() + self.view.number).is_multiple_of(2);
        match *event {
            Event::Seated { .. } => self.greeting(first),
            Event::RoundBegan { round: 1 } if table.rival_in(first)?.is_host() => {
                self.say(first, RemarkKind::Memory, "recalls-blow", Some(chronicle.biggest_blow?))
            }
            // The others at the table speak up one a round.
            Event::RoundBegan { round } => {
                self.greeting(Seat::try_new(round as usize + 1).filter(|&it| table.is_living(it))?)
            }
            Event::Hurt { seat, cause, amount, .. }
                if seat != Seat::PLAYER && table.is_living(seat) =>
            {
                let is_caught = matches!(cause, Cause::Card(Card::Trap | Card::Reflect));
                self.wounded(seat, amount, is_caught && is_chatty)
            }
            Event::Hurt { seat: Seat::PLAYER, by: Some(by), amount, .. }
                if amount >= BIG_BLOW / 2 && table.is_living(Seat::PLAYER) && is_chatty =>
            {
                self.react(by, "lands")
            }
            Event::Poisoned { seat, .. } => self.react(seat, "poisoned"),
            Event::Turned { seat, fate: Fate::Wrecked | Fate::Stolen, .. } => {
                self.react(seat, "wrecked")
            }
            Event::Laid { seat, .. } if is_chatty => self.react(seat, "sets"),
            Event::HabitFired { seat } if is_chatty => self.react(seat, "habit"),
            Event::Out { seat, .. } => self.say(seat, RemarkKind::LastWord, "last-word", None),
            Event::Ended { ending: Ending::Lost { by, .. } } => {
                let victor =
                    table.targets().find(|&seat| by.is_none() || table.rival_in(seat) == by)?;
                self.say(victor, RemarkKind::Gloat, "gloat", None)
            }
            _ => None,
        }
    }

    fn wounded(&mut self, seat: Seat, amount: u32, is_caught: bool) -> Option<Remark> {
        let standing = self.table.standing(seat);
        let worst = self.view.chronicle.memory(self.table.rival_in(seat)?).biggest_blow?;
        let is_cornered = |hp| hp * 3 <= standing.max_hp;
        if standing.hp <= self.table.charms.number(Charm::CigarCutter) {
            None
        } else if amount >= BIG_BLOW && (worst.amount, worst.table) == (amount, self.view.number) {
            self.say(seat, RemarkKind::Reaction, "big-blow", Some(worst))
        } else if is_cornered(standing.hp) && !is_cornered(standing.hp + amount) {
            self.react(seat, "cornered")
        } else if is_caught {
            self.react(seat, "caught")
        } else {
            None
        }
    }

    /// An entrance, or at a later meeting a memory, and of another kind each time.
    fn greeting(&mut self, seat: Seat) -> Option<Remark> {
        let memory = self.view.chronicle.memory(self.table.rival_in(seat)?);
        let earlier = |blow: &Blow| blow.table < self.view.number;
        let Some(finish) = memory.finished_by.filter(earlier) else {
            return self.say(seat, RemarkKind::Entrance, "entrance", None);
        };
        let worst = memory.biggest_blow.filter(|blow| earlier(blow) && blow.amount >= BIG_BLOW);
        let mut memories = [
            worst.map(|blow| ("recalls-blow", blow)),
            (memory.wrecked > 0).then_some(("recalls-wreck", finish)),
            Some(("recalls-finish", finish)),
        ];
        memories.rotate_left(memory.meetings as usize % 3);
        let recall = |(topic, blow)| self.say(seat, RemarkKind::Memory, topic, Some(blow));
        memories.into_iter().flatten().find_map(recall)
    }

    fn react(&mut self, seat: Seat, topic: &str) -> Option<Remark> {
        self.table.is_living(seat).then(|| self.say(seat, RemarkKind::Reaction, topic, None))?
    }

    fn say(
        &mut self,
        seat: Seat,
        kind: RemarkKind,
        topic: &str,
        about: Option<Blow>,
    ) -> Option<Remark> {
        // Greetings and farewells speak of the rest of the run.
        if self.view.is_single() && kind != RemarkKind::Reaction {
            return None;
        }
        let rival = self.table.rival_in(seat)?;
        let lines = (rival as usize * SCRIPT_LINES..).zip(script(rival).entries());
        let unsaid = lines.filter(|(id, line)| line.0 == topic && !self.said.contains(id));
        // Each run takes the lines in an order of its own.
        let order = Seed(self.view.chronicle.first_hand.into());
        let (id, (_, line)) = unsaid.min_by_key(|&(id, _)| order.branch(id as u64).0)?;
        self.said.push(id);
        let text = about.map_or(line.to_owned(), |blow| {
            line.replace("{n}", &blow.amount.to_string())
                .replace("{who}", blow.on.name())
                .replace("{room}", Room::of_table(blow.table).name())
        });
        Some(Remark { seat, rival, text, kind })
    }
}

fn script(rival: Rival) -> Script {
    Script(match rival.character() {
        Character::Casey => include_str!("voices/casey.txt"),
        Character::Finch => include_str!("voices/finch.txt"),
        Character::Blair => include_str!("voices/blair.txt"),
        Character::Gray => include_str!("voices/gray.txt"),
        Character::Indigo => include_str!("voices/indigo.txt"),
        Character::Jules => include_str!("voices/jules.txt"),
        Character::Rook => include_str!("voices/rook.txt"),
        Character::Pip => include_str!("voices/pip.txt"),
        Character::Morrow => include_str!("voices/morrow.txt"),
        Character::Avery => include_str!("voices/avery.txt"),
        Character::Iris => include_str!("voices/iris.txt"),
        Character::Harper => include_str!("voices/harper.txt"),
        Character::Drew => include_str!("voices/drew.txt"),
        Character::Ellis => include_str!("voices/ellis.txt"),
        Character::Vega => include_str!("voices/vega.txt"),
        Character::Kepler => include_str!("voices/kepler.txt"),
        _ => "",
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(rival: Rival) -> impl Iterator<Item = &'static str> {
        script(rival).entries().map(|(_, line)| line)
    }

    #[test]
    fn every_rival_has_a_voice_of_their_own() {
        let all: Vec<_> = Rival::ALL.into_iter().flat_map(lines).collect();
        for rival in Rival::ALL {
            assert!((20..SCRIPT_LINES).contains(&lines(rival).count()), "{rival:?}");
            for line in lines(rival) {
                assert_eq!(all.iter().filter(|&&it| it == line).count(), 1, "{line}");
            }
        }
    }

    /// A card's name dropped into a sentence reads as a form letter, and so does a line of blanks.
    #[test]
    fn no_line_names_a_card_or_has_a_blank_that_its_topic_cannot_fill() {
        for (topic, line) in Rival::ALL.into_iter().flat_map(|it| script(it).entries()) {
            let blanks: &[_] = match topic {
                "big-blow" => &["{n}"],
                "recalls-blow" => &["{n}", "{who}"],
                "recalls-finish" => &["{room}"],
                _ => &[],
            };
            let rest = blanks.iter().fold(line.to_owned(), |rest, it| rest.replace(it, ""));
            assert!(!rest.contains('{') && line.matches('{').count() <= 2, "{line}");
            assert!(Card::ALL.iter().all(|card| !line.contains(card.name())), "{line}");
        }
    }

    #[test]
    fn no_host_names_another_whom_the_night_may_lack() {
        let hosts = || Rival::ALL.into_iter().filter(|it| it.is_host());
        for line in Rival::ALL.into_iter().flat_map(lines) {
            assert!(hosts().all(|host| !line.contains(host.name())), "{line}");
        }
    }

    #[test]
    fn what_was_said_comes_back_from_its_saved_form() {
        let (voices, mut read) = (Voices { said: vec![3, 1204] }, Voices::default());
        for (name, value) in voices.list() {
            read.set(name, &value).unwrap();
        }
        assert_eq!(read, voices);
        assert!(read.set("said", "3 x").is_err());
    }
}
