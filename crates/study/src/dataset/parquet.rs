//! Rows as a Parquet file, written a group of rows at a time.

use std::io;
use std::sync::Arc;

use parquet::basic::{Compression, ConvertedType, Repetition, Type as Physical};
use parquet::data_type::{BoolType, ByteArray, ByteArrayType, DoubleType, Int64Type};
use parquet::errors::ParquetError;
use parquet::file::metadata::KeyValue;
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::types::Type as Schema;

use crate::output::Draft;
use crate::{Cell, Column, Type};

/// A group of rows is written once it has about this many bytes.
const GROUP_BYTES: usize = 8 << 20;

/// Columns whose values hardly ever repeat, so that a dictionary of them would be wasted work.
const UNREPEATED: [&str; 6] = ["run", "trial", "seed", "board_sha256", "puzzle", "moves"];

pub(super) struct Writer {
    file: SerializedFileWriter<Draft>,
    columns: Vec<Buffer>,
    bytes: usize,
}

/// One column of the group of rows that is being gathered. Only the values of its type are used.
#[derive(Default)]
struct Buffer {
    /// For each row, 1 if it has a value and 0 if it is null.
    levels: Vec<i16>,
    flags: Vec<bool>,
    integers: Vec<i64>,
    floats: Vec<f64>,
    texts: Vec<u8>,
    text_ends: Vec<usize>,
}

impl Writer {
    /// The file records the `study` that made it.
    pub fn new(out: Draft, columns: &[Column], study: &str) -> io::Result<Self> {
        let field = |column: &Column| {
            let (physical, meaning) = match column.holds {
                Type::Bool => (Physical::BOOLEAN, ConvertedType::NONE),
                Type::Int => (Physical::INT64, ConvertedType::NONE),
                Type::Float => (Physical::DOUBLE, ConvertedType::NONE),
                Type::Text => (Physical::BYTE_ARRAY, ConvertedType::UTF8),
            };
            let field = Schema::primitive_type_builder(&column.name, physical);
            field
                .with_converted_type(meaning)
                .with_repetition(Repetition::OPTIONAL)
                .build()
                .map(Arc::new)
        };
        let fields = columns.iter().map(field).collect::<Result<_, _>>()?;
        let schema = Schema::group_type_builder("dataset").with_fields(fields).build()?;
        let mut properties = WriterProperties::builder()
            .set_compression(Compression::SNAPPY)
            .set_statistics_enabled(EnabledStatistics::None)
            .set_key_value_metadata(Some(vec![KeyValue::new(
                "daedal.study".into(),
                study.to_owned(),
            )]));
        for name in UNREPEATED {
            properties = properties.set_column_dictionary_enabled(name.into(), false);
        }
        let file = SerializedFileWriter::new(out, schema.into(), properties.build().into())?;
        Ok(Self { file, columns: columns.iter().map(|_| Buffer::default()).collect(), bytes: 0 })
    }

    pub fn add(&mut self, run: &[Cell]) -> io::Result<()> {
        for (cell, column) in run.iter().zip(&mut self.columns) {
            column.levels.push((*cell != Cell::Null).into());
            self.bytes += 8;
            match cell {
                Cell::Null => {}
                Cell::Bool(flag) => column.flags.push(*flag),
                Cell::Int(number) => column.integers.push(*number),
                Cell::Float(number) => column.floats.push(*number),
                Cell::Text(text) => {
                    column.texts.extend(text.as_bytes());
                    column.text_ends.push(column.texts.len());
                    self.bytes += text.len();
                }
            }
        }
        if self.bytes >= GROUP_BYTES { Ok(self.write_group()?) } else { Ok(()) }
    }

    fn write_group(&mut self) -> Result<(), ParquetError> {
        use parquet::column::writer::ColumnWriter::*;
        let mut group = self.file.next_row_group()?;
        for buffer in &mut self.columns {
            let Buffer { levels, flags, integers, floats, texts, text_ends } =
                std::mem::take(buffer);
            let (mut column, levels) =
                (group.next_column()?.expect("a column for each buffer"), Some(&levels[..]));
            match column.untyped() {
                BoolColumnWriter(_) => column.typed::<BoolType>().write_batch(&flags, levels, None),
                Int64ColumnWriter(_) => {
                    column.typed::<Int64Type>().write_batch(&integers, levels, None)
                }
                DoubleColumnWriter(_) => {
                    column.typed::<DoubleType>().write_batch(&floats, levels, None)
                }
                _ => {
                    let (all, mut start) = (ByteArray::from(texts), 0);
                    let cut = |&end: &usize| {
                        let start = std::mem::replace(&mut start, end);
                        all.slice(start, end - start)
                    };
                    let texts: Vec<_> = text_ends.iter().map(cut).collect();
                    column.typed::<ByteArrayType>().write_batch(&texts, levels, None)
                }
            }?;
            column.close()?;
        }
        self.bytes = 0;
        group.close().map(drop)
    }

    pub fn finish(mut self) -> io::Result<()> {
        if self.bytes > 0 {
            self.write_group()?;
        }
        self.file.into_inner()?.finish()
    }
}
