//! Which site is built, from where and to where.

use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    /// Quick to rebuild, with names in stack traces and no service worker.
    Debug,
    /// Small, loaded by need and able to play offline.
    Release,
}

pub(crate) struct Build {
    pub(crate) mode: Mode,
    pub(crate) workspace: PathBuf,
    pub(crate) out: PathBuf,
}
