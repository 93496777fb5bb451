use std::sync::LazyLock;

use band::{Band, Mood, Piece, RATE, Score};
use game_core::Seed;

use crate::studio::{Take, every_effect};

/// The music's volume, turned right up, multiplies it by this.
const LOUDEST: f32 = 4.0;

/// Each piece's first two choruses, and so the place where it goes round.
static PIECES: LazyLock<[(Piece, Take); 9]> = LazyLock::new(|| {
    Piece::ALL.map(|piece| {
        let score = Score::read(piece.text()).unwrap();
        let seconds = score.length() as f32 * score.beat_seconds();
        let mut take = Take(Vec::new());
        take.record(&mut Band::new(piece, Seed(1)), Mood::of(piece), seconds);
        (piece, take)
    })
});

/// The peak of what lies near 16 kHz. Next to nothing is played there, but a jump in the wave is.
fn sharpest_edge(take: &Take) -> f32 {
    let mut edges: Vec<_> = take.0.iter().step_by(2).copied().collect();
    for _ in 0..32 {
        edges = edges.windows(2).map(|pair| (pair[1] - pair[0]) / 2.0).collect();
    }
    Take(edges).peak()
}

#[test]
fn pieces_lie_within_2_lu_of_each_other_and_well_under_the_effects() {
    let mut pieces: Vec<_> = PIECES.iter().map(|(_, take)| take.loudness()).collect();
    pieces.sort_by(f64::total_cmp);
    let loudest = pieces[pieces.len() - 1];
    assert!(loudest - pieces[0] < 2.0, "{pieces:?}");

    let mut effects: Vec<_> =
        every_effect().iter().map(|(_, it)| Take::of_effect(it).loudest_moment()).collect();
    effects.sort_by(f64::total_cmp);
    assert!(effects[effects.len() / 2] - loudest > 8.0, "{loudest} under {effects:?}");
}

#[test]
fn no_piece_clips_or_has_a_gap() {
    for (piece, take) in &*PIECES {
        assert!(take.0.iter().all(|it| (it * LOUDEST).abs() < 0.7), "{piece:?}");
        for (place, tenth) in take.0.chunks_exact(RATE as usize / 5).enumerate() {
            assert!(tenth.iter().any(|it| it.abs() > 0.001), "{piece:?} at {place} tenths");
        }
    }
}

/// Brushes are noise, and would hide a click, so the others are also heard without them.
#[test]
fn the_band_never_clicks_as_the_mood_changes() {
    for (streak, limit) in [(0, 0.000_2), (4, 0.001)] {
        let (mut take, mut band) = (Take(Vec::new()), Band::new(Piece::Club, Seed(1)));
        for piece in Piece::ALL {
            let mood = Mood { streak: Some(streak), ..Mood::of(piece) };
            take.record(&mut band, mood, 4.0);
            band.leader.hold_breath();
            take.record(&mut band, Mood { is_low_on_hp: true, ..mood }, 3.0);
        }
        assert!(sharpest_edge(&take) < limit, "streak {streak}: {}", sharpest_edge(&take));
        take.record(&mut band, Mood { has_won: Some(true), ..Mood::of(Piece::Dawn) }, 8.0);
        assert!(take.0[take.0.len() - 1].abs() < 1e-5);
    }
}

#[test]
fn a_click_would_be_found() {
    // A jump to 48 dB below full scale.
    assert!(sharpest_edge(&Take([[0.0; 100], [0.004; 100]].concat())) > 0.000_2);
}

#[test]
fn every_effect_sounds_without_clipping_and_begins_and_ends_in_silence() {
    for (name, sound) in every_effect() {
        let take = Take::of_effect(&sound);
        assert!((0.02..1.0).contains(&take.peak()), "{name}");
        assert!(take.0.iter().all(|it| it.is_finite()), "{name}");
        for tone in sound {
            let Take(alone) = Take::of_effect(&[tone]);
            let first = alone.iter().find(|&&it| it != 0.0).unwrap();
            assert!(first.abs() < 0.005 && alone[alone.len() - 1].abs() < 0.001, "{name}");
        }
    }
}

#[test]
fn no_effect_goes_unmeasured() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/effects")).unwrap();
    let files = folder.map(|it| it.unwrap().path()).filter(|it| !it.ends_with("tone.rs"));
    let source: String = files.map(|it| std::fs::read_to_string(it).unwrap()).collect();
    let written = source.matches("pub const ").count() + source.matches("pub fn ").count();
    assert_eq!(every_effect().len(), written);
}
