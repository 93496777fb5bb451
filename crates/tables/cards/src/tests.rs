use game_core::Seat;
use last_hand::Amount;

use crate::geometry::{Area, point};
use crate::keys::{Command, Focus, Row};
use crate::{Health, Layout, Side};

/// How far a figure's hair reaches above its anchor, in the picture's units.
const HEAD_TOP: f64 = -235.0;

/// Matches of every size, with the frames that the HUD leaves on four screens.
fn tables(viewer: Seat) -> impl Iterator<Item = (Layout, Area)> {
    let screens = [
        ([1440.0, 900.0], [280.0, 65.0, 880.0, 610.0]),
        ([390.0, 844.0], [6.0, 170.0, 378.0, 440.0]),
        ([320.0, 568.0], [6.0, 165.0, 308.0, 195.0]),
        ([568.0, 320.0], [149.0, 39.0, 270.0, 198.0]),
    ];
    screens.into_iter().flat_map(move |([width, height], [x, y, across, down])| {
        let frame = Area { corner: point(x, y), size: point(across, down) };
        (2..=4).map(move |players| {
            (Layout::table(point(width, height), frame, players, viewer), frame)
        })
    })
}

#[test]
fn every_head_is_in_the_frame_and_the_viewers_is_the_largest_and_below_the_middle() {
    for viewer in [0, 1].map(Seat::new) {
        for (layout, Area { corner, size }) in tables(viewer) {
            let own = layout.spots[viewer.index()];
            for spot in &layout.spots {
                let head = spot.at(0.0, HEAD_TOP) - corner;
                assert!((0.0..size.x).contains(&head.x) && (0.0..size.y).contains(&head.y));
                assert!(*spot == own || spot.scale < own.scale);
            }
            assert!(own.is_in_front() && own.at(0.0, HEAD_TOP).y > layout.centre.y);
        }
    }
}

#[test]
fn the_viewers_device_is_nearer_to_them_than_to_any_rivals() {
    for (layout, _) in tables(Seat::PLAYER) {
        let (own, face) = (layout.spots[0].props.unwrap()[0], layout.spots[0].at(0.0, -144.0));
        for rival in &layout.spots[1..] {
            assert!((own - face).length() < (own - rival.anchor).length());
            assert!(
                rival.side != Side::Right
                    || own.x < rival.props.unwrap()[0].x - 40.0 * layout.scale
            );
        }
    }
}

#[test]
fn a_phone_shows_the_rooms_lights_below_its_panels() {
    // The Cafe's two nearest lamps, and two of the House's round lights.
    let lights = [point(585.0, 85.0), point(855.0, 85.0), point(385.0, 70.0), point(1055.0, 70.0)];
    for (layout, frame) in tables(Seat::PLAYER).filter(|(it, _)| it.screen.x < it.screen.y) {
        for light in lights.map(|light| layout.room.0 + light * layout.room.1) {
            assert!(light.y > frame.corner.y && (0.0..layout.screen.x).contains(&light.x));
        }
    }
}

#[test]
fn a_row_puts_each_rival_in_their_own_column() {
    let frame = Area { corner: point(10.0, 90.0), size: point(360.0, 300.0) };
    let layout =
        Layout::row(point(380.0, 800.0), frame, 3).with_viewer(Seat::PLAYER, Area::default());
    let across: Vec<_> = layout.spots[1..].iter().map(|spot| spot.anchor.x).collect();
    assert_eq!(across, [70.0, 190.0, 310.0]);
}

#[test]
fn the_arrows_wrap_and_the_digits_after_the_cards_aim() {
    let command = |row: Row, key| row.command(key, Focus::Page);
    assert_eq!(command(Row::hand(None), "ArrowLeft"), Some(Command::Select(4)));
    assert_eq!(command(Row::hand(Some(4)), "ArrowRight"), Some(Command::Select(0)));
    assert_eq!(command(Row::default(), "ArrowRight"), None);
    assert_eq!(command(Row { count: 3, ..Row::default() }, "4"), None);
    assert_eq!(
        ["0", "5", "8"].map(|key| command(Row::hand(None), key)),
        [None, Some(Command::Select(4)), Some(Command::Aim(Seat::new(3)))]
    );
}

#[test]
fn enter_is_left_to_a_button_unless_it_is_a_card_being_marked() {
    let enter = |row: Row| {
        [Focus::Page, Focus::Hand, Focus::Button].map(|focus| row.command("Enter", focus).is_some())
    };
    assert_eq!(enter(Row::hand(Some(0))), [true, false, false]);
    assert_eq!(enter(Row { is_marking: true, ..Row::hand(None) }), [true, true, false]);
}

#[test]
fn a_bar_stripes_the_hp_at_stake_and_is_empty_only_at_0() {
    let style = Health { hp: 50, max: 200 }.change_style(Amount { low: 20, high: 40 });
    assert!(style.starts_with("left:10%;width:15%"), "{style}");
    assert_eq!([0, 1].map(|hp| Health { hp, max: 460 }.percent()), [0, 1]);
}
