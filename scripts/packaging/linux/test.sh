start_clean_debian bookworm
cp "$PACKAGES/$NAME-linux.deb" "$PACKAGES/$NAME-linux.tar.gz" "$DEBIAN/tmp"
install_in_debian "/tmp/$NAME-linux.deb"
add_player player
stored=$PLAYERS_HOME/.local/share/meridian

say "with nothing but what it depends on, it describes the machine and wins a stage"
report=$(as_player meridian doctor)
echo "$report"
expect "high: " "$report"
win_a_stage_in_the_window meridian

say "a desktop opens its files and its links, and no other JSON"
install_in_debian zenity libglib2.0-bin desktop-file-utils shared-mime-info
as_player desktop-file-validate /usr/share/applications/meridian.desktop
cp "$PLAYERS_HOME"/{progress.meridian,other}.json
expect "content-type: application/json" "$(as_player gio info other.json)"
as_player gio open progress.meridian.json
wait_until has_file "$stored/*level-*.json"
sleep 3
picture file
stop_the_game TERM meridian
as_player gio open 'meridian:https://example.org/?classic=0042'
wait_until has_file "$stored/save-classic-0042-*.json"
! has_file "$stored/logs/*" || fail "being told to stop was taken for a crash"

say "a crash leaves a log, and a dialog"
stop_the_game ABRT meridian
wait_until has_file "$stored/logs/crash-*.log"
expect "graphics: llvmpipe" "$(cat "$stored"/logs/*)"
wait_until xdotool search --onlyvisible --class zenity
sleep 1
picture crash
stop_the_game TERM zenity

say "the archive plays from a folder with a space in its name, and joins the menu"
chroot "$DEBIAN" dpkg --remove meridian >/dev/null
as_player sh -c "mkdir 'my games' && tar -C 'my games' -xf /tmp/$NAME-linux.tar.gz && 'my games/$NAME/add-to-menu'"
as_player gio open 'meridian:?level=7'
wait_until has_file "$stored/save-level-7-*.json"
stop_the_game TERM meridian
