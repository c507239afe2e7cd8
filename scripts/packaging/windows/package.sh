# A folder to unpack anywhere, and the same as an installer. Both are made on Linux.
source scripts/packaging/windows/toolchain.sh
need_packages nsis icoutils librsvg2-bin

for side in 16 32 48 256; do
    rsvg-convert --width $side --height $side --output "$STAGE/icon-$side.png" assets/icon.svg
done
icotool --create --output "$STAGE/meridian.ico" "$STAGE"/icon-{16,32,48}.png --raw "$STAGE/icon-256.png"
cp scripts/packaging/windows/meridian.manifest "$STAGE"
sed "s/NUMBERS/${VERSION//./,},0/; s/VERSION_TEXT/$VERSION/" scripts/packaging/windows/meridian.rc >"$STAGE/meridian.rc"
(cd "$STAGE" && x86_64-w64-mingw32-windres meridian.rc -O coff -o resources.o)
# Cargo links again when the name changes, and only then.
resources=$BUILDS/resources-$(cksum <"$STAGE/resources.o" | tr ' ' -).o
install -D -m 644 "$STAGE/resources.o" "$resources"

for program in meridian meridian-launcher; do
    build $program $TARGET "${STANDARD_LIBRARY[@]}" -- -C "link-arg=$resources"
done

folder=$STAGE/$NAME
install -D "$(built $TARGET meridian.exe)" "$folder/bin/meridian.exe"
install "$(built $TARGET meridian-launcher.exe)" "$folder/Meridian.exe"
x86_64-w64-mingw32-strip "$folder/bin/meridian.exe" "$folder/Meridian.exe"
add_papers "$folder" Cargo.toml $TARGET
cat /usr/share/doc/mingw-w64-common/copyright >>"$folder/Licences.txt"
refuse_builders_paths "$folder"
(cd "$STAGE" && make_zip "$NAME-windows.zip" "$NAME")

makensis -V2 -WX -DVERSION="$VERSION" -DFOLDER="$folder" -DICON="$STAGE/meridian.ico" \
    -DOUT="$PACKAGES/$NAME-windows-setup.exe" scripts/packaging/windows/installer.nsi

finish "$NAME-windows.zip" "$NAME-windows-setup.exe"
