//! How news enters the public record.

use game_core::{BySeat, Seats};

use crate::{Dawn, Day, Form, History, News, Phase};

impl History {
    pub(crate) fn record_dawn(&mut self, dawn: Dawn) {
        self.days.push(Day {
            number: self.round,
            at_nightfall: self.present,
            dawn,
            owing: Seats::NONE,
            reports: BySeat::filled(self.seats.len(), None),
            speeches: Vec::new(),
            trusting: Seats::NONE,
            votes: Vec::new(),
            talk_start: 0,
        });
        self.present = self.present - dawn.out();
        self.open_reports();
    }

    pub(crate) fn record(&mut self, news: &News) {
        if !matches!(news, News::Voted(_) | News::Won { .. }) {
            self.played_on = self.present;
        }
        match *news {
            News::NightFell => {
                self.round += 1;
                self.phase = Phase::Night;
            }
            News::Claimed { claims } => {
                self.claims = Some(claims);
                self.open_reports();
            }
            News::Reported { seat, report } => self.today_mut().reports[seat] = Some(report),
            News::LastCall => {
                self.phase = Phase::Trust;
                let today = self.today_mut();
                (today.talk_start, today.trusting) = (today.speeches.len(), Seats::NONE);
            }
            News::DiscussionOpened { trusting } => {
                self.phase = Phase::Talk;
                self.today_mut().trusting = trusting;
            }
            News::Said(speech) => self.today_mut().speeches.push(speech),
            News::VotingOpened => self.phase = Phase::Vote,
            News::Voted(vote) => {
                self.present = self.present - vote.out.into_iter().collect();
                self.today_mut().votes.push(vote);
            }
            News::Won { side, roles } => {
                self.phase = Phase::Over;
                self.ending = Some((side, roles));
            }
        }
    }

    fn open_reports(&mut self) {
        self.phase = if self.claims.is_some() { Phase::Reports } else { Phase::Claims };
        let owing = self.seats.iter().filter(|&seat| Form::owed(self, seat).is_some()).collect();
        self.today_mut().owing = owing;
    }

    fn today_mut(&mut self) -> &mut Day {
        self.days.last_mut().expect("a day's news comes after its dawn")
    }
}
