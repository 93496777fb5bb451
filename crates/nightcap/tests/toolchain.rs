//! How the build script runs cargo, which there is no other way to test.

#[path = "../build/toolchain.rs"]
mod toolchain;

use std::fs;
use std::path::Path;

#[test]
fn the_page_is_built_without_the_hosts_build_folder_or_flags() {
    let home = tempfile::tempdir().unwrap();
    for (path, text) in [
        (".cargo/config.toml", "[build]\nbuild-dir = 'locked'\nrustflags = ['--cfg', 'host']"),
        ("page/.cargo/config.toml", include_str!("../../../.cargo/config.toml")),
        ("page/Cargo.toml", "[package]\nname = 'page'\nedition = '2024'\n[workspace]"),
        ("page/src/lib.rs", "#[cfg(host)] compile_error!(\"the host's flags came through\");"),
    ] {
        let path = home.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let site = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("site");
    let rustc = toolchain::wasm_compiler(&site, |_| {}).unwrap();
    let mut cargo = toolchain::wasm_cargo("check", &rustc, &home.path().join("own"));
    let output = cargo.current_dir(home.path().join("page")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(!home.path().join("locked").exists());
}

#[test]
fn only_those_who_have_rustup_are_told_to_run_it() {
    assert!(toolchain::advice(true).contains("rustup target add"));
    assert!(!toolchain::advice(false).contains("rustup"));
}
