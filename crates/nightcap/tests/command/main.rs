//! The `nightcap` binary, run as its users run it.

mod case;
mod export;
mod replay;
mod serve;
mod sim;

use std::process::Command;

fn nightcap(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nightcap"));
    command.args(words.split_whitespace());
    command
}

/// What a command prints when it succeeds, which it must do with nothing on standard error.
fn printed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn assert_refused(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    assert!(message.contains(cause), "expected “{cause}” in “{message}”");
}

#[test]
fn letter_case_matters_only_in_the_names_of_files() {
    let scratch = tempfile::tempdir().unwrap();
    let log_of = |words: &str, file: &str| {
        printed(nightcap(words).current_dir(&scratch));
        std::fs::read_to_string(scratch.path().join(file)).unwrap()
    };
    assert_eq!(
        log_of("SIM Last-Hand --Matches 2 --AI Expert --RULES=CutThroat --Log=Loud", "Loud"),
        log_of("sim last-hand --matches 2 --ai expert --rules cutthroat --log quiet", "quiet"),
    );
    assert_eq!(
        log_of("sim MIDNIGHT-TABLE --matches 2 --role Mafia --deck STANDARD --log Loud", "Loud"),
        log_of("sim midnight-table --matches 2 --role mafia --log quiet", "quiet"),
    );
    for words in ["Help Sim", "SIM -H", "--VERSION", "-v"] {
        assert_eq!(printed(&mut nightcap(words)), printed(&mut nightcap(&words.to_lowercase())));
    }
}

#[test]
fn every_flag_and_argument_has_help_with_an_example() {
    for command in ["serve", "export", "replay", "sim", "case"] {
        let help = printed(&mut nightcap(&format!("{command} --help")));
        let indented = help.lines().filter(|line| line.starts_with("  "));
        let entries: Vec<_> = indented.filter(|line| !line.contains("--help")).collect();
        assert!(!entries.is_empty());
        for entry in entries {
            assert!(entry.contains("as in `"), "no example in “{entry}”");
        }
    }
}
