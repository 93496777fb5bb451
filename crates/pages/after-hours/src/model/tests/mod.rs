mod lessons;

use after_hours::{
    AfterHours, Event, Fact, Light, LineKind, Move, News, Phase, Role, Seen, Setup, Statement, View,
};
use game_core::{Chance, Game, Level, Match, Options, Seat, Seats, Seed};
use mafia_table::display::Feature;
use mafia_table::model::{Beat, Cue, Direction, Notes, RoleCard, Showing, Wait};

use super::desk::Desk;
use super::picker::tap;
use super::prompt::prompt;
use super::screen::{Act, AfterHoursTable, Screen, Selection};
use super::{achievements, argument, felt, notebook};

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
    Screen {
        view,
        transcript,
        notes,
        wait,
        selection,
        billing: None,
        showing: Showing::Nothing,
        legal: &[],
    }
}

fn notes(card: RoleCard) -> Notes {
    let mut notes = Notes::default();
    notes.card = card;
    notes
}

/// All that the page would draw, as text.
fn drawn(screen: &Screen) -> String {
    format!("{:?}", (AfterHoursTable::tableau(screen), Desk::on(screen), &screen.transcript.log))
}

/// Taps seats, options and buttons at random until the main button makes a move.
fn fumble(view: &View, transcript: &Transcript, legal: &[Move], chance: &mut Chance) -> Move {
    let (notes, mut selection) = (notes(RoleCard::Shown), Selection::NONE);
    for _ in 0..500 {
        let screen = Screen { legal, ..screen(view, transcript, &notes, Wait::Move, selection) };
        if let Some(action) = AfterHoursTable::foregone(&screen) {
            return action;
        }
        let (prompt, desk) = (prompt(&screen), Desk::on(&screen));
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
        let lit: Vec<_> = lit(&desk).collect();
        selection = match chance.pick(&lit).copied().filter(|_| chance.happens(0.4)) {
            Some(fact) => argument::toggle(&screen, fact),
            None => {
                let presses: Vec<_> = buttons.chain(options).chain(taps).collect();
                chance.pick(&presses).copied().unwrap_or(selection)
            }
        };
    }
    panic!("no move can be made in {view:?}");
}

/// The reports that are brightly lit in the notebook.
fn lit(desk: &Desk) -> impl Iterator<Item = Fact> {
    let chits = desk.rows.iter().flat_map(|row| &row.cells).filter_map(|cell| cell.chit.as_ref());
    chits.filter(|chit| chit.light == Some(Light::Completes)).map(|chit| chit.fact)
}

/// Plays a match through the page's own controls, and shows `look` each screen on the way.
fn play(setup: Setup, seed: u64, look: impl FnMut(&View, &Transcript, Wait)) -> Match<AfterHours> {
    play_by(setup, seed, look, fumble)
}

fn play_by(
    setup: Setup,
    seed: u64,
    mut look: impl FnMut(&View, &Transcript, Wait),
    mut choose: impl FnMut(&View, &Transcript, &[Move], &mut Chance) -> Move,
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
            choose(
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
fn any_taps_in_any_role_lead_only_to_legal_moves_and_every_slip_is_in_whole_words() {
    let (shown, mut arguments, mut whispers) = (notes(RoleCard::Shown), 0, 0);
    for (seed, role) in (0..).zip(Role::ALL.into_iter().chain([Role::MAFIA; 3].concat())) {
        play(setup(6 + seed as usize % 5, role), seed, |view, transcript, wait| {
            let desk = Desk::on(&screen(view, transcript, &shown, wait, Selection::NONE));
            for chit in desk.slips.iter().filter_map(|slip| slip.chit.as_ref()) {
                let mut words = chit.text.split([' ', ',']).filter(|word| !word.is_empty());
                assert!(
                    words.all(|word| word.len() > 1 && word.chars().all(char::is_alphabetic)),
                    "{chit:?}"
                );
            }
            match transcript.last_event {
                Some(Seen::News(News::Said(said))) if said.speaker == Seat::PLAYER => {
                    arguments += usize::from(said.follows.is_some());
                }
                Some(Seen::Whispered(_)) => whispers += 1,
                _ => {}
            }
        });
    }
    assert!(arguments > 10 && whispers > 10, "{arguments} {whispers}");
}

#[test]
fn two_taps_on_lit_reports_make_an_argument_and_naming_another_seat_makes_no_move() {
    let (shown, mut transcript, mut made) = (notes(RoleCard::Shown), Transcript::default(), 0);
    transcript.last_event = Some(Seen::News(News::DiscussionOpened { trusting: Seats::NONE }));
    for seed in 0..8 {
        let mut played = Match::<AfterHours>::deal(
            setup(8, Role::Doctor),
            Level::Casual,
            Seed(seed),
            &mut |_, _| {},
        );
        let has_the_floor = |view: View| view.history.phase == Phase::Talk && !view.answers_early();
        while let Some(seat) = played
            .game()
            .to_act()
            .first()
            .filter(|&seat| seat != Seat::PLAYER || !has_the_floor(played.game().view(seat)))
        {
            played.play_offered(seat, played.bot_move(seat, Level::Casual), &mut |_, _| {});
        }
        let (view, legal) =
            (played.game().view(Seat::PLAYER), played.game().legal_moves(Seat::PLAYER));
        let at = |selection| Screen {
            legal: &legal,
            ..screen(&view, &transcript, &shown, Wait::Move, selection)
        };
        let tap_lit = |selection| {
            Some(argument::toggle(&at(selection), lit(&Desk::on(&at(selection))).next()?))
        };
        let Some(both) = tap_lit(Selection::NONE).and_then(tap_lit) else { continue };
        assert!(matches!(
            prompt(&at(both)).main.act,
            Some(Act::Play(Move::Say(Statement::Argue(_))))
        ));
        let own = at(tap(&at(both), Seat::PLAYER).unwrap());
        if prompt(&own).main.act.is_none() {
            assert_eq!(
                Desk::on(&own).board.unwrap().paper.unwrap().stamp.unwrap().0,
                "Doesn’t follow"
            );
            made += 1;
        }
    }
    assert!(made > 2, "{made}");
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
            swapped.whispers.clear();
            let draw = |view| drawn(&screen(view, transcript, &hidden, wait, Selection::NONE));
            assert_eq!(draw(view), draw(&swapped));
            let mut secrets = transcript.lines.iter().filter(|line| line.kind == LineKind::Whisper);
            let drawn = draw(view);
            assert!(!secrets.any(|line| drawn.contains(&line.headline)));
            assert!(view.history.ending.is_some() || !drawn.contains("You forged"));
        });
    }
}

#[test]
fn a_move_with_no_choice_makes_itself_unless_the_card_is_face_down() {
    let mut reports = 0;
    play(setup(8, Role::Reporter), 1, |view, transcript, wait| {
        let Some(report) =
            view.finding.filter(|_| wait == Wait::Move && view.history.phase == Phase::Reports)
        else {
            return;
        };
        let made = [RoleCard::Shown, RoleCard::Hidden].map(|card| {
            let (notes, legal) = (notes(card), [Move::File(report)]);
            AfterHoursTable::foregone(&Screen {
                legal: &legal,
                ..screen(view, transcript, &notes, wait, Selection::NONE)
            })
        });
        assert_eq!(made, [Some(Move::File(report)), None]);
        reports += 1;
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
