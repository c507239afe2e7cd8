//! Frames by the real renderer. It opens a window, so it needs a display: `scripts/bench` gives it one.

fn main() -> std::io::Result<()> {
    meridian::internals::benchmark_frames()
}
