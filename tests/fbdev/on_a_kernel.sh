#!/bin/sh
# handhold-fbdev on Debian's kernel in an emulated PC. `make test-frame-buffer` runs this, and
# leaves screenshots in build/kernel.
. tests/support/check.sh
work=$build/kernel
MODULES='evdev snd-ens1370 snd-pcm-oss bochs cirrusfb'
[ "$(uname -m)" = x86_64 ] || fail "this test needs an x86-64 host"

fetch_kernel() {
    [ ! -d "$work/package/boot" ] || return 0
    package=$(apt-cache depends linux-image-amd64 | sed -n 's/^ *Depends: //p' | head -n 1)
    mkdir -p "$work"
    (cd "$work" && apt-get -qq download "$package")
    dpkg-deb -x "$work/$package"_*.deb "$work/package"
    depmod -b "$work/package" "$(ls "$work/package/lib/modules")"
}

make_root() {
    root=$scratch/root
    version=$(ls "$work/package/lib/modules")
    mkdir -p "$root/bin" "$root/proc" "$root/sys" "$root/dev" "$root/modules"
    cp "$(command -v busybox)" "$root/bin" && ln -s busybox "$root/bin/sh"
    cp tests/fbdev/guest_init.sh "$root/init"
    cp "$build/tests/fbdev/handhold-static" "$root/handhold"
    cp -RL "$build/data" "$root/data"
    for module in $MODULES; do
        for file in $(modprobe -C /dev/null -d "$work/package" -S "$version" -D "$module" | cut -d' ' -f2); do
            cp "$file" "$root/modules"
            echo "insmod /modules/${file##*/} 2>/dev/null" >>"$root/modules/$module"
        done
    done
    (cd "$root" && find . | cpio --quiet -o -H newc) >"$scratch/initrd"
}

# With a graphics card, and words for the kernel.
boot() {
    rm -f "$scratch/monitor" "$scratch/shell.in"
    mkfifo "$scratch/monitor" "$scratch/shell.in"
    : >"$scratch/shell.out"
    exec 4<>"$scratch/monitor" 5<>"$scratch/shell.in"
    timeout 600 qemu-system-x86_64 -m 256 -nic none -display none -vga "$1" -no-reboot \
        -kernel "$work"/package/boot/vmlinuz-* -initrd "$scratch/initrd" \
        -append "console=ttyS0 $2" \
        -serial "file:$work/kernel.log" -serial "pipe:$scratch/shell" -monitor stdio \
        -audiodev "wav,id=speaker,path=$work/sound.wav" -device ES1370,audiodev=speaker \
        <&4 >"$work/qemu.log" 2>&1 &
    machine=$!
    until grep -q ready "$scratch/shell.out"; do
        kill -0 "$machine"
        echo 'echo ready' >&5
        sleep 1
    done
    guest '. /modules/evdev; . /modules/snd-ens1370; . /modules/snd-pcm-oss'
}

wait_for() {
    tries=300
    until grep -aqE "$1" "$scratch/shell.out"; do
        [ $((tries -= 1)) -gt 0 ] || fail "no '$1' in: $(cat "$scratch/shell.out")"
        sleep 0.2
    done
}

# Runs a command in the emulated PC, and waits for it to succeed.
guest() {
    mark=done-$(date +%s%N)
    echo "$1; echo $mark=\$?" >&5
    wait_for "$mark="
    grep -aq "$mark=0" "$scratch/shell.out" || fail "$1: $(cat "$scratch/shell.out")"
}

press() {
    echo "sendkey $1 ${2:-100}" >&4
    sleep 1
}

screenshot() {
    rm -f "$work/$1.ppm"
    echo "screendump $work/$1.ppm" >&4
    until [ -s "$work/$1.ppm" ]; do sleep 0.2; done
    sleep 1
}

# The strongest channel of a screenshot's pixel: its name, its width, X and Y.
strongest() {
    od -An -tu1 -N3 -j $((15 + 3 * ($4 * $2 + $3))) "$work/$1.ppm" |
        awk '{ print ($1 > $2 + 99 ? "red" : $2 > $3 + 99 ? "green" : $3 > $1 + 99 ? "blue" : "none") }'
}

colours_in() {
    tail -c +16 "$work/$1.ppm" | od -An -v -tx1 -w3 | sort -u | wc -l
}

