use after_hours::{AfterHours, Event, Move, News, Role, Seen, Setup, View};
use game_core::{Chance, Game, Level, Match, Options, Seat, Seats, Seed};
use mafia_table::display::Feature;
use mafia_table::model::{Beat, Cue, Direction, Notes, RoleCard, Showing, Wait};

use super::picker::tap;
use super::prompt::prompt;
use super::screen::{Act, AfterHoursTable, Screen, Selection};
use super::{achievements, felt, notebook, seats};

type Transcript = mafia_table::model::Transcript<AfterHoursTable>;

fn setup(players: usize, role: Role) -> Setup {
    let mut setup = Setup::new(players).unwrap();
    setup.role = Some(role);
    setup
}

fn screen<'a>(
    view: &'a View,
    transcript: &'a Transcript,
    notes: &'a Notes,
    wait: Wait,
    selection: Selection,
) -> Screen<'a> {
    Screen { view, transcript, notes, wait, selection, showing: Showing::Nothing, legal: &[] }
}

fn notes(card: RoleCard) -> Notes {
    let mut notes = Notes::default();
    notes.card = card;
    notes
}

/// All that the page would draw, as text.
fn drawn(screen: &Screen) -> String {
    format!("{:?}", (AfterHoursTable::tableau(screen), &screen.transcript.log))
}

/// Taps seats, options and buttons at random until the main button makes a move.
fn fumble(view: &View, transcript: &Transcript, legal: &[Move], chance: &mut Chance) -> Move {
    let (notes, mut selection) = (notes(RoleCard::Shown), Selection::NONE);
    for _ in 0..500 {
        let screen = screen(view, transcript, &notes, Wait::Move, selection);
        let prompt = prompt(&screen);
        assert!(prompt.instruction.chars().count() <= 46, "{}", prompt.instruction);
        felt::feature(&screen, &prompt);
        if let Some(Act::Play(action)) = prompt.main.act {
            assert!(legal.contains(&action), "{action}");
            if chance.happens(0.3) {
                return action;
            }
        }
        let buttons =
            prompt.voice.iter().chain(&prompt.other).filter_map(|button| match button.act? {
                Act::Select(next) => Some(next),
                _ => None,
            });
        let options =
            (0..prompt.ways.rows.len()).map(|option| screen.selection.with_option(option));
        let taps = Seats::all(Seat::LIMIT).iter().filter_map(|seat| tap(&screen, seat));
        selection = chance
            .pick(&buttons.chain(options).chain(taps).collect::<Vec<_>>())
            .copied()
            .unwrap_or(selection);
    }
    panic!("no move can be made in {view:?}");
}

/// Plays a match through the page's own controls, and shows `look` each screen on the way.
fn play(
    setup: Setup,
    seed: u64,
    mut look: impl FnMut(&View, &Transcript, Wait),
) -> Match<AfterHours> {
    let (mut events, mut seen, mut transcript) =
        (Vec::<(Seen, View)>::new(), Vec::new(), Transcript::default());
    let witness = |game: &AfterHours, event: Event| {
        (game.witness(Seat::PLAYER, &event).unwrap(), game.view(Seat::PLAYER))
    };
    let mut played = Match::deal(setup, Level::Casual, Seed(seed), &mut |game, event| {
        events.push(witness(game, event));
    });
    loop {
        for (event, view) in events.drain(..) {
            seen.push(event);
            transcript.catch_up(&seen, view.viewer());
            look(
                &view,
                &transcript,
                if matches!(event, Seen::News(News::Said(_))) { Wait::Busy } else { Wait::Held },
            );
        }
        let Some(seat) = played.game().to_act().first() else { return played };
        let action = if seat == Seat::PLAYER {
            let view = played.game().view(Seat::PLAYER);
            look(&view, &transcript, Wait::Move);
            fumble(
                &view,
                &transcript,
                &played.game().legal_moves(Seat::PLAYER),
                &mut played.decision_chance(Seat::PLAYER),
            )
        } else {
            played.bot_move(seat, Level::Casual)
        };
        played.play_offered(seat, action, &mut |game, event| events.push(witness(game, event)));
    }
}

#[test]
fn any_taps_in_any_role_lead_only_to_legal_moves_and_every_line_fits_a_small_card() {
    let shown = notes(RoleCard::Shown);
    for (seed, role) in (0..).zip(Role::ALL.into_iter().chain([Role::MAFIA; 8].concat())) {
        play(setup(6 + seed as usize % 5, role), seed, |view, transcript, wait| {
            for face in seats::faces(&screen(view, transcript, &shown, wait, Selection::NONE)) {
                assert!(
                    face.status.chars().count() <= 13
                        && face.hint.short.as_ref().unwrap_or(&face.hint.text).chars().count()
                            <= 16,
                    "{face:?}"
                );
            }
        });
    }
}

