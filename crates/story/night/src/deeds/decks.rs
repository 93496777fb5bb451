//! Each deck's events, as the acts that deeds rest on.

use after_hours::{AfterHours, Attack, News, Report};
use club::Character;
use game_core::{Match, Seat, Seats};
use midnight_table::{MidnightTable, Role, Side, Statement};

use super::account::{Account, Act};
use crate::Deed;

pub(crate) fn standard(played: &Match<MidnightTable>) -> Vec<(Character, Deed)> {
    use midnight_table::Event;

    let roles = played.game().roles();
    let mut account = Account::new(roles.seats_where(|role| role == Role::Mafia));
    played.replay_events(&mut |_, event| match event {
        Event::Night(night) => {
            account.note(Act::Dawn);
            if roles[Seat::PLAYER] == Role::Doctor && night.died.is_none() {
                account.note(Act::Guarded(night.kill));
            }
        }
        Event::Said { seat, statement } => {
            note_speech(&mut account, seat, statement.accused(), statement.defended());
            if let (Seat::PLAYER, Statement::Report(named, Side::Mafia)) = (seat, statement) {
                account.note(Act::Reported(named));
            }
        }
        Event::Voted(vote) => {
            if let Some(target) = vote.ballots[Seat::PLAYER] {
                let (voters, went_out) = (vote.voters_for(target), vote.out == Some(target));
                account.note(Act::Voted { target, voters, went_out });
            }
        }
        _ => {}
    });
    account.deeds(played.game().history().roster)
}

pub(crate) fn after_hours(played: &Match<AfterHours>) -> Vec<(Character, Deed)> {
    use after_hours::{Event, Role};

    let is_doctor = played.game().roles()[Seat::PLAYER] == Role::Doctor;
    let mut account = Account::new(played.game().team().seats());
    let mut candidates = Seats::NONE;
    played.replay_events(&mut |game, event| match event {
        Event::Night(night) => {
            account.note(Act::Dawn);
            if let (true, Attack::Saved, Some(seat)) = (is_doctor, night.dawn.attack, night.guarded)
            {
                account.note(Act::Guarded(seat));
            }
        }
        Event::News(News::Reported {
            seat: Seat::PLAYER,
            report:
                Report::Checked { seat, reads: Side::Mafia }
                | Report::Examined { seat, side: Side::Mafia },
        }) => account.note(Act::Reported(seat)),
        Event::News(News::Said(said)) => {
            let statement = said.statement;
            note_speech(&mut account, said.speaker, statement.accused(), statement.defended());
        }
        Event::News(News::VotingOpened) => candidates = game.history().candidates(Seat::PLAYER),
        // A player who is in a runoff can only vote for the other, which is no deed.
        Event::News(News::Voted(vote)) if candidates.len() > 1 => {
            let target = vote.votes[Seat::PLAYER];
            let (voters, went_out) = (vote.voters_for(target), vote.out == Some(target));
            account.note(Act::Voted { target, voters, went_out });
        }
        _ => {}
    });
    account.deeds(played.game().history().roster)
}

