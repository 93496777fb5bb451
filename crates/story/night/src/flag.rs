//! The sides of the script's choices.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Detective,
    Doctor,
    /// Ellis has his page back.
    Return,
    /// Avery has it.
    Share,
    Rematch,
    Concede,
    Time,
    Stay,
}

impl Flag {
    pub const ALL: [Self; 8] = [
        Self::Detective,
        Self::Doctor,
        Self::Return,
        Self::Share,
        Self::Rematch,
        Self::Concede,
        Self::Time,
        Self::Stay,
    ];

    pub const fn id(self) -> &'static str {
        ["detective", "doctor", "return", "share", "rematch", "concede", "time", "stay"]
            [self as usize]
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|flag| flag.id() == id)
    }
}
