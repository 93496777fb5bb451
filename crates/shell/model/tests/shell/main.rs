//! The shell's promises, checked with both real games on a storage that the tests control.

mod backups;
mod browser;
mod challenge_links;
mod challenge_scores;
mod dailies;
mod format_v1;
mod keys;
mod ledger;
mod links;
mod older_totals;
mod playback;
mod preferences;
mod saves;
mod three_browsers;