fn note_speech(account: &mut Account, by: Seat, accused: Option<Seat>, defended: Option<Seat>) {
    match (accused, defended) {
        (Some(seat), _) => account.note(Act::Accused(by, seat)),
        (_, Some(seat)) if by == Seat::PLAYER => account.note(Act::Defended(seat)),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use club::Character::{Avery, Blair, Casey};
    use game_core::{Game, Level, Options, Seed};

    use super::*;
    use crate::Deed::{Believed, Betrayed, Framed, Kept, Saved, Wronged};

    /// Plays `script`, as in `1 accuse 2; 0 vote 2`, on a deal with `options`. Until a seat's turn
    /// comes, the others take the first move that is legal among `idle`, or else any.
    fn play<G: Game>(options: &str, seed: u64, idle: &[&str], script: &str) -> Option<Match<G>> {
        let mut setup = G::Setup::default();
        for (name, value) in options.split(' ').filter_map(|option| option.split_once('=')) {
            setup.set(name, value).unwrap();
        }
        let mut played = Match::<G>::deal(setup, Level::Casual, Seed(seed), &mut |_, _| {});
        let read = |text: &str| text.parse::<G::Move>().ok().expect(text);
        for (seat, text) in script.split("; ").filter_map(|turn| turn.split_once(' ')) {
            while played.play(seat.parse().unwrap(), read(text), &mut |_, _| {}).is_err() {
                let other = played.game().to_act().first().filter(|_| played.game().round() < 3)?;
                let mut moves = idle.iter().map(|text| read(text));
                if !moves.any(|action| played.play(other, action, &mut |_, _| {}).is_ok()) {
                    played.play_offered(other, played.game().legal_moves(other)[0], &mut |_, _| {});
                }
            }
        }
        Some(played)
    }

    /// Blair is Mafia, and the night's attack is on seat 5.
    fn at_standard(role: &str, script: &str) -> Vec<(Character, Deed)> {
        let options = format!("role={role} mafia=2,7");
        let idle = ["target 5", "target 4", "done", "vote 1", "vote 3"];
        standard(&(0..50).find_map(|seed| play(&options, seed, &idle, script)).expect(script))
    }

    /// Blair is Mafia, and the table votes for Avery.
    fn at_after_hours(role: &str, script: &str) -> Vec<(Character, Deed)> {
        let options = format!("players=7 role={role} mafia=2,6");
        let idle = ["attack 3", "target 5 attack 3", "done", "vote 1", "vote 3"];
        after_hours(&(0..50).find_map(|seed| play(&options, seed, &idle, script)).expect(script))
    }

    #[test]
    fn the_standard_decks_record_gives_each_deed() {
        let doctor = |script| at_standard("doctor", script);
        assert_eq!(doctor("0 target 1; 2 target 1; 7 target 1; 0 done"), [(Avery, Saved)]);
        assert_eq!(doctor("0 target 1; 2 target 3; 7 target 3; 0 done"), []);
        assert_eq!(doctor("0 target 0; 3 accuse 1; 0 defend 1"), [(Avery, Saved)]);
        assert_eq!(doctor("0 target 0; 3 accuse 1; 4 defend 1"), []);
        assert_eq!(doctor("0 target 0; 0 accuse 1; 0 vote 1; 0 target 0"), [(Avery, Wronged)]);
        assert_eq!(
            doctor("0 target 0; 3 accuse 2; 0 vote 2; 3 vote 2; 0 target 0"),
            [(Casey, Believed)]
        );
        let mafia = |script| at_standard("mafia", script);
        assert_eq!(mafia("0 report 3 mafia"), [(Blair, Kept), (Casey, Framed)]);
        assert_eq!(mafia("0 report 3 town"), [(Blair, Kept)]);
        assert_eq!(mafia("0 vote 2; 0 target 4"), [(Blair, Betrayed)]);
    }

    #[test]
    fn after_hours_record_gives_each_deed() {
        let doctor = |script| at_after_hours("doctor", script);
        assert_eq!(doctor("0 done; 0 target 3; 0 report guarded 3"), [(Casey, Saved)]);
        assert_eq!(doctor("0 done; 0 target 4; 0 report guarded 4"), []);
        assert_eq!(doctor("3 accuse 1; 0 defend 1"), [(Avery, Saved)]);
        assert_eq!(doctor("0 accuse 1; 0 vote 1; 0 target 4"), [(Avery, Wronged)]);
        assert_eq!(doctor("3 accuse 2; 0 vote 2; 3 vote 2; 0 target 4"), [(Casey, Believed)]);
        let mafia = |script: &str| at_after_hours("godfather", script);
        let report = "0 claim detective; 0 report checked 3";
        assert_eq!(mafia(&format!("{report} mafia")), [(Blair, Kept), (Casey, Framed)]);
        assert_eq!(mafia(&format!("{report} town")), [(Blair, Kept)]);
        assert_eq!(mafia("0 accuse 2"), [(Blair, Betrayed)]);
    }

    #[test]
    fn a_runoff_against_a_partner_is_no_betrayal_and_one_with_a_choice_is() {
        let runoff = |other: u8| {
            let first = format!(
                "0 claim doctor; 0 vote 5; 1 vote 2; 3 vote 2; 4 vote 2; \
                 2 vote {other}; 5 vote {other}; 6 vote {other}"
            );
            let second = "0 vote 2; 1 vote 2; 3 vote 2; 4 vote 2; 5 vote 2; 6 vote 2";
            at_after_hours("godfather", &format!("{first}; {second}; 2 vote {other}"))
        };
        assert_eq!(runoff(0), [(Blair, Kept)]);
        assert_eq!(runoff(3), [(Blair, Betrayed)]);
    }
}
