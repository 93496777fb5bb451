//! The options that both Mafia decks share: who is at the table, and how they are disposed.

use game_core::{BadOption, Options, Seat, Seats};

use crate::cast::Character;
use crate::regard::{Favour, Regard};
use crate::roster::Roster;

/// The options `cast`, `mafia`, `warm`, `cold` and `spare`, each listed only when it is set. Any
/// of their values suit any table, which passes over the seats that it doesn't have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Company {
    pub roster: Roster,
    pub favour: Favour,
    /// A secret, which only the deal reads.
    mafia: [Option<Seat>; Self::MOST_MAFIA],
}

impl Company {
    const MOST_MAFIA: usize = 3;

    /// Whether any of its options is set.
    pub fn is_arranged(self) -> bool {
        self != Self::default()
    }

    /// Has the deal give the Mafia's roles to `seats`, in the deck's order, as far as they go.
    pub fn name_mafia(&mut self, seats: impl IntoIterator<Item = Seat>) {
        let mut taken = Seats::only(Seat::PLAYER);
        let mut fresh = seats.into_iter().filter(|&seat| {
            let is_new = !taken.contains(seat);
            taken = taken.with(seat);
            is_new
        });
        self.mafia = self.mafia.map(|_| fresh.next());
    }

    /// The seats of a table for `players` that are to be Mafia. Never the player's.
    #[inline]
    pub fn named_mafia(self, players: usize) -> impl Iterator<Item = Seat> {
        self.mafia.into_iter().flatten().filter(move |seat| seat.index() < players)
    }

    fn regarding(self, regard: Regard) -> impl Iterator<Item = Seat> {
        others().iter().filter(move |&seat| self.favour.regard(seat) == regard)
    }

    fn set_regarding(
        &mut self,
        name: &'static str,
        regard: Regard,
        value: &str,
    ) -> Result<(), BadOption> {
        let seats = read_seats(name, value, "none")?;
        if seats.iter().any(|&seat| ![regard, Regard::Even].contains(&self.favour.regard(seat))) {
            return Err(BadOption::value(name, value, "seats that are not both warm and cold"));
        }
        for seat in self.regarding(regard) {
            self.favour.set_regard(seat, Regard::Even);
        }
        seats.into_iter().for_each(|seat| self.favour.set_regard(seat, regard));
        Ok(())
    }
}

impl Options for Company {
    fn set(&mut self, name: &str, value: &str) -> Result<(), BadOption> {
        match name {
            "cast" => self.roster = read_cast(value)?,
            "mafia" => match read_seats("mafia", value, "random")? {
                seats if seats.len() <= Self::MOST_MAFIA => self.name_mafia(seats),
                _ => return Err(BadOption::value("mafia", value, "three seats at most")),
            },
            "warm" => self.set_regarding("warm", Regard::Warm, value)?,
            "cold" => self.set_regarding("cold", Regard::Cold, value)?,
            "spare" => self.favour.spares_player = BadOption::yes_or_no("spare", value)?,
            _ => return Err(BadOption::unknown(name)),
        }
        Ok(())
    }

    fn list(&self) -> Vec<(&'static str, String)> {
        let options = [
            ("cast", spell_cast(self.roster)),
            ("mafia", spell_seats(&mut self.named_mafia(Seat::LIMIT))),
            ("warm", spell_seats(&mut self.regarding(Regard::Warm))),
            ("cold", spell_seats(&mut self.regarding(Regard::Cold))),
            ("spare", if self.favour.spares_player { "yes" } else { "" }.to_owned()),
        ];
        options.into_iter().filter(|(_, value)| !value.is_empty()).collect()
    }
}

/// Every seat but the player's.
fn others() -> Seats {
    Seats::all(Seat::LIMIT).without(Seat::PLAYER)
}

