//! The one definition of the commands, from which clap makes the parser, the help, the completions
//! and the man page.
//!
//! This file lists the commands, [`options`], [`guess`] and [`sudoku`] have what each one takes, and [`values`] checks what is
//! typed. The doc comments on commands and options are the help text itself.

mod guess;
mod options;
mod sudoku;
mod values;

use clap::{Parser, Subcommand};
use clap_complete::Shell;

pub(super) use guess::{AdviseArgs, GuessArgs, RulesArgs};
pub(super) use options::{BatchArgs, ConvertArgs, ExplainArgs, GenerateArgs, LearnArgs, PrintArgs};
pub(super) use sudoku::SudokuArgs;

/// Two games of deduction for the terminal: a number guesser and a sudoku that teaches
///
/// With no command, deduce opens full screen where you left off.
#[derive(Debug, Parser)]
#[command(name = "deduce", bin_name = "deduce", version, max_term_width = 100)]
#[command(after_help = "\
Examples:
  deduce                               play, from where you left off
  deduce --speech                      play with a screen reader
  deduce sudoku --level hard           start a hard sudoku
  deduce generate | deduce solve       make a puzzle and solve it
  deduce print --count 12 -o book.pdf  make a puzzle book

Exit status:
  0  all went well
  1  some puzzle has no single solution, or the answers to advise conflict
  2  unreadable input or a wrong call")]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Option<CliCommand>,
    /// Ask which game, and play it as a line dialog instead of full screen
    #[arg(long)]
    pub(super) plain: bool,
    /// Ask which game, and play it by ear: in sentences, for screen readers
    #[arg(long, conflicts_with = "plain")]
    pub(super) speech: bool,
}

#[derive(Debug, Subcommand)]
pub(super) enum CliCommand {
    /// Play Guess: think of a number and the program finds it, or the other way round
    #[command(after_help = "\
Examples:
  deduce guess                     continue the unfinished game, or start one
  deduce guess --daily             find today's secret
  deduce guess --digits 3          a shorter secret
  deduce guess --guesser me        you do the guessing
  deduce guess --guesser both      a duel
  deduce guess --symbols 6 --repeats --scoring bulls-cows    Mastermind
  deduce guess --speech            in sentences, for a screen reader
  deduce guess --plain             a line dialog, for scripts")]
    Guess(GuessArgs),

    /// Print the best next guess for a game of Guess that is played elsewhere
    #[command(after_help = "\
Examples:
  deduce advise 1234=2,1 5678=1,0
  deduce advise --symbols 6 --repeats --scoring bulls-cows 1122=1,1")]
    Advise(AdviseArgs),

    /// Play Sudoku
    #[command(after_help = "\
Examples:
  deduce sudoku                    continue the unfinished game, or start one
  deduce sudoku --daily            today's puzzle
  deduce sudoku --size 16 --level hard
  deduce sudoku sunday.sdk         open a file
  deduce sudoku small --plain      a bundled board, as a line dialog")]
    Sudoku(SudokuArgs),

    /// Learn sudoku's techniques, from singles to chains, with lessons and drills
    #[command(after_help = "\
Examples:
  deduce learn                     the course, and how you stand in it
  deduce learn x-wing              one lesson
  deduce learn --list              the id, name and level of each technique
  deduce learn pointing --plain    a lesson and drills as a line dialog")]
    Learn(LearnArgs),

    /// Print each puzzle's solution, or "no solution", "multiple solutions" or "undecided"
    #[command(after_help = "\
Examples:
  deduce solve ..1.4......2.3..
  deduce solve puzzles.txt > solutions.txt
  deduce generate --count 100 | deduce solve")]
    Solve(BatchArgs),

    /// Print each puzzle with its rating, level and hardest technique, separated by tabs
    #[command(after_help = "\
Examples:
  deduce grade big
  deduce grade puzzles.txt | sort -k2,2n    from the easiest to the hardest")]
    Grade(BatchArgs),

    /// Solve one puzzle step by step, in words
    #[command(after_help = "\
Examples:
  deduce explain big
  deduce generate --level expert | deduce explain -")]
    Explain(ExplainArgs),

    /// Make puzzles, each with exactly one solution
    #[command(after_help = "\
Examples:
  deduce generate --level hard --count 100 > hard.txt
  deduce generate --size 16 --seed 7 --to grid
  deduce generate --technique x-wing")]
    Generate(GenerateArgs),

    /// Read puzzles in any known format and write them in another
    #[command(after_help = "\
Examples:
  deduce convert sunday.sdk
  deduce convert puzzles.txt --to opensudoku > puzzles.opensudoku
  deduce convert hex.txt --alphabet 0-9A-F --to grid")]
    Convert(ConvertArgs),

    /// Write a PDF of given or new puzzles, with the solutions at the back
    #[command(after_help = "\
Examples:
  deduce print --count 24 --level medium -o book.pdf
  deduce print --size 16 --count 2 --paper letter -o giants.pdf
  deduce print puzzles.txt --per-page 6 --no-solutions -o class.pdf")]
    Print(PrintArgs),

    /// Play Guess against every secret, and print how many guesses it took
    #[command(after_help = "\
Examples:
  deduce strategy
  deduce strategy --digits 5
  deduce strategy --symbols 6 --repeats")]
    Strategy(RulesArgs),

    /// Print a script with which a shell completes these commands
    #[command(after_help = "\
Examples:
  deduce completions bash > ~/.local/share/bash-completion/completions/deduce
  deduce completions fish > ~/.config/fish/completions/deduce.fish")]
    Completions {
        /// The shell that will run the script
        shell: Shell,
    },

    /// Print the man page
    #[command(after_help = "\
Examples:
  deduce man | man -l -
  deduce man > ~/.local/share/man/man1/deduce.1")]
    Man,
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn the_definition_is_consistent() {
        Cli::command().debug_assert();
    }
}
