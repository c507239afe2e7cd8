fn main() {
    meridian::run_in_page();
}
