//! What the player did to each seat, read from a Mafia table's record.
