//! The arguments of the attribute.

use rowkata_table::{Options, encoding_named};
use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, Lit, LitStr, Result, Token};

pub struct Arguments {
    pub path: LitStr,
    pub options: Options<'static>,
}

impl Parse for Arguments {
    fn parse(input: ParseStream) -> Result<Self> {
        let no_path = |error: Error| {
            Error::new(error.span(), "name the table, as in #[csv_test(\"samples/table.csv\")]")
        };
        let path = input.parse().map_err(no_path)?;
        let mut options = Options::default();
        while !input.is_empty() {
            input.parse::<Token![,]>()?;
            if input.is_empty() {
                break;
            }
            let (name, _, value): (Ident, Token![=], Lit) =
                (input.parse()?, input.parse()?, input.parse()?);
            let text = match &value {
                Lit::Str(text) => text.value(),
                Lit::Char(character) => character.value().to_string(),
                _ => String::new(),
            };
            let bad = |remedy: &str| Error::new(value.span(), format!("unusable {name}; {remedy}"));
            let was_set = if name == "delimiter" {
                let delimiter =
                    text.parse().ok().filter(|c| !matches!(c, '"' | '\n' | '\r' | '\0'));
                let delimiter =
                    delimiter.ok_or_else(|| bad("give one character, such as \";\" or \"\\t\""))?;
                options.delimiter.replace(delimiter).is_some()
            } else if name == "encoding" {
                let encoding = encoding_named(&text)
                    .ok_or_else(|| bad("give a label such as \"shift_jis\" or \"windows-1252\""))?;
                options.encoding.replace(encoding).is_some()
            } else {
                return Err(Error::new(
                    name.span(),
                    "unknown argument; use `delimiter` or `encoding`",
                ));
            };
            if was_set {
                return Err(Error::new(
                    name.span(),
                    format!("`{name}` is given twice; remove one"),
                ));
            }
        }
        Ok(Self { path, options })
    }
}
