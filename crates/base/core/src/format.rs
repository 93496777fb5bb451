//! The saved format's name, version and limit.

pub(crate) const FORMAT_NAME: &str = "nightcap";
/// The version of the saved format that is written. Every older one is read.
pub const FORMAT_VERSION: u64 = 3;
/// The largest file that is opened. A long match takes about 10 KB.
pub const MAX_FILE_BYTES: u64 = 2_000_000;
