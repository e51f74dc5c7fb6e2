//! The stub's signature, from which the table's columns and all glue follow.

use syn::spanned::Spanned;
use syn::{FnArg, GenericArgument, Item, Pat, PathArguments, ReturnType, Type, Visibility};

use crate::Flaw;

/// The note's column, and the names that a practice folder's test uses for itself.
const TAKEN: [&str; 6] = ["note", "your_answer", "as_cell", "fail_on", "fail_with", "validate"];
const LONGEST_ARRAY: usize = 1000;

#[derive(Clone, Debug)]
pub struct Signature {
    /// As in `pub fn is_leap(year: u32) -> bool`.
    pub text: String,
    pub function: String,
    pub parameters: Vec<Parameter>,
    pub answer: Shape,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub shape: Shape,
    pub is_borrowed: bool,
}

/// How a value lies in cells. Each `String` is the name of a type that parses and prints.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// `&str` or `String`: a cell as it stands.
    Text,
    Value(String),
    /// `&[T]` or `Vec<T>`: one cell, with spaces between the values.
    List(String),
    /// `[T; N]`: one cell for each value.
    Array(String, usize),
}

/// The signature of each `pub fn` at the top level of a file.
pub fn public_functions(code: &str) -> syn::Result<Vec<syn::Signature>> {
    let mut functions = Vec::new();
    for item in syn::parse_file(code)?.items {
        if let Item::Fn(syn::ItemFn { vis: Visibility::Public(_), sig, .. }) = item {
            functions.push(sig);
        }
    }
    Ok(functions)
}

impl Signature {
    /// That of the first `pub fn`. A `pub const fn` counts if there is no other.
    pub fn in_stub(stub: &str) -> Result<Self, Flaw> {
        let flaw = |line: usize, why: String| Flaw::new(format!("stub.rs:{line}"), why);
        let functions = public_functions(stub).map_err(|error| {
            flaw(error.span().start().line, format!("this is not Rust: {error}; correct it"))
        })?;
        let Some(function) = functions.iter().min_by_key(|it| it.constness.is_some()) else {
            return Err(Flaw::new("stub.rs", "it has no `pub fn`; write the learner's function"));
        };
        let line = function.ident.span().start().line;
        let signature = Self::new(function).map_err(|why| flaw(line, why))?;
        for Parameter { name, .. } in &signature.parameters {
            if !is_variable(name) || name.starts_with('_') || TAKEN.contains(&name.as_str()) {
                let remedy = "choose another name, with no `_` before it";
                return Err(flaw(line, format!("`{name}` cannot name a column; {remedy}")));
            }
        }
        Ok(signature)
    }

    fn new(function: &syn::Signature) -> Result<Self, String> {
        let text = format!("pub {}", written(function));
        let unlike = || format!("`{text}` is not like `pub fn name(input: Type) -> Answer`");
        let ReturnType::Type(_, answer) = &function.output else { return Err(unlike()) };
        let mut parameters = Vec::new();
        for input in &function.inputs {
            let FnArg::Typed(input) = input else { return Err(unlike()) };
            let name = match &*input.pat {
                Pat::Ident(variable) => variable.ident.to_string(),
                pattern => written(pattern),
            };
            let is_borrowed = matches!(*input.ty, Type::Reference(_));
            parameters.push(Parameter { name, shape: Shape::new(&input.ty)?, is_borrowed });
        }
        let is_generic = function.generics.type_params().next().is_some();
        if parameters.is_empty() || is_generic || function.asyncness.is_some() {
            return Err(unlike());
        }
        match Shape::new(answer)? {
            Shape::Array(..) => Err("an answer is one cell; return a `Vec`, not an array".into()),
            answer => Ok(Self { text, function: function.ident.to_string(), parameters, answer }),
        }
    }

    /// Whether another function has the same types, whatever it calls its parameters.
    pub fn has_types_of(&self, function: &syn::Signature) -> bool {
        Self::new(function)
            .is_ok_and(|other| other.answer == self.answer && other.types().eq(self.types()))
    }

    fn types(&self) -> impl Iterator<Item = (&Shape, bool)> {
        self.parameters.iter().map(|parameter| (&parameter.shape, parameter.is_borrowed))
    }

    /// The name and shape of each input column. `cards: [Card; 6]` has `card1` to `card6`.
    pub fn columns(&self) -> Vec<(String, &Shape)> {
        let mut columns = Vec::new();
        for Parameter { name, shape, .. } in &self.parameters {
            if let Shape::Array(_, length) = shape {
                let stem = name.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(name);
                columns.extend((1..=*length).map(|number| (format!("{stem}{number}"), shape)));
            } else {
                columns.push((name.clone(), shape));
            }
        }
        columns
    }

    /// The answer's column becomes one more parameter of the test.
    pub fn refuse_as_answer(&self, name: &str) -> Result<(), String> {
        let is_parameter = self.parameters.iter().any(|parameter| parameter.name == name);
        if !is_variable(name) {
            Err(format!(
                "`{name}` cannot name a Rust variable; use letters, digits and `_`, and no keyword"
            ))
        } else if is_parameter || TAKEN.contains(&name) {
            Err(format!("`{name}` is taken; choose another name"))
        } else {
            Ok(())
        }
    }
}

impl Shape {
    fn new(ty: &Type) -> Result<Self, String> {
        let owned = match ty {
            Type::Reference(reference) if reference.mutability.is_none() => &reference.elem,
            _ => ty,
        };
        Self::of_owned(owned).ok_or_else(|| {
            format!(
                "no cell can hold `{}`; use `&str`, a number, `bool`, `char`, `String` or a type from given/, \
                 or a slice, `Vec` or array of one of those but `&str`",
                written(ty)
            )
        })
    }

    fn of_owned(ty: &Type) -> Option<Self> {
        match (ty, plain_name(ty)) {
            (_, Some(name)) if name == "str" || name == "String" => Some(Self::Text),
            (_, Some(name)) => Some(Self::Value(name)),
            (Type::Slice(slice), _) => plain_name(&slice.elem).map(Self::List),
            (Type::Array(array), _) => {
                let length = written(&array.len).parse().ok();
                let length = length.filter(|length| (1..=LONGEST_ARRAY).contains(length))?;
                Some(Self::Array(plain_name(&array.elem)?, length))
            }
            _ => plain_name(first_argument("Vec", ty)?).map(Self::List),
        }
    }

    pub fn may_be_empty(&self) -> bool {
        match self {
            Self::Text | Self::List(_) => true,
            Self::Value(_) => false,
            Self::Array(element, _) => element == "String",
        }
    }
}

/// The name of a type that is one word.
fn plain_name(ty: &Type) -> Option<String> {
    let Type::Path(ty) = ty else { return None };
    ty.path.get_ident().map(ToString::to_string)
}

/// The `T` of a type such as `Vec<T>`.
fn first_argument<'a>(container: &str, ty: &'a Type) -> Option<&'a Type> {
    let Type::Path(ty) = ty else { return None };
    let last = ty.path.segments.last().filter(|last| last.ident == container)?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else { return None };
    let GenericArgument::Type(first) = arguments.args.first()? else { return None };
    Some(first)
}

/// Code as its author wrote it, on one line.
fn written(code: &impl Spanned) -> String {
    let text = code.span().source_text().unwrap_or_default();
    let lines = text.lines().filter_map(|line| line.split("//").next());
    lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

fn is_variable(name: &str) -> bool {
    syn::parse_str::<syn::Ident>(name).is_ok() && !name.contains(['#', ' '])
}
