use after_hours::{AfterHours, Event, HOST, Move, News, Role, Seen, Setup, View};
use game_core::{Chance, Game, Level, Match, Options, Seat, Seats, Seed};
use mafia_table::notes::{Notes, RoleCard};

use super::prompt::prompt;
use super::{
    Act, Screen, Selection, Showing, Story, Turn, achievements, felt, notebook, panels, seats,
};

fn setup(players: usize, role: Role) -> Setup {
    let mut setup = Setup::new(players).unwrap();
    setup.role = Some(role);
    setup
}

fn screen<'a>(
    view: &'a View,
    story: &'a Story,
    notes: &'a Notes,
    turn: Turn,
    selection: Selection,
) -> Screen<'a> {
    Screen { view, story, notes, turn, selection, showing: Showing::Nothing, is_small: true }
}

fn notes(card: RoleCard) -> Notes {
    let mut notes = Notes::default();
    notes.card = card;
    notes
}

/// All that the page would draw, as text.
fn drawn(screen: &Screen) -> String {
    let prompt = prompt(screen);
    let panels = (
        panels::status(screen, String::new()),
        panels::role(screen),
        panels::secrets(screen),
        panels::standing(screen),
        panels::tips(screen),
    );
    format!(
        "{:?}",
        (
            &prompt,
            felt::feature(screen, &prompt),
            felt::threads(screen),
            seats::faces(screen),
            panels,
            &screen.story.log
        )
    )
}

/// Taps seats, options and buttons at random until the main button makes a move.
fn fumble(view: &View, story: &Story, legal: &[Move], chance: &mut Chance) -> Move {
    let (notes, mut selection) = (notes(RoleCard::Shown), Selection::default());
    for _ in 0..500 {
        let screen = screen(view, story, &notes, Turn::Move, selection);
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
            prompt.verbs.iter().chain(&prompt.other).filter_map(|button| match button.act? {
                Act::Select(next) => Some(next),
                _ => None,
            });
        let options =
            (0..prompt.options.rows.len()).map(|option| Selection { option, ..selection });
        let taps = Seats::all(Seat::LIMIT).iter().filter_map(|seat| screen.tap(seat));
        selection = chance
            .pick(&buttons.chain(options).chain(taps).collect::<Vec<_>>())
            .copied()
            .unwrap_or(selection);
    }
    panic!("no move can be made in {view:?}");
}

/// Plays a match through the page's own controls, and shows `look` each screen on the way.
fn play(setup: Setup, seed: u64, mut look: impl FnMut(&View, &Story, Turn)) -> Match<AfterHours> {
    let (mut events, mut seen, mut story) =
        (Vec::<(Seen, View)>::new(), Vec::new(), Story::default());
    let witness =
        |game: &AfterHours, event: Event| (game.witness(HOST, &event).unwrap(), game.view(HOST));
    let mut played = Match::deal(setup, Level::Casual, Seed(seed), &mut |game, event| {
        events.push(witness(game, event));
    });
    loop {
        for (event, view) in events.drain(..) {
            seen.push(event);
            story.catch_up(&seen);
            look(
                &view,
                &story,
                if matches!(event, Seen::News(News::Said(_))) { Turn::Busy } else { Turn::Held },
            );
        }
        let Some(seat) = played.game().to_act().first() else { return played };
        let action = if seat == HOST {
            let view = played.game().view(HOST);
            look(&view, &story, Turn::Move);
            fumble(
                &view,
                &story,
                &played.game().legal_moves(HOST),
                &mut played.decision_chance(HOST),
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
        play(setup(6 + seed as usize % 5, role), seed, |view, story, turn| {
            for face in seats::faces(&screen(view, story, &shown, turn, Selection::default())) {
                assert!(
                    face.status.chars().count() <= 13 && face.hint.text.chars().count() <= 16,
                    "{face:?}"
                );
            }
        });
    }
}

#[test]
fn with_the_card_face_down_the_screen_is_the_same_whatever_the_player_holds() {
    let hidden = notes(RoleCard::Hidden);
    let other =
        AfterHours::deal(&setup(8, Role::Witness), Seed(99), &mut |_, _| {}).view(HOST).hand;
    for role in [Role::Forger, Role::Detective] {
        play(setup(8, role), 3, |view, story, turn| {
            let mut swapped = view.clone();
            (swapped.hand, swapped.finding, swapped.deeds) = (other, None, None);
            let draw = |view| drawn(&screen(view, story, &hidden, turn, Selection::default()));
            assert_eq!(draw(view), draw(&swapped));
            assert!(view.history.ending.is_some() || !draw(view).contains("You forged"));
        });
    }
}

#[test]
fn a_town_report_files_with_one_tap() {
    let (shown, mut reports) = (notes(RoleCard::Shown), 0);
    play(setup(8, Role::Reporter), 1, |view, story, turn| {
        if turn == Turn::Move && view.history.phase == after_hours::Phase::Reports {
            let main = prompt(&screen(view, story, &shown, turn, Selection::default())).main;
            assert_eq!(main.act, view.finding.map(|report| Act::Play(Move::File(report))));
            reports += 1;
        }
    });
    assert!(reports > 0);
}

#[test]
fn the_notebook_says_that_the_true_team_fits_and_that_a_victim_does_not() {
    let played = play(setup(8, Role::Detective), 2, |_, _, _| {});
    let view = played.game().view(HOST);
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
