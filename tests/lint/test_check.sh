#!/bin/sh
# What the shell tests share must let them fail.
. tests/support/check.sh

# with_case BODY CALL: runs a test whose one case is that body, and which ends with that call.
with_case() {
    printf '. tests/support/check.sh\nthe_case() {\n%s\ntrue\n}\n%s\n' "$1" "$2" >"$scratch/a.sh"
    sh "$scratch/a.sh" >&2
}

test_a_command_that_fails_in_the_middle_fails_its_case() {
    exits 0 'OK' with_case true 'run_cases the_case'
    exits 1 'FAILED' with_case false 'run_cases the_case'
}

test_cases_are_not_run_where_the_shell_would_ignore_a_failure() {
    for call in 'if run_cases the_case; then :; fi' 'run_cases the_case || true' '! run_cases the_case'; do
        exits 1 'cannot fail' with_case false "$call"
    done
}

test_two_programs_that_print_nothing_neither_agree_nor_differ() {
    exits 1 'nothing' with_case 'agree "" ""' 'run_cases the_case'
    exits 1 'nothing' with_case 'differ "" a' 'run_cases the_case'
    exits 1 'FAILED' with_case 'agree a b' 'run_cases the_case'
    exits 1 'FAILED' with_case 'differ a a' 'run_cases the_case'
}

run_cases test_a_command_that_fails_in_the_middle_fails_its_case \
    test_cases_are_not_run_where_the_shell_would_ignore_a_failure \
    test_two_programs_that_print_nothing_neither_agree_nor_differ
