#include "fbdev/evdev.h"

#include "base/folder.h"
#include "common/keyboard.h"
#include "input/sources.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define DEVICE_PREFIX "event"

enum {
    EVENTS_AT_ONCE = 64,
    WATCHER_BYTES = 4096,
    WAKING_POLLS = HANDHOLD_TICKS_PER_SECOND, /* the firmware lets go only after it has woken us */
    MICROSOFT = 0x045e,
    VALVE = 0x28de,
};

/* Touch screens, touch pads and a controller's motion sensor report the same axes as sticks do. */
static bool has_sticks(int descriptor)
{
    uint8_t properties = 0;
    uint8_t keys[PAD_KEY_BYTES] = {0};
    (void)ioctl(descriptor, EVIOCGPROP(sizeof properties), &properties);
    (void)ioctl(descriptor, EVIOCGBIT(EV_KEY, sizeof keys), keys);
    unsigned others =
        1U << INPUT_PROP_POINTER | 1U << INPUT_PROP_DIRECT | 1U << INPUT_PROP_ACCELEROMETER;
    return !(properties & others) && !pad_has_key(keys, BTN_TOUCH) && !pad_has_key(keys, BTN_LEFT);
}

/* False only if the device says that it has no key but such as the power and the volume. */
static bool has_buttons(int descriptor)
{
    uint8_t keys[PAD_KEY_BYTES] = {0};
    if (ioctl(descriptor, EVIOCGBIT(EV_KEY, sizeof keys), keys) < 0)
        return true;
    for (int code = 0; code < KEY_CNT; code++)
        if (pad_has_key(keys, code) && !control_is_firmwares(code))
            return true;
    return false;
}

/* Linux's BTN_X is its BTN_NORTH, and these pads send it for their X, which is on the left. */
static bool is_lettered_as_xbox(const evdev_device_t *device)
{
    static const char *const names[] = {"Xbox", "X-Box", "XBOX", "TRIMUI", "MIYOO Player"};
    struct input_id id = {0};
    (void)ioctl(device->descriptor, EVIOCGID, &id);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strstr(device->name, names[i]))
            return true;
    return id.vendor == MICROSOFT || id.vendor == VALVE;
}

static void read_ranges(evdev_device_t *device)
{
    for (unsigned code = 0; code < ABS_CNT; code++) {
        struct input_absinfo axis;
        if (ioctl(device->descriptor, EVIOCGABS(code), &axis) != 0)
            continue;
        device->pad.lowest[code] = axis.minimum;
        device->pad.highest[code] = axis.maximum;
    }
}

static void open_device(void *context, const char *file)
{
    evdev_t *evdev = context;
    char path[FILE_MAX_PATH];
    for (int i = 0; i < evdev->count; i++)
        if (strcmp(evdev->devices[i].file, file) == 0)
            return;
    if (evdev->count == EVDEV_MAX_DEVICES || strlen(file) >= EVDEV_NAME_SIZE ||
        strncmp(file, DEVICE_PREFIX, strlen(DEVICE_PREFIX)) != 0 ||
        !file_path(path, "%s/%s", evdev->profile->input_folder, file))
        return;
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        evdev->refused += errno == EACCES;
        return;
    }
    evdev_device_t *device = &evdev->devices[evdev->count++];
    *device = (evdev_device_t){.descriptor = descriptor};
    memcpy(device->file, file, strlen(file));
    (void)ioctl(descriptor, EVIOCGNAME(sizeof device->name - 1), device->name);
    if (has_sticks(descriptor))
        read_ranges(device);
    device->has_buttons = has_buttons(descriptor);
    device->pad.is_lettered_as_xbox = is_lettered_as_xbox(device);
    shaker_open(&device->shaker, descriptor, path);
}

static void close_device(evdev_device_t *device)
{
    shaker_close(&device->shaker);
    close(device->descriptor);
}

static bool can_hear(const evdev_t *evdev)
{
    for (int i = 0; i < evdev->count; i++)
        if (evdev->devices[i].has_buttons)
            return true;
    return false;
}

static void open_console(evdev_t *evdev, const console_t *console)
{
    int descriptor = evdev->count < EVDEV_MAX_DEVICES ? console_open_keys(console) : -1;
    if (descriptor >= 0)
        evdev->devices[evdev->count++] = (evdev_device_t){.descriptor = descriptor,
                                                          .file = "the console",
                                                          .name = "its keys",
                                                          .has_buttons = true,
                                                          .is_console = true};
}

static void scan(evdev_t *evdev)
{
    evdev->refused = 0;
    folder_list(evdev->profile->input_folder, open_device, evdev);
}

void evdev_open(evdev_t *evdev, const profile_t *profile, const console_t *console)
{
    evdev->profile = profile;
    evdev->keyboard_used_last = profile->keyboard;
    profile_labels(profile, evdev->labels);
    /* A new device is given its permissions a moment after it appears. */
    evdev->watcher = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    (void)inotify_add_watch(evdev->watcher, profile->input_folder, IN_CREATE | IN_ATTRIB);
    scan(evdev);
    if (console && !can_hear(evdev))
        open_console(evdev, console);
    if (!can_hear(evdev))
        report_warning(&(report_t){0}, profile->input_folder, 0, "no input device can be read%s",
                       evdev->refused ? "; join the group `input`" : "");
}

void evdev_close(evdev_t *evdev)
{
    for (int i = 0; i < evdev->count; i++)
        close_device(&evdev->devices[i]);
    if (evdev->watcher >= 0)
        close(evdev->watcher);
}

