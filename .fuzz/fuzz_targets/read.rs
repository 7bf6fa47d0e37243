#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| ladders::fuzz_readers(bytes));
