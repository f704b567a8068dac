//! Reads typed requests from one flat JSON object.
//!
//! Forms and scripts send a number as text, a text as a number, and a list of one as its bare item,
//! so all of these are taken. A struct within a request reads its fields from the same object. A
//! key that is absent or null is `None`, `false` or an empty list.

use super::invalid::{Field, Invalid, Wanted};
use super::numbers::integer;
use base64::Engine;
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use serde_json::{Map, Value};
use std::cell::RefCell;
use std::fmt;

const LONGEST_LIST: usize = 10_000;
/// A serde error does not know its field until it has left the value that caused it.
const UNKNOWN_FIELD: Field = Field("");

pub struct Keys {
    values: RefCell<Map<String, Value>>,
    /// These keys have been asked for, whether or not they were given.
    known: RefCell<Vec<&'static str>>,
}

impl Keys {
    pub fn new(values: Map<String, Value>) -> Self {
        Self { values: values.into(), known: RefCell::default() }
    }

    /// Takes the keys that `T` has fields for.
    pub fn read<T: DeserializeOwned>(&mut self) -> Result<T, Invalid> {
        T::deserialize(Key { keys: self, field: UNKNOWN_FIELD, item: None })
    }

    /// Refuses any key that nothing has read.
    pub fn finish(self) -> Result<(), Invalid> {
        match self.values.into_inner().into_iter().next() {
            Some((key, _)) => Err(Invalid::UnknownKey { key, known: self.known.into_inner() }),
            None => Ok(()),
        }
    }

    fn take(&self, key: &'static str) -> Option<Value> {
        self.known.borrow_mut().push(key);
        self.values.borrow_mut().remove(key).filter(|value| !value.is_null())
    }
}

/// The bytes of a file. They are given as text under the field's key, or under `KEY_base64`.
#[derive(Clone, Debug, Default)]
pub struct Contents(pub Option<Vec<u8>>);

impl<'de> serde::Deserialize<'de> for Contents {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        source.deserialize_byte_buf(Self(None))
    }
}

impl Visitor<'_> for Contents {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the bytes of a file")
    }

    fn visit_none<E>(self) -> Result<Self, E> {
        Ok(Self(None))
    }

    fn visit_byte_buf<E>(self, bytes: Vec<u8>) -> Result<Self, E> {
        Ok(Self(Some(bytes)))
    }
}

impl de::Error for Invalid {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::WrongType(UNKNOWN_FIELD)
    }

    fn unknown_variant(value: &str, names: &'static [&'static str]) -> Self {
        UNKNOWN_FIELD.refuse(value, Wanted::OneOf(names))
    }
}

/// One field of a request, or one item of its list.
struct Key<'a> {
    keys: &'a Keys,
    field: Field,
    /// This holds the value once it has been taken from the keys.
    item: Option<Value>,
}

impl Key<'_> {
    fn take(&mut self) -> Option<Value> {
        self.item.take().or_else(|| self.keys.take(self.field.0))
    }

    fn text(&mut self) -> Result<String, Invalid> {
        match self.take() {
            Some(Value::String(text)) => Ok(text),
            Some(Value::Number(number)) => Ok(number.to_string()),
            Some(_) => Err(Invalid::WrongType(self.field)),
            None => Err(Invalid::Missing(self.field)),
        }
    }

    fn holding(&self, item: Value) -> Self {
        Self { item: Some(item), ..*self }
    }

    fn unpacked(&self) -> Result<Option<Vec<u8>>, Invalid> {
        let key = format!("{}_base64", self.field.0);
        let unpack = |packed: Value| {
            let bytes =
                packed.as_str().and_then(|text| base64::prelude::BASE64_STANDARD.decode(text).ok());
            bytes.ok_or(Invalid::WrongType(self.field))
        };
        let packed = self.keys.values.borrow_mut().remove(&key);
        packed.filter(|packed| !packed.is_null()).map(unpack).transpose()
    }
}

fn located(invalid: Invalid, field: Field) -> Invalid {
    match invalid {
        Invalid::WrongType(UNKNOWN_FIELD) => Invalid::WrongType(field),
        Invalid::BadValue { field: UNKNOWN_FIELD, value, wanted } => {
            Invalid::BadValue { field, value, wanted }
        }
        other => other,
    }
}

impl IntoDeserializer<'_, Invalid> for Key<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Key<'_> {
    type Error = Invalid;

    fn deserialize_any<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Invalid> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Invalid> {
        let keys = self.keys;
        let entries = fields.iter().map(|&key| (key, Key { keys, field: Field(key), item: None }));
        visitor.visit_map(MapDeserializer::new(entries))
    }

    fn deserialize_option<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Invalid> {
        match self.take() {
            Some(value) => visitor
                .visit_some(self.holding(value))
                .map_err(|invalid| located(invalid, self.field)),
            None => visitor.visit_none(),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Invalid> {
        let items = match self.take() {
            Some(Value::Array(items)) if items.len() <= LONGEST_LIST => items,
            other => Vec::from_iter(other),
        };
        let items = items.into_iter().map(|item| self.holding(item));
        visitor
            .visit_seq(SeqDeserializer::new(items))
            .map_err(|invalid| located(invalid, self.field))
    }

    fn deserialize_bool<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Invalid> {
        let switch = self.take().map_or(Some(false), |value| value.as_bool());
        visitor.visit_bool(switch.ok_or(Invalid::WrongType(self.field))?)
    }

    fn deserialize_i64<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Invalid> {
        let text = self.text()?;
        visitor.visit_i64(integer(&text).ok_or_else(|| self.field.refuse(text, Wanted::Integer))?)
    }

    fn deserialize_u64<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Invalid> {
        let text = self.text()?;
        let wanted = Wanted::Between(0, u64::MAX.into());
        visitor.visit_u64(integer(&text).ok_or_else(|| self.field.refuse(text, wanted))?)
    }

    fn deserialize_f64<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Invalid> {
        let number = self.take().and_then(|value| value.as_f64());
        visitor.visit_f64(number.ok_or(Invalid::WrongType(self.field))?)
    }

    fn deserialize_byte_buf<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Invalid> {
        let text = match self.take() {
            Some(Value::String(text)) => Some(text.into_bytes()),
            Some(_) => return Err(Invalid::WrongType(self.field)),
            None => None,
        };
        match self.unpacked()?.or(text) {
            Some(bytes) => visitor.visit_byte_buf(bytes),
            None => visitor.visit_none(),
        }
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i128 u8 u16 u32 u128 f32 char str string bytes unit unit_struct newtype_struct
        tuple tuple_struct map enum identifier ignored_any
    }
}
