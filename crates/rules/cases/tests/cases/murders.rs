use std::collections::BTreeMap;
use std::sync::LazyLock;

use cases::{Attempt, Effort, Mark, Move, Murder, Refusal, Report, Search, Setup, Source};
use cases::{Standing, Terms, words};
use club::Character::*;
use game_core::{Chance, Game, Level, Match, Seat, Seed};

use crate::frozen::checksum;
use crate::inquest::{assert_fair, fields, form, seat_of};

const NIGHTS: usize = 630;

/// Each seed's murder, and the roll that found it.
static MURDERS: LazyLock<Vec<(Murder, u16)>> = LazyLock::new(|| {
    let find = |seed| {
        let mut search = Search::new(Source::MURDER.into(), seed);
        while search.step().is_none() {}
        (Murder::new(seed, search.roll()), search.roll())
    };
    (0..NIGHTS as u64).map(Seed).map(find).collect()
});

fn murders() -> impl Iterator<Item = Murder> {
    MURDERS.iter().map(|&(murder, _)| murder)
}

fn notebook(night: usize, heard: usize) -> Match<Attempt> {
    let setup = Setup::new(Source::Murder { heard }, Terms::strict(&[], 0));
    let setup = setup.starting_at(MURDERS[night].1);
    Match::deal(setup, Level::Casual, Seed(night as u64), &mut |_, _| {})
}

#[test]
fn each_statement_narrows_the_field_and_the_last_leaves_one_pair() {
    for murder in murders() {
        let fields = fields(&murder.case);
        assert_fair(&murder, &fields);
        for (heard, pairs) in fields.iter().enumerate() {
            assert_eq!(murder.pairs_after(heard), pairs.len());
        }
        let effort = Effort::of(&murder.case.proof());
        assert!(effort.supposes <= 1 && effort.longest <= 2, "{murder:?}");
    }
}

#[test]
fn every_pair_does_it_in_either_way_and_tallying_seldom_finds_them() {
    let (mut ways, mut tallied) = (BTreeMap::new(), 0);
    for (night, murder) in murders().enumerate() {
        *ways.entry((murder.lamp, murder.glass)).or_insert(0) += 1;
        let tally = notebook(night, 7).bot_move(Seat::PLAYER, Level::Casual);
        tallied += usize::from(tally == Move::Name(murder.case.answer().team));
    }
    assert!(ways.len() == 42 && ways.values().all(|count| (5..=28).contains(count)), "{ways:?}");
    assert!(tallied * 100 < NIGHTS * 15, "{tallied}");
}

#[test]
fn no_common_form_marks_its_speaker() {
    let mut forms = BTreeMap::new();
    for Murder { case, .. } in murders() {
        for (seat, report) in case.reports.entries() {
            let (said, guilty) = forms.entry(form(seat, report)).or_insert((0, 0));
            *said += 1;
            *guilty += usize::from(case.answer().team.contains(seat));
        }
    }
    assert_eq!(forms.len(), 15);
    for (form, (said, guilty)) in forms.into_iter().filter(|(_, (said, _))| said * 10 > NIGHTS) {
        assert!((18..=40).contains(&(100 * guilty / said)), "{form}: {guilty} of {said}");
    }
}

#[test]
fn what_each_suspect_always_says_stays_true() {
    for Murder { case, .. } in murders() {
        let report = |who| case.reports[seat_of(&case, who)];
        let claims = Murder::WITNESSES.map(|who| report(who).claim().id()).join(" ");
        assert_eq!(claims, "detective witness bartender ex-con reporter shadow lookout");
        assert_eq!([Avery, Blair, Drew, Ellis].map(|who| report(who).visit()), [None; 4]);
        let neighbours = [Drew, Finch].map(|who| seat_of(&case, who));
        assert_eq!(report(Ellis).named(), neighbours.into_iter().collect());
        assert!(!report(Harper).named().contains(seat_of(&case, Blair)));
        assert!(matches!(report(Finch), Report::Lookout { visitors, .. } if visitors.len() <= 2));
        for seat in case.seats() {
            let line = words::statement(&case, seat);
            assert!(
                line.len() <= 52 && !line.contains("Mafia") && !line.contains("Town"),
                "{line}"
            );
        }
    }
}

#[test]
fn a_found_roll_deals_its_murder_at_the_first_try() {
    for (seed, &(murder, roll)) in (0..).map(Seed).zip(MURDERS.iter().take(50)) {
        let setup = Setup::from(Source::MURDER).starting_at(roll);
        assert_eq!(Search::new(setup, seed).step(), Some(murder.case));
    }
}

/// A saved night holds only a seed and a roll.
#[test]
fn seeds_deal_the_same_murders_for_good() {
    assert_eq!(checksum(murders().map(|murder| murder.case)), 4081394829053863057);
}

#[test]
fn a_view_holds_nothing_of_the_unheard() {
    for (night, heard) in (0..40).zip((0..7).cycle()) {
        let (view, whole) =
            (notebook(night, heard).game().view(Seat::PLAYER), MURDERS[night].0.case);
        let trial = view.case.trial(view.marks).unwrap();
        let blank = notebook(0, 0).game().view(Seat::PLAYER).case.reports[Seat::PLAYER];
        for (turn, seat) in
            Murder::WITNESSES.map(|who| seat_of(&whole, who)).into_iter().enumerate()
        {
            let expected = if turn < heard { whole.reports[seat] } else { blank };
            assert_eq!(view.case.reports[seat], expected);
            assert_eq!(view.case.unheard.contains(seat), turn >= heard);
            assert!(turn < heard || trial.standings[seat] == Standing::Open);
        }
    }
}

#[test]
fn notes_mean_the_same_however_many_are_heard() {
    for (night, heard) in (0..14).zip((0..7).cycle()) {
        let (mut early, mut late) = (notebook(night, heard), notebook(night, 7));
        let chance = &mut Chance::new(Seed(night as u64));
        for _ in 0..60 {
            let action = *chance.pick(&early.game().legal_moves(Seat::PLAYER)).unwrap();
            for played in [&mut early, &mut late] {
                played.play(Seat::PLAYER, action, &mut |_, _| {}).unwrap();
            }
        }
        let [early, late] = [early, late].map(|played| played.game().view(Seat::PLAYER));
        assert_eq!((early.marks, early.supposed, early.stars()), (late.marks, late.supposed, 3));
    }
}

#[test]
fn nothing_is_answered_or_hinted_until_all_are_heard() {
    let mut attempt = notebook(0, 6).game().clone();
    let mut play = |action| attempt.play(Seat::PLAYER, action, &mut |_, _| {});
    for action in [Move::Hint, Move::Name(MURDERS[0].0.case.answer().team)] {
        assert_eq!(play(action), Err(Refusal::Unheard));
    }
    assert_eq!(play(Move::Mark(Seat::new(4), Mark::Mafia)), Ok(()));
    let transcript = game_core::Transcribe::transcript(&notebook(0, 6));
    assert!(
        transcript.contains("Finch   not yet heard") && transcript.ends_with("pairs still fit.")
    );
}
