source scripts/packaging/windows/toolchain.sh
need_packages unzip
# Debian 12's Wine lacks a library that Rust's own imports.
start_clean_debian trixie
install_in_debian wine wine64 mesa-vulkan-drivers libvulkan1 fonts-wine
add_player "Zoë Müller"
as_player wineboot --init 2>/dev/null
user=$PLAYERS_HOME/.wine/drive_c/users/$PLAYER
installed=$user/AppData/Local/Programs/Meridian
stored=$user/AppData/Roaming/Meridian/data
game="C:\\users\\$PLAYER\\AppData\\Local\\Programs\\Meridian\\bin\\meridian.exe"

say "the installer writes what the archive holds"
cp "$PACKAGES/$NAME-windows-setup.exe" "$PLAYERS_HOME/setup.exe"
as_player wine setup.exe /S
unzip -q "$PACKAGES/$NAME-windows.zip" -d "$STAGE"
diff --recursive --exclude=Uninstall.exe "$STAGE/$NAME" "$installed"
expect "Windows GUI" "$(x86_64-w64-mingw32-objdump -p "$installed/Meridian.exe" | grep Subsystem)"

say "its command line prints, and a stage is won in its window and kept"
report=$(as_player wine "$game" doctor)
echo "$report"
expect "$PLAYER" "$report"
expect "high: " "$report"
win_a_stage_in_the_window wine "$game"
has_file "$stored/*ascent2-1-*.json"

say "Windows opens a link with it, and keys reach it"
# Windows shows a user's own classes among the machine's, and Wine does not.
as_player wine reg copy 'HKCU\Software\Classes\meridian' 'HKLM\Software\Classes\meridian' /s /f
as_player wine start 'meridian:https://example.org/?classic=0042'
wait_until has_file "$stored/save-classic-0042-*.json"
focus_the_game
sleep 6
xdotool key u sleep 1 key Escape
wait_until grep -E '"moves": ?1' "$stored/progress.json"
picture link

say "a crash leaves a log, and a dialog"
pkill -KILL -f 'bin.meridian\.exe'
wait_until has_file "$stored/logs/crash-*.log"
sleep 3
picture crash
as_player wineserver --kill

say "it makes the same landscapes as Linux, and races it"
tar -C "$STAGE" -xf "$PACKAGES/$NAME-linux.tar.gz"
linux=$STAGE/$NAME/bin/meridian
for places in "--level 1-100 --seed 0-2" "--ascent 1-30" "--classic 0000-0199"; do
    diff <("$linux" describe $places) <(as_player wine "$game" describe $places) >/dev/null || fail "$places differ"
done
"$linux" relay --listen 127.0.0.1:0 --speed 20 >"$STAGE/relay" 2>/dev/null &
wait_until test -s "$STAGE/relay"
relay=$(head -1 "$STAGE/relay")
"$linux" join "$relay" --level 10 --seats 2 --player expert >"$STAGE/on-linux" &
host=$!
wait_until test -s "$STAGE/on-linux"
on_windows=$(as_player wine "$game" join "$relay" --room "$(head -1 "$STAGE/on-linux")" --player expert)
wait $host
expect '"status":"won"' "$on_windows"
[ "$on_windows" = "$(tail -1 "$STAGE/on-linux")" ] || fail "the race ended differently on the two"

say "it passes the tests that need no window"
# They only drive the package's program, so they need no optimising.
tests=$(CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo test --locked --no-default-features --test headless --no-run --target $TARGET "${STANDARD_LIBRARY[@]}" \
    --target-dir "$BUILDS" 2>&1 | tee /dev/stderr | grep -o '/[^(]*headless-[^)]*')
cp "$tests" "$PLAYERS_HOME/headless.exe"
# Some of them read the repository's files, where it was when they were built.
mkdir -p "$DEBIAN$ROOT"
cp -r tests assets docs "$DEBIAN$ROOT"
as_player MERIDIAN="$game" wine headless.exe

say "removing it leaves the player's progress"
as_player wine "${game%bin*}Uninstall.exe" /S
wait_until test ! -e "$installed"
has_file "$stored/progress.json"
