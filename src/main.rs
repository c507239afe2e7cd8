//! The `meridian` program. Its command line opens the window, or does what needs none.

mod cli;

fn main() -> std::process::ExitCode {
    cli::run()
}
