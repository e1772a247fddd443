//! A page of Markdown as a lesson reads it: `gridscope` commands, each with the prose before it.

use std::mem;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::text::escaped;

#[derive(Clone, Debug, Default)]
pub struct Markdown {
    /// Its first heading of the top level.
    pub title: Option<String>,
    pub commands: Vec<Command>,
    /// What follows the last command.
    pub closing: Prose,
}

/// A line of a fenced block that begins with `gridscope`.
#[derive(Clone, Debug)]
pub struct Command {
    pub line: String,
    /// The byte of the page at which it begins.
    pub offset: usize,
    pub prose: Prose,
}

/// All its text is safe to print.
#[derive(Clone, Debug, Default)]
pub struct Prose {
    /// The latest heading under the title.
    pub heading: Option<String>,
    pub paragraphs: Vec<Paragraph>,
}

/// Text that begins on a line of its own: a paragraph, an item, a row of a table or a line of code.
#[derive(Clone, Debug, Default)]
pub struct Paragraph {
    /// Such as `• `. Later lines hang under what follows it.
    pub bullet: String,
    pub pieces: Vec<(Emphasis, String)>,
    pub is_table_row: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Strong,
    Code,
}

impl Paragraph {
    pub fn text(&self) -> String {
        self.pieces.iter().map(|(_, text)| text.as_str()).collect()
    }

    /// In strict Markdown, `**(BFS)**은` is not bold, since a letter follows `)**`. Korean puts a
    /// particle there all the time. The parser has left each of those stars as a piece of its own.
    fn close_bold_before_hangul(&mut self) {
        let is_star =
            |(emphasis, text): &(Emphasis, String)| *emphasis == Emphasis::Plain && text == "*";
        let mut opening = None;
        let mut at = 0;
        while let [first, second, (_, next), ..] = &self.pieces[at.min(self.pieces.len())..] {
            if is_star(first) && is_star(second) {
                match opening.take() {
                    Some(start) if next.starts_with(|c| ('가'..='힣').contains(&c)) => {
                        self.make_bold(start, at);
                    }
                    _ => opening = Some(at),
                }
                at += 1;
            }
            at += 1;
        }
    }

    /// `opening` and `closing` are the first of the two stars on each side.
    fn make_bold(&mut self, opening: usize, closing: usize) {
        for star in [opening, opening + 1, closing, closing + 1] {
            self.pieces[star].1.clear();
        }
        for (emphasis, _) in &mut self.pieces[opening..closing] {
            if *emphasis == Emphasis::Plain {
                *emphasis = Emphasis::Strong;
            }
        }
    }
}

impl Markdown {
    pub fn read(text: &str) -> Self {
        let mut reader = Reader::default();
        let options = Options::ENABLE_TABLES | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
        for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
            match event {
                Event::Start(tag) => reader.start(tag),
                Event::End(tag) => reader.end(tag),
                Event::Text(code) if reader.block == Block::Fenced => {
                    // The parser may have put blanks in place of a tab, so count from the end.
                    reader.add_code(&code, range.end);
                }
                Event::Text(code) if reader.block == Block::Indented => reader.quote(&code),
                Event::Text(_) if reader.block == Block::Metadata => {}
                Event::Text(text) if reader.strength > 0 => reader.add(Emphasis::Strong, &text),
                Event::Text(text) => reader.add(Emphasis::Plain, &text),
                Event::Code(code) => reader.add(Emphasis::Code, &code),
                Event::SoftBreak => reader.add(Emphasis::Plain, " "),
                Event::HardBreak => reader.end_paragraph(),
                // In prose about programs, that is more often a type, as in `vector<int>`.
                Event::InlineHtml(html) if !html.starts_with("<!--") => {
                    reader.add(Emphasis::Plain, &html);
                }
                // A block of HTML, such as a comment, is the author's own note.
                _ => {}
            }
        }
        Self {
            closing: reader.prose,
            ..reader.page
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Block {
    #[default]
    Prose,
    Fenced,
    Indented,
    Metadata,
}

#[derive(Default)]
struct Reader {
    page: Markdown,
    /// What has been read since the last command.
    prose: Prose,
    paragraph: Paragraph,
    block: Block,
    /// How many emphases are open.
    strength: usize,
    /// For each list that is open, the number of its next item, if it has numbers.
    lists: Vec<Option<u64>>,
    /// The prose of the block's last command, which its next one shares.
    shared: Option<Prose>,
}

impl Reader {
    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::CodeBlock(kind) => {
                self.end_paragraph();
                self.block = match kind {
                    CodeBlockKind::Fenced(_) => Block::Fenced,
                    CodeBlockKind::Indented => Block::Indented,
                };
            }
            Tag::MetadataBlock(_) => self.block = Block::Metadata,
            Tag::Emphasis | Tag::Strong | Tag::TableHead => self.strength += 1,
            Tag::Heading { .. } => self.end_paragraph(),
            Tag::List(first) => {
                self.end_paragraph();
                self.lists.push(first);
            }
            Tag::Item => {
                let indent = "  ".repeat(self.lists.len().saturating_sub(1));
                self.paragraph.bullet = match self.lists.last_mut() {
                    Some(Some(next)) => format!("{indent}{}. ", mem::replace(next, *next + 1)),
                    _ => format!("{indent}• "),
                };
            }
            Tag::TableCell if !self.paragraph.pieces.is_empty() => self.add(Emphasis::Plain, " │ "),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::CodeBlock | TagEnd::MetadataBlock(_) => {
                self.block = Block::Prose;
                self.shared = None;
            }
            TagEnd::Emphasis | TagEnd::Strong => self.strength -= 1,
            TagEnd::TableHead => {
                self.strength -= 1;
                self.end_table_row();
            }
            TagEnd::TableRow => self.end_table_row(),
            TagEnd::Heading(level) => self.end_heading(level),
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::Paragraph | TagEnd::Item => self.end_paragraph(),
            _ => {}
        }
    }