/// Only the regulars have a face and a voice at a Mafia table.
fn read_cast(value: &str) -> Result<Roster, BadOption> {
    let regulars: Vec<_> = others().iter().map(|seat| Roster::REGULARS[seat]).collect();
    let mut cast = Vec::new();
    for name in value.split(',').filter(|_| !value.eq_ignore_ascii_case("usual")) {
        let character = BadOption::choose("cast", name.trim(), &regulars, Character::id)?;
        if cast.contains(&character) {
            return Err(BadOption::value("cast", value, "a list that names nobody twice"));
        }
        cast.push(character);
    }
    Ok(Roster::facing(cast))
}

/// The fewest names that seat `roster`: none for the usual one.
fn spell_cast(roster: Roster) -> String {
    let mut cast: Vec<_> = others().iter().map(|seat| roster[seat]).collect();
    while cast.split_last().is_some_and(|(_, fewer)| Roster::facing(fewer.to_vec()) == roster) {
        cast.pop();
    }
    cast.into_iter().map(Character::id).collect::<Vec<_>>().join(",")
}

/// `2,5`, or the word `none` for no seats.
fn read_seats(name: &'static str, value: &str, none: &str) -> Result<Vec<Seat>, BadOption> {
    let allowed = || format!("{none}, or different seats from 1 to 9, such as 2,5");
    let mut seats = Vec::new();
    for number in value.split(',').filter(|_| !value.eq_ignore_ascii_case(none)) {
        let seat = number.trim().parse().ok();
        let seat = seat.filter(|seat| *seat != Seat::PLAYER && !seats.contains(seat));
        seats.push(seat.ok_or_else(|| BadOption::value(name, value, allowed()))?);
    }
    Ok(seats)
}

fn spell_seats(seats: &mut dyn Iterator<Item = Seat>) -> String {
    seats.map(|seat| seat.to_string()).collect::<Vec<_>>().join(",")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn company(options: &[(&str, &str)]) -> Company {
        let mut company = Company::default();
        options.iter().for_each(|(name, value)| company.set(name, value).unwrap());
        company
    }

    #[test]
    fn options_are_listed_as_they_were_set_and_only_then() {
        let options = [
            ("cast", "avery,ellis,finch"),
            ("mafia", "5,2"),
            ("warm", "1,3"),
            ("cold", "2"),
            ("spare", "yes"),
        ];
        assert_eq!(company(&options).list(), options.map(|(name, value)| (name, value.into())));
        assert_eq!(company(&options).roster[Seat::new(2)], Character::Ellis);
        let undone = [
            ("cast", "usual"),
            ("mafia", "random"),
            ("warm", "none"),
            ("cold", "none"),
            ("spare", "no"),
        ];
        assert!(options.iter().all(|&option| company(&[option]).is_arranged()));
        assert!(!company(&[options, undone].concat()).is_arranged());
        assert_eq!(company(&[("cast", "Avery, Blair")]).list(), []);
    }

    #[test]
    fn a_bad_value_is_refused_with_what_is_allowed_and_changes_nothing() {
        let before = company(&[("warm", "2"), ("cold", "4")]);
        let refusals = [
            ("cast", "avery,you", "harper or indigo"),
            ("cast", "drew,drew", "names nobody twice"),
            ("mafia", "0", "random, or different seats from 1 to 9, such as 2,5"),
            ("mafia", "1,2,3,4", "three seats at most"),
            ("warm", "3,3", "none, or different seats from 1 to 9, such as 2,5"),
            ("warm", "", "such as 2,5"),
            ("cold", "10", "such as 2,5"),
            ("cold", "1,2", "not both warm and cold"),
            ("spare", "maybe", "yes or no"),
        ];
        for (name, value, allowed) in refusals {
            let mut after = before;
            let refusal = after.set(name, value).unwrap_err().to_string();
            assert!(refusal.starts_with(name) && refusal.ends_with(allowed), "{refusal}");
            assert_eq!(after, before);
        }
    }
}
