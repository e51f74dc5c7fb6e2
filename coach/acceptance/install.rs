//! A learner's whole path, with a `kata` that was installed from a checkout that is now gone.

use std::fs;

use serde_json::json;

use crate::scratch::Scratch;
use crate::support::run;

#[test]
fn installed_from_git_it_coaches_a_learner() {
    let checkout = Scratch::checkout("git-checkout");
    let home = Scratch { target: "target-of-checkouts", ..Scratch::new("git-home") };
    for line in [
        "init",
        "add .",
        "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -m test",
    ] {
        run(checkout.command("git").args(line.split(' '))).exits(0);
    }
    let url = format!("file://{}", checkout.root.display());
    run(home
        .command("cargo")
        .args(["install", "--debug", "--locked", "--root", ".", "--git", &url]))
    .exits(0);
    fs::remove_dir_all(&checkout.root).unwrap();
    practise_leap(&home, "walk-git");
}

#[test]
fn installed_from_packages_it_coaches_a_learner() {
    let checkout = Scratch::checkout("package-checkout");
    let home = Scratch { target: "target-of-checkouts", ..Scratch::new("package-home") };
    checkout
        .cargo(
            "package --workspace --exclude rowkata-benches --no-verify --allow-dirty \
             --target-dir out",
        )
        .exits(0);
    let version = env!("CARGO_PKG_VERSION");
    let mut install = home.command("cargo");
    install.args([
        "install",
        "--debug",
        "--root",
        ".",
        "--path",
        &format!("crates/rowkata-coach-{version}"),
    ]);
    // This folder is inside our workspace, which the unpacked packages must not join.
    home.write("crates/Cargo.lock", include_str!("../../Cargo.lock"));
    let workspace = "[workspace]\nmembers = ['rowkata-*']\nresolver = '3'\n";
    home.write("crates/Cargo.toml", workspace.to_owned() + our_profiles());
    for name in [
        "rowkata",
        "rowkata-coach",
        "rowkata-format",
        "rowkata-katas",
        "rowkata-macros",
        "rowkata-macros-impl",
        "rowkata-table",
        "rowkata-table-core",
    ] {
        let package = checkout.root.join(format!("out/package/{name}-{version}.crate"));
        run(home.command("tar").arg("xmzf").arg(package).args(["-C", "crates"])).exits(0);
        if name != "rowkata-coach" {
            install.args([
                "--config",
                &format!("patch.crates-io.{name}.path='crates/{name}-{version}'"),
            ]);
        }
    }
    fs::remove_dir_all(&checkout.root).unwrap();
    run(&mut install).exits(0);
    fs::remove_dir_all(home.root.join("crates")).unwrap();
    practise_leap(&home, "walk-packages");
}

/// Under any other profile, cargo would build every dependency again.
fn our_profiles() -> &'static str {
    let manifest = include_str!("../../Cargo.toml");
    &manifest[manifest.find("[profile.").unwrap()..]
}

/// One short kata is enough, as `author verify` proves the lessons of each.
fn practise_leap(home: &Scratch, name: &str) {
    let scratch = Scratch { kata: home.root.join("bin/kata"), ..Scratch::new(name) };
    scratch.kata("new leap .").exits(0);
    scratch.share_the_macro();
    scratch.cargo("test").says("0 passed; 1 failed").omits("warning");
    scratch.edit("src/lib.rs", "todo!()", "false");
    scratch.kata("next").exits(0).says("2024,true");
    scratch.kata("check --add --json").exits(1).has(json!({ "input": "4", "added": true }));
    assert!(scratch.kata("grade --reveal row --json").exits(1).json()["row"].is_string());
    scratch.kata("twist revised-julian").exits(0);
    scratch.solve();
    scratch.kata("check --json").exits(0).has(json!({ "rules": "revised-julian" }));
}
