//! Parsers for flags, whose errors say what is allowed.

use std::env;
use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, Parser};
use game_core::Level;

/// Like [`Parser::parse`], but letter case doesn't matter in commands, flags or their choices.
pub(crate) fn parse_in_any_case<P: Parser>() -> P {
    let in_any_case = |arg: Arg| {
        let takes_value = arg.get_action().takes_values();
        arg.ignore_case(takes_value)
    };
    let matches = P::command()
        .mut_subcommands(|command| command.mut_args(in_any_case))
        .get_matches_from(names_in_lower_case(env::args_os()));
    P::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// Values stay as they are, since some are the names of files.
fn names_in_lower_case(mut words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut spelled: Vec<_> = words.next().into_iter().collect();
    for word in words.by_ref() {
        let is_command = spelled[1..].iter().all(|earlier| earlier == "help");
        spelled.push(match word.to_str() {
            Some("-H") => "-h".into(),
            Some("-v") => "-V".into(),
            Some(flag) if flag.starts_with("--") => {
                let (name, value) = flag.split_at(flag.find('=').unwrap_or(flag.len()));
                (name.to_ascii_lowercase() + value).into()
            }
            Some(command) if is_command && !command.starts_with('-') => word.to_ascii_lowercase(),
            _ => word.clone(),
        });
        if word == "--" {
            break;
        }
    }
    spelled.extend(words);
    spelled
}

/// Yields the choice as it is spelled in `choices`.
pub(crate) fn one_of(
    choices: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = &'static str> {
    let choices: Vec<_> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.clone()).try_map(move |typed| {
        let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(&typed));
        choice.copied().ok_or("there is no such choice")
    })
}

pub(crate) fn whole<N>(range: RangeInclusive<N>) -> impl Fn(&str) -> Result<N, String> + Clone
where
    N: Clone + Display + FromStr + PartialOrd,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!("it must be a whole number from {} to {}", range.start(), range.end())
        })
    }
}

pub(crate) fn level() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::ALL.map(Level::id)).try_map(|id| id.parse::<Level>())
}
