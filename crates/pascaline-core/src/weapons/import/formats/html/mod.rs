//! HTML, as a stream of tokens: no tree is built, so nesting costs nothing.

mod tables;

use crate::weapons::import::error::ImportError;
use crate::weapons::import::grid::Document;
use crate::weapons::import::meter::Meter;
use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{BufferQueue, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer};
use std::cell::{Cell, RefCell};
use tables::Tables;

const WORK_PER_BYTE: u64 = 40;
/// The tokenizer is given so many bytes at a time, between two looks at the budget.
const CHUNK: usize = 4096;

pub fn is_likely(text: &str) -> bool {
    text.trim_start().starts_with('<') && has_a_table(text)
}

pub fn has_a_table(text: &str) -> bool {
    text.as_bytes().windows(6).any(|tag| tag.eq_ignore_ascii_case(b"<table"))
}

pub fn read(text: &str, meter: &mut Meter<'_>) -> Result<Document, ImportError> {
    let reader = Reader::new(meter);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        reader.feed(line, number)?;
    }
    reader.finish()
}

struct Sink<'a, 'b> {
    tables: RefCell<Tables<'a, 'b>>,
    error: Cell<Option<ImportError>>,
    is_in_script: Cell<bool>,
    /// How many words were fed since the last token came out.
    pending_words: Cell<u64>,
}

impl TokenSink for Sink<'_, '_> {
    type Handle = ();

    fn process_token(&self, token: Token, _: u64) -> TokenSinkResult<()> {
        let mut tables = self.tables.borrow_mut();
        let done = match token {
            Token::TagToken(tag) => {
                let is_start = tag.kind == TagKind::StartTag;
                let is_raw = matches!(&*tag.name, "script" | "style" | "title" | "textarea");
                self.pending_words.set(0);
                self.is_in_script.set(is_raw && is_start && !tag.self_closing);
                if self.is_in_script.get() {
                    return TokenSinkResult::RawData(RawKind::Rawtext);
                }
                if is_start { tables.open(&tag) } else { tables.close(&tag.name) }
            }
            Token::CharacterTokens(text) if !self.is_in_script.get() => {
                self.pending_words.set(0);
                tables.text(&text);
                Ok(())
            }
            Token::ParseError(_) => Ok(()),
            _ => {
                self.pending_words.set(0);
                Ok(())
            }
        };
        if let Err(error) = done {
            self.error.set(Some(error));
        }
        TokenSinkResult::Continue
    }
}

/// Takes a page piece by piece, each with the line of the file that it comes from.
pub struct Reader<'a, 'b> {
    tokenizer: Tokenizer<Sink<'a, 'b>>,
    queue: BufferQueue,
}

impl<'a, 'b> Reader<'a, 'b> {
    pub fn new(meter: &'a mut Meter<'b>) -> Self {
        let sink = Sink {
            tables: RefCell::new(Tables::new(meter)),
            error: Cell::new(None),
            is_in_script: Cell::new(false),
            pending_words: Cell::new(0),
        };
        Self { tokenizer: Tokenizer::new(sink, Default::default()), queue: BufferQueue::default() }
    }

    pub fn feed(&self, mut text: &str, line: usize) -> Result<(), ImportError> {
        let sink = &self.tokenizer.sink;
        sink.tables.borrow_mut().line = line;
        while !text.is_empty() {
            let (chunk, rest) = text.split_at(text.floor_char_boundary(CHUNK));
            // The tokenizer compares each attribute of a tag with all those before it.
            let words = chunk.matches([' ', '\t', '\n', '\x0c', '/', '"', '\'']).count() as u64;
            let comparisons = words * sink.pending_words.replace(sink.pending_words.get() + words);
            sink.tables
                .borrow()
                .meter
                .spend(200 + WORK_PER_BYTE * chunk.len() as u64 + comparisons / 2)?;
            self.queue.push_back(chunk.into());
            let _ = self.tokenizer.feed(&self.queue);
            if let Some(error) = sink.error.take() {
                return Err(error);
            }
            text = rest;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Document, ImportError> {
        self.tokenizer.end();
        self.tokenizer.sink.tables.into_inner().finish()
    }
}
