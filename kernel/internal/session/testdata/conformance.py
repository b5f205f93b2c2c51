"""Jupyter's own tests for kernels. TestJupyterKernelTest runs them."""

import unittest

import jupyter_kernel_test


class Kernel(jupyter_kernel_test.KernelTests):
    kernel_name = "hackenbush"
    language_name = "go"
    file_extension = ".go"

    code_hello_world = 'import "fmt"\nfmt.Println("hello, world")'
    code_stderr = 'import ("fmt"; "os")\nfmt.Fprintln(os.Stderr, "oops")'
    code_generate_error = 'panic("oops")'
    code_execute_result = [
        {"code": "6 * 7", "result": "42"},
        {"code": "<0|½>=¼", "result": "true"},
        {"code": "Value(Stalk(Black, Red, Red))", "result": "1/4"},
        {"code": "Stalk(Black, Red)", "mime": "image/svg+xml"},
    ]
    code_display_data = [
        {"code": 'Display(display.HTML("<b>bold</b>"))', "mime": "text/html"},
        {"code": "Display(Stalk(Green))", "mime": "image/svg+xml"},
    ]
    code_clear_output = "ClearOutput()"
    code_inspect_sample = "Stalk"
    completion_samples = [
        {"text": "ClearOut", "matches": {"ClearOutput"}},
        {"text": "Frac(1, 2).Ne", "matches": {"Neg"}},
        {"text": "%ti", "matches": {"%time"}},
    ]
    complete_code_samples = ["1", "x := 1", "func f() {\n}", "{0|1}", "%help"]
    incomplete_code_samples = ["func f() {", "x := 1 +", "s := `a", "%time\nfor {"]
    invalid_code_samples = ["x := )", "func 1"]
    code_history_pattern = "6 * ?"
    supported_history_operations = ("tail", "range", "search")
    # There is no pager, so test_pager is skipped.


class Welcome(jupyter_kernel_test.IopubWelcomeTests):
    kernel_name = "hackenbush"
    support_iopub_welcome = True


if __name__ == "__main__":
    unittest.main(verbosity=2)