# The probe's three colours are where they should be, and a key is seen and heard.
probe() {
    name=$1
    width=$2
    shift 2
    heard=$(tr -d '\0' <"$work/sound.wav" | wc -c)
    guest "/handhold --probe --home /$name $* >/found & until grep -q sound: /found; do sleep 1; done"
    press e
    screenshot "$name"
    guest 'kill %% && wait $! && cat /found && grep -q "^pressed: KEY_E = west" /found'
    for swatch in red:264 green:176 blue:88; do
        same "$(strongest "$name" "$width" $((width - 8 - ${swatch#*:})) 14)" "${swatch%:*}"
    done
    [ "$(tr -d '\0' <"$work/sound.wav" | wc -c)" -gt $((heard + 5000)) ] || fail "no beep"
}

test_sixteen_bits_with_oss() {
    guest 'printf "[sound]\ndevice = /dev/dsp\n" >/oss.ini'
    probe vesa 640 --profile /oss.ini
    wait_for '^display: VESA VGA, 640x480, 16 bits'
    wait_for '^sound: +/dev/dsp, OSS'
}

test_thirty_two_bits_with_alsa() {
    guest '. /modules/bochs; sleep 2'
    probe drm 800
    wait_for '^display: bochs.*, 800x600, 32 bits'
    wait_for '^sound: +/dev/snd/pcmC0D0p, ALSA'
}

# It would accept the RG350's 320x240, and show it in a corner.
test_a_drm_frame_buffer_is_filled_whatever_the_profile_asks() {
    guest 'printf "[screen]\nwidth = 320\nheight = 240\nbits = 16\n" >/small.ini'
    probe small 800 --profile /small.ini
}

test_an_eight_bit_console_is_switched_to_three_pages_and_back() {
    guest '. /modules/cirrusfb; sleep 2'
    probe flipping 640
    wait_for '^display: CL .*, 640x480, 16 bits.* pages: 3'
    guest 'grep -x 8 /sys/class/graphics/fb0/bits_per_pixel'
}

start_game() {
    guest 'rm -rf /home; /handhold yard --home /home --record /keys.run & until [ -f /home/records.sav ]; do sleep 1; done'
}

# Text shows again, and the console gets what is typed now and nothing from before.
console_is_back() {
    guest 'sleep 1; echo back >/dev/tty1'
    screenshot console
    [ "$(colours_in console)" -ge 2 ] || fail "the console shows no text"
    [ "$(colours_in console)" -le 16 ] || fail "the game still shows"
    press x
    press ret
    # shellcheck disable=SC2016
    guest 'read -r -t 9 line <&6 && [ "$line" = x ]'
}

test_keys_move_the_runner_and_quitting_puts_the_console_back() {
    guest 'exec 6</dev/tty1'
    start_game
    press w 1500
    sleep 1
    screenshot game
    [ "$(colours_in game)" -gt 500 ]
    press esc
    # A menu is drawn once a press, so each of the three pages must be shown in its turn.
    screenshot menu
    for key in down down up up up; do
        cp "$work/menu.ppm" "$scratch/before"
        press $key 20
        screenshot menu
        ! cmp -s "$work/menu.ppm" "$scratch/before" || fail "the screen did not follow $key"
    done
    press ret
    guest 'wait $! && base64 /keys.run | sed "s/^/run:/"'
    sed -n 's/^run://p' "$scratch/shell.out" | base64 -d >"$scratch/keys.run"
    "$build/handhold-sim" --replay "$scratch/keys.run" --trace - |
        awk -F, 'NR == 2 { y = $4 } END { exit !($4 > y + 50) }'
    console_is_back
}

test_a_kill_puts_the_console_back() {
    start_game
    press w
    guest 'kill -9 $!'
    console_is_back
}

# As on a V90, whose firmware leaves that module out.
test_with_no_evdev_the_keys_come_from_the_console() {
    guest 'rmmod evdev'
    probe no-evdev 640
    wait_for '^input: +the console'
    console_is_back
}

run_and_shut_down() {
    set +e
    run_cases "$@"
    status=$((status + $?))
    set -e
    echo quit >&4
    wait "$machine"
}

set -e
status=0
fetch_kernel
make_root
boot std 'vga=0x311 video=800x600'
run_and_shut_down test_sixteen_bits_with_oss test_thirty_two_bits_with_alsa \
    test_a_drm_frame_buffer_is_filled_whatever_the_profile_asks
boot cirrus ''
run_and_shut_down test_an_eight_bit_console_is_switched_to_three_pages_and_back \
    test_keys_move_the_runner_and_quitting_puts_the_console_back test_a_kill_puts_the_console_back \
    test_with_no_evdev_the_keys_come_from_the_console
[ "$status" -eq 0 ]
