//! The user's own set-up is respected: cargo's config, a toolchain file, a workspace, an owner.

use std::path::Path;
use std::thread;

use serde_json::json;

use crate::scratch::Scratch;
use crate::support::run;

#[test]
fn a_manifest_that_cargo_refuses_gets_cargos_own_words() {
    let scratch = Scratch::practice("bad-manifest", "leap");
    scratch.edit("Cargo.toml", "edition = \"2024\"", "edition = \"2042\"");
    scratch.kata("status").exits(2).says("Cargo.toml").says("`2042`");
}

#[test]
fn a_verbose_cargo_works_in_a_new_folder_and_under_the_coach_in_a_quiet_one() {
    let scratch = Scratch::solved("verbose");
    scratch.append("src/lib.rs", "#[test] fn mine() {}");
    let verbose = |program: &Path, arguments: &[&str]| {
        run(scratch.command(program).args(arguments).env("CARGO_TERM_VERBOSE", "true"))
    };
    verbose("cargo".as_ref(), &["test"]).exits(0);
    scratch.write(".cargo/config.toml", "[term]\nquiet = true\n");
    let status = verbose(&scratch.kata, &["status", "--json"]);
    status.has(json!({ "light": "green", "own_tests": "green" }));
}

#[test]
fn a_broken_copy_is_red_beside_its_original_in_one_build_directory() {
    let original = Scratch::solved("build-dir-original");
    let copy = Scratch::new("build-dir-copy");
    original.write("tests/mine.rs", "#[test] fn mine() {}");
    copy.copy(&original.root, Path::new(""));
    copy.share_the_macro();
    let status = |scratch: &Scratch| {
        let shared = Path::new(env!("CARGO_TARGET_TMPDIR")).join(scratch.target);
        let mut kata = scratch.command(&scratch.kata);
        run(kata
            .args(["status", "--json"])
            .env_remove("CARGO_TARGET_DIR")
            .env("CARGO_BUILD_BUILD_DIR", shared))
    };
    // The first bug fails a row. Only `cargo test` can see the second.
    for bug in ["if score == 2 { return 7 }", "#[cfg(test)] compile_error!(\"broken\");"] {
        copy.solve_after(bug);
        copy.backdate("src/lib.rs");
        thread::scope(|scope| {
            scope.spawn(|| status(&original).has(json!({ "light": "green" })));
            status(&copy).exits(0).has(json!({ "light": "red" }));
        });
    }
}

#[test]
fn a_target_folder_that_kata_makes_is_tagged_as_a_cache() {
    let scratch = Scratch::practice("tagged", "leap");
    let mut kata = scratch.command(&scratch.kata);
    run(kata.arg("next").env("CARGO_TARGET_DIR", scratch.root.join("builds"))).exits(1);
    for tag in ["target/CACHEDIR.TAG", "builds/CACHEDIR.TAG"] {
        assert!(scratch.read(tag).starts_with("Signature: 8a477f597d28d172789f06886806bc55"));
    }
}

#[test]
fn a_workspace_above_builds_again_once_it_excludes_what_it_is_told_to() {
    let scratch = Scratch::new("workspace");
    scratch.write("Cargo.toml", "[workspace]\nresolver = '2'\nmembers = ['ex/*']\n");
    scratch.write("ex/first/Cargo.toml", "[package]\nname = 'first'\nedition = '2024'\n");
    scratch.write("ex/first/src/lib.rs", "");
    scratch.kata("new leap elsewhere").exits(0).omits("exclude");
    scratch.kata("new leap ex/leap").exits(0).says("ex/leap").says("`exclude`");
    scratch.kata("author new ex/katas/mine").exits(0).says("ex/katas").says("`exclude`");
    scratch.cargo("metadata --no-deps").exits(101);
    scratch.append("Cargo.toml", "exclude = ['ex/leap', 'ex/katas']\n");
    scratch.cargo("metadata --no-deps").exits(0);
}

#[cfg(unix)]
#[test]
fn an_own_kata_is_built_with_the_users_toolchain_file_and_linker() {
    use std::os::unix::fs::PermissionsExt;

    let scratch = Scratch::new("toolchain");
    let ask_rustc = |what: &str| run(scratch.command("rustc").args(["--print", what])).stdout;
    let sysroot = ask_rustc("sysroot");
    let host = ask_rustc("host-tuple");
    scratch.write("dojo/rust-toolchain.toml", format!("[toolchain]\npath = '{}'", sysroot.trim()));
    scratch.write("dojo/.cargo/config.toml", format!("target.{}.linker = './my-cc'", host.trim()));
    scratch.write("dojo/my-cc", "#!/bin/sh\ntouch \"$0.ran\"; exec cc \"$@\"");
    std::fs::set_permissions(scratch.root.join("dojo/my-cc"), PermissionsExt::from_mode(0o755))
        .unwrap();
    scratch.kata("author new dojo/mine").exits(0);

    let mut kata = scratch.command(&scratch.kata);
    kata.args(["new", "dojo/mine", "dojo/practice"])
        .env("XDG_CACHE_HOME", scratch.root.join("cache"));
    run(kata.env("RUSTUP_HOME", scratch.root.join("no-default")).env_remove("RUSTUP_TOOLCHAIN"))
        .exits(0);
    assert!(scratch.root.join("dojo/my-cc.ran").exists());
}

/// A hard link shows that the file was not replaced, so it keeps its owner and its group too.
#[test]
fn a_table_is_written_in_place() {
    let scratch = Scratch::python("in-place", "leap");
    std::fs::hard_link(scratch.root.join("samples/leap.csv"), scratch.root.join(".link")).unwrap();
    scratch.edit("practice.py", "raise NotImplementedError", "return False");
    scratch.kata("next").exits(0);
    assert!(scratch.read(".link").contains("2024,true"));
}
