# The page, with its index.html at the top of the archive, where itch.io looks for it.
scripts/web build

folder=$STAGE/page
cp -r web/dist "$folder"
# Only a relay is known to send these.
rm -f "$folder"/{,locales/}*.{br,gz}
add_papers "$folder" web/Cargo.toml wasm32-unknown-unknown
cat /usr/share/doc/fonts-wqy-microhei/copyright >>"$folder/Licences.txt"
for program in "$folder"/*.packed; do
    python3 -c 'import sys, zlib; sys.stdout.buffer.write(zlib.decompress(sys.stdin.buffer.read()))' <"$program"
done >"$STAGE/unpacked"
refuse_builders_paths "$folder" "$STAGE/unpacked"
(cd "$folder" && make_zip "$NAME-web.zip" .)

finish "$NAME-web.zip"
