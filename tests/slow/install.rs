//! A learner's whole path, with a `kata` that was installed from a checkout that is now gone.

use std::fs;
use std::path::Path;

use crate::scratch::{REPOSITORY, Scratch};
use crate::support::run;

#[test]
fn installed_from_git_it_coaches_a_learner() {
    let (checkout, home) = (Scratch::checkout("git-checkout"), Scratch::new("git-home"));
    for line in [
        "init",
        "add .",
        "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -m test",
    ] {
        run(checkout.command("git").args(line.split(' '))).exits(0);
    }
    let url = format!("file://{}", checkout.root.display());
    run(home.command("cargo").args(["install", "--locked", "--root", ".", "--git", &url])).exits(0);
    fs::remove_dir_all(&checkout.root).unwrap();
    walk_each(&home, &[("cards", "wrap"), ("leap", "revised-julian"), ("roman", "additive")]);
}

#[test]
fn installed_from_packages_it_coaches_a_learner() {
    let (checkout, home) = (Scratch::checkout("package-checkout"), Scratch::new("package-home"));
    checkout.cargo("package --workspace --no-verify --allow-dirty --target-dir out").exits(0);
    let version = env!("CARGO_PKG_VERSION");
    let mut install = home.command("cargo");
    install.args(["install", "--root", ".", "--path", &format!("crates/rowkata-{version}")]);
    // This folder is inside our workspace, which the unpacked packages are not to join.
    home.write("crates/Cargo.toml", "[workspace]\nmembers = ['rowkata-*']\nresolver = '3'");
    for name in ["rowkata", "rowkata-macros", "rowkata-table"] {
        let package = checkout.root.join(format!("out/package/{name}-{version}.crate"));
        run(home.command("tar").arg("xmzf").arg(package).args(["-C", "crates"])).exits(0);
        if name != "rowkata" {
            install.args([
                "--config",
                &format!("patch.crates-io.{name}.path='crates/{name}-{version}'"),
            ]);
        }
    }
    fs::remove_dir_all(&checkout.root).unwrap();
    run(&mut install).exits(0);
    fs::remove_dir_all(home.root.join("crates")).unwrap();
    walk_each(&home, &[("darts", "master-out"), ("bowling", "current-frame")]);
}

fn walk_each(home: &Scratch, katas_and_twists: &[(&str, &str)]) {
    for (kata, twist) in katas_and_twists {
        let scratch =
            Scratch { kata: home.root.join("bin/kata"), ..Scratch::new(&format!("walk-{kata}")) };
        walk(&scratch, kata, twist);
    }
}

fn walk(scratch: &Scratch, kata: &str, twist: &str) {
    let table = format!("samples/{kata}.csv");
    scratch.kata(&format!("new {kata} .")).exits(0);
    let folder = Path::new(REPOSITORY).join("katas").join(kata);
    let mut checkpoints: Vec<_> =
        folder.join("lessons").read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    checkpoints.sort();
    let mut code = fs::read_to_string(folder.join("stub.rs")).unwrap();
    for (passed, checkpoint) in checkpoints.iter().enumerate() {
        scratch.cargo("test").says(&format!("{passed} passed; 1 failed")).omits("warning");
        let old = std::mem::replace(&mut code, fs::read_to_string(checkpoint).unwrap());
        scratch.edit("src/lib.rs", &old, &code);
        scratch.kata("next").exits(0);
    }
    scratch.kata("status").exits(0).says("yours to find");

    let mut grade = scratch.kata("grade --reveal row").exits(1);
    while grade.code != Some(0) {
        let row = grade.stdout.lines().find_map(|line| line.strip_prefix("  ")).unwrap();
        assert!(!scratch.read(&table).contains(&format!("\n{row}\n")), "{row} did not help");
        scratch.append(&table, &format!("{row}\n"));
        grade = scratch.kata("grade --reveal row");
    }
    scratch.solve();
    scratch.kata("status").exits(0).says("catches every mistake");

    scratch.kata(&format!("twist {twist}")).exits(0).says("another answer in");
    scratch.kata("grade").exits(1).says("wrong row");
    scratch.kata("check").exits(1);
    scratch.solve();
    scratch.kata("check").exits(0).says(&format!("Right under the {twist} rules"));
}
