//! The seven sets, of which a night deals from three.

use super::rows::rows;

rows! {
    Set: [&'static str; 3] {
        Flourish => ["flourish", "Flourish", "Two cards a turn."],
        Brawl => ["brawl", "Brawl", "One type, again and again."],
        Wall => ["wall", "Wall", "Your shield as a weapon."],
        Ambush => ["ambush", "Ambush", "Traps that they must spring."],
        Venom => ["venom", "Venom", "Poison that works every turn."],
        Blood => ["blood", "Blood", "Your HP as fuel."],
        Bankroll => ["bankroll", "Bankroll", "Your chips as power."],
    }
}

impl Set {
    pub const fn id(self) -> &'static str {
        self.row()[0]
    }

    pub const fn name(self) -> &'static str {
        self.row()[1]
    }

    pub const fn text(self) -> &'static str {
        self.row()[2]
    }
}
