# Finds or installs what compiles for Windows. `STANDARD_LIBRARY` then holds any arguments that Cargo needs.
TARGET=x86_64-pc-windows-gnu
STANDARD_LIBRARY=()
need_packages build-essential cmake gcc-mingw-w64-x86-64 g++-mingw-w64-x86-64-posix
# OpenXR's loader needs `std::mutex`, which Debian 12's usual compiler for Windows lacks.
export CXX_x86_64_pc_windows_gnu=x86_64-w64-mingw32-g++-posix

if ! [ -d "$(rustc --print sysroot)/lib/rustlib/$TARGET" ] && ! rustup target add $TARGET 2>/dev/null; then
    # Where rustup can fetch nothing, the library is built from its source.
    source=$CACHE/rust-src
    if ! [ -d "$source" ]; then
        command -v micromamba >/dev/null || fail "Rust's $TARGET target is needed: rustup target add $TARGET"
        micromamba create -y -q -p "$source" -c conda-forge "rust-src=$(rustc --version | cut -d' ' -f2)" >&2
    fi
    export RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source/lib/rustlib/src/rust/library
    STANDARD_LIBRARY=(-Zbuild-std=std,panic_unwind)
fi
