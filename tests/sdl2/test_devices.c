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

    /* A press that is over before the tick still counts, once. */
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, (Uint8)down);
        (void)pump(&devices);
    }
    assert_int_equal(devices_read(&devices).buttons, held | HANDHOLD_BIT(HANDHOLD_SOUTH));
    assert_int_equal(devices_read(&devices).buttons, held);

    SDL_JoystickDetachVirtual(index);
    assert_true(pump(&devices));
    assert_int_equal(devices_read(&devices).buttons, 0);
    SDL_Quit();
#else
    (void)pump;
    skip();
#endif
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_controller_can_be_plugged_in_used_and_pulled_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
