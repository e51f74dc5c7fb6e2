//! Lists the columns to read: the parameters' own, then any that only an argument asks for.

use rowkata_table::{Column, Need};
use syn::LitStr;

use crate::arguments::Arguments;
use crate::function::Function;
use crate::parameter::Parameter;

pub struct Columns {
    pub all: Vec<Column>,
    /// How many of them the parameters take.
    pub taken: usize,
    /// The index of the column that each of these arguments names.
    pub name: Option<usize>,
    pub ignore: Option<usize>,
    pub fails: Option<usize>,
    pub panics: Option<usize>,
    /// The first name that only a header can give.
    pub from_header: Option<LitStr>,
}

impl Columns {
    pub fn new(arguments: &Arguments, function: &Function) -> Self {
        let mut all: Vec<Column> =
            function.parameters.iter().flat_map(Parameter::columns).collect();
        let taken = all.len();
        let mut added = Vec::new();
        let [name, ignore, fails, panics] =
            [&arguments.name, &arguments.ignore, &arguments.fails, &arguments.panics]
                .map(|name| Some(find_or_add(name.as_ref()?, &mut all, &mut added)));
        let renamed = function.parameters.iter().filter_map(|parameter| parameter.column.as_ref());
        let from_header = added.into_iter().chain(renamed).next();
        let from_header = from_header.map(|name| LitStr::new(&name.value(), name.span()));
        Self { all, taken, name, ignore, fails, panics, from_header }
    }

    /// Whether the function could be called with nothing but empty cells.
    pub fn may_all_be_empty(&self) -> bool {
        self.all.iter().all(|column| column.need != Need::Value)
    }
}

fn find_or_add<'a>(name: &'a LitStr, all: &mut Vec<Column>, added: &mut Vec<&'a LitStr>) -> usize {
    if let Some(index) = all.iter().position(|column| column.is_called(&name.value())) {
        return index;
    }
    added.push(name);
    all.push(Column { need: Need::Optional, ..Column::new(name.value()) });
    all.len() - 1
}
