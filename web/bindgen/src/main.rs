//! `gridwright-bindgen WASM FOLDER`: what `wasm-bindgen --target web` does, at the version that the lock file names.
//!
//! It also packs the module with xz. The problems' code is much alike, which gzip's short window cannot use,
//! and a plain host may not compress WebAssembly at all.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use liblzma::stream::{Check, Filters, LzmaOptions, PRESET_EXTREME, Stream};
use liblzma::write::XzEncoder;
use wasm_bindgen_cli_support::Bindgen;

/// Its window of 8 MB holds the whole module.
const PRESET: u32 = 6 | PRESET_EXTREME;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder] = &arguments[..] else {
        return Err("usage: gridwright-bindgen WASM FOLDER".into());
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("gridwright")
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let folder = Path::new(folder);
    pack(
        &folder.join("gridwright_bg.wasm"),
        &folder.join("gridwright.wasm.xz"),
    )
}

fn pack(from: &Path, to: &Path) -> Result<(), Box<dyn Error>> {
    let mut options = LzmaOptions::new_preset(PRESET)?;
    // Instructions are not aligned, so the byte before says more than the position does.
    options.position_bits(0).literal_context_bits(4);
    let stream = Stream::new_stream_encoder(Filters::new().lzma2(&options), Check::Crc32)?;
    let mut encoder = XzEncoder::new_stream(File::create(to)?, stream);
    std::io::copy(&mut File::open(from)?, &mut encoder)?;
    encoder.finish()?;
    Ok(())
}
