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

use super::writer::{Context, Writer};
use crate::cell::{Cell, Type};
use crate::dataset::record::Record;
use crate::folder::Draft;
use crate::row::Columns;

/// A group of rows is written once it has about this many bytes.
const GROUP_BYTES: usize = 8 << 20;

/// Columns whose values hardly ever repeat, so that a dictionary of them would be wasted work.
const UNREPEATED: [&str; 4] = ["run", "trial", "seed", "board_sha256"];

/// The columns of the rows, and then the record's texts.
pub(super) struct ParquetWriter {
    file: SerializedFileWriter<Draft>,
    columns: Columns,
    buffers: Vec<Buffer>,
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

impl Buffer {
    /// Adds a value, and gives about how many bytes it takes.
    fn add(&mut self, cell: &Cell) -> usize {
        match cell {
            Cell::Null => return self.add_text(None),
            Cell::Text(text) => return self.add_text(Some(text)),
            Cell::Bool(flag) => self.flags.push(*flag),
            Cell::Int(number) => self.integers.push(*number),
            Cell::Float(number) => self.floats.push(*number),
        }
        self.levels.push(1);
        8
    }

    fn add_text(&mut self, text: Option<&str>) -> usize {
        self.levels.push(text.is_some().into());
        let Some(text) = text else { return 8 };
        self.texts.extend(text.as_bytes());
        self.text_ends.push(self.texts.len());
        8 + text.len()
    }
}

fn field(name: &str, holds: Type) -> Result<Arc<Schema>, ParquetError> {
    let (physical, meaning) = match holds {
        Type::Bool => (Physical::BOOLEAN, ConvertedType::NONE),
        Type::Int => (Physical::INT64, ConvertedType::NONE),
        Type::Float => (Physical::DOUBLE, ConvertedType::NONE),
        Type::Text => (Physical::BYTE_ARRAY, ConvertedType::UTF8),
    };
    let field = Schema::primitive_type_builder(name, physical);
    field.with_converted_type(meaning).with_repetition(Repetition::OPTIONAL).build().map(Arc::new)
}

impl ParquetWriter {
    pub fn new(context: &Context) -> io::Result<Self> {
        let texts = &["puzzle", "moves", "trace"][..2 + usize::from(context.has_trace)];
        let of_rows = context.columns.iter().map(|(_, column)| field(&column.name, column.holds));
        let fields = of_rows.chain(texts.iter().map(|name| field(name, Type::Text)));
        let fields = fields.collect::<Result<Vec<_>, _>>()?;
        let buffers = fields.iter().map(|_| Buffer::default()).collect();
        let schema = Schema::group_type_builder("dataset").with_fields(fields).build()?;

        let study = KeyValue::new("daedal.study".into(), context.study_text.to_owned());
        let mut properties = WriterProperties::builder()
            .set_compression(Compression::SNAPPY)
            .set_statistics_enabled(EnabledStatistics::Chunk)
            .set_key_value_metadata(Some(vec![study]));
        for &name in UNREPEATED.iter().chain(texts) {
            properties = properties.set_column_dictionary_enabled(name.into(), false);
        }
        // The least and greatest of such long texts would help no query.
        for &name in texts {
            properties =
                properties.set_column_statistics_enabled(name.into(), EnabledStatistics::None);
        }
        let out = context.folder.draft(&super::parquet_file(context.split))?;
        let file = SerializedFileWriter::new(out, schema.into(), properties.build().into())?;
        Ok(Self { file, columns: context.columns.clone(), buffers, bytes: 0 })
    }

    fn write_group(&mut self) -> Result<(), ParquetError> {
        use parquet::column::writer::ColumnWriter::*;
        let mut group = self.file.next_row_group()?;
        for buffer in &mut self.buffers {
            let Buffer { levels, flags, integers, floats, texts, text_ends } =
                std::mem::take(buffer);
            let mut column = group.next_column()?.expect("a column for each buffer");
            let levels = Some(&levels[..]);
            match column.untyped() {
                BoolColumnWriter(_) => column.typed::<BoolType>().write_batch(&flags, levels, None),
                Int64ColumnWriter(_) => {
                    column.typed::<Int64Type>().write_batch(&integers, levels, None)
                }
                DoubleColumnWriter(_) => {
                    column.typed::<DoubleType>().write_batch(&floats, levels, None)
                }
                _ => {
                    let all = ByteArray::from(texts);
                    let mut start = 0;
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
}

impl Writer for ParquetWriter {
    fn add(&mut self, record: &Record) -> io::Result<()> {
        let mut buffers = self.buffers.iter_mut();
        for ((id, _), buffer) in self.columns.iter().zip(&mut buffers) {
            self.bytes += buffer.add(&record.row[id]);
        }
        for (text, buffer) in
            [&record.puzzle, &record.moves, &record.trace].into_iter().zip(buffers)
        {
            self.bytes += buffer.add_text(text.as_deref());
        }
        if self.bytes >= GROUP_BYTES { Ok(self.write_group()?) } else { Ok(()) }
    }

    fn finish(mut self: Box<Self>) -> io::Result<()> {
        if self.bytes > 0 {
            self.write_group()?;
        }
        self.file.into_inner()?.finish()
    }
}
