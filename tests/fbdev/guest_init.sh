#!/bin/sh
# The first process of the emulated PC. It runs each line that comes down the second serial port.
/bin/busybox --install -s /bin
mount -t proc proc /proc
mount -t sysfs sysfs /sys
mount -t devtmpfs devices /dev
stty -F /dev/ttyS1 -echo -onlcr
tee </dev/ttyS1 | sh >/dev/ttyS1 2>&1
