//! Every shape in the room, each turned on a lathe from its profile.

use std::f32::consts::TAU;

#[derive(Clone, Copy)]
pub(super) enum Shape {
    Floor,
    Base,
    Rail,
    Inlay,
    Felt,
    Chip,
    Drink,
    Tumbler,
    Ice,
}

/// A profile to spin about the vertical axis.
struct Lathe {
    /// Radius and height in thousandths, from the inside of the top, outward and down.
    profile: &'static [[i16; 2]],
    /// Steps in each quarter of a turn.
    steps: usize,
    /// How far apart the four quarters are pulled, which makes a circle a rounded rectangle.
    spread: [f32; 2],
}

impl Lathe {
    const fn round(steps: usize, profile: &'static [[i16; 2]]) -> Self {
        Self { profile, steps, spread: [0.0; 2] }
    }

    /// Adds one triangle strip, of positions and normals.
    fn turn(&self, vertices: &mut Vec<f32>) {
        for band in 1..self.profile.len() {
            for step in 0..=4 * (self.steps + 1) {
                vertices.extend_from_slice(&self.vertex(band - 1, step));
                vertices.extend_from_slice(&self.vertex(band, step));
            }
        }
    }

    fn vertex(&self, point: usize, step: usize) -> [f32; 6] {
        let at = |point: usize| {
            let [radius, height] = self.profile[point.min(self.profile.len() - 1)];
            (f32::from(radius) / 1000.0, f32::from(height) / 1000.0)
        };
        let (before, (radius, height), after) =
            (at(point.saturating_sub(1)), at(point), at(point + 1));
        let (outward, upward) = (before.1 - after.1, after.0 - before.0);
        let length = (outward * outward + upward * upward).sqrt();

        let (quarter, within) = (step / (self.steps + 1) % 4, step % (self.steps + 1));
        let (sin, cos) =
            ((quarter as f32 + within as f32 / self.steps as f32) * TAU / 4.0).sin_cos();
        let [x, y] = if radius == 0.0 { [0.0; 2] } else { self.spread };
        let [x, y] = [[x, y], [-x, y], [-x, -y], [x, -y]][quarter];
        let outward = outward / length;
        [x + radius * cos, y + radius * sin, height, outward * cos, outward * sin, upward / length]
    }
}

/// In the order of [`Shape`].
#[rustfmt::skip]
const LATHES: [Lathe; 9] = [
    Lathe::round(8, &[[1150, -200], [12000, -200]]),
    Lathe::round(48, &[[900, -160], [1180, -160], [1192, -162], [1200, -170], [1200, -200]]),
    Lathe::round(48, &[
        [874, 0], [877, 20], [886, 36], [902, 47], [924, 53], [950, 53], [972, 47], [989, 34],
        [998, 16], [1000, -5], [996, -26], [980, -40], [975, -160],
    ]),
    Lathe::round(48, &[[863, 0], [865, 10], [871, 15], [878, 14]]),
    Lathe::round(16, &[[0, 0], [872, 0]]),
    Lathe::round(8, &[[0, 220], [900, 220], [970, 210], [1000, 170], [1000, 40], [960, 0]]),
    Lathe::round(8, &[[0, 900], [800, 900], [860, 900], [860, 860], [800, 200]]),
    Lathe::round(10, &[
        [880, 900], [900, 1720], [915, 1790], [950, 1810], [985, 1790], [1000, 1720], [920, 100],
        [860, 0],
    ]),
    Lathe { profile: &[[0, 900], [80, 900], [180, 860], [220, 740], [220, 0]], steps: 3, spread: [0.3; 2] },
];

/// All the shapes in one run of vertices.
pub(super) struct Meshes {
    pub(super) vertices: Vec<f32>,
    starts: [i32; LATHES.len() + 1],
}

impl Meshes {
    pub(super) const FLOATS_PER_VERTEX: usize = 6;

    pub(super) fn new() -> Self {
        let mut meshes = Self { vertices: Vec::new(), starts: [0; LATHES.len() + 1] };
        for (index, lathe) in LATHES.iter().enumerate() {
            lathe.turn(&mut meshes.vertices);
            meshes.starts[index + 1] = (meshes.vertices.len() / Self::FLOATS_PER_VERTEX) as i32;
        }
        meshes
    }

    /// The first vertex of `shape`, and how many it has.
    pub(super) fn span(&self, shape: Shape) -> (i32, i32) {
        let first = self.starts[shape as usize];
        (first, self.starts[shape as usize + 1] - first)
    }
}
