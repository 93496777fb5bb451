use crate::model::geometry::{Area, point};
use crate::model::layout::Layout;

/// How far a figure's hair reaches above its anchor, in the picture's units.
const HEAD_TOP: f64 = -235.0;

#[test]
fn every_head_is_on_the_stage_and_the_players_is_below_the_middle_of_the_table() {
    let screens = [
        ([1440.0, 900.0], [280.0, 65.0, 880.0, 610.0]),
        ([390.0, 844.0], [6.0, 170.0, 378.0, 440.0]),
        ([320.0, 568.0], [6.0, 165.0, 308.0, 195.0]),
        ([568.0, 320.0], [149.0, 39.0, 270.0, 198.0]),
    ];
    for ([width, height], [x, y, across, down]) in screens {
        for players in 2..=4 {
            let stage = Area { corner: point(x, y), size: point(across, down) };
            let layout = Layout::table(point(width, height), stage, players);
            let heads: Vec<_> = layout.spots.iter().map(|spot| spot.at(0.0, HEAD_TOP)).collect();
            assert_eq!(heads.len(), players);
            for head in &heads {
                assert!((x..x + across).contains(&head.x) && (y..y + down).contains(&head.y));
            }
            assert!(heads[0].y > layout.centre.y, "{width} {players}");
            assert!(layout.spots[1..].iter().all(|rival| rival.scale < layout.spots[0].scale));
        }
    }
}
