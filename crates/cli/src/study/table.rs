//! Tables, and their three written forms.

use hence_core::message::Message;
use serde_json::{Map, Value};

use crate::arguments::Format;
use crate::output;

/// Its text comes from Hence's own names, never from the input, so no cell can be a formula or need quotes.
pub struct Table {
    /// Its title is the message `cli-table-` and this.
    pub id: &'static str,
    /// The columns that name a row, then those that hold its figures.
    pub labels: &'static [&'static str],
    pub figures: &'static [&'static str],
    pub rows: Vec<Vec<Value>>,
}

pub fn write(tables: &[Table], format: Format) -> String {
    match format {
        Format::Table => {
            let filled = tables.iter().filter(|table| !table.rows.is_empty());
            filled.map(Table::aligned).collect::<Vec<_>>().join("\n")
        }
        Format::Csv => {
            "table,row,column,value\n".to_owned() + &tables.iter().map(Table::csv).collect::<String>()
        }
        Format::Json => output::json_line(&tables.iter().map(Table::json).collect::<Map<_, _>>()),
    }
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        number => number.to_string(),
    }
}

impl Table {
    fn columns(&self) -> impl Iterator<Item = String> {
        self.labels.iter().chain(self.figures).map(|&name| name.to_owned())
    }

    fn aligned(&self) -> String {
        let mut lines: Vec<Vec<String>> = vec![self.columns().map(|name| name.replace('_', " ")).collect()];
        lines.extend(self.rows.iter().map(|row| row.iter().map(text).collect()));
        let mut written = output::words(&Message::new(format!("cli-table-{}", self.id))) + "\n";
        for line in &lines {
            let cells = line.iter().enumerate().map(|(column, cell)| {
                let width = lines.iter().map(|line| line[column].len()).max().unwrap_or(0);
                if column < self.labels.len() {
                    format!("  {cell:<width$}")
                } else {
                    format!("  {cell:>width$}")
                }
            });
            written += cells.collect::<String>().trim_end();
            written.push('\n');
        }
        written
    }

    /// One line for each figure, so that all the tables fit one rectangle.
    fn csv(&self) -> String {
        let mut written = String::new();
        for row in &self.rows {
            let (labels, figures) = row.split_at(self.labels.len());
            let labels: Vec<_> = labels.iter().filter(|label| !label.is_null()).map(text).collect();
            for (column, figure) in self.figures.iter().zip(figures) {
                written += &format!("{},{},{column},{}\n", self.id, labels.join(": "), text(figure));
            }
        }
        written
    }

    fn json(&self) -> (String, Value) {
        let rows =
            self.rows.iter().map(|row| Value::Object(self.columns().zip(row.iter().cloned()).collect()));
        (self.id.to_owned(), rows.collect())
    }
}
