"""Reads the game through AT-SPI, as Orca would. It is given the game's command, and runs in a bus of its own."""

import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

for switch in ["IsEnabled", "ScreenReaderEnabled"]:
    subprocess.check_call(
        ["dbus-send", "--session", "--print-reply=literal", "--dest=org.a11y.Bus", "/org/a11y/bus"]
        + ["org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", f"string:{switch}", "variant:boolean:true"]
    )
announced = []
pyatspi.Registry.registerEventListener(lambda event: announced.append(str(event.any_data)), "object:announcement")


def until(what, look):
    for _ in range(1200):
        while GLib.MainContext.default().iteration(False):
            pass
        if found := look():
            return found
        time.sleep(0.1)
    sys.exit(f"never found {what}; the announcements were {announced}")


def press(name):
    is_wanted = lambda node: node.name == name and node.getRole() == pyatspi.ROLE_PUSH_BUTTON
    until(name, lambda: pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), is_wanted)).queryAction().doAction(0)


def hear(words):
    print(until(words, lambda: [said for said in announced if words in said])[0])


game = subprocess.Popen([*sys.argv[1:], "--script=-"], stdin=subprocess.PIPE, text=True)
try:
    until("its first announcement", lambda: announced)
    game.stdin.write("cheat energy 1\nhyperspace\n")
    game.stdin.close()
    hear("YOU LOST")
    press("Title")
    press("All games")
    hear("ALL GAMES")
finally:
    game.kill()
