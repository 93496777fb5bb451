//! The build script's minifiers, which cargo has no other way to test.

#[path = "../build/minify.rs"]
mod minify;

#[test]
fn css_loses_comments_and_layout() {
    let source = "/* Why. */\na,\nb {\n  color: red; /* it's so */\n  margin: 0 auto;\n}\n";
    assert_eq!(minify::css(source), "a,b{color:red;margin:0 auto}");
}

#[test]
fn css_keeps_the_spaces_that_mean_something() {
    for rule in [
        "a :hover{width:calc(1px + 2px)}",
        "@media (width > 1px) and (height > 2px){a{top:0}}",
        r#"a{content:"é  /* ; } \" '"}"#,
        "a{--nothing: ;top:0}",
    ] {
        assert_eq!(minify::css(rule), rule);
    }
}

#[test]
fn a_script_loses_only_lines_that_hold_no_code() {
    let source = "// Why.\n/**\n * How.\n */\nrun(\n  /** @type {A} */ (a),\n\n  'b//c',\n);\n";
    assert_eq!(minify::script(source), "run(\n/** @type {A} */ (a),\n'b//c',\n);\n");
}
