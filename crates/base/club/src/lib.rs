//! The cast, who sits where, and the one grammar that all words go through.
