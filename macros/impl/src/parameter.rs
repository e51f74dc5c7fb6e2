//! Parses one parameter, and names the columns that it takes.

use rowkata_table::Column;
use syn::ext::IdentExt;
use syn::{Attribute, Error, Expr, FnArg, LitStr, Pat, Result};

use crate::attribute::take_named;
use crate::shape::Shape;

/// `#[column("Weight (kg)")] #[with(grams)] weight: u32`.
pub struct Parameter {
    pub name: String,
    /// What `#[column]` calls its column.
    pub column: Option<LitStr>,
    pub shape: Shape,
}

impl Parameter {
    /// Reads a parameter, and takes our attributes off it: the compiler does not know them.
    pub fn take(input: &mut FnArg) -> Result<Self> {
        const UNNAMED: &str = "a parameter takes the column of its name; write `name: Type`";
        let FnArg::Typed(input) = input else {
            return Err(Error::new_spanned(input, UNNAMED));
        };
        let Pat::Ident(pattern) = &*input.pat else {
            return Err(Error::new_spanned(input, UNNAMED));
        };
        let name = pattern.ident.unraw().to_string();
        let column = take_one(&mut input.attrs, "column")?.map(column_name).transpose()?;
        let shape = match take_one(&mut input.attrs, "with")? {
            Some(attribute) => Shape::with_parser(&input.ty, parser(attribute)?),
            None => Shape::of(&input.ty)?,
        };
        Ok(Self { name, column, shape })
    }

    /// `role` takes `role`. An array `cards` takes `card1`, `card2`… or `cards1`, `cards2`….
    pub fn columns(&self) -> Vec<Column> {
        let name = self.column.as_ref().map_or(self.name.clone(), LitStr::value);
        let need = self.shape.need();
        if !self.shape.is_array() {
            return vec![Column { need, ..Column::new(name) }];
        }
        let stems = [Some(&*name), name.strip_suffix('s'), name.strip_suffix("es")];
        let mut columns = Vec::new();
        for number in 1..=self.shape.width() {
            columns.push(Column {
                name: format!("{}{number}", singular(&name)),
                aliases: stems.iter().flatten().map(|stem| format!("{stem}{number}")).collect(),
                need,
            });
        }
        columns
    }
}

fn take_one(attributes: &mut Vec<Attribute>, name: &str) -> Result<Option<Attribute>> {
    let mut taken = take_named(attributes, name);
    match taken.get(1) {
        Some(second) => {
            Err(Error::new_spanned(second, format!("#[{name}] is given twice; remove one")))
        }
        None => Ok(taken.pop()),
    }
}

fn column_name(attribute: Attribute) -> Result<LitStr> {
    match attribute.parse_args::<LitStr>() {
        Ok(name) if !name.value().trim().is_empty() => Ok(name),
        _ => {
            Err(Error::new_spanned(attribute, "name the column, as in #[column(\"Weight (kg)\")]"))
        }
    }
}

fn parser(attribute: Attribute) -> Result<Expr> {
    const REMEDY: &str = "name a `fn(&str) -> Result<T, E>` with no quotes, as in #[with(hex)]";
    match attribute.parse_args() {
        Ok(Expr::Lit(_)) | Err(_) => Err(Error::new_spanned(attribute, REMEDY)),
        Ok(parser) => Ok(parser),
    }
}

fn singular(name: &str) -> String {
    let ends_with_any = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    if let Some(stem) = name.strip_suffix("ies") {
        format!("{stem}y")
    } else if name.len() == 1 || ends_with_any(&["ss", "us"]) {
        name.to_owned()
    } else if ends_with_any(&["xes", "sses", "shes", "tches"]) {
        name[..name.len() - "es".len()].to_owned()
    } else {
        name.strip_suffix('s').unwrap_or(name).to_owned()
    }
}

#[test]
fn an_arrays_columns_are_named_in_the_singular() {
    let names = ["cards", "entries", "boxes", "guesses", "status", "s"].map(singular);
    assert_eq!(names, ["card", "entry", "box", "guess", "status", "s"]);
}
