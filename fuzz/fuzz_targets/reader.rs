#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| deduce::fuzzing::read_puzzles(bytes));
