//! What makes a deed, whichever deck is on the table.

use club::{Character, Roster};
use game_core::{Seat, Seats};

use crate::Deed;

/// Something that happened at a Mafia table, and that a deed may rest on.
#[derive(Clone, Copy, Debug)]
pub(super) enum Act {
    Dawn,
    /// The first seat called the second Mafia.
    Accused(Seat, Seat),
    /// The player called that seat Town.
    Defended(Seat),
    /// The player's guard stopped an attack on that seat.
    Guarded(Seat),
    /// The player gave that seat as Mafia in a report.
    Reported(Seat),
    /// The player, who had a choice, voted for `target` as `voters` did.
    Voted {
        target: Seat,
        voters: Seats,
        went_out: bool,
    },
}

pub(super) struct Account {
    mafia: Seats,
    /// Who has accused whom today, in order.
    charges: Vec<(Seat, Seat)>,
    deeds: [Option<Deed>; Seat::LIMIT],
}

impl Account {
    pub(super) fn new(mafia: Seats) -> Self {
        let mut account = Self { mafia, charges: Vec::new(), deeds: [None; Seat::LIMIT] };
        account.partners().iter().for_each(|partner| account.credit(partner, Deed::Kept));
        account
    }

    pub(super) fn note(&mut self, act: Act) {
        match act {
            Act::Dawn => self.charges.clear(),
            Act::Accused(Seat::PLAYER, seat)
            | Act::Reported(seat)
            | Act::Voted { target: seat, .. }
                if self.partners().contains(seat) =>
            {
                self.credit(seat, Deed::Betrayed);
            }
            Act::Accused(accuser, seat) => self.charges.push((accuser, seat)),
            Act::Defended(seat) => {
                let is_against = |&(by, of): &(Seat, Seat)| by != Seat::PLAYER && of == seat;
                if self.is_town(seat) && self.charges.iter().any(is_against) {
                    self.credit(seat, Deed::Saved);
                }
            }
            Act::Guarded(seat) => self.credit(seat, Deed::Saved),
            Act::Reported(seat) if !self.is_town(Seat::PLAYER) => self.credit(seat, Deed::Framed),
            Act::Voted { target, voters, went_out } if self.is_town(Seat::PLAYER) => {
                self.weigh_vote(target, voters, went_out);
            }
            Act::Reported(_) | Act::Voted { .. } => {}
        }
    }

    /// The weightiest deed to each of the other seats, in their order.
    pub(super) fn deeds(&self, roster: Roster) -> Vec<(Character, Deed)> {
        let others = Seats::all(Seat::LIMIT).without(Seat::PLAYER).iter();
        others.filter_map(|seat| Some((roster[seat], self.deeds[seat.index()]?))).collect()
    }

    fn weigh_vote(&mut self, target: Seat, voters: Seats, went_out: bool) {
        if went_out && self.is_town(target) && self.charges.contains(&(Seat::PLAYER, target)) {
            self.credit(target, Deed::Wronged);
        }
        let first_right = self.charges.iter().find(|&&(_, accused)| !self.is_town(accused));
        if let Some(&(accuser, accused)) = first_right
            && accused == target
            && self.is_town(accuser)
            && voters.contains(accuser)
        {
            self.credit(accuser, Deed::Believed);
        }
    }

    /// Of two deeds that weigh the same, an injury is remembered.
    fn credit(&mut self, seat: Seat, deed: Deed) {
        let rank = |deed: Deed| (deed.weight(), deed.points() < 0);
        let held = &mut self.deeds[seat.index()];
        if held.is_none_or(|held| rank(deed) > rank(held)) {
            *held = Some(deed);
        }
    }

    fn is_town(&self, seat: Seat) -> bool {
        !self.mafia.contains(seat)
    }

    fn partners(&self) -> Seats {
        if self.is_town(Seat::PLAYER) { Seats::NONE } else { self.mafia.without(Seat::PLAYER) }
    }
}

#[cfg(test)]
mod tests {
    use club::Character::{Avery, Blair};

    use super::Act::{Accused, Dawn, Defended, Guarded, Reported};
    use super::*;
    use crate::Deed::{Believed, Betrayed, Framed, Kept, Saved, Wronged};

    const YOU: Seat = Seat::PLAYER;
    const AVERY: Seat = Seat::new(1);
    const BLAIR: Seat = Seat::new(2);
    const CASEY: Seat = Seat::new(3);
    const DREW: Seat = Seat::new(4);

    fn deeds(mafia: [Seat; 2], acts: &[Act]) -> Vec<(Character, Deed)> {
        let mut account = Account::new(mafia.into_iter().collect());
        acts.iter().for_each(|&act| account.note(act));
        account.deeds(Roster::REGULARS)
    }

