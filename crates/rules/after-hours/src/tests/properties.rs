use game_core::{Game, Level, Seat};

use super::matches;
use crate::logic::{Testimony, candidates};
use crate::{AfterHours, Event, Evidence, News, Night, Report, Role, Side, Slip, Supposition};

#[test]
fn the_true_team_is_never_ruled_out() {
    let mut check = |game: &AfterHours, event| {
        if !matches!(event, Event::News(News::Said(_))) {
            let (history, team) = (game.history(), game.team());
            assert!(candidates(history).contains(&team), "{game:?}");
            assert!(
                Testimony::all(history).iter().all(|testimony| testimony.explain(team).is_some()),
                "{game:?}"
            );
        }
    };
    matches(Level::Random, 150, &mut check);
    matches(Level::Casual, 40, &mut check);
    matches(Level::Expert, 8, &mut check);
}

#[test]
fn the_notebook_never_blames_the_innocent() {
    let mut clashes = 0;
    for played in matches(Level::Random, 100, |_, _| {}) {
        let (history, mafia) = (played.game().history(), played.game().team().seats());
        for clash in Evidence::new(history).clashes() {
            assert!(
                mafia.contains(clash.teller) || mafia.contains(clash.other),
                "{clash:?} {history:?}"
            );
            clashes += 1;
        }
        assert!(Slip::all(history).all(|(teller, ..)| mafia.contains(teller)));
        assert!(Supposition::new(&played.game().view(Seat::PLAYER), mafia).unwrap().fits());
    }
    assert!(clashes > 500);
}

#[test]
fn every_town_report_is_true() {
    let (mut last_night, mut checked) = (None, 0);
    matches(Level::Random, 150, |game, event| match event {
        Event::Night(night) => last_night = Some(night),
        Event::News(News::Reported { seat, report }) if game.roles()[seat].side() == Side::Town => {
            assert!(
                is_true(game, &last_night.unwrap(), seat, report),
                "{seat}: {report} in {game:?}"
            );
            checked += 1;
        }
        _ => {}
    });
    assert!(checked > 5000);
}

/// Worked out from the cards' text, apart from the rules' own way.
fn is_true(game: &AfterHours, night: &Night, teller: game_core::Seat, report: Report) -> bool {
    let is_mafia = |seat| Role::MAFIA.contains(&game.roles()[seat]);
    let reads_mafia = |seat| {
        night.forged == Some(seat)
            || [Role::Forger, Role::Fixer, Role::ExCon].contains(&game.roles()[seat])
    };
    let reading = report.about().iter().filter(|&seat| reads_mafia(seat)).count();
    night.visits[teller] == report.visit()
        && match report {
            Report::Checked { reads, .. } => (reading == 1) == (reads == Side::Mafia),
            Report::Guarded { seat } => night.guarded == Some(seat),
            Report::Compared { same, .. } => same == (reading % 2 == 0),
            Report::Counted { mafia, .. } => reading == usize::from(mafia),
            Report::Witnessed { seats } => seats.iter().any(is_mafia),
            Report::Vouched { seat } => !is_mafia(seat),
            Report::Examined { seat, side } => is_mafia(seat) == (side == Side::Mafia),
            Report::Watched { seat, visitors } => {
                night.visits.seats_where(|to| to == Some(seat)) == visitors.with(teller)
            }
            Report::Followed { seat, to } => night.visits[seat] == to,
            Report::Shot { seat, hit } => {
                hit == (reading == 1) && night.dawn.shot == hit.then_some(seat)
            }
            Report::Waited => night.dawn.shot.is_none(),
            Report::Blocked => night.blocked == Some(teller),
        }
}
