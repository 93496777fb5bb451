use band::{Chord, Piece, Score};

const HEAD: &str = "tempo 90\nbeats 3\nswing 60\nlevel 100\npiano x-----\nbass x-----\n\
                    brushes ..x...\nchoruses trio/tune\n[A]\n";

fn read(rest: &str) -> Result<Score, String> {
    Score::read(format!("{HEAD}{rest}").leak()).map_err(|bad| bad.to_string())
}

#[test]
fn the_whole_score_reads_and_is_under_30_kb() {
    for piece in Piece::ALL {
        assert_eq!(Score::read(piece.text()).err(), None, "{piece:?}");
    }
    assert!(Piece::ALL.iter().map(|piece| piece.text().len()).sum::<usize>() < 30_000);
}

#[test]
fn a_form_repeats_sections_and_a_tie_crosses_the_bar() {
    let score = read("C6 | C4:2 r Bb4:3\r\n[B]\nF#m7 | ~:2 r:4\nform A B A").unwrap();
    assert_eq!(score.length(), 18);
    let tune: Vec<_> = (0..18).filter_map(|step| Some((step, score.tune(step)?))).collect();
    assert_eq!(tune, [(0, (60, 2)), (3, (70, 5)), (12, (60, 2)), (15, (70, 3))]);
    assert_eq!(Some(score.chord(6)), Chord::read("Gbm7"));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (line, expected) in [
        ("C6 | C4:5", "a longer bar"),
        ("C6 | C4:7", "a shorter bar"),
        ("C6 | H4:6", "a note such as Bb4:3"),
        ("C13 | C4:6", "a chord such as Bbm7"),
        ("C6 F7 | C4:6", "chords that share the bar's beats evenly"),
        ("tempo 0", "a tempo from 40 to 240"),
        ("piano x---", "an x, a - or a . for each eighth"),
        ("form Z", "sections that are written above"),
        ("C6 C4:6", "a setting, a [section] or a bar"),
        ("C6 | C4:6", "a form"),
    ] {
        assert_eq!(read(line).unwrap_err(), format!("line 10: expected {expected}"));
    }
}
