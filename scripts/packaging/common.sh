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
# Each system has its own, since what Windows may need in the environment would make the others build again.
BUILDS=$CACHE/package-$system

# Builds one program, given its name and its target. Further arguments go to `cargo rustc`.
build() {
    # Panic messages would otherwise carry the builder's paths.
    RUSTFLAGS="--remap-path-prefix=$HOME=~" CFLAGS="-ffile-prefix-map=$HOME=~" \
        cargo rustc --locked --profile shipped --target-dir "$BUILDS" --package "$1" --bin "$1" --target "$2" "${@:3}"
}
built() { echo "$BUILDS/$1/shipped/$2"; }

# Puts the guide and the licences into a folder, given it, the manifest of what is packed, and its target.
add_papers() {
    need_packages python3
    mkdir -p "$1"
    { cat LICENSE scripts/packaging/licences-heading.txt; python3 scripts/packaging/licences.py "$2" "$3"; } >"$1/Licences.txt"
    sed "s/VERSION/$VERSION/" scripts/packaging/guide.txt >"$1/Guide.txt"
}

# Cargo keeps its sources and its builds in hidden folders of the home.
refuse_builders_paths() {
    ! grep -rlaF -e "$HOME/." -e "$ROOT/" "$@" >&2 || fail "those files hold a path of this machine"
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
