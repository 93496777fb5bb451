//! Where the screen stands in a match whose moves are kept by another page.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::stored_options::StoredOptions;

/// The default is the start of a match. Its text is for the keeper to store as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// How many of the events that the player may know have been shown.
    pub shown: usize,
    pub notes: StoredOptions,
}

impl Place {
    /// Damaged text gives the start, so the match is shown again and no move is lost.
    pub fn read(text: &str) -> Self {
        serde_json::from_str(text).unwrap_or_default()
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).expect("a place is plain data"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_reads_back_and_a_damaged_one_is_the_start() {
        let place = Place { shown: 7, notes: StoredOptions::listing(vec![("marks", "3".into())]) };
        assert_eq!(Place::read(&place.to_string()), place);
        assert_eq!(Place::read("{\"shown\":"), Place::default());
    }
}
