## What the browser's page says by itself. Its scripts read these, so each is one line with no selector.

page-motto = Climb unseen. Absorb the Sentinel.
page-starting = Starting...
page-too-old = This browser may be too old for Meridian, which needs WebAssembly with SIMD ({ $cause }).
page-not-downloaded = The game could not be downloaded ({ $cause }). Reload to try again.
page-no-webgl = Meridian needs WebGL2, which this browser lacks or has switched off.
page-stopped = Meridian has stopped ({ $cause }). Reload to go on from your last save.
page-done = Done
# Beside the button that picks a file.
page-open = Open
page-copy-this = Copy this
page-no-fullscreen = The browser would not go full screen.
page-cannot-read = Cannot read { $name }: { $cause }
page-new-release = There is a new Meridian. Reload when you like.
page-handed-over = If nothing opens, the desktop's game is not installed.
page-too-long-to-hand-over = The link is too long to hand over, so it is copied. Paste it into the desktop's game, under Challenges.
page-not-fetched = A language or a font could not be downloaded. Reload to try again.
page-saved = Saved { $name } to your downloads
