pub const DEFAULT_TESTS: u32 = 500;
