//! What two eyes cost, against one view of the same size. It needs no runtime, and fails if they cost too much.

#[cfg(any(target_os = "linux", windows))]
fn main() -> std::process::ExitCode {
    comparing::run()
}

#[cfg(not(any(target_os = "linux", windows)))]
fn main() {}

#[cfg(any(target_os = "linux", windows))]
mod comparing;
