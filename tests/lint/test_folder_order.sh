#!/bin/sh
# The check of who includes what, on a small tree with one fault at a time.
. tests/support/check.sh

check=$PWD/tools/lint/folder-order.sh

# tree_with FILE LINE: goes to a tree that is sound, but for that file with that line.
tree_with() {
    cd "$(mktemp -d "$scratch/tree-XXXXXX")"
    mkdir -p src/base src/game ports/common ports/fbdev ports/sdl2 tools/route "$(dirname "$1")"
    echo "$2" >"$1"
}

test_the_order_allows_what_is_above() {
    tree_with src/game/a.c '#include "base/a.h"'
    printf '#include "%s"\n' common/a.h game/handhold.h sdl2/a.h >ports/sdl2/a.c
    printf '#include <%s>\n' SDL.h sys/stat.h >>ports/sdl2/a.c
    "$check"
}

test_a_folder_cannot_reach_below_however_it_is_written() {
    for line in '#include "game/a.h"' '#include <game/a.h>' '#  include "game/a.h"' \
        '#include "base/../game/a.h"' '#include "common/a.h"' '#include "a.h"'; do
        tree_with src/base/a.h "$line"
        exits 1 '^src/base/a.h:1: ' "$check"
    done
}

test_a_new_folder_needs_a_place() {
    tree_with src/net/a.c 'int a;'
    exits 1 'give src/net a place' "$check"
}

test_ports_and_tools_keep_apart() {
    tree_with ports/common/a.c '#include "fbdev/a.h"'
    exits 1 'share only' "$check"
    tree_with tools/route/a.c '#include "game/owners.h"'
    exits 1 'private to the game' "$check"
    tree_with ports/fbdev/a.c '#include <SDL2/SDL.h>'
    exits 1 'only ports/sdl2' "$check"
}

test_no_modules_include_each_other_even_through_a_third() {
    tree_with src/base/a.c '#include "base/b.h"'
    echo '#include "base/b.h"' >src/base/b.c
    echo '#include "base/c.h"' >src/base/b.h
    echo 'int c;' >src/base/c.c
    "$check"
    echo '#include "base/a.h"' >src/base/c.c
    exits 1 'base/b' "$check"
    tree_with ports/common/a.h '#include "common/b.h"'
    echo '#include "common/a.h"' >ports/common/b.c
    exits 1 'include each other' "$check"
}

run_cases test_no_modules_include_each_other_even_through_a_third test_the_order_allows_what_is_above \
    test_a_folder_cannot_reach_below_however_it_is_written \
    test_a_new_folder_needs_a_place \
    test_ports_and_tools_keep_apart
