/* Buttons, sticks and motors, on stand-ins for the handhelds' drivers. */
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#define _XOPEN_SOURCE 700

#include "base/folder.h"
#include "common/motor.h"
#include "fbdev/drivers.h"
#include "fbdev/evdev.h"
#include "input/sources.h"
#include "support/unit.h"

#include <fcntl.h>
#include <linux/kd.h>
#include <poll.h>
#include <unistd.h>

#define PAD(button) HANDHOLD_BIT(HANDHOLD_##button)

static const int SOME_KEYS[] = {KEY_UP, KEY_ENTER, BTN_SOUTH, 0};

static profile_t profile;
static evdev_t evdev;

static void open_devices(const console_t *console)
{
    evdev = (evdev_t){.count = 0};
    evdev_open(&evdev, &profile, console);
}

static void stop(void)
{
    evdev_close(&evdev);
    drivers_stop();
}

static handhold_input_t next_tick(void)
{
    (void)evdev_poll(&evdev);
    return evdev_read(&evdev);
}

static uint32_t tap(pretend_input_t *device, uint16_t key)
{
    drivers_send(device, EV_KEY, key, 1, false);
    uint32_t tapped = next_tick().buttons;
    assert_int_equal(next_tick().buttons, tapped);
    drivers_send(device, EV_KEY, key, 0, false);
    return tapped;
}

TEST(test_a_stick_whose_range_is_reversed_has_its_minimum_at_the_left)
{
    static const int pushes[][2] = {
        {3000, -INT16_MAX}, {4000, -INT16_MAX}, {1600, 0}, {900, INT16_MAX / 2}, {0, INT16_MAX}};
    drivers_start(&profile, "rg350");
    pretend_input_t *stick = drivers_add_input("joystick", 0, SOME_KEYS);
    stick->axes[ABS_X] = (struct input_absinfo){.minimum = 3000, .maximum = 200};
    open_devices(NULL);
    for (size_t i = 0; i < COUNT_OF(pushes); i++) {
        drivers_send(stick, EV_ABS, ABS_X, pushes[i][0], false);
        assert_int_equal(next_tick().left_stick[0], pushes[i][1]);
    }
    stop();
}

TEST(test_the_menu_button_pauses)
{
    static const struct {
        const char *profile;
        uint16_t key;
    } menus[] = {{"miyoo-mini", KEY_ESC}, {"v90", KEY_RIGHTCTRL}};
    for (size_t i = 0; i < COUNT_OF(menus); i++) {
        drivers_start(&profile, menus[i].profile);
        pretend_input_t *keys = drivers_add_input("keys", 0, SOME_KEYS);
        open_devices(NULL);
        assert_int_equal(tap(keys, menus[i].key), PAD(START));
        stop();
    }
}

TEST(test_what_was_let_go_during_a_sleep_is_not_held_on_waking)
{
    drivers_start(&profile, "miyoo-mini");
    pretend_input_t *keys = drivers_add_input("keys", 0, SOME_KEYS);
    keys->axes[ABS_X] = (struct input_absinfo){.minimum = -1, .maximum = 1};
    open_devices(NULL);
    drivers_send(keys, EV_KEY, KEY_UP, 1, false);
    drivers_send(keys, EV_KEY, KEY_LEFT, 1, false);
    drivers_send(keys, EV_ABS, ABS_X, 1, false);
    assert_int_equal(next_tick().buttons, PAD(UP) | PAD(LEFT));

    drivers_send(keys, EV_KEY, KEY_UP, 0, true);
    drivers_send(keys, EV_ABS, ABS_X, 0, true);
    evdev_wake(&evdev);
    assert_int_equal(next_tick().buttons, PAD(LEFT));
    assert_int_equal(next_tick().left_stick[0], 0);

    /* The firmware wakes the game first, and lets go of the device after. */
    drivers_send(keys, EV_KEY, KEY_LEFT, 0, true);
    assert_int_equal(next_tick().buttons, 0);
    stop();
}

