//! Writing a file so that it is never seen half written.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

/// Where each file is written first. An export that was cut off may leave it behind.
const UNFINISHED: &str = ".nightcap-export.part";

/// Afterwards `path`, within `folder`, holds either all of `bytes` or what it held before.
pub(super) fn replace(folder: &Path, path: &str, bytes: &[u8]) -> io::Result<()> {
    let (unfinished, target) = (folder.join(UNFINISHED), folder.join(path));
    let write = || {
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::create_new(&unfinished)?;
        file.write_all(bytes)?;
        // Some file systems report a full disk only now.
        file.sync_all()?;
        fs::rename(&unfinished, &target)
    };
    fs::remove_file(&unfinished).ok();
    write().inspect_err(|_| _ = fs::remove_file(&unfinished))
}
