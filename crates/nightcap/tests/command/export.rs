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

#[test]
fn an_export_has_the_licences_of_all_that_is_in_it() {
    let scratch = tempdir().unwrap();
    printed(nightcap("export").arg(scratch.path()));
    for (name, words) in [
        ("THIRD-PARTY.txt", "leptos v"),
        ("THIRD-PARTY.txt", "Copyright (c) Greg Johnston"),
        ("THIRD-PARTY.txt", "Copyright (c) The Rust Project Contributors"),
        ("LICENSE-MIT.txt", "Permission is hereby granted"),
        ("LICENSE-inter.txt", "SIL Open Font License"),
    ] {
        let text = fs::read_to_string(scratch.path().join("licenses").join(name)).unwrap();
        assert!(text.contains(words), "{name}");
    }
}

#[test]
fn an_export_names_its_public_address() {
    let scratch = tempdir().unwrap();
    let export = |address| {
        let mut command = nightcap("export");
        command.arg(scratch.path()).args(["--address", address]);
        command
    };
    printed(&mut export(" https://example.com/games/?a=1&b=2#/cases"));
    for page in ["index.html", "404.html"] {
        let text = fs::read_to_string(scratch.path().join(page)).unwrap();
        assert!(text.contains(r#"href="https://example.com/games/?a=1&amp;b=2""#), "{page}");
    }
    for same in ["https://example.com/games", "https://example.com/games/index.html?a=1"] {
        printed(&mut export(same));
        let index = fs::read_to_string(scratch.path().join("index.html")).unwrap();
        assert!(index.contains(r#""og:image" content="https://example.com/games/preview.jpg""#));
    }
    assert!(fs::read(scratch.path().join("preview.jpg")).unwrap().len() <= 25_000);
    for bad in ["example.com", "javascript:alert(1)", "https://example.com/\"><b>"] {
        assert_refused(&mut export(bad), "must begin with https://");
    }
}

#[cfg(unix)]
#[test]
fn an_export_that_is_cut_off_damages_nothing_and_can_be_run_again() {
    let scratch = tempdir().unwrap();
    printed(nightcap("export").arg(scratch.path()));
    // A limit on the size of files ends the process in the middle of one: the list, or a later one.
    for blocks in [0, 20] {
        let script = format!("ulimit -c 0; ulimit -f {blocks}; exec \"$0\" export \"$1\"");
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", &script, env!("CARGO_BIN_EXE_nightcap")]).arg(scratch.path());
        assert!(!limited.output().unwrap().status.success());
        // It would refuse a file that no longer matches its checksum.
        printed(nightcap("export").arg(scratch.path()));
        assert!(!scratch.path().join(".nightcap-export.part").exists());
    }
}
