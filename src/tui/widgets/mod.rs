//! The parts that the screens and dialogs are drawn with.

pub(crate) mod ascii;
mod canvas;
mod context;
mod note;
mod panel;
mod viewport;
pub(crate) mod words;

pub(crate) use self::canvas::{Anchor, Canvas, Drawn, Gesture};
pub(crate) use self::context::RenderContext;
pub(crate) use self::note::{Note, Tone};
pub(crate) use self::panel::{Panel, Row, coordinate};
pub(crate) use self::viewport::Viewport;
