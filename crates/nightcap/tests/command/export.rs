use std::fs;

use tempfile::tempdir;

use crate::{assert_refused, nightcap, printed};

#[test]
fn an_export_makes_its_folder_and_can_be_repeated() {
    let scratch = tempdir().unwrap();
    let site = scratch.path().join("deep/in a/site");
    for _ in 0..2 {
        assert!(printed(nightcap("export").arg(&site)).starts_with("Wrote"));
    }
    assert!(fs::read_to_string(site.join("index.html")).unwrap().contains("<title>Nightcap"));
}

#[test]
fn an_export_never_replaces_a_file_of_somebody_elses() {
    let scratch = tempdir().unwrap();
    let index = scratch.path().join("index.html");
    fs::write(&index, "mine").unwrap();
    assert_refused(nightcap("export").arg(scratch.path()), "index.html would replace");
    assert_refused(nightcap("export").arg(&index), "it is a file, not a folder");
    assert_eq!(fs::read_to_string(index).unwrap(), "mine");
}
