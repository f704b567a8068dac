//! The XML parts of a zip archive, each read as a stream of events.

use crate::weapons::import::error::ImportError;
use crate::weapons::import::meter::{DEEPEST, LARGEST_UNPACKED_MB, Meter};
use quick_xml::XmlVersion;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use std::borrow::Cow;
use std::io::{self, Cursor, Read};
use zip::ZipArchive;

const WORK_PER_BYTE: u64 = 15;
const WORK_PER_EVENT: u64 = 60;
/// Attributes are searched from the start for each name that is looked up.
const WORK_PER_TAG_BYTE: u64 = 10;

/// Names come without their prefix.
pub enum Xml<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

#[derive(Clone, Copy)]
pub struct Attributes<'a>(&'a BytesStart<'a>);

impl<'a> Attributes<'a> {
    pub fn get(self, name: &str) -> Option<Cow<'a, str>> {
        let mut all = self.0.attributes();
        let mut all = all.with_checks(false).flatten();
        let found = all.find(|attribute| attribute.key.local_name().as_ref() == name)?;
        found.normalized_value(XmlVersion::Implicit1_0).ok()
    }

    pub fn text(self, name: &str) -> String {
        self.get(name).unwrap_or_default().into_owned()
    }

    pub fn number(self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }

    pub fn is_any(self, name: &str, values: &[&str]) -> bool {
        self.get(name).is_some_and(|value| values.contains(&&*value))
    }
}

pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many bytes may still be unpacked. A part counts each time that it is read.
    room: u64,
}

fn broken(_: impl std::error::Error) -> ImportError {
    ImportError::BadWorkbook
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8], meter: &Meter<'_>) -> Result<Self, ImportError> {
        meter.spend(WORK_PER_BYTE * bytes.len() as u64)?;
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
        Ok(Self { zip, room: LARGEST_UNPACKED_MB << 20 })
    }

    pub fn has(&self, part: &str) -> bool {
        self.zip.index_for_name(part).is_some()
    }

    /// Calls `each` with every event of a part, and with the meter.
    pub fn walk(
        &mut self,
        part: &str,
        meter: &mut Meter<'_>,
        mut each: impl FnMut(Xml<'_>, &mut Meter<'_>) -> Result<(), ImportError>,
    ) -> Result<(), ImportError> {
        // The size is measured first, since the one that an archive declares can be false.
        let mut measured = self.zip.by_name(part).map_err(broken)?.take(self.room + 1);
        let size = io::copy(&mut measured, &mut io::sink()).map_err(broken)?;
        drop(measured);
        self.room = self.room.checked_sub(size).ok_or(ImportError::UnpacksTooLarge)?;
        meter.spend(10_000 + WORK_PER_BYTE * size)?;
        let _text = meter.borrow(size)?;
        let mut text = String::with_capacity(size as usize);
        self.zip.by_name(part).map_err(broken)?.read_to_string(&mut text).map_err(broken)?;
        let mut reader = quick_xml::Reader::from_str(&text);
        reader.config_mut().expand_empty_elements = true;
        let mut depth = 0;
        loop {
            meter.spend(WORK_PER_EVENT)?;
            match reader.read_event().map_err(broken)? {
                Event::Start(_) if depth == DEEPEST => return Err(ImportError::TooDeep),
                Event::Start(tag) => {
                    depth += 1;
                    meter.spend(WORK_PER_TAG_BYTE * tag.len() as u64)?;
                    each(Xml::Open(tag.local_name().as_ref(), Attributes(&tag)), meter)?;
                }
                Event::End(tag) => {
                    depth -= 1;
                    each(Xml::Close(tag.local_name().as_ref()), meter)?;
                }
                Event::Text(text) => each(Xml::Text(&text.xml10_content()), meter)?,
                Event::CData(text) => each(Xml::Text(&text.xml10_content()), meter)?,
                Event::GeneralRef(name) => {
                    let character = name.resolve_char_ref().map_err(broken)?.map(String::from);
                    let text = character.as_deref().or(resolve_xml_entity(&name));
                    each(Xml::Text(text.ok_or(ImportError::BadWorkbook)?), meter)?;
                }
                Event::Eof if depth > 0 => return Err(ImportError::BadWorkbook),
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}