#[test]
fn with_the_card_face_down_the_screen_is_the_same_whatever_the_player_holds() {
    let hidden = notes(RoleCard::Hidden);
    let other = AfterHours::deal(&setup(8, Role::Witness), Seed(99), &mut |_, _| {})
        .view(Seat::PLAYER)
        .hand;
    for role in [Role::Forger, Role::Detective] {
        play(setup(8, role), 3, |view, transcript, wait| {
            let mut swapped = view.clone();
            (swapped.hand, swapped.finding, swapped.deeds) = (other, None, None);
            let draw = |view| drawn(&screen(view, transcript, &hidden, wait, Selection::NONE));
            assert_eq!(draw(view), draw(&swapped));
            assert!(view.history.ending.is_some() || !draw(view).contains("You forged"));
        });
    }
}

#[test]
fn a_town_report_files_with_one_tap() {
    let (shown, mut reports) = (notes(RoleCard::Shown), 0);
    play(setup(8, Role::Reporter), 1, |view, transcript, wait| {
        if wait == Wait::Move && view.history.phase == after_hours::Phase::Reports {
            let main = prompt(&screen(view, transcript, &shown, wait, Selection::NONE)).main;
            assert_eq!(main.act, view.finding.map(|report| Act::Play(Move::File(report))));
            reports += 1;
        }
    });
    assert!(reports > 0);
}

#[test]
fn the_notebook_says_that_the_true_team_fits_and_that_a_victim_does_not() {
    let played = play(setup(8, Role::Detective), 2, |_, _, _| {});
    let view = played.game().view(Seat::PLAYER);
    assert_eq!(notebook::suppose(&view, played.game().team().seats()).fits, Some(true));
    let victim = view.history.victims().first().unwrap();
    let verdict = notebook::suppose(&view, Seats::only(victim));
    assert!(verdict.fits == Some(false) && verdict.details[0].starts_with("The Mafia attacked"));
    assert_eq!(notebook::suppose(&view, view.history.seats).headline, "The Mafia are only 3.");
}

#[test]
fn each_achievement_can_be_earned_and_is_not_always() {
    let finish = |seed: u64| {
        let mut setup = Setup::new(6).unwrap();
        setup.set("role", ["vigilante", "forger"][seed as usize % 2]).unwrap();
        let mut played =
            Match::<AfterHours>::deal(setup, Level::Casual, Seed(seed), &mut |_, _| {});
        played.play_out(|_| Level::Casual, 4, &mut |_, _| {});
        played
    };
    let matches: Vec<_> = (0..120).map(finish).collect();
    for achievement in achievements::ALL {
        let earned = matches.iter().filter(|played| (achievement.is_earned_by)(played)).count();
        assert!((1..60).contains(&earned), "{}: {earned}", achievement.trophy.id);
    }
}

#[test]
fn a_late_press_on_skip_ahead_makes_no_move() {
    let shown = notes(RoleCard::Shown);
    play(setup(8, Role::Forger), 4, |view, transcript, wait| {
        let prompt = prompt(&screen(view, transcript, &shown, wait, Selection::NONE));
        let other = prompt.other.map(|answer| answer.act);
        assert_ne!(prompt.main.act, Some(Act::Hurry));
        assert!(other.is_some() || transcript.lines.len() < 3, "the main button takes its place");
        assert_eq!(other.flatten(), (wait == Wait::Busy).then_some(Act::Hurry));
    });
}

#[test]
fn each_ballot_has_its_chip_and_the_seat_that_goes_sweats() {
    let (shown, mut counts) = (notes(RoleCard::Shown), 0);
    play(setup(8, Role::Detective), 2, |view, transcript, wait| {
        let Some(event @ Seen::News(News::Voted(vote))) = transcript.last_event else { return };
        let beats = AfterHoursTable::beats(&event, view, view);
        assert_eq!(beats.iter().filter(|&&beat| beat == Beat::Sound(Cue::Chip)).count(), 8);
        let Some(&Beat::Show(showing)) = beats.iter().rfind(|it| matches!(it, Beat::Show(_)))
        else {
            panic!("no count");
        };
        let screen = Screen { showing, ..screen(view, transcript, &shown, wait, Selection::NONE) };
        let feature = AfterHoursTable::tableau(&screen).feature;
        assert_eq!(matches!(feature, Feature::Unmasking(_)), vote.out.is_some());
        counts += 1;
    });
    assert!(counts > 0);
}
