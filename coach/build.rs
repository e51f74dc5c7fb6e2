//! `include_dir!` does not tell cargo to build again when `templates/` gets a new file.

fn main() {
    println!("cargo::rerun-if-changed=templates");
}
