//! What LAST HAND and The Long Night share on screen.
