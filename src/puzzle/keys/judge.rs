use super::KIND;
use crate::puzzle::Judge;
pub static JUDGES: [Judge; 1] = [Judge { number: 1194, kind: &KIND }];
