//! The stub's signature, which determines the table's columns and all the generated code.

use syn::{FnArg, Item, Pat, ReturnType, Type, Visibility};

use crate::Flaw;
use crate::shape::{Shape, written};

/// Names that a column cannot have: `note`, and those that a practice folder's test uses itself.
const TAKEN: [&str; 6] = ["note", "your_answer", "as_cell", "fail_on", "fail_with", "validate"];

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
    /// The signature of the first `pub fn`. A `pub const fn` may be a helper, so it is chosen only
    /// if there is no other.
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
            parameters.push(Parameter {
                name,
                shape: Shape::of_parameter(&input.ty)?,
                is_borrowed,
            });
        }
        let is_generic = function.generics.type_params().next().is_some();
        if parameters.is_empty() || is_generic || function.asyncness.is_some() {
            return Err(unlike());
        }
        let answer = Shape::of_answer(answer)?;
        Ok(Self { text, function: function.ident.to_string(), parameters, answer })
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

    /// Checks the names of the answer's columns. There must be one valid name for each cell.
    pub fn check_answer_columns(&self, names: &[String]) -> Result<(), String> {
        match self.answer.cells().len() {
            width if width == names.len() => {}
            1 => return Err("the answer of stub.rs is one cell; give one name".to_owned()),
            width => {
                return Err(format!(
                    "the answer of stub.rs has {width} parts; give a list with a name for each"
                ));
            }
        }
        for (index, name) in names.iter().enumerate() {
            self.check_column_name(name, &names[..index])?;
        }
        Ok(())
    }

    /// Each of the answer's columns becomes a parameter of the generated test, so its name has to
    /// be an identifier that is not in use.
    fn check_column_name(&self, name: &str, earlier: &[String]) -> Result<(), String> {
        let parameters = self.parameters.iter().map(|parameter| &parameter.name);
        let is_parameter = parameters.chain(earlier).any(|other| other == name);
        if !is_variable(name) {
            Err(format!(
                "`{name}` cannot name a Rust variable; use letters, digits and `_`, and no keyword"
            ))
        } else if is_parameter {
            Err(format!("`{name}` is taken by another column; choose a name such as `new_{name}`"))
        } else if TAKEN.contains(&name) {
            Err(format!("`{name}` is taken by the test file; choose another name"))
        } else {
            Ok(())
        }
    }
}

fn is_variable(name: &str) -> bool {
    syn::parse_str::<syn::Ident>(name).is_ok() && !name.contains(['#', ' '])
}
