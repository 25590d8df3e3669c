//! Ctrl-C, and how the process ends after it.
//!
//! Ctrl-C asks the work to stop, so that it can report what it has. A shell goes on with a loop
//! unless its command was ended by the signal itself, so on a terminal the program then raises
//! SIGINT again. Without a terminal it exits with its usual status, which scripts read.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use daedal::Control;

use crate::terminal;

/// How long the work has to report and end. A blocked read never would.
const GRACE: Duration = Duration::from_secs(2);
/// The status that shells give a command which Ctrl-C ended.
const INTERRUPTED: i32 = 130;

static IS_CTRL_C_PRESSED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl-C interrupt `control`.
pub fn listen(control: &Control) {
    let control = control.clone();
    let interrupt = move || {
        press_ctrl_c(&control);
        std::thread::sleep(GRACE);
        terminal::restore();
        pass_on_ctrl_c();
        std::process::exit(INTERRUPTED);
    };
    // Without a handler, Ctrl-C still ends the program.
    ctrlc::set_handler(interrupt).ok();
}

/// Acts on Ctrl-C, which arrives as a key and not as a signal while the terminal is borrowed.
pub fn press_ctrl_c(control: &Control) {
    IS_CTRL_C_PRESSED.store(true, Relaxed);
    control.interrupt();
}

/// Ends the process by SIGINT if Ctrl-C was pressed and there is a terminal.
pub fn pass_on_ctrl_c() {
    let has_terminal =
        io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal();
    if has_terminal && IS_CTRL_C_PRESSED.load(Relaxed) {
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT).ok();
        std::process::exit(INTERRUPTED);
    }
}