TEST(test_the_left_face_button_is_west_on_every_make_of_pad)
{
    static const struct {
        const char *name;
        uint16_t vendor, left;
        const char *changes;
    } pads[] = {
        {"Wireless Controller", 0x054c, BTN_WEST, ""},
        {"Controller", 0x045e, BTN_NORTH, ""},
        {"Generic X-Box pad", 0x20d6, BTN_NORTH, ""},
        {"TRIMUI Player1", 0, BTN_NORTH, ""},
        {"Controller", 0x045e, BTN_NORTH, "[buttons]\nwest = BTN_NORTH\nnorth = BTN_WEST"},
    };
    for (size_t i = 0; i < COUNT_OF(pads); i++) {
        drivers_start(&profile, NULL);
        assert_true(profile_load_text(&profile, "a.ini", pads[i].changes, &(report_t){0}));
        pretend_input_t *pad = drivers_add_input(pads[i].name, pads[i].vendor, SOME_KEYS);
        open_devices(NULL);
        assert_int_equal(tap(pad, pads[i].left), PAD(WEST));
        assert_int_equal(tap(pad, pads[i].left == BTN_WEST ? BTN_NORTH : BTN_WEST), PAD(NORTH));
        stop();
    }
}

static void assert_gives_key(pretend_input_t *device, uint16_t code, const char *expected)
{
    char name[CONFIG_TEXT_SIZE];
    drivers_send(device, EV_KEY, code, 1, false);
    (void)next_tick();
    source_names.format(next_tick().keys[0], name);
    assert_string_equal(name, expected);
    drivers_send(device, EV_KEY, code, 0, false);
}

TEST(test_a_key_with_no_job_reaches_the_game_under_its_own_name)
{
    static const struct {
        uint16_t code;
        const char *name;
    } keys[] = {{KEY_F, "F"},
                {KEY_0, "0"},
                {KEY_SEMICOLON, "Semicolon"},
                {KEY_F12, "F12"},
                {KEY_UP, "Up arrow"},
                {KEY_KPDOT, "Num period"},
                {KEY_RIGHTALT, "Right Alt"},
                {BTN_RIGHT, "Mouse right"},
                {BTN_THUMBL, "Button 317"},
                {BTN_SOUTH, "none"},
                {KEY_VOLUMEUP, "none"},
                {BTN_TOUCH, "none"}};
    drivers_start(&profile, NULL);
    pretend_input_t *device = drivers_add_input("keys", 0, SOME_KEYS);
    open_devices(NULL);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        assert_gives_key(device, keys[i].code, keys[i].name);
    profile.keyboard = false;
    assert_gives_key(device, KEY_F, "Button 33");
    stop();
}

TEST(test_the_game_is_told_when_no_device_has_buttons)
{
    drivers_start(&profile, "v90");
    (void)drivers_add_input("power", 0, (const int[]){KEY_POWER, 0});
    open_devices(NULL);
    assert_true(next_tick().has_no_device);
    (void)drivers_add_input("keys", 0, SOME_KEYS);
    assert_false(next_tick().has_no_device);
    assert_true(next_tick().layout_is_unsure);
    stop();
}

static news_t type(int keyboard, const char *bytes, size_t count)
{
    assert_int_equal(write(keyboard, bytes, count), count);
    assert_int_equal(poll(&(struct pollfd){drivers.terminal, POLLIN, 0}, 1, -1), 1);
    return evdev_poll(&evdev);
}

TEST(test_with_no_event_device_for_the_buttons_they_come_from_the_console)
{
    drivers_start(&profile, "v90");
    (void)drivers_add_input("power", 0, (const int[]){KEY_POWER, 0});
    int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
    assert_int_equal(unlockpt(keyboard), 0);
    drivers.terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY | O_NONBLOCK);
    console_t console = {.terminal = drivers.terminal};
    assert_int_equal(tcgetattr(console.terminal, &console.line), 0);
    open_devices(&console);
    assert_int_equal(drivers.keyboard_mode, K_MEDIUMRAW);

    assert_string_equal(type(keyboard, "\x67", 1).control, "KEY_UP");
    assert_string_equal(type(keyboard, "\x67", 1).control, ""); /* a repeat */
    assert_int_equal(evdev_read(&evdev).buttons, PAD(UP));
    assert_string_equal(type(keyboard, "\xe7\x00\x82\xb0", 4).control, "BTN_SOUTH");
    assert_int_equal(evdev_read(&evdev).buttons, 0);

    /* Start's code is also the character by which a terminal ends a program. */
    assert_true(type(keyboard, "\x01\x1c", 2).closed);
    close(keyboard);
    close(drivers.terminal);
    stop();
}

