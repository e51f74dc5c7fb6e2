//! Lists the columns to read: the parameters' own, then any that only an argument asks for.

use rowkata_table::{Column, Need};
use syn::LitStr;

use crate::arguments::Arguments;
use crate::function::Function;
use crate::shape::Shape;

pub struct Columns<'a> {
    pub all: Vec<Column>,
    /// `shapes[i]` is the shape of the parameter that takes `all[i]`. Columns that only an
    /// argument names come later, and have no shape.
    pub shapes: Vec<&'a Shape>,
    /// The index of the column that each of these arguments names.
    pub name: Option<usize>,
    pub ignore: Option<usize>,
    pub fails: Option<usize>,
    pub panics: Option<usize>,
    /// A column that only a header can locate, as `#[column]` or an argument alone names it. If
    /// the table has no header, the error points at this.
    pub needs_header: Option<LitStr>,
}

impl<'a> Columns<'a> {
    pub fn new(arguments: &Arguments, function: &'a Function) -> Self {
        let mut all = Vec::new();
        let mut shapes = Vec::new();
        for parameter in &function.parameters {
            for column in parameter.columns() {
                all.push(column);
                shapes.push(&parameter.shape);
            }
        }
        let mut added = Vec::new();
        let name = find_or_add(&arguments.name, &mut all, &mut added);
        let ignore = find_or_add(&arguments.ignore, &mut all, &mut added);
        let fails = find_or_add(&arguments.fails, &mut all, &mut added);
        let panics = find_or_add(&arguments.panics, &mut all, &mut added);
        let renamed = function.parameters.iter().filter_map(|parameter| parameter.column.as_ref());
        let needs_header = added.into_iter().chain(renamed).next();
        let needs_header = needs_header.map(|name| LitStr::new(&name.value(), name.span()));
        Self { all, shapes, name, ignore, fails, panics, needs_header }
    }

    pub fn parameter_column_count(&self) -> usize {
        self.shapes.len()
    }

    /// Whether the function could be called with nothing but empty cells.
    pub fn may_all_be_empty(&self) -> bool {
        self.all.iter().all(|column| column.need != Need::Value)
    }
}

/// The index in `all` of the column that an argument names, if it is given.
fn find_or_add<'a>(
    argument: &'a Option<LitStr>,
    all: &mut Vec<Column>,
    added: &mut Vec<&'a LitStr>,
) -> Option<usize> {
    let name = argument.as_ref()?;
    if let Some(index) = all.iter().position(|column| column.is_called(&name.value())) {
        return Some(index);
    }
    added.push(name);
    all.push(Column { need: Need::Optional, ..Column::new(name.value()) });
    Some(all.len() - 1)
}