    /// Blair and Drew are the Mafia.
    fn as_town(acts: &[Act]) -> Vec<(Character, Deed)> {
        deeds([BLAIR, DREW], acts)
    }

    fn with_blair(acts: &[Act]) -> Vec<(Character, Deed)> {
        deeds([YOU, BLAIR], acts)
    }

    fn voted(target: Seat, with: Seat, went_out: bool) -> Act {
        Act::Voted { target, voters: Seats::only(YOU).with(with), went_out }
    }

    #[test]
    fn a_seat_is_saved_by_a_guard_or_by_a_defence_when_it_stands_accused_and_is_town() {
        assert_eq!(as_town(&[Guarded(AVERY)]), [(Avery, Saved)]);
        assert_eq!(as_town(&[Accused(CASEY, AVERY), Defended(AVERY)]), [(Avery, Saved)]);
        let near_misses: [&[Act]; 6] = [
            &[Guarded(YOU)],
            &[Defended(AVERY)],
            &[Defended(AVERY), Accused(CASEY, AVERY)],
            &[Accused(CASEY, AVERY), Dawn, Defended(AVERY)],
            &[Accused(YOU, AVERY), Defended(AVERY)],
            &[Accused(CASEY, BLAIR), Defended(BLAIR)],
        ];
        near_misses.into_iter().for_each(|acts| assert_eq!(as_town(acts), [], "{acts:?}"));
    }

    #[test]
    fn a_partner_is_kept_until_the_player_accuses_reports_or_votes_for_them() {
        assert_eq!(with_blair(&[Accused(AVERY, BLAIR), Defended(BLAIR)]), [(Blair, Kept)]);
        for act in [Accused(YOU, BLAIR), Reported(BLAIR), voted(BLAIR, AVERY, false)] {
            assert_eq!(with_blair(&[act, Dawn]), [(Blair, Betrayed)]);
            assert_eq!(as_town(&[act, Dawn]), []);
        }
    }

    #[test]
    fn a_town_seat_is_believed_if_it_was_first_to_be_right_and_the_player_voted_with_it() {
        let (right, followed) = (Accused(AVERY, BLAIR), voted(BLAIR, AVERY, false));
        assert_eq!(as_town(&[Accused(CASEY, AVERY), right, followed]), [(Avery, Believed)]);
        let near_misses: [&[Act]; 7] = [
            &[Accused(CASEY, BLAIR), right, followed],
            &[Accused(YOU, BLAIR), right, followed],
            &[right, Dawn, followed],
            &[right, voted(BLAIR, CASEY, true)],
            &[right, voted(DREW, AVERY, true)],
            &[Accused(AVERY, CASEY), voted(CASEY, AVERY, true)],
            &[Accused(DREW, BLAIR), voted(BLAIR, DREW, true)],
        ];
        near_misses.into_iter().for_each(|acts| assert_eq!(as_town(acts), [], "{acts:?}"));
        assert_eq!(with_blair(&[right, followed]), [(Blair, Betrayed)]);
    }

    #[test]
    fn a_town_seat_is_wronged_if_a_town_player_accused_it_and_voted_it_out() {
        let (charge, verdict) = (Accused(YOU, AVERY), voted(AVERY, CASEY, true));
        assert_eq!(as_town(&[charge, verdict]), [(Avery, Wronged)]);
        let near_misses: [&[Act]; 5] = [
            &[Accused(CASEY, AVERY), verdict],
            &[charge, Dawn, verdict],
            &[charge, voted(AVERY, CASEY, false)],
            &[charge, voted(CASEY, AVERY, true)],
            &[Accused(YOU, BLAIR), voted(BLAIR, CASEY, true)],
        ];
        near_misses.into_iter().for_each(|acts| assert_eq!(as_town(acts), [], "{acts:?}"));
        assert_eq!(with_blair(&[charge, verdict]), [(Blair, Kept)]);
    }

    #[test]
    fn only_a_mafias_report_frames() {
        assert_eq!(with_blair(&[Reported(AVERY)]), [(Avery, Framed), (Blair, Kept)]);
        assert_eq!(with_blair(&[Accused(YOU, AVERY)]), [(Blair, Kept)]);
        assert_eq!(as_town(&[Reported(AVERY)]), []);
    }

    #[test]
    fn a_seat_remembers_the_weightiest_deed_and_of_equals_the_injury() {
        let believed = [Accused(AVERY, BLAIR), voted(BLAIR, AVERY, true)];
        let wronged = [Accused(YOU, AVERY), voted(AVERY, CASEY, true)];
        let saved = [Dawn, Guarded(AVERY)];
        assert_eq!(as_town(&[saved, believed].concat()), [(Avery, Saved)]);
        assert_eq!(as_town(&[saved, wronged].concat()), [(Avery, Wronged)]);
        assert_eq!(as_town(&[wronged, saved].concat()), [(Avery, Wronged)]);
    }
}