static int last_play(const pretend_input_t *device)
{
    struct input_event event = {.value = -1};
    while (read(device->pipe, &event, sizeof event) > 0)
        assert_true(event.type == EV_FF && event.code == device->effect.id);
    return event.value;
}

TEST(test_a_motor_that_is_an_input_device_shakes_and_stops)
{
    drivers_start(&profile, "rg350");
    pretend_input_t *motor = drivers_add_input("pwm-vibrator", 0, (const int[]){0});
    pretend_input_t *idle_pad = drivers_add_input("pad", 0, SOME_KEYS);
    motor->rumbles = idle_pad->rumbles = true;
    open_devices(NULL);
    evdev_rumble(&evdev, 200);
    assert_int_equal(last_play(motor), 1);
    assert_int_equal(motor->effect.u.rumble.strong_magnitude, 200 << 8);
    assert_int_equal(last_play(idle_pad), -1);
    evdev_rumble(&evdev, 0);
    assert_int_equal(last_play(motor), 0);
    stop();
}

/* Checks what a file holds, and leaves it empty. With NULL it only makes the file. */
static void take(const char *name, const char *expected)
{
    char path[FILE_MAX_PATH];
    buffer_t text = {0};
    assert_true(file_path(path, "%s/%s", drivers.folder, name));
    if (expected) {
        assert_true(file_read(path, 100, &text, &(report_t){0}));
        assert_int_equal(text.size, strlen(expected));
        assert_true(text.size == 0 || memcmp(text.data, expected, text.size) == 0);
    }
    assert_true(file_write(path, "", 0, &(report_t){0}));
    buffer_free(&text);
}

TEST(test_a_motor_on_a_pin_is_claimed_and_runs_while_the_pin_is_low)
{
    motor_t motor;
    char pin[FILE_MAX_PATH];
    drivers_start(&profile, "miyoo-mini");
    assert_true(file_path(pin, "%s/gpio48", drivers.folder));
    (void)snprintf(profile.rumble.file, sizeof profile.rumble.file, "%.100s/value", pin);
    take("export", NULL);
    motor_open(&motor, &profile);
    take("export", "48");
    assert_null(motor.profile);

    assert_true(folder_make(pin, &(report_t){0}));
    take("gpio48/direction", NULL);
    take("gpio48/value", NULL);
    motor_open(&motor, &profile);
    take("gpio48/direction", "high");
    take("gpio48/value", "1");
    motor_shake(&motor, 200);
    take("gpio48/value", "0");
    motor_shake(&motor, 176);
    take("gpio48/value", "");
    motor_shake(&motor, 0);
    take("gpio48/value", "1");
    drivers_stop();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_stick_whose_range_is_reversed_has_its_minimum_at_the_left),
        cmocka_unit_test(test_the_menu_button_pauses),
        cmocka_unit_test(test_what_was_let_go_during_a_sleep_is_not_held_on_waking),
        cmocka_unit_test(test_the_left_face_button_is_west_on_every_make_of_pad),
        cmocka_unit_test(test_a_key_with_no_job_reaches_the_game_under_its_own_name),
        cmocka_unit_test(test_the_game_is_told_when_no_device_has_buttons),
        cmocka_unit_test(test_with_no_event_device_for_the_buttons_they_come_from_the_console),
        cmocka_unit_test(test_a_motor_that_is_an_input_device_shakes_and_stops),
        cmocka_unit_test(test_a_motor_on_a_pin_is_claimed_and_runs_while_the_pin_is_low),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
