need_packages unzip
command -v npm >/dev/null || need_packages nodejs npm
[ -n "${CHROMIUM:-}" ] || need_packages chromium
unzip -q "$PACKAGES/$NAME-web.zip" -d "$STAGE"
cd web/tests
npm install --no-audit --no-fund --no-package-lock >&2
DIST=$STAGE PICTURES=$PICTURES node --test --test-concurrency=1 first-game.mjs framing.mjs
