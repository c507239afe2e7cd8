fn main() {
    meridian::run();
}
