#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| deduce::fuzzing::load_save(bytes));
