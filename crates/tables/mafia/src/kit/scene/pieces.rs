//! What stands where: the furniture, and the chips and drinks between seats.

use super::framing::Framing;
use super::mesh::Shape;

/// Which fragment shader draws a piece. Props alone are in the shadow map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Finish {
    Prop,
    Felt,
    Wood,
    Glass,
}

/// A finish, and the number by which its shader tells this material from its others.
#[derive(Clone, Copy)]
pub(super) struct Material {
    pub(super) finish: Finish,
    number: u8,
}

const RAIL: Material = Material { finish: Finish::Wood, number: 0 };
const BASE: Material = Material { finish: Finish::Wood, number: 1 };
const FLOOR: Material = Material { finish: Finish::Wood, number: 2 };
const FELT: Material = Material { finish: Finish::Felt, number: 0 };
const INLAY: Material = Material { finish: Finish::Prop, number: 0 };
const CHIP: Material = Material { finish: Finish::Prop, number: 1 };
const COASTER: Material = Material { finish: Finish::Prop, number: 2 };
const WHISKY: Material = Material { finish: Finish::Prop, number: 3 };
const GLASS: Material = Material { finish: Finish::Glass, number: 0 };
const ICE: Material = Material { finish: Finish::Glass, number: 1 };

pub(super) struct Piece {
    pub(super) shape: Shape,
    pub(super) material: Material,
    /// Position, and turn in radians.
    pub(super) place: [f32; 4],
    size: f32,
    /// A chip's colour.
    variant: u8,
}

impl Piece {
    /// The shaders' uniform of the same name.
    pub(super) fn look(&self) -> [f32; 4] {
        [self.size, self.material.number.into(), self.variant.into(), 0.0]
    }
}

pub(super) fn arrange(framing: &Framing) -> Vec<Piece> {
    let mut room = Room(Vec::new());
    for (shape, material) in [
        (Shape::Inlay, INLAY),
        (Shape::Felt, FELT),
        (Shape::Rail, RAIL),
        (Shape::Base, BASE),
        (Shape::Floor, FLOOR),
    ] {
        room.put(shape, material, 0, 1.0, [0.0; 4]);
    }
    let scale = if framing.close_up { 0.8 } else { 1.0 };
    for (gap, spot) in framing.gaps.iter().enumerate() {
        match gap % 2 {
            0 => room.drink(*spot, 0.041 * scale),
            _ => room.chips(*spot, 0.031 * scale, gap),
        }
    }
    room.0
}

struct Room(Vec<Piece>);

impl Room {
    fn put(&mut self, shape: Shape, material: Material, variant: u8, size: f32, place: [f32; 4]) {
        self.0.push(Piece { shape, material, place, size, variant });
    }

    /// Three untidy stacks. No two `gap`s in a row get the same ones.
    fn chips(&mut self, [x, y]: [f32; 2], radius: f32, gap: usize) {
        for (stack, (dx, dy, count)) in
            [(-0.95, 0.6, 8u8), (1.1, 0.35, 5), (-0.1, -1.35, 3)].into_iter().enumerate()
        {
            for level in 0..count {
                let turn = f32::from(level) * 2.4 + x;
                let (sin, cos) = f32::sin_cos(turn);
                let (x, y) = (x + (dx + 0.05 * cos) * radius, y + (dy + 0.05 * sin) * radius);
                let place = [x, y, f32::from(level) * 0.22 * radius, turn];
                self.put(Shape::Chip, CHIP, ((stack + gap / 2) % 3) as u8, radius, place);
            }
        }
    }

    /// Whisky on the rocks, on a coaster.
    fn drink(&mut self, [x, y]: [f32; 2], radius: f32) {
        let y = y - radius * 0.3;
        self.put(Shape::Chip, COASTER, 0, radius * 1.35, [x, y, -radius * 0.15, 0.0]);
        self.put(Shape::Drink, WHISKY, 0, radius, [x, y, 0.0, 0.0]);
        for (dx, dy, turn) in [(-0.3, 0.2, 0.4), (0.32, -0.22, 1.1)] {
            let place = [x + dx * radius, y + dy * radius, radius * 0.62, turn + x];
            self.put(Shape::Ice, ICE, 0, radius * 0.6, place);
        }
        self.put(Shape::Tumbler, GLASS, 0, radius, [x, y, 0.0, 0.0]);
    }
}