    fn add(&mut self, emphasis: Emphasis, text: &str) {
        let text = escaped(&text.replace('\t', "    ").replace(['\r', '\n'], " "));
        self.paragraph.pieces.push((emphasis, text));
    }

    fn end_paragraph(&mut self) {
        if !self.paragraph.pieces.is_empty() {
            self.paragraph.close_bold_before_hangul();
            self.prose.paragraphs.push(mem::take(&mut self.paragraph));
        }
    }

    fn end_table_row(&mut self) {
        // An empty row makes no paragraph, and must not mark the next one.
        self.paragraph.is_table_row = !self.paragraph.pieces.is_empty();
        self.end_paragraph();
    }

    /// A heading that comes after some of a scene's prose stays in its place.
    fn end_heading(&mut self, level: HeadingLevel) {
        let heading = mem::take(&mut self.paragraph).text();
        if level == HeadingLevel::H1 && self.page.title.is_none() {
            self.page.title = Some(heading);
        } else if self.prose.paragraphs.is_empty() {
            self.prose.heading = Some(heading);
        } else {
            self.paragraph.pieces.push((Emphasis::Strong, heading));
            self.end_paragraph();
        }
    }

    fn quote(&mut self, code: &str) {
        for line in code.lines() {
            self.add(Emphasis::Code, line);
            self.end_paragraph();
        }
    }

    /// `end` is the byte of the page at which the code ends.
    fn add_code(&mut self, code: &str, end: usize) {
        let mut rest = code.len();
        for line in code.split_inclusive('\n') {
            let offset = end.saturating_sub(rest - (line.len() - line.trim_start().len()));
            rest -= line.len();
            if line.split_whitespace().next() == Some("gridscope") {
                self.add_command(line.trim(), offset);
            } else if !line.trim().is_empty() {
                self.quote(line);
            }
        }
    }

    fn add_command(&mut self, line: &str, offset: usize) {
        let prose = match self.shared.take() {
            Some(shared) if self.prose.paragraphs.is_empty() => shared,
            _ => Prose {
                heading: self.prose.heading.clone(),
                paragraphs: mem::take(&mut self.prose.paragraphs),
            },
        };
        self.shared = Some(prose.clone());
        self.page.commands.push(Command {
            line: line.to_owned(),
            offset,
            prose,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(prose: &Prose) -> Vec<String> {
        let line = |it: &Paragraph| it.bullet.clone() + &it.text();
        prose.paragraphs.iter().map(line).collect()
    }

    #[test]
    fn a_command_has_the_prose_before_it_and_the_latest_heading() {
        let page = Markdown::read(
            "# T\n## H\nA *b*\n`c` [d](e) v<int>\n<!-- f -->\n\n1. g\n   - h\n\n\
            ```sh\ngridscope x\n  gridscope y\n```\n|a|b|\n|-|-|\n|1|2|\n\n~~~\ngridscope z\n~~~\nEnd\x1b",
        );
        assert_eq!(page.title.as_deref(), Some("T"));
        let [x, y, z] = &page.commands[..] else {
            panic!("{page:?}")
        };
        assert_eq!(lines(&x.prose), ["A b c d v<int>", "1. g", "  • h"]);
        assert_eq!(lines(&y.prose), lines(&x.prose));
        assert_eq!(lines(&z.prose), ["a │ b", "1 │ 2"]);
        assert_eq!(z.prose.heading.as_deref(), Some("H"));
        assert_eq!(lines(&page.closing), [r"End\x1b"]);
    }

    #[test]
    fn bold_may_end_in_a_bracket_before_a_particle() {
        let prose = Markdown::read("**탐색(BFS)**은 2 ** 3, **`seen`**을 ** 봅니다").closing;
        assert_eq!(lines(&prose), ["탐색(BFS)은 2 ** 3, seen을 ** 봅니다"]);
        let bold = (Emphasis::Strong, "탐색(BFS)".to_owned());
        assert!(prose.paragraphs[0].pieces.contains(&bold), "{prose:?}");
    }

    #[test]
    fn only_a_fenced_line_is_a_command() {
        let page = Markdown::read(
            "gridscope a\n\n    gridscope b\n\n`gridscope c`\n```\n$ gridscope d\ngridscopes\n```",
        );
        assert!(page.commands.is_empty());
        assert_eq!(page.closing.paragraphs.len(), 5);
    }

    #[test]
    fn a_command_knows_its_place_in_any_block() {
        for text in [
            "한\n```\n#\n  gridscope x\n```",
            "한\r\n```\r\n#\r\ngridscope x\r\n```\r\n",
            "> ```\n> #\n> gridscope x\n> ```",
            "- 한\n\n  ```\n\tgridscope x\n  ```",
            "```\ngridscope x",
        ] {
            let command = &Markdown::read(text).commands[0];
            assert_eq!(Some(command.offset), text.find("gridscope"), "{text}");
            assert_eq!(command.line, "gridscope x");
        }
    }
}
