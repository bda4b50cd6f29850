/* Game controllers, as SDL's virtual ones. */
#include "sdl2/devices.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* True if a controller was lost. */
static bool pump(devices_t *devices)
{
    bool lost = false;
    for (SDL_Event event; SDL_PollEvent(&event);)
        lost |= devices_handle(devices, &event);
    return lost;
}

static void test_a_controller_can_be_plugged_in_used_and_pulled_out(void **state)
{
    (void)state;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    devices_t devices = {0};
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);
    assert_false(pump(&devices));

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, 1);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, 1);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_RIGHTX, -20000);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MAX);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    (void)pump(&devices);
    handhold_input_t input = devices_read(&devices);
    uint32_t held =
        HANDHOLD_BIT(HANDHOLD_WEST) | HANDHOLD_BIT(HANDHOLD_UP) | HANDHOLD_BIT(HANDHOLD_L2);
    assert_int_equal(input.buttons, held);
    assert_int_equal(input.right_stick[0], -20000);
    assert_null(input.labels);

    /* A button with no place is a spare one, unless it is Guide and the profile has a use for it.
     */
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_GUIDE, 1);
    (void)pump(&devices);
    assert_int_equal(devices_read(&devices).keys[0],
                     HANDHOLD_KEY_SPARE + SDL_CONTROLLER_BUTTON_GUIDE);
    devices.guide_is_start = true;
    assert_int_equal(devices_read(&devices).buttons, held | HANDHOLD_BIT(HANDHOLD_START));
    devices.guide_is_start = false;

    assert_false(devices_read(&devices).layout_is_unsure);
    devices.layout_is_unsure = true;
    assert_true(devices_read(&devices).layout_is_unsure);

    /* A press that is over before the tick still counts, once. */
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, (Uint8)down);
        (void)pump(&devices);
    }
    assert_int_equal(devices_read(&devices).buttons, held | HANDHOLD_BIT(HANDHOLD_SOUTH));
    assert_int_equal(devices_read(&devices).buttons, held);

    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_BACK, 1);
    (void)pump(&devices);
    assert_false(devices_hold_quit(&devices));
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, 1);
    (void)pump(&devices);
    assert_true(devices_hold_quit(&devices));
    (void)devices_read(&devices);

    SDL_JoystickDetachVirtual(index);
    assert_true(pump(&devices));
    assert_int_equal(devices_read(&devices).buttons, 0);
    SDL_Quit();
#else
    (void)pump;
    skip();
#endif
}

static void test_a_joystick_with_no_mapping_is_read_once_it_is_pressed(void **state)
{
    (void)state;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    devices_t devices = {0};
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 10, 1);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_false(SDL_IsGameController(index));
    SDL_JoystickSetVirtualHat(pad, 0, SDL_HAT_LEFT);
    (void)pump(&devices);
    assert_int_equal(devices_read(&devices).buttons, 0);

    SDL_JoystickSetVirtualButton(pad, 7, 1);
    (void)pump(&devices);
    handhold_input_t input = devices_read(&devices);
    assert_int_equal(input.buttons, HANDHOLD_BIT(HANDHOLD_LEFT));
    assert_in_range(input.keys[0], HANDHOLD_KEY_SPARE, HANDHOLD_KEY_LIMIT - 1);
    assert_int_equal(input.keys[1], 0);
    assert_true(input.layout_is_unsure && !input.is_keyboard);
    SDL_Quit();
#else
    skip();
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_controller_can_be_plugged_in_used_and_pulled_out),
        cmocka_unit_test(test_a_joystick_with_no_mapping_is_read_once_it_is_pressed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
