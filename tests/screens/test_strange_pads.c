/* A player is never stranded by a wrong guess about the pad. */
#include "screens/console.h"

#define SPARE(number) (HANDHOLD_KEY_SPARE + (number))

/* What the port says with every tick. */
static handhold_input_t device;

static void send(console_t *console, uint32_t buttons, uint16_t key, int ticks)
{
    handhold_input_t input = device;
    input.buttons = buttons;
    input.keys[0] = key;
    for (int i = 0; i < ticks; i++)
        handhold_tick(console->game, &input);
}

/* As a thumb does it, for several ticks. */
static void press(console_t *console, uint32_t buttons, uint16_t key)
{
    send(console, buttons, key, 4);
    send(console, 0, 0, 1);
}

static void start(console_t *console, const char *level, handhold_input_t port)
{
    device = port;
    console->options.width = console->options.height = 240;
    switch_on(console, level);
    send(console, 0, 0, 1);
}

static const player_t *runner(const console_t *console)
{
    return &console->game->session.play.sim.player;
}

static void test_one_press_sets_a_mirrored_pad_right_for_good(void **state)
{
    console_t *console = *state;
    start(console, NULL, (handhold_input_t){.layout_is_unsure = true});
    assert_ptr_equal(top(console), &first_press_screen);
    look_at(console, "first-press");
    press(console, PAD(DOWN), 0); /* the bottom of the d-pad is a slip, however often */
    press(console, PAD(DOWN), 0);
    assert_ptr_equal(top(console), &first_press_screen);
    press(console, PAD(EAST), 0);
    assert_ptr_equal(top(console), &title_screen);
    switch_off(console);

    start(console, NULL, device);
    assert_ptr_equal(top(console), &title_screen);
    press(console, PAD(EAST), 0);
    assert_ptr_equal(top(console), &play_screen);
    send(console, PAD(NORTH), 0, 1);
    assert_int_equal(console->game->screens.controls.acting, ACTION_BIT(ACTION_GRAB));
    send(console, PAD(EAST), 0, 5);
    assert_int_equal(runner(console)->state, STATE_AIR);
}

static void
test_a_player_who_had_mended_a_mirrored_pad_by_rebinding_keeps_their_buttons(void **state)
{
    console_t *console = *state;
    put_file(console, "settings.ini",
             "[controls]\nswap_a_b = 1\n[buttons]\njump = east\nduck = south\n");
    start(console, NULL, (handhold_input_t){.layout_is_unsure = true});
    press(console, PAD(EAST), 0);
    press(console, PAD(EAST), 0);
    assert_ptr_equal(top(console), &play_screen);
    const controls_t *controls = &console->game->screens.controls;
    send(console, PAD(EAST) | PAD(WEST), 0, 1);
    assert_int_equal(controls->acting, ACTION_BIT(ACTION_JUMP) | ACTION_BIT(ACTION_GRAB));
    send(console, 0, SOURCE_LETTER('C'), 1);
    assert_int_equal(controls->acting, ACTION_BIT(ACTION_JUMP));
}

static void test_a_pad_that_goes_by_place_is_left_so_and_a_keyboard_is_not_asked(void **state)
{
    console_t *console = *state;
    start(console, NULL, (handhold_input_t){.layout_is_unsure = true, .gives_keys = true});
    device.is_keyboard = true;
    press(console, 0, SOURCE_LETTER('F'));
    assert_ptr_equal(top(console), &title_screen);

    device.is_keyboard = false;
    send(console, 0, 0, 1);
    press(console, PAD(SOUTH), 0);
    assert_ptr_equal(top(console), &title_screen);
    press(console, PAD(SOUTH), 0);
    assert_ptr_equal(top(console), &play_screen);
}

static void test_a_pad_of_which_no_button_is_known_can_be_learned_and_played(void **state)
{
    enum {
        BOTTOM = SPARE(90),
        UP = BOTTOM + 4,
        START = BOTTOM + 8,
        LAST = BOTTOM + 11,
    };
    console_t *console = *state;
    start(console, NULL, (handhold_input_t){0});
    press(console, 0, START);
    assert_ptr_equal(top(console), &first_press_screen);
    press(console, 0, BOTTOM);
    look_at(console, "first-press-again");
    for (int button = BOTTOM; button <= LAST; button++) {
        press(console, 0, (uint16_t)button);
        press(console, 0, (uint16_t)button); /* a second press is no answer to the next question */
        look_at(console, "pad-setup");
    }
    assert_ptr_equal(top(console), &pad_setup_screen);
    send(console, 0, 0, 10 * TICKS_PER_SECOND); /* it has no L2 or R2 */
    assert_ptr_equal(top(console), &title_screen);
    switch_off(console);

    /* A button that was not learned raises the question again, and one press settles it. */
    start(console, NULL, device);
    press(console, 0, LAST + 1);
    press(console, 0, BOTTOM);
    assert_ptr_equal(top(console), &title_screen);
    press(console, 0, BOTTOM);
    assert_ptr_equal(top(console), &play_screen);
    send(console, 0, UP, 20);
    assert_true(vec3_length(runner(console)->velocity) > 50 * FIX_ONE);
    press(console, 0, START);
    press(console, 0, UP);
    press(console, 0, BOTTOM);
    assert_true(handhold_status(console->game).quit);
}

