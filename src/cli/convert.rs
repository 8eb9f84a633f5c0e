//! `deduce convert`.

use std::cell::RefCell;
use std::io::{self, BufWriter};

use color_eyre::eyre::Result;

use super::args::ConvertArgs;
use super::input::puzzles_with;
use super::status::{Status, complain};
use crate::formats::{WriteError, Writer};

pub(super) fn run(args: &ConvertArgs) -> Result<Status> {
    let writer = RefCell::new(Writer::new(args.output.to, BufWriter::new(io::stdout().lock())));
    // A failed flush keeps its bytes, so the failure comes back with a later write.
    let deliver = || drop(writer.borrow_mut().flush());
    let options = args.inputs.reading.options();
    let mut status = Status::Fine;
    for record in args.inputs.puzzles.iter().flat_map(|text| puzzles_with(text, &options, deliver))
    {
        let mut writer = writer.borrow_mut();
        let trouble = match record.map(|puzzle| writer.write(&puzzle)) {
            Ok(Ok(())) => continue,
            Ok(Err(WriteError::Io(error))) => return Err(error.into()),
            Ok(Err(unfit)) => unfit.to_string(),
            Err(error) => {
                if error.is_record() {
                    writer.write_invalid()?;
                }
                error.to_string()
            }
        };
        writer.flush()?;
        status = complain(trouble);
    }
    writer.into_inner().finish()?;
    Ok(status)
}
