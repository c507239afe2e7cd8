name: The page's tools
description: Rust and binaryen in the versions that docs/performance.md measures the download with, and a browser

runs:
  using: composite
  steps:
    - shell: bash
      env:
        GH_TOKEN: ${{ github.token }}
        BINARYEN: version_121
      run: |
        rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
        gh release download "$BINARYEN" --repo WebAssembly/binaryen --pattern '*-x86_64-linux.tar.gz' --output - | tar -xz -C "$RUNNER_TEMP"
        echo "$RUNNER_TEMP/binaryen-$BINARYEN/bin" >> "$GITHUB_PATH"
        # Ubuntu's own chromium is a snap; the runner comes with Chrome.
        echo CHROMIUM=/usr/bin/google-chrome >> "$GITHUB_ENV"
