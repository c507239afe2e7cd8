fn main() -> std::process::ExitCode {
    meridian::run()
}
