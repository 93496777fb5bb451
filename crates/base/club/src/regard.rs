//! What a character thinks of the player.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Regard {
    /// Ignores the player's accusations.
    Cold,
    #[default]
    Even,
    /// Never chooses to vote for the player.
    Warm,
}
