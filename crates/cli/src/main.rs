fn main() -> std::process::ExitCode {
    // The shells of Windows leave it to the program to expand `*.txt`.
    #[cfg(windows)]
    let arguments = wild::args_os();
    #[cfg(not(windows))]
    let arguments = std::env::args_os();
    daedal_cli::run(arguments).into()
}