static void take_event(evdev_t *evdev, evdev_device_t *device, const struct input_event *event,
                       news_t *news)
{
    if (event->type == EV_REL && event->code <= REL_Y)
        evdev->mouse[event->code] += int_clamp(event->value, -INT16_MAX, INT16_MAX);
    control_t control = pad_take(&device->pad, event);
    if (!control.sign)
        return;
    control_format(control, news->control, sizeof news->control);
    uint32_t roles = pad_roles_of(&device->pad, control, evdev->profile);
    int key = pad_key_of(&device->pad, control, evdev->profile);
    if (!roles && !key && control.type == EV_KEY)
        return;
    evdev->tapped.buttons |= roles;
    keyboard_add(evdev->tapped.keys, key);
    evdev->keyboard_used_last = source_is_key(key);
    device->was_used = true;
}

static void ask_what_is_held(evdev_device_t *device)
{
    pad_t *pad = &device->pad;
    (void)ioctl(device->descriptor, EVIOCGKEY(sizeof pad->keys), pad->keys);
    for (uint16_t code = 0; code < ABS_CNT; code++) {
        struct input_absinfo axis;
        if (pad->axes[code] && ioctl(device->descriptor, EVIOCGABS((unsigned)code), &axis) == 0)
            (void)pad_take(
                pad, &(struct input_event){.type = EV_ABS, .code = code, .value = axis.value});
    }
}

static void drain_console(evdev_t *evdev, evdev_device_t *device, news_t *news)
{
    struct input_event event;
    for (uint8_t byte = 0; read(device->descriptor, &byte, sizeof byte) > 0;)
        if (console_decode(&device->decoder, byte, &event))
            take_event(evdev, device, &event, news);
}

/* False if the device has gone. */
static bool drain(evdev_t *evdev, evdev_device_t *device, news_t *news)
{
    struct input_event events[EVENTS_AT_ONCE];
    bool overflowed = false;
    ssize_t size = 0;
    while ((size = read(device->descriptor, events, sizeof events)) > 0) {
        for (size_t i = 0; i < (size_t)size / sizeof *events; i++) {
            overflowed |= events[i].type == EV_SYN && events[i].code == SYN_DROPPED;
            take_event(evdev, device, &events[i], news);
        }
    }
    bool is_there = size < 0 && (errno == EAGAIN || errno == EINTR);
    if (overflowed || evdev->doubtful_polls > 0)
        ask_what_is_held(device);
    return is_there;
}

static handhold_input_t held(const evdev_t *evdev)
{
    handhold_input_t input = evdev->tapped;
    for (int i = 0; i < evdev->count; i++)
        pad_read(&evdev->devices[i].pad, evdev->profile, &input);
    return input;
}

news_t evdev_poll(evdev_t *evdev)
{
    news_t news = {.closed = false};
    for (int i = evdev->count - 1; i >= 0; i--) {
        evdev_device_t *device = &evdev->devices[i];
        if (device->is_console) {
            drain_console(evdev, device, &news);
        } else if (!drain(evdev, device, &news)) {
            news.interrupted |= device->was_used;
            close_device(device);
            *device = evdev->devices[--evdev->count];
        }
    }
    evdev->doubtful_polls -= evdev->doubtful_polls > 0;
    char changes[WATCHER_BYTES];
    if (read(evdev->watcher, changes, sizeof changes) > 0)
        scan(evdev);

    uint32_t chord = HANDHOLD_BIT(HANDHOLD_START) | HANDHOLD_BIT(HANDHOLD_SELECT);
    handhold_input_t input = news.control[0] ? held(evdev) : (handhold_input_t){0};
    uint32_t buttons = input.buttons | source_menu_buttons(input.keys);
    news.closed = buttons & HANDHOLD_BIT(ROLE_QUIT) || (buttons & chord) == chord;
    return news;
}

void evdev_wake(evdev_t *evdev)
{
    evdev->doubtful_polls = WAKING_POLLS;
}

/* A handheld's motor is a device of its own, with no buttons. A pad shakes once it is used. */
void evdev_rumble(evdev_t *evdev, uint8_t strength)
{
    for (int i = 0; i < evdev->count && strength != evdev->rumble; i++) {
        evdev_device_t *device = &evdev->devices[i];
        if (device->was_used || !device->has_buttons)
            shaker_set(&device->shaker, evdev->keyboard_used_last ? 0 : strength);
    }
    evdev->rumble = strength;
}

handhold_input_t evdev_read(evdev_t *evdev)
{
    handhold_input_t input = held(evdev);
    input.buttons &= ~HANDHOLD_BIT(ROLE_QUIT);
    input.labels = evdev->labels;
    input.gives_keys = true;
    input.has_no_device = !can_hear(evdev);
    input.layout_is_unsure = evdev->profile->ask_layout;
    input.is_keyboard = evdev->keyboard_used_last;
    evdev->tapped = (handhold_input_t){0};
    for (int axis = 0; axis < 2; axis++) {
        input.mouse[axis] = (int16_t)int_clamp(evdev->mouse[axis], -INT16_MAX, INT16_MAX);
        evdev->mouse[axis] = 0;
    }
    return input;
}

void evdev_describe(const evdev_t *evdev, buffer_t *text)
{
    for (int i = 0; i < evdev->count; i++)
        buffer_printf(text, "input:   %s, %s%s\n", evdev->devices[i].file, evdev->devices[i].name,
                      evdev->devices[i].shaker.is_open ? ", rumble" : "");
    if (evdev->refused)
        buffer_printf(text, "input:   %d may not be read\n", evdev->refused);
    else if (evdev->count == 0)
        buffer_printf(text, "input:   none\n");
}
