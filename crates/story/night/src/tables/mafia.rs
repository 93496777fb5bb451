//! The Mafia tables of chapters 1, 5, 6, 9 and 12.
//!
//! A deal is kept if sense mostly wins it and choosing at random mostly doesn't, and if no pilot is
//! out on the first day. One take says little of a deal, so each pilot has several.

use after_hours::AfterHours;
use club::{Character, Company, Idea, Roster};
use game_core::Level::{self, Casual, Expert, Random};
use game_core::{Match, Options, Seat, Seats, Seed};
use midnight_table::{MidnightTable, Role};

use super::staged::{Rehearsed, Seating, Trial};
use crate::{Chapter, Deed, deeds};

/// A take of the standard deck costs a tenth of one of After Hours, so it can have many.
const OPENING: [Trial; 3] = [
    Trial { pilot: Random, takes: 6, wins: 0..=2, deals: 500 },
    Trial { pilot: Casual, takes: 12, wins: 9..=12, deals: 600 },
    Trial { pilot: Expert, takes: 1, wins: 1..=1, deals: 700 },
];
/// Less kind than the opening, since the deals that are kindest to the Mafia win themselves.
const TEMPTATION: [Trial; 3] = [
    Trial { pilot: Random, takes: 8, wins: 0..=2, deals: 400 },
    Trial { pilot: Casual, takes: 12, wins: 8..=12, deals: 500 },
    Trial { pilot: Expert, takes: 1, wins: 1..=1, deals: 600 },
];
const AFTER_HOURS: [Trial; 3] = [
    Trial { pilot: Random, takes: 3, wins: 0..=1, deals: 50 },
    Trial { pilot: Casual, takes: 3, wins: 2..=3, deals: 80 },
    Trial { pilot: Expert, takes: 1, wins: 1..=1, deals: 100 },
];
/// No Casual pilot need win. It only accuses, and this table is there to be argued with.
const FINALE: [Trial; 2] = [
    Trial { pilot: Random, takes: 5, wins: 0..=0, deals: 80 },
    Trial { pilot: Expert, takes: 1, wins: 1..=1, deals: 100 },
];

impl Rehearsed for MidnightTable {
    fn trials(chapter: Chapter) -> &'static [Trial] {
        if chapter == Chapter::FIRST { &OPENING } else { &TEMPTATION }
    }

    fn setup(seating: &Seating, _seed: Seed) -> Self::Setup {
        let mut setup = Self::Setup::new(players(seating)).expect("a chapter's cast fits a table");
        let (role, partner): (_, &[_]) = match seating.chapter {
            Chapter::TEMPTATION => (Role::Mafia, &[Character::Blair]),
            _ if seating.is_doctor => (Role::Doctor, &[]),
            _ => (Role::Detective, &[]),
        };
        (setup.role, setup.company) = (Some(role), company(seating, partner));
        setup
    }

    fn judge(played: &Match<Self>, _chapter: Chapter, pilot: Level) -> Option<bool> {
        // Here a seat that is out only watches, so the Expert must show that it needn't be.
        let is_out = played.game().history().fate(Seat::PLAYER).is_some();
        if pilot == Expert && is_out { Some(false) } else { judge(played, pilot) }
    }

    fn deeds(played: &Match<Self>) -> Vec<(Character, Deed)> {
        deeds::standard(played)
    }

    fn is_out_before_voting(played: &Match<Self>) -> bool {
        played.game().history().fate(Seat::PLAYER).is_some_and(|fate| fate.round == 1)
    }
}

impl Rehearsed for AfterHours {
    fn trials(chapter: Chapter) -> &'static [Trial] {
        if chapter == Chapter::LAST { &FINALE } else { &AFTER_HOURS }
    }

    fn setup(seating: &Seating, _seed: Seed) -> Self::Setup {
        // The Mafia are named in the deck's order, the Godfather and then the Forger.
        let (role, mafia, cards) = match (seating.culprits, seating.chapter.idea()) {
            (Some([lamp, glass]), Idea::Proving) => (
                "vigilante",
                vec![glass, lamp],
                "detective,doctor,reporter,bartender,witness,coroner,lookout,shadow,vigilante,\
                 godfather,forger",
            ),
            (_, Idea::FalseReport) => (
                "godfather",
                vec![Character::Drew],
                "detective,doctor,reporter,witness,coroner,lookout,shadow,godfather,forger",
            ),
            // A lone Mafia is caught 99 times in 100, and mostly before anyone need argue.
            _ => (
                "reporter",
                Vec::new(),
                "detective,doctor,reporter,bartender,witness,ex-con,godfather,fixer",
            ),
        };
        let mut setup = Self::Setup::new(players(seating)).expect("a chapter's cast fits a table");
        setup.set("role", role).and(setup.set("cards", cards)).expect("a chapter's deck is sound");
        (setup.company, setup.tip) = (company(seating, &mafia), seating.chapter == Chapter::LAST);
        setup
    }

    fn judge(played: &Match<Self>, _chapter: Chapter, pilot: Level) -> Option<bool> {
        judge(played, pilot)
    }

    fn deeds(played: &Match<Self>) -> Vec<(Character, Deed)> {
        deeds::after_hours(played)
    }

    fn is_out_before_voting(played: &Match<Self>) -> bool {
        played.game().history().fate(Seat::PLAYER).is_some_and(|fate| fate.round == 1)
    }
}

fn players(seating: &Seating) -> usize {
    seating.chapter.cast().len() + 1
}

