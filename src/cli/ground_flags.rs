//! A flag for each kind of ground, such as `--ice`. They are made from the table of ground rules.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::model::GROUND_RULES;

/// The name of each flag, with the values that were given for it.
#[derive(Clone)]
pub struct GroundFlags(pub Vec<(&'static str, Vec<String>)>);

impl Args for GroundFlags {
    fn augment_args(command: Command) -> Command {
        command.args(GROUND_RULES.iter().map(|rule| {
            Arg::new(rule.name)
                .long(rule.name)
                .help(rule.help)
                .value_name(if rule.has_direction { "ARROWS" } else { "SYMBOLS" })
                .allow_hyphen_values(true)
                .action(ArgAction::Append)
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GroundFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let values =
            |name| matches.get_many::<String>(name).into_iter().flatten().cloned().collect();
        Ok(Self(GROUND_RULES.iter().map(|rule| (rule.name, values(rule.name))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
