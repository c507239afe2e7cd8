# What every system's package is made with. `scripts/package` sources it, and then that system's `package.sh`.
VERSION=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
NAME=meridian-$VERSION
PACKAGES=$ROOT/target/packages
STAGE=$(mktemp -d)
trap 'rm -rf "$STAGE"' EXIT
mkdir -p "$PACKAGES"
umask 022

# A desktop package may be no larger, in bytes.
LARGEST=25000000
CARGO_ABOUT=0.9.3

# Builds one program, given its name and its target. Further arguments go to `cargo rustc`.
build() {
    # Panic messages would otherwise carry the builder's paths.
    RUSTFLAGS="--remap-path-prefix=$HOME=~" CFLAGS="-ffile-prefix-map=$HOME=~" \
        cargo rustc --locked --release --target-dir "$CACHE/package-target" --package "$1" --bin "$1" --target "$2" "${@:3}"
}
built() { echo "$CACHE/package-target/$1/release/$2"; }

source_of() {
    cargo metadata --locked --format-version 1 | grep -o "\"manifest_path\":\"[^\"]*/$1-[0-9][^/]*" | cut -d'"' -f4
}

# A crate's own licence is not that of the fonts in it. Libertinus has the first part of its package's notice.
font_licences() {
    awk '/^=====/ { rules++ } rules == 1' "$(source_of typst-assets)/NOTICE"
    printf '\nThe font Hack:\n\n'
    cat "$(source_of epaint_default_fonts)/fonts/Hack-Regular.txt"
}

# Puts the guide and the licences into a folder, given it, the manifest of what is packed, and its target.
add_papers() {
    local about=$CACHE/cargo-about-$CARGO_ABOUT
    [ -x "$about/bin/cargo-about" ] ||
        cargo install --locked --debug --features cli --root "$about" --target-dir "$CACHE/package-target" "cargo-about@$CARGO_ABOUT"
    cargo fetch --locked --manifest-path "$2"
    mkdir -p "$1"
    {
        cat LICENSE scripts/packaging/licences/heading.txt
        font_licences
        "$about/bin/cargo-about" generate --frozen --fail --manifest-path "$2" --target "$3" \
            --config scripts/packaging/licences/about.toml scripts/packaging/licences/about.hbs
    } >"$1/Licences.txt"
    sed "s/VERSION/$VERSION/" scripts/packaging/guide.txt >"$1/Guide.txt"
}

refuse_builders_paths() {
    ! grep -rlaF -e "$HOME/" -e "$ROOT/" "$@" >&2 || fail "those files hold a path of this machine"
}

# Checks the sizes of these files in the folder of packages, and writes a checksum beside each.
finish() {
    local file
    for file in "$@"; do
        [ "$(wc -c <"$PACKAGES/$file")" -le $LARGEST ] || fail "$file is larger than $LARGEST bytes"
        (cd "$PACKAGES" && shasum -a 256 "$file" >"$file.sha256")
        say "wrote target/packages/$file"
    done
}

# Given the name of the archive, and then what goes into it from the current folder.
make_zip() {
    need_packages zip
    rm -f "$PACKAGES/$1"
    zip -q -9 -r -X "$PACKAGES/$1" "${@:2}"
}
