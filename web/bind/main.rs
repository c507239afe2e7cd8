//! Writes the JavaScript that joins the game to the page: `bind GAME.wasm FOLDER keep-names|drop-names`.
//!
//! It does what the `wasm-bindgen` command would. As a member of this workspace it is always of the
//! library's own version, which it must be, and it spares a build of that command's web server.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, game, folder, names] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bind GAME.wasm FOLDER keep-names|drop-names".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(game).out_name("meridian").web(true)?.typescript(false);
    Ok(bindgen.remove_name_section(names != "keep-names").remove_producers_section(true).generate(folder)?)
}
