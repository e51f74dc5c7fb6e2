//! Attributes that belong on each test, and not on the function.

use crate::support::{fixture, verdicts};

#[test]
fn each_row_gets_the_attributes_that_wrap_a_test() {
    let tests = r#"
        use serial_test::{is_locked_serially, serial, serial as alone};

        #[csv_test("t.csv")] #[serial]
        fn by_name(_n: u8) { assert!(is_locked_serially(None)) }

        #[csv_test("*.csv", batch = 2)] #[serial_test::serial(disk)]
        fn by_path(_n: u8) { assert!(is_locked_serially(Some("disk"))) }

        #[csv_test("t.csv")] #[each_test(alone(net))]
        fn any_other(_n: u8) { assert!(is_locked_serially(Some("net"))) }

        #[csv_test("t.csv")] #[test]
        fn standard(_n: u8) {}

        mod logged {
            use rowkata_macros::csv_test;
            use test_log::test;

            // Only test-log's attribute takes another one, and so gives the test a runtime.
            #[csv_test("*.csv", batch = 2)] #[test(tokio::test)]
            async fn nested(_n: u8) { tokio::spawn(async {}).await.unwrap() }

            #[csv_test("t.csv", batch = 2)] #[test] #[serial_test::serial]
            fn both(_n: u8) { assert!(serial_test::is_locked_serially(None)) }

            #[csv_test("t.csv", batch = 2)] #[serial_test::parallel]
            fn beside(_n: u8) {}
        }
    "#;
    assert_eq!(
        verdicts(&fixture("wrappers", 2024, tests, "1\n2\n").cargo("test")),
        [
            "any_other::line_001_is_1 ok",
            "any_other::line_002_is_2 ok",
            "by_name::line_001_is_1 ok",
            "by_name::line_002_is_2 ok",
            "by_path::t::lines_001_to_002 ok",
            "logged::beside::lines_001_to_002 ok",
            "logged::both::lines_001_to_002 ok",
            "logged::nested::t::lines_001_to_002 ok",
            "standard::line_001_is_1 ok",
            "standard::line_002_is_2 ok",
        ]
    );
}

/// The standard attribute stands in for others, so a row with one too many would be listed twice.
#[test]
fn a_row_is_one_test_under_wasm_bindgen_test_or_an_attribute_that_is_named() {
    let tests = r#"
        mod wasm { pub use core::prelude::v1::test as wasm_bindgen_test; }
        use wasm::wasm_bindgen_test;
        use core::prelude::v1::test as check;
        use tokio::test as on_runtime;

        #[csv_test("t.csv")] #[wasm_bindgen_test]
        fn wasm_by_name(_n: u8) {}

        #[csv_test("*.csv", batch = 2)] #[wasm::wasm_bindgen_test]
        fn wasm_by_path(_n: u8) {}

        #[csv_test("t.csv")] #[each_test(wasm_bindgen_test)]
        fn wasm_wrapped(_n: u8) {}

        #[csv_test("t.csv")] #[test_attr(check)] #[serial_test::serial]
        fn named(_n: u8) { assert!(serial_test::is_locked_serially(None)) }

        #[csv_test("t.csv")] #[test_attr(on_runtime(flavor = "current_thread"))]
        async fn named_async(_n: u8) { tokio::spawn(async {}).await.unwrap() }

        #[csv_test("t.csv")] #[test_attr(test)]
        fn named_standard(_n: u8) {}
    "#;
    assert_eq!(
        verdicts(&fixture("test_attributes", 2024, tests, "1\n").cargo("test")),
        [
            "named::line_001_is_1 ok",
            "named_async::line_001_is_1 ok",
            "named_standard::line_001_is_1 ok",
            "wasm_by_name::line_001_is_1 ok",
            "wasm_by_path::t::lines_001_to_001 ok",
            "wasm_wrapped::line_001_is_1 ok",
        ]
    );
}
