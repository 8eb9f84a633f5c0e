//! The full screen.

pub(crate) mod app;
pub(crate) mod runtime;
mod view;
