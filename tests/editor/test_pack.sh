#!/bin/sh
# Packing a level, and playing it from another player's folder.
. tests/support/check.sh

mapc=$build/handhold-mapc
sim=$build/handhold-sim

# A level that brings one of everything, and a file that it does not use.
make_pier() {
    mine=$scratch/$1
    mkdir -p "$mine/levels/Textures" "$mine/levels/skies" "$mine/levels/music" "$mine/ghosts"
    sed 's/stone_grass/Planks/; s/^"music".*/"music" "waves"\n"sky" "sea"/' \
        tools/editor/Handhold/starter.map >"$mine/levels/pier.map"
    cp data/textures/stone_wood.png "$mine/levels/Textures/PLANKS.png"
    cp data/textures/stone.png "$mine/levels/Textures/unused.png"
    cp data/skies/dusk.png "$mine/levels/skies/sea.png"
    printf '[harp]\nbar = c4\n' >"$mine/levels/music/waves.ini"
    printf '[planks]\nfootstep = wood\nledge = yes\n' >"$mine/levels/materials.ini"
    printf '[level]\ntitle = Pier\n' >"$mine/levels/pier.ini"
    printf '[jump]\nheight = 60\n' >"$mine/levels/pier.tuning.ini"
    printf 'version 1\nto 900 0 0\nfinish\n' >"$mine/pier.route"
}

pack() {
    "$mapc" "$mine/levels/pier.map" -o "$1" --home "$mine"
}

play() {
    "$sim" "$@" --ticks 40 --draw --frame-hash --sound-hash 2>&1
}

test_a_zip_holds_what_the_level_uses_and_plays_alike_elsewhere() {
    make_pier whole
    "$build/handhold-route" "$mine/levels/pier.map" "$mine/pier.route" -o "$mine/ghosts/best.run" --tuning "$mine/levels/pier.tuning.ini"
    mkdir -p "$scratch/friend/levels"
    zip=$scratch/friend/levels/pier.zip
    same "$(pack "$zip" 2>&1 | sed -n 's,^  pier/,,p' | LC_ALL=C sort | tr '\n' ' ')" \
        "Textures/PLANKS.png materials.ini music/waves.ini pier.ini pier.map pier.run pier.tuning.ini skies/sea.png "
    agree "$(play "$zip")" "$(play "$mine/levels/pier.map")"
    agree "$(play pier --home "$scratch/friend")" "$(play "$mine/levels/pier.map")"
    "$sim" --replay "$zip/pier/pier.run" | grep -q finished=1
    pack "$scratch/again.zip"
    cmp "$zip" "$scratch/again.zip"
}

test_packing_says_what_a_friend_would_miss() {
    make_pier faulty
    exits 0 'has no gold run' pack "$scratch/a.zip"
    cp data/runs/yard.run "$mine/levels/pier.run"
    exits 0 'not a finished run of this version' pack "$scratch/a.zip"
    mv "$mine/levels/pier.tuning.ini" "$mine/levels/tuning.ini"
    exits 0 'name it pier.tuning.ini' pack "$scratch/a.zip"
    rm "$mine/levels/skies/sea.png"
    exits 0 'there is no sky .sea.' pack "$scratch/a.zip"
    exits 1 'a.zip: cannot write it' pack "$scratch/nowhere/a.zip"
    echo damaged >"$mine/levels/Textures/PLANKS.png"
    exits 1 'PLANKS.png: is damaged' pack "$scratch/b.zip"
    [ ! -e "$scratch/b.zip" ]
}

test_a_levels_tuning_lies_under_the_command_lines() {
    make_pier tuned
    "$sim" "$mine/levels/pier.map" --print-tuning | grep -qx 'height = 60'
    "$sim" "$mine/levels/pier.map" --print-tuning --set jump.height=70 | grep -qx 'height = 70'
    printf '[jump]\nhieght = 60\n' >"$mine/levels/pier.tuning.ini"
    exits 1 'pier.tuning.ini:2: .*the nearest is jump.height' "$sim" "$mine/levels/pier.map" --ticks 0
}

run_cases test_a_zip_holds_what_the_level_uses_and_plays_alike_elsewhere \
    test_packing_says_what_a_friend_would_miss \
    test_a_levels_tuning_lies_under_the_command_lines
