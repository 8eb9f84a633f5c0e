//! `deduce man`: one page for all the commands.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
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
    write_blocks(&deduce, "SH", &mut page)?;
    for command in deduce.get_subcommands() {
        write_command(command, &mut page)?;
    }
    io::stdout().write_all(&page)?;
    Ok(Status::Fine)
}

/// A section for one command, in which the headings of a page of its own become subsections.
fn write_command(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let about = command.get_about().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    roff.control("SH", [format!("DEDUCE {}", command.get_name().to_uppercase()).as_str()]);
    roff.text([roman(about)]).to_writer(page)?;

    let mut sections = Vec::new();
    let man = Man::new(command.clone());
    man.render_synopsis_section(&mut sections)?;
    man.render_options_section(&mut sections)?;
    let sections = String::from_utf8_lossy(&sections).replace(".SH SYNOPSIS", ".PP");
    page.write_all(sections.replace(".SH OPTIONS", ".SS Options").as_bytes())?;
    write_blocks(command, "SS", page)
}

/// The blocks that end the help, such as the examples, each line as it stands.
fn write_blocks(command: &Command, level: &str, page: &mut Vec<u8>) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    for (heading, body) in text.split("\n\n").filter_map(|block| block.split_once(":\n")) {
        let heading = if level == "SH" { heading.to_uppercase() } else { heading.to_owned() };
        roff.control(level, [heading.as_str()]).control("nf", []);
        for line in body.lines().map(str::trim) {
            let (typed, remark) = line.split_at(line.find("  ").unwrap_or(line.len()));
            roff.text([bold(typed), roman(remark)]);
        }
        roff.control("fi", []);
    }
    roff.to_writer(page)
}
