use super::KIND;
use crate::puzzle::Judge;
pub static JUDGES: [Judge; 2] = [Judge { number: 16918, kind: &KIND }, Judge { number: 16919, kind: &KIND }];
