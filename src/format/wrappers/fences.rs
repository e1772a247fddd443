//! Finds what opens and closes a block of code, a string of several lines or a comment, and cuts
//! it off any row that shares its line.

use super::comments;
use crate::format::options::TileNames;
use crate::format::piece::{Piece, PieceKind};
use crate::format::prose;

/// What opens a block, and what closes it. A longer opening stands before any that it contains.
const FENCES: [(&str, &str); 12] = [
    ("```", "```"),
    ("~~~", "~~~"),
    ("\"\"\"", "\"\"\""),
    ("'''", "'''"),
    ("/*", "*/"),
    ("<!--", "-->"),
    ("<pre><code>", "</code></pre>"),
    ("<pre>", "</pre>"),
    ("R\"(", ")\""),
    ("r#\"", "\"#"),
    ("`", "`"),
    ("\"", "\""),
];
/// How many lines may open a block that nothing closes. Each costs a look at all that follow.
const MOST_UNCLOSED: usize = 8;

pub fn cut_at_fences<'a>(lines: Vec<Piece<'a>>, named: &TileNames) -> Vec<Piece<'a>> {
    let mut pieces = Vec::with_capacity(lines.len());
    let mut unclosed = 0;
    let mut rest = &lines[..];
    while let [line, below @ ..] = rest {
        rest = below;
        let fence = fence_on(line).filter(|(opening, _)| !opening.starts_with(|c| named.has(c)));
        let Some((opening, closing)) = fence.filter(|_| unclosed < MOST_UNCLOSED) else {
            pieces.push(*line);
            continue;
        };
        let end = below.iter().position(|line| stands_alone(closing, line));
        let is_quote = opening.len() == 1;
        let is_opening = opens(line, opening);
        let is_paired = is_opening && end.is_some();
        if !is_paired {
            unclosed += 1;
        }
        if is_quote && !is_paired {
            pieces.push(*line);
        } else if !is_opening {
            // The paste began inside the block.
            pieces.extend(cut_closing(line, closing));
        } else {
            let [fence, first] = cut_opening(line, opening);
            pieces.extend(fence);
            let start = pieces.len();
            pieces.extend(first);
            if let Some(end) = end {
                pieces.extend(&below[..end]);
                pieces.extend(cut_closing(&below[end], closing));
                rest = &below[end + 1..];
                let inside = start..pieces.len() - 1;
                if opening == "/*" {
                    comments::remove_stars(&mut pieces[inside]);
                } else if !is_quote {
                    // A block of code may have strings and comments of its own, and they fences.
                    let code = pieces[inside.clone()].to_vec();
                    pieces.splice(inside, cut_at_fences(code, named));
                }
            }
        }
    }
    pieces
}

/// The fence of which the line has one end.
fn fence_on(line: &Piece<'_>) -> Option<(&'static str, &'static str)> {
    if prose::is_plain_at_both_ends(line.text) {
        return None;
    }
    FENCES.into_iter().find(|&(opening, closing)| {
        if opening == "~~~" {
            // Among other tiles, these are a wall.
            let name = line.text.strip_prefix(opening);
            name.is_some_and(|name| name.chars().all(char::is_lowercase))
        } else if opening == closing {
            stands_alone(opening, line)
        } else {
            // A row in quotes may end with `r#`.
            let is_quoted = opening.contains('"') && !stands_alone("\"", line);
            let after = line.raw.split_once(opening).map(|(_, after)| after);
            !is_quoted && after.is_some_and(|after| !after.contains(closing))
        }
    })
}

/// Whether the line has the mark, and not as one of a pair.
fn stands_alone(mark: &str, line: &Piece<'_>) -> bool {
    !prose::is_plain_at_both_ends(line.text) && line.raw.matches(mark).count() % 2 == 1
}

/// Whether nothing, code or words stand before the mark. After a row it closes a block.
fn opens(line: &Piece<'_>, opening: &str) -> bool {
    let before = line.part(line.raw.split(opening).next().unwrap_or_default());
    // A string may have a letter or a sign before its quotes.
    let code = before.raw.trim_end_matches(['r', 'f', 'b', '@', '$', ' ']);
    opening == "/*"
        || code.trim().is_empty()
        || code.ends_with(['=', '(', '[', ',', ':'])
        || prose::is_prose(&before)
}

/// The fence, and the row that follows it on its line.
fn cut_opening<'a>(line: &Piece<'a>, opening: &str) -> [Option<Piece<'a>>; 2] {
    let (_, after) = line.raw.split_once(opening).unwrap_or_default();
    let after = after.trim_start_matches('`');
    let is_language = opening.starts_with(['`', '~'])
        && opening.len() > 1
        && after.trim_start().starts_with(char::is_lowercase)
        && !after.contains(['.', '#', '0', '@']);
    if is_language || is_decoration(after, opening) || after.is_empty() || after.trim() == "\\" {
        return [Some(line.of_kind(PieceKind::Fence)), None];
    }
    let fence = line.up_to(after).of_kind(PieceKind::Fence);
    [Some(fence), Some(line.part(after))]
}

/// The row that stands before the closing mark, if any, and then the fence.
fn cut_closing<'a>(line: &Piece<'a>, closing: &str) -> impl Iterator<Item = Piece<'a>> {
    let (before, fence) = line.raw.split_at(line.raw.find(closing).unwrap_or(0));

    let row =
        Some(line.part(before)).filter(|_| !before.is_empty() && !is_decoration(before, closing));
    row.into_iter()
        .chain([line.part(fence).of_kind(PieceKind::Fence)])
}

/// Whether the text only draws out a comment's mark, as in `/****`.
fn is_decoration(text: &str, mark: &str) -> bool {
    mark.contains('*') && text.contains('*') && text.trim().chars().all(|c| c == '*')
}
