# What the tests of the packages share.
source scripts/clean-debian
PICTURES=$PACKAGES/tried
mkdir -p "$PICTURES"

# Given the release, makes it and a screen for it.
start_clean_debian() {
    need_packages xvfb xdotool imagemagick
    make_clean_debian "$1"
    Xvfb -displayfd 3 -noreset -nolisten unix -screen 0 1280x800x24 3>"$STAGE/display" 2>/dev/null &
    wait_until test -s "$STAGE/display"
    DISPLAY=:$(cat "$STAGE/display")
    export DISPLAY
}

# Given a name, makes that user and copies the tests' files into their home.
add_player() {
    PLAYER=$1
    chroot "$DEBIAN" useradd --badname --no-user-group --create-home "$PLAYER" 2>/dev/null
    PLAYERS_HOME=$DEBIAN/home/$PLAYER
    cp tests/win-stage-1.txt "$PLAYERS_HOME"
    cp tests/formats/export-1.json "$PLAYERS_HOME/progress.meridian.json"
}

as_player() {
    chroot --userspec=1000:100 "$DEBIAN" env -i --chdir="/home/$PLAYER" PATH=/usr/bin HOME="/home/$PLAYER" \
        USER="$PLAYER" LANG=C.UTF-8 DISPLAY="$DISPLAY" WINEDEBUG=-all "$@"
}

# Given what must be among the words, and then the words.
expect() { grep -qF -- "$1" <<<"$2" || fail "\`$1\` is not in: ${2:0:2000}"; }
picture() { import -window root "$PICTURES/$system-$1.png"; }
has_file() { compgen -G "$1"; }

# Given the command that starts the game's own program. A clean system has no headset, and must say so.
win_a_stage_in_the_window() {
    { cat tests/win-stage-1.txt; printf 'state\nscreenshot won.png\nquit\n'; } >"$PLAYERS_HOME/script.txt"
    expect '"status":"won"' "$(as_player "$@" --ascent 1 --script script.txt)"
    cp "$PLAYERS_HOME/won.png" "$PICTURES/$system-won.png"
    expect 'no OpenXR runtime is installed' "$(as_player "$@" --vr 2>&1)"
}

focus_the_game() {
    wait_until xdotool search --onlyvisible --name '^Meridian$' windowfocus
}

stop_the_game() {
    pkill -"$1" -x "$2"
    wait_until eval "! pgrep -x --runstates RSD $2"
}
