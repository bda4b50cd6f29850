#!/bin/sh
# What `make run` and `make test` do about missing packages, on a pretend machine that has none.
. tests/support/check.sh

# bare_machine UID [COMMAND]...: each command only notes how it was called.
bare_machine() {
    bin=$(mktemp -d "$scratch/bin-XXXXXX")
    printf '#!/bin/sh\necho %s\n' "$1" >"$bin/id"
    shift
    for command in "$@"; do
        printf '#!/bin/sh\necho "%s $*" >>"%s/calls"\n' "$command" "$bin" >"$bin/$command"
    done
    chmod +x "$bin"/*
    ln -s "$(command -v env)" "$bin/env"
}

test_root_installs_what_is_missing_and_says_so() {
    bare_machine 0 apt-get
    env CC= PATH="$bin" tools/make/packages.sh play test >"$scratch/out"
    grep -q '^Installing the missing packages: .*libsdl2-dev' "$scratch/out"
    grep -q '^apt-get .* install .*libfixmath-dev .*libcmocka-dev' "$bin/calls"
}

test_another_user_goes_through_sudo() {
    bare_machine 1000 apt-get sudo
    env CC= PATH="$bin" tools/make/packages.sh play >"$scratch/out"
    grep -q 'with sudo' "$scratch/out"
    grep -q '^sudo .*apt-get .* install .*libminini-dev' "$bin/calls"
}

test_with_no_apt_or_no_sudo_the_packages_are_named() {
    bare_machine 0
    exits 1 'equivalents .*libsdl2-dev' env CC= PATH="$bin" tools/make/packages.sh play
    bare_machine 1000 apt-get
    exits 1 'as root.*libsdl2-dev' env CC= PATH="$bin" tools/make/packages.sh play
}

test_a_missing_cross_compiler_is_named_with_its_packages() {
    bare_machine 0
    ln -s "$(command -v find)" "$bin/find"
    exits 2 'apt install gcc-arm-linux-gnueabi libc6-dev-armel-cross' \
        env -i PATH="$bin" "$(command -v make)" -n TARGET=armv5
}

run_cases test_root_installs_what_is_missing_and_says_so test_another_user_goes_through_sudo \
    test_with_no_apt_or_no_sudo_the_packages_are_named \
    test_a_missing_cross_compiler_is_named_with_its_packages
