//! Chord symbols, and the notes that go with them.

use crate::note::Pitch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    /// From 0 for C to 11 for B.
    pub root: Pitch,
    quality: &'static Quality,
}

/// Its numbers are semitones above the root.
#[derive(Debug, PartialEq, Eq)]
struct Quality {
    symbol: &'static str,
    /// The left hand's chord, from the third up. The bass has the root.
    voicing: [u8; 4],
    fifth: u8,
    /// What a line may rest on.
    scale: &'static [u8],
}

const fn quality(
    symbol: &'static str,
    voicing: [u8; 4],
    fifth: u8,
    scale: &'static [u8],
) -> Quality {
    Quality { symbol, voicing, fifth, scale }
}

static QUALITIES: [Quality; 12] = [
    quality("6", [4, 7, 9, 14], 7, &[0, 2, 4, 7, 9, 11]),
    quality("m6", [3, 7, 9, 14], 7, &[0, 2, 3, 5, 7, 9, 11]),
    quality("7", [4, 9, 10, 14], 7, &[0, 2, 4, 7, 9, 10]),
    quality("7b9", [4, 8, 10, 13], 7, &[0, 1, 3, 4, 7, 8, 10]),
    quality("7#11", [4, 6, 10, 14], 7, &[0, 2, 4, 6, 7, 9, 10]),
    quality("sus", [5, 9, 10, 14], 7, &[0, 2, 5, 7, 9, 10]),
    quality("maj7", [4, 7, 11, 14], 7, &[0, 2, 4, 7, 9, 11]),
    quality("maj7#11", [4, 6, 11, 14], 7, &[0, 2, 4, 6, 7, 9, 11]),
    quality("m7", [3, 7, 10, 14], 7, &[0, 2, 3, 5, 7, 10]),
    quality("m11", [3, 5, 10, 12], 7, &[0, 3, 5, 7, 10]),
    quality("m7b5", [3, 6, 10, 12], 6, &[0, 3, 5, 6, 8, 10]),
    quality("dim7", [3, 6, 9, 12], 6, &[0, 2, 3, 5, 6, 8, 9, 11]),
];

impl Chord {
    /// Reads a symbol such as `Bbm7`.
    pub fn read(symbol: &str) -> Option<Self> {
        let (root, rest) = read_letter(symbol)?;
        Self::on(root, rest)
    }

    pub(crate) fn on(root: Pitch, quality: &str) -> Option<Self> {
        let quality = QUALITIES.iter().find(|it| it.symbol == quality)?;
        Some(Self { root: root.rem_euclid(12), quality })
    }

    pub(crate) fn third(self) -> Pitch {
        self.root + Pitch::from(self.quality.voicing[0])
    }

    pub(crate) fn fifth(self) -> Pitch {
        self.root + Pitch::from(self.quality.fifth)
    }

    /// Whether a line may rest on `pitch`.
    pub fn admits(self, pitch: Pitch) -> bool {
        self.quality.scale.iter().any(|&step| self.is(step, pitch))
    }

    /// Whether `pitch` is one of the left hand's notes, in any octave.
    pub(crate) fn spells(self, pitch: Pitch) -> bool {
        self.quality.voicing.iter().any(|&step| self.is(step, pitch))
    }

    fn is(self, step: u8, pitch: Pitch) -> bool {
        (pitch - self.root - Pitch::from(step)) % 12 == 0
    }

    /// The voicing, from the third or from the seventh, that the hand moves least to reach.
    pub(crate) fn voiced_after(self, before: [Pitch; 4]) -> [Pitch; 4] {
        /// Below D a close chord is mud.
        const LOWEST: Pitch = 50;
        let [a, b, c, d] = self.quality.voicing.map(|step| self.root + Pitch::from(step));
        let [first, second] = [[a, b, c, d], [c, d, a + 12, b + 12]].map(|shape| {
            let lift = at_or_above(LOWEST, shape[0]) - shape[0];
            shape.map(|pitch| pitch + lift)
        });
        // The hand also leans towards its home, or it would creep up under the tune.
        let effort = |it: [Pitch; 4]| (it[0] + it[3] - before[0] - before[3]).abs() + it[0];
        if effort(first) <= effort(second) { first } else { second }
    }
}

/// The lowest octave of `pitch` that is not below `floor`.
pub(crate) fn at_or_above(floor: Pitch, pitch: Pitch) -> Pitch {
    floor + (pitch - floor).rem_euclid(12)
}

/// Reads a letter and any sharp or flat as semitones above C, and gives what follows too.
pub(crate) fn read_letter(text: &str) -> Option<(Pitch, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = b"C.D.EF.G.A.B".iter().position(|it| [*it] == letter.as_bytes())?;
    let natural = (letter != ".").then_some(natural as Pitch)?;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}
