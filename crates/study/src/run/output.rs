//! Where a study's rows go.

use std::path::Path;

use crate::row::Run;

/// What is wanted of a study besides its findings. The default is nothing.
#[derive(Default)]
pub struct Output<'a> {
    /// The folder for its rows, tables, plots and report.
    pub folder: Option<&'a Path>,
    /// Whether to replace the study that the folder holds, rather than carry on with it.
    pub restart: bool,
    /// A function that is shown every run, in order.
    pub each: Option<&'a mut dyn FnMut(Run)>,
}
