//! Works on a stream of jobs with all cores, and delivers the answers in the order of the jobs.
//!
//! ```text
//!                    ┌─ chunks of jobs ─▶ worker threads ─ answers ─┐
//!   producer thread ─┤                                              ├─▶ calling thread
//!                    └──────── a receipt for each chunk ────────────┘
//! ```
//!
//! A chunk's *receipt* is a channel on which its answers will arrive. The calling thread takes the
//! receipts in turn and waits on each, which keeps the order. Their queue is bounded, so a producer
//! that gets too far ahead waits, and endless input takes bounded memory. With one thread there are
//! no channels: each chunk is worked on and delivered as soon as it is made.
//!
//! When delivery fails, as at a closed pipe, [`Pipeline::run`] returns at once. The other threads
//! may be deep in a long job or blocked on input, and each stops when it next tries to send. That
//! is why they are not scoped, and must own what they use.
//!
//! No crate does this job: `pariter` reads ahead before it yields, so a lone line gets no answer,
//! and rayon's `par_bridge` loses the order. Both pass jobs singly, which is slow for tiny ones.

mod chunks;
#[cfg(test)]
mod tests;

use std::io;
use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use color_eyre::eyre::{Result, bail, eyre};

pub(super) use chunks::Feed;

use chunks::ChunkSize;

/// How many chunks may wait for each worker. It lets the others go on past one slow chunk.
const CHUNKS_PER_THREAD: usize = 16;

/// More threads would only use up memory: one thread reads for all of them, and one writes.
const MAX_THREADS: usize = 256;

/// How often to check, during a slow job, that somebody still reads the output.
const CHECK_INTERVAL: Duration = Duration::from_millis(50);

/// How a stream of jobs is to be run.
#[derive(Clone, Copy)]
pub(super) struct Pipeline {
    threads: usize,
    destination: Destination,
}

/// Where the answers end up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    /// The answers are printed, so the run can end as soon as nobody reads standard output.
    StandardOutput,
    Memory,
}

/// A chunk of jobs for a worker, and where to send its answers.
struct Assignment<Job, Answer> {
    jobs: Vec<Job>,
    reply: Sender<Vec<Answer>>,
}

impl Pipeline {
    /// A pipeline with this many workers, or else one for each core.
    pub(super) fn new(threads: Option<NonZeroUsize>, destination: Destination) -> Self {
        let threads = threads.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        Self { threads: threads.min(MAX_THREADS), destination }
    }

    /// Runs `work` on each job that `produce` feeds in, and gives the answers to `deliver` a few at
    /// a time. An error from `produce` or `deliver` ends the run.
    pub(super) fn run<Job: Send + 'static, Answer: Send + 'static>(
        self,
        produce: impl FnOnce(&mut Feed<'_, Job>) -> Result<()> + Send + 'static,
        work: impl Fn(Job) -> Answer + Copy + Send + 'static,
        mut deliver: impl FnMut(Vec<Answer>) -> Result<()>,
    ) -> Result<()> {
        let chunk_size = ChunkSize::new();
        if self.threads == 1 {
            return Feed::run(produce, &chunk_size, |jobs| deliver(chunk_size.measure(jobs, work)));
        }

        let to_workers = self.start_workers(work, &chunk_size)?;
        let (to_caller, receipts) = sync_channel(self.threads * CHUNKS_PER_THREAD);
        let producer = thread::Builder::new().spawn(move || {
            Feed::run(produce, &chunk_size, |jobs| {
                let (reply, receipt) = channel();
                to_caller.send(receipt).map_err(|_| eyre!("nobody takes the answers"))?;
                to_workers.send(Assignment { jobs, reply }).map_err(|_| eyre!("no worker is left"))
            })
        })?;

        for receipt in receipts {
            deliver(self.wait_for_answers(&receipt)?)?;
        }
        // The receipts have run out, so the producer has ended, well or badly.
        producer.join().map_err(|_| eyre!("the thread that reads the input failed"))?
    }

    /// Starts the workers, and returns the queue that they share. They end when it is dropped.
    fn start_workers<Job: Send + 'static, Answer: Send + 'static>(
        self,
        work: impl Fn(Job) -> Answer + Copy + Send + 'static,
        chunk_size: &ChunkSize,
    ) -> io::Result<Sender<Assignment<Job, Answer>>> {
        let (to_workers, queue) = channel();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..self.threads {
            let queue = Arc::clone(&queue);
            let chunk_size = chunk_size.clone();
            thread::Builder::new().spawn(move || {
                while let Some(Assignment { jobs, reply }) = take_next(&queue) {
                    let answers = chunk_size.measure(jobs, work);
                    if reply.send(answers).is_err() {
                        break;
                    }
                }
            })?;
        }
        Ok(to_workers)
    }

    /// Waits for the answers of one chunk, unless printing them is already sure to fail.
    fn wait_for_answers<Answer>(self, receipt: &Receiver<Vec<Answer>>) -> Result<Vec<Answer>> {
        loop {
            match receipt.recv_timeout(CHECK_INTERVAL) {
                Ok(answers) => return Ok(answers),
                Err(RecvTimeoutError::Disconnected) => bail!("a worker thread failed"),
                Err(RecvTimeoutError::Timeout) => {
                    if self.destination == Destination::StandardOutput && is_stdout_closed() {
                        return Err(io::Error::from(io::ErrorKind::BrokenPipe).into());
                    }
                }
            }
        }
    }
}

/// Waits for the next item of a shared queue. The lock is released on return, before the work.
fn take_next<Item>(queue: &Mutex<Receiver<Item>>) -> Option<Item> {
    queue.lock().ok()?.recv().ok()
}

/// Whether the reader of standard output has gone, found out without writing to it.
#[cfg(unix)]
fn is_stdout_closed() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let stdout = io::stdout();
    let mut watched = [PollFd::new(&stdout, PollFlags::OUT)];
    let no_wait = Timespec::default();
    if poll(&mut watched, Some(&no_wait)).is_err() {
        return false;
    }
    // Systems differ in which of the two they report for a pipe with no reader.
    watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
}

/// Outside Unix, only the next write can tell that the reader has gone.
#[cfg(not(unix))]
fn is_stdout_closed() -> bool {
    false
}