static void test_a_game_that_hears_nothing_says_so_and_quits(void **state)
{
    console_t *console = *state;
    console->options.quits_if_unheard = true;
    start(console, NULL, (handhold_input_t){.has_no_device = true});
    assert_ptr_not_equal(top(console), &title_screen);
    look_at(console, "no-device");
    send(console, 0, 0, 14 * TICKS_PER_SECOND);
    assert_false(handhold_status(console->game).quit);
    send(console, 0, 0, TICKS_PER_SECOND);
    assert_true(handhold_status(console->game).quit);
    switch_off(console);

    /* A device may be there and yet be silent. Any press calls the closing off. */
    start(console, NULL, (handhold_input_t){.layout_is_unsure = true});
    send(console, 0, 0, 31 * TICKS_PER_SECOND);
    assert_ptr_not_equal(top(console), &first_press_screen);
    look_at(console, "silence");
    press(console, PAD(UP), 0);
    send(console, 0, 0, 60 * TICKS_PER_SECOND);
    assert_ptr_equal(top(console), &first_press_screen);
    assert_false(handhold_status(console->game).quit);
}

static void test_restart_can_be_put_on_a_spare_button_and_all_can_be_reset(void **state)
{
    console_t *console = *state;
    start(console, NULL, (handhold_input_t){0});
    choose(console, 3);  /* Options */
    choose(console, 1);  /* Buttons */
    choose(console, 13); /* Restart */
    press(console, PAD(START), 0);
    look_at(console, "binding-refused");
    press(console, 0, SPARE(317));
    assert_ptr_equal(top(console), &buttons_screen);
    look_at(console, "buttons-changed");
    choose(console, 0);
    send(console, 0, 0, 5 * TICKS_PER_SECOND);
    assert_ptr_equal(top(console), &buttons_screen);
    switch_off(console);

    start(console, "first", device);
    send(console, PAD(SELECT), 0, 40);
    assert_true(console->game->session.play.sim.ticks > 40);
    send(console, 0, SPARE(317), 30);
    assert_true(console->game->session.play.sim.ticks <= 30);
    switch_off(console);

    start(console, NULL, device);
    const bindings_t *bindings = &console->game->home.settings.bindings;
    choose(console, 3);
    choose(console, 1);
    choose(console, SETTINGS_BOUND_ACTIONS + 1);
    look_at(console, "buttons-reset");
    choose(console, 1);
    assert_int_equal(bindings_button(bindings, ACTION_RESTART), SOURCE_PLACE(HANDHOLD_SELECT));
}

static void test_select_with_a_trigger_is_the_firmwares_and_does_not_restart(void **state)
{
    console_t *console = *state;
    start(console, "first", (handhold_input_t){0});
    send(console, PAD(R2), 0, 10);
    send(console, PAD(SELECT) | PAD(R2), 0, 5);
    send(console, PAD(SELECT), 0, 40);
    assert_true(console->game->session.play.sim.ticks > 50);
    send(console, 0, 0, 1);
    send(console, PAD(SELECT), 0, 1);
    assert_int_equal(console->game->session.play.sim.ticks, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        console_test(test_one_press_sets_a_mirrored_pad_right_for_good),
        console_test(test_a_player_who_had_mended_a_mirrored_pad_by_rebinding_keeps_their_buttons),
        console_test(test_a_pad_that_goes_by_place_is_left_so_and_a_keyboard_is_not_asked),
        console_test(test_a_pad_of_which_no_button_is_known_can_be_learned_and_played),
        console_test(test_a_game_that_hears_nothing_says_so_and_quits),
        console_test(test_restart_can_be_put_on_a_spare_button_and_all_can_be_reset),
        console_test(test_select_with_a_trigger_is_the_firmwares_and_does_not_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
