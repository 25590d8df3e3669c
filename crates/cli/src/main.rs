fn main() -> std::process::ExitCode {
    daedal_cli::run(std::env::args_os()).into()
}
