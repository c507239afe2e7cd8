//! OpenXR's loader is C++, and for Windows with the GNU tools its package names no C++ library. One is built in, so that
//! the game needs no DLL beside it.

use std::error::Error;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    if !std::env::var("TARGET")?.ends_with("-windows-gnu") {
        return Ok(());
    }
    for library in ["libstdc++.a", "libwinpthread.a"] {
        let mut compiler = cc::Build::new().cpp(true).try_get_compiler()?.to_command();
        let file = String::from_utf8(compiler.arg(format!("-print-file-name={library}")).output()?.stdout)?;
        let folder = Path::new(file.trim()).parent().ok_or("the C++ compiler named no file")?;
        println!("cargo::rustc-link-search=native={}", folder.display());
        // Only a library that is not called static comes after the loader on the linker's line.
        println!("cargo::rustc-link-lib=dylib:+verbatim={library}");
    }
    Ok(())
}
