# A folder to unpack anywhere, and the same as a Debian package.
TARGET=x86_64-unknown-linux-gnu
# That of Debian 12. SteamOS has a later one.
OLDEST_GLIBC=2.36
need_packages $BUILD_PACKAGES xz-utils
export CMAKE_TOOLCHAIN_FILE=$ROOT/scripts/packaging/linux/loader.cmake

build meridian $TARGET
build meridian-launcher $TARGET

folder=$STAGE/$NAME
install -D "$(built $TARGET meridian)" "$folder/bin/meridian"
install "$(built $TARGET meridian-launcher)" "$folder/Meridian"
strip "$folder/bin/meridian" "$folder/Meridian"
needed=$(objdump -p "$folder/bin/meridian" "$folder/Meridian" | grep -Po 'GLIBC_\K[0-9.]+' | sort -V | tail -1)
dpkg --compare-versions "$needed" le $OLDEST_GLIBC || fail "this build needs glibc $needed, so build it on Debian 12"

install -D -m 644 scripts/packaging/linux/meridian.desktop "$folder/share/applications/meridian.desktop"
install -D -m 644 scripts/packaging/linux/meridian.xml "$folder/share/mime/packages/meridian.xml"
install -D -m 644 assets/icon-512.png "$folder/share/icons/hicolor/512x512/apps/meridian.png"
install scripts/packaging/linux/add-to-menu "$folder/add-to-menu"
add_papers "$folder" Cargo.toml $TARGET
refuse_builders_paths "$folder"
tar -C "$STAGE" --owner=0 --group=0 --numeric-owner -c "$NAME" | gzip -9 >"$PACKAGES/$NAME-linux.tar.gz"

deb=$STAGE/deb
mkdir -p "$deb"/{DEBIAN,usr/{bin,lib/meridian,share/doc/meridian}}
cp -r "$folder"/{Meridian,bin} "$deb/usr/lib/meridian"
cp -r "$folder/share" "$deb/usr"
cp "$folder/Guide.txt" "$deb/usr/share/doc/meridian"
cp "$folder/Licences.txt" "$deb/usr/share/doc/meridian/copyright"
ln -s ../lib/meridian/bin/meridian "$deb/usr/bin/meridian"
sed "s/VERSION/$VERSION/; s/GLIBC/$needed/; s/KILOBYTES/$(du -sk "$deb/usr" | cut -f1)/" scripts/packaging/linux/control >"$deb/DEBIAN/control"
dpkg-deb --root-owner-group -Zxz --build "$deb" "$PACKAGES/$NAME-linux.deb" >&2

finish "$NAME-linux.tar.gz" "$NAME-linux.deb"
