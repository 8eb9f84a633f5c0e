//! The full screen. Read `runtime/mod.rs`, `app/keys.rs` and `draw.rs`, in that order.
//!
//! | Module | Job |
//! |---|---|
//! | `runtime` | the terminal, the loop and the threads |
//! | `app` | the state, who gets a key, and the pure `update` |
//! | `outbox`, `job`, `request` | what the app wants done outside it: slow work, the disk and the rest |
//! | `input` | what a key or a click means |
//! | `draw`, `header`, `footer` | a whole frame, and its top and bottom lines |
//! | `guess`, `sudoku` | the two screens, each with its state, keys and drawing |
//! | `dialogs`, `overview` | one file for each dialog, and what they may know of the app |
//! | `widgets` | what all of these are drawn with |

pub(crate) mod app;
mod dialogs;
mod draw;
mod footer;
mod guess;
mod header;
mod input;
mod job;
mod outbox;
mod overview;
mod request;
pub(crate) mod runtime;
mod sudoku;
#[cfg(test)]
mod tests;
mod widgets;
