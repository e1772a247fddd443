use super::KIND;
use crate::puzzle::Judge;
pub static JUDGES: [Judge; 1] = [Judge { number: 17267, kind: &KIND }];
