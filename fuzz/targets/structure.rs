//! Inputs of one problem, with a zero byte between them.
#![no_main]

use gridwright_structure::{Oversight, Structure};
use gridwright_text::Lang;

const MOST_CANDIDATES: usize = 50;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let inputs: Vec<&str> = text.splitn(4, '\0').collect();
    let _ = Structure::draft(&inputs, Lang::En);
    let structure = Structure::infer(&inputs);
    for oversight in [Oversight::Validator, Oversight::None] {
        let steps = structure.simpler(inputs[0], oversight);
        for simpler in steps.take(MOST_CANDIDATES).filter_map(|step| step()) {
            assert!(simpler.len() <= inputs[0].len());
        }
    }
});
