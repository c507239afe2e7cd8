//! The two steps of the page's build that need a library.
//!
//! `bind` does what the `wasm-bindgen` command would. As a member of this workspace it is always of the
//! library's own version, which it must be, and it spares a build of that command's web server.

use std::error::Error;
use std::io::Write;

use libdeflater::{CompressionLvl, Compressor};
use wasm_bindgen_cli_support::Bindgen;

const USAGE: &str = "usage: bind module|script PROGRAM.wasm NAME keep-names|drop-names, or bind zlib LEVEL FILE";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [kind @ ("module" | "script"), program, name, names] => {
            let mut bindgen = Bindgen::new();
            bindgen.web(kind == "module")?.no_modules(kind == "script")?;
            bindgen.input_path(program).out_name(name).typescript(false);
            Ok(bindgen.remove_name_section(names != "keep-names").remove_producers_section(true).generate("dist")?)
        }
        ["zlib", level, file] => zlib(level, file),
        _ => Err(USAGE.into()),
    }
}

/// Level 0 only wraps and level 12 packs best.
fn zlib(level: &str, file: &str) -> Result<(), Box<dyn Error>> {
    let bytes = std::fs::read(file)?;
    let mut compressor = Compressor::new(CompressionLvl::new(level.parse()?).map_err(|_| USAGE)?);
    let mut packed = vec![0; compressor.zlib_compress_bound(bytes.len())];
    let length = compressor.zlib_compress(&bytes, &mut packed)?;
    Ok(std::io::stdout().write_all(&packed[..length])?)
}
