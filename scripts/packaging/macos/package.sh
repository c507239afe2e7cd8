# One application for Apple's and Intel's processors, in a disk image.
[ "$(uname)" = Darwin ] || fail "only macOS can build its own package"
TARGETS=(aarch64-apple-darwin x86_64-apple-darwin)
export MACOSX_DEPLOYMENT_TARGET=11.0
rustup target add "${TARGETS[@]}"

disk=$STAGE/disk
contents=$disk/Meridian.app/Contents
mkdir -p "$contents"/{MacOS/bin,Resources}

# Given the program's name, and where it goes.
build_for_both() {
    local target halves=()
    for target in "${TARGETS[@]}"; do
        build "$1" "$target"
        halves+=("$(built "$target" "$1")")
    done
    lipo -create -output "$2" "${halves[@]}"
    strip "$2"
}
build_for_both meridian "$contents/MacOS/bin/meridian"
build_for_both meridian-launcher "$contents/MacOS/Meridian"

sed "s/VERSION_TEXT/$VERSION/; s/OLDEST_MACOS/$MACOSX_DEPLOYMENT_TARGET/" scripts/packaging/macos/Info.plist >"$contents/Info.plist"
sips --setProperty format icns assets/icon-512.png --out "$contents/Resources/meridian.icns" >/dev/null
add_papers "$contents/Resources" Cargo.toml "${TARGETS[0]}"
cp "$contents/Resources/Guide.txt" "$disk"
refuse_builders_paths "$disk"
# Apple's processors run nothing that is unsigned. This signature names nobody.
codesign --force --sign - "$contents/MacOS/bin/meridian"
codesign --force --sign - "$disk/Meridian.app"
"$contents/MacOS/bin/meridian" doctor --no-timing

ln -s /Applications "$disk/Applications"
hdiutil create -quiet -ov -volname Meridian -srcfolder "$disk" -format ULMO "$PACKAGES/$NAME-macos.dmg"
# It holds the game twice.
LARGEST=$((2 * LARGEST))
finish "$NAME-macos.dmg"