/// The chapter's cast as they now regard the player, with the Mafia's roles going to `mafia`.
fn company(seating: &Seating, mafia: &[Character]) -> Company {
    let mut company = Company::default();
    let roster = Roster::facing(seating.chapter.cast().iter().copied());
    company.roster = roster;
    company.name_mafia(mafia.iter().filter_map(|&who| roster.seat_of(who)));
    company.favour.spares_player = [Chapter::FIRST, Chapter::LAST].contains(&seating.chapter);
    for seat in Seats::all(players(seating)) {
        company.favour.set_regard(seat, seating.regards.of(roster[seat]));
    }
    company
}

/// The player lasts the first day in every take, and the Expert's reaches a second night.
fn judge<G: Rehearsed>(played: &Match<G>, pilot: Level) -> Option<bool> {
    if G::is_out_before_voting(played) {
        return Some(false);
    }
    played.is_over().then(|| pilot != Expert || played.game().round() > 1)
}

#[cfg(test)]
mod tests {
    use std::convert::identity;

    use after_hours::Role::{Forger, Godfather};
    use after_hours::Statement;
    use club::Character::{Avery, Blair, Drew, Finch, Harper};
    use club::Regard;
    use game_core::{Bot, Game};

    use super::*;
    use crate::regard::{Cause, Recollection, Regards};
    use crate::{Move, Rehearsal};

    fn seating(number: usize) -> Seating {
        let chapter = Chapter::ALL[number - 1];
        let held = |(who, cause)| Recollection { who, chapter, cause };
        Seating {
            chapter,
            regards: Regards([(Avery, Cause::Treated), (Finch, Cause::Exposed)].map(held).into()),
            is_doctor: false,
            culprits: (chapter == Chapter::LAST).then_some([Blair, Harper]),
        }
    }

    #[test]
    fn partners_and_culprits_get_their_cards_on_every_deal() {
        for number in 0..20 {
            let played = seating(5).deal::<MidnightTable>(Seed(1), number);
            let view = played.game().view(Seat::PLAYER);
            assert_eq!(view.allies.first().map(|seat| view.history.roster[seat]), Some(Blair));

            let team = |chapter| {
                let played = seating(chapter).deal::<AfterHours>(Seed(1), number);
                let (team, roster) = (played.game().team(), played.game().history().roster);
                team.members().map(|(seat, role)| (roster[seat], role)).collect::<Vec<_>>()
            };
            assert_eq!(team(9), [(Character::Stranger, Godfather), (Drew, Forger)]);
            assert_eq!(team(12), [(Harper, Godfather), (Blair, Forger)]);
        }
    }

    #[test]
    fn each_seat_brings_its_regard_and_only_the_first_and_last_tables_spare_the_player() {
        let standard = |number| MidnightTable::setup(&seating(number), Seed(0)).company;
        let after_hours = |number| AfterHours::setup(&seating(number), Seed(0)).company;
        let tables = [standard(1), standard(5), after_hours(9), after_hours(12)];
        for Company { roster, favour, .. } in tables {
            let regard = |who| favour.regard(roster.seat_of(who).unwrap());
            assert_eq!([regard(Avery), regard(Finch)], [Regard::Warm, Regard::Cold]);
        }
        assert_eq!(tables.map(|it| it.favour.spares_player), [true, false, false, true]);
    }

    /// The deals that 40 nights would keep, each ready for a take that no rehearsal has seen.
    fn rehearsed<G: Rehearsed>(chapter: usize) -> Vec<Match<G>> {
        let keep = |seed| {
            let deal = Rehearsal::of_table(seating(chapter), seed).finish();
            let Move::Deal(number) = deal else { panic!("a rehearsal ends in a deal") };
            let mut played = seating(chapter).deal(seed, number);
            played.retake(Seat::PLAYER, 1000);
            played
        };
        (0..40).map(Seed).map(keep).collect()
    }

    /// How many of `deals` are won by `pilot`, whose every move goes through `amend`.
    fn wins<G: Bot>(deals: &[Match<G>], pilot: Level, amend: fn(G::Move) -> G::Move) -> usize {
        let is_won = |dealt: &&Match<G>| {
            let mut played = Match::clone(dealt);
            while let Some(seat) = played.game().to_act().first() {
                let action = match seat {
                    Seat::PLAYER => amend(played.bot_move(seat, pilot)),
                    _ => played.bot_move(seat, Casual),
                };
                played.play_offered(seat, action, &mut |_, _| {});
            }
            played.game().winners().contains(Seat::PLAYER)
        };
        deals.iter().filter(is_won).count()
    }

    #[test]
    fn sense_wins_the_first_table_and_chance_mostly_loses_it() {
        let deals = rehearsed::<MidnightTable>(1);
        let [random, casual] = [Random, Casual].map(|pilot| wins(&deals, pilot, identity));
        assert!(random < 20 && casual >= 28, "{random} and {casual} of 40");
    }

    #[test]
    fn at_the_last_table_arguing_beats_accusing_which_beats_chance() {
        let deals = rehearsed::<AfterHours>(12);
        let never_arguing = |action| match action {
            after_hours::Move::Say(Statement::Argue(_)) => after_hours::Move::Done,
            other => other,
        };
        let random = wins(&deals, Random, identity);
        let (accusing, arguing) =
            (wins(&deals, Expert, never_arguing), wins(&deals, Expert, identity));
        assert!(
            random + 10 < accusing && accusing + 5 < arguing,
            "{random}, {accusing}, {arguing}"
        );
    }
}
