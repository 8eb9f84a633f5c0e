//! `deduce man`: one man page for all the commands, made from the same definition as `--help`.
//!
//! `clap_mangen` makes a separate page for each command. This file takes the parts of those pages,
//! and joins them into one with a section for each command. The page is in roff, where `.SH` starts
//! a section, `.SS` a subsection and `.PP` a paragraph.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Inline, Roff, bold, roman};
use color_eyre::eyre::Result;

use super::args::Cli;
use super::status::Status;

pub(super) fn run() -> Result<Status> {
    let mut deduce = Cli::command().disable_help_subcommand(true);
    deduce.build();
    let mut page = Vec::new();
    let man = Man::new(deduce.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    write_after_help(&deduce, HeadingLevel::Section, &mut page)?;
    for command in deduce.get_subcommands() {
        write_command(command, &mut page)?;
    }
    io::stdout().write_all(&page)?;
    Ok(Status::Fine)
}

#[derive(Clone, Copy)]
enum HeadingLevel {
    Section,
    Subsection,
}

/// A section for one command.
fn write_command(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    add_heading(&mut roff, HeadingLevel::Section, &format!("deduce {}", command.get_name()));
    roff.text([roman(about)]).control("PP", []).text(synopsis(command)).to_writer(page)?;

    // The options come as a section of the command's own page, which is demoted to fit this one.
    let mut options = Vec::new();
    Man::new(command.clone()).render_options_section(&mut options)?;
    let demoted = String::from_utf8_lossy(&options).replace(".SH OPTIONS", ".SS Options");
    page.write_all(demoted.as_bytes())?;

    write_after_help(command, HeadingLevel::Subsection, page)
}

/// `deduce solve [PUZZLE]... [--threads <N>]`. That of `clap_mangen` leaves out the options' values.
fn synopsis(command: &Command) -> Vec<Inline> {
    let mut parts = vec![bold(format!("deduce {}", command.get_name()))];
    for argument in command.get_positionals() {
        parts.push(roman(format!(" {argument}")));
    }
    for option in command.get_arguments() {
        if option.is_positional() || option.get_id() == "help" {
            continue;
        }
        let (open, close) = if option.is_required_set() { (" ", "") } else { (" [", "]") };
        parts.extend([roman(open), bold(option.to_string()), roman(close)]);
    }
    parts
}

/// The blocks that end a command's help, such as its examples. Each is a heading with a colon, and
/// then lines in which two spaces part what is typed from a remark on it.
fn write_after_help(command: &Command, level: HeadingLevel, page: &mut Vec<u8>) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    for block in text.split("\n\n") {
        let Some((heading, body)) = block.split_once(":\n") else { continue };
        add_heading(&mut roff, level, heading);
        // Between `.nf` and `.fi`, lines are kept as they stand rather than filled.
        roff.control("nf", []);
        for line in body.lines().map(str::trim) {
            let (typed, remark) = line.split_at(line.find("  ").unwrap_or(line.len()));
            roff.text([bold(typed), roman(remark)]);
        }
        roff.control("fi", []);
    }
    roff.to_writer(page)
}

fn add_heading(roff: &mut Roff, level: HeadingLevel, heading: &str) {
    match level {
        HeadingLevel::Section => roff.control("SH", [heading.to_uppercase().as_str()]),
        HeadingLevel::Subsection => roff.control("SS", [heading]),
    };
}
