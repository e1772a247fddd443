//! Korean particles, whose form depends on how the word before them is read aloud.
//!
//! A text writes `{pos}{은}`. That puts a placeholder after the argument, and [`with_particles`]
//! turns it into 은 after (0, 3), which ends in 삼, or into 는 after (0, 4), which ends in 사.

// Unicode keeps these code points for a program's own use, so no text has them.
pub const 은: char = '\u{fdd0}';
pub const 이: char = '\u{fdd1}';
pub const 을: char = '\u{fdd2}';
pub const 과: char = '\u{fdd3}';
pub const 으로: char = '\u{fdd4}';

/// The last sound of a word.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Vowel,
    /// The consonant ㄹ, after which 으로 is 로, as after a vowel.
    Rieul,
    Consonant,
}

pub fn with_particles(text: String) -> String {
    if !text.contains(|c| (은..=으로).contains(&c)) {
        return text;
    }
    let mut done = String::with_capacity(text.len());
    for c in text.chars() {
        // After a consonant, after a vowel, and after a symbol that has no one reading.
        let [closed, open, both] = match c {
            은 => ["은", "는", "은(는)"],
            이 => ["이", "가", "이(가)"],
            을 => ["을", "를", "을(를)"],
            과 => ["과", "와", "과(와)"],
            으로 => ["으로", "로", "(으)로"],
            _ => {
                done.push(c);
                continue;
            }
        };
        done += match ending(&done) {
            Some(Ending::Vowel) => open,
            Some(Ending::Rieul) if c == 으로 => open,
            Some(Ending::Rieul | Ending::Consonant) => closed,
            None => both,
        };
    }
    done
}

fn ending(text: &str) -> Option<Ending> {
    // Brackets and quotes are not read aloud.
    let text = text.trim_end_matches([')', ']', '}', '>', '\'', '"', '`', ' ']);
    let last_run = |is_in: fn(&char) -> bool| &text[text.trim_end_matches(|c| is_in(&c)).len()..];
    Some(match text.chars().next_back()? {
        // Unicode orders the syllables in runs of 28 endings, of which the first is none.
        syllable @ '가'..='힣' => match (syllable as u32 - '가' as u32) % 28 {
            0 => Ending::Vowel,
            8 => Ending::Rieul,
            _ => Ending::Consonant,
        },
        // macOS spells a file's name letter by letter.
        '\u{1161}'..='\u{1175}' => Ending::Vowel,
        '\u{11af}' => Ending::Rieul,
        '\u{11a8}'..='\u{11c2}' => Ending::Consonant,
        '0'..='9' => ending_of_number(last_run(char::is_ascii_digit)),
        'a'..='z' | 'A'..='Z' => ending_of_letters(last_run(char::is_ascii_alphabetic)),
        _ => return None,
    })
}

fn ending_of_number(digits: &str) -> Ending {
    let zeros = digits.len() - digits.trim_end_matches('0').len();
    match digits.chars().next_back() {
        // Of 영, 십, 백, 천, 만, 억, 조 and 경, only 조 ends in a vowel.
        _ if (12..16).contains(&zeros) => Ending::Vowel,
        Some('2' | '4' | '5' | '9') => Ending::Vowel,
        Some('1' | '7' | '8') => Ending::Rieul,
        _ => Ending::Consonant,
    }
}

/// A rule of thumb for English, which is right for the names that the program has.
fn ending_of_letters(letters: &str) -> Ending {
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    let word = letters.to_ascii_lowercase().into_bytes();
    // So are `txt`, `BFS`, and a key set such as `abe`.
    let is_spelt = !word.iter().any(is_vowel)
        || letters.bytes().all(|letter| letter.is_ascii_uppercase())
        || word.is_sorted_by(|a, b| a < b);
    match word[..] {
        [.., b'l' | b'r'] if is_spelt => Ending::Rieul,
        [.., b'm' | b'n'] => Ending::Consonant,
        _ if is_spelt => Ending::Vowel,
        [.., b'l'] | [.., b'l', b'e'] => Ending::Rieul,
        [.., b'n', b'g'] | [.., b'c', b'k'] | [.., b'm' | b'n', b'e'] => Ending::Consonant,
        [.., before, b'k' | b'p' | b't'] if is_vowel(&before) => Ending::Consonant,
        _ => Ending::Vowel,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is given with the particle that it must get.
    #[track_caller]
    fn agree(particle: char, forms: [&str; 2], words: &str) {
        for expected in words.split(" / ") {
            let word = forms.iter().find_map(|form| expected.strip_suffix(form));
            let text = format!("{}{particle}", word.unwrap());
            assert_eq!(with_particles(text), expected);
        }
    }

    #[test]
    fn after_hangul() {
        agree(이, ["이", "가"], "벽이 / 열쇠가 / 물결이 / [열쇠 없음]이");
        agree(으로, ["으로", "로"], "왼쪽으로 / 단계로 / 물결로");
        agree(과, ["과", "와"], "문과 / 큐와");
        agree(
            을,
            ["을", "를"],
            "\u{1112}\u{1161}\u{11ab}을 / \u{1106}\u{1175}를",
        );
    }

    #[test]
    fn after_numbers_and_cells() {
        agree(
            은,
            ["은", "는"],
            "0은 / 1은 / 2는 / 3은 / 4는 / 5는 / 6은 / 7은 / 8은 / 9는",
        );
        agree(
            을,
            ["을", "를"],
            "20을 / -1을 / (3, 4)를 / (4, 3)을 / 2000000000000를",
        );
        agree(
            으로,
            ["으로", "로"],
            "(0, 7)로 / (0, 6)으로 / 3x10으로 / L2 R1로",
        );
    }

    #[test]
    fn after_letters_names_and_files() {
        agree(
            을,
            ["을", "를"],
            "a를 / l을 / M을 / R을 / ab를 / ak를 / aem을 / ael을",
        );
        agree(
            은,
            ["은", "는"],
            "bfs는 / astar는 / greedy는 / dijkstra는 / zero-one은 / budget은",
        );
        agree(
            은,
            ["은", "는"],
            "column-sweep은 / restart-cycle은 / right-and-down은 / collect는",
        );
        agree(
            이,
            ["이", "가"],
            "main.py가 / a.cpp가 / a.txt가 / a.png가 / 'terrain'이 / clang이",
        );
    }

    #[test]
    fn a_symbol_gets_both_forms_and_a_users_own_particle_stays() {
        assert_eq!(
            with_particles(format!("'#'{은} 을(를)")),
            "'#'은(는) 을(를)"
        );
    }
}
