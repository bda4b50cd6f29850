/* From a pad to the runner's input, under each option. */
#include "input/controls.h"
#include "input/glyphs.h"
#include "math/random.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

#define PAD(button) HANDHOLD_BIT(HANDHOLD_##button)

static controls_t controls;
static settings_t settings;

static int start(void **state)
{
    (void)state;
    controls = (controls_t){0};
    settings = settings_default();
    return 0;
}

static input_t with(handhold_input_t pad, bool aiming)
{
    controls_update(&controls, &settings, &pad);
    return controls_for_runner(&controls, &settings, aiming);
}

static input_t holding(uint32_t buttons)
{
    return with((handhold_input_t){.buttons = buttons}, false);
}

static void test_a_bare_handheld_has_every_action(void **state)
{
    (void)state;
    assert_int_equal(holding(PAD(SOUTH)).buttons, BUTTON_JUMP);
    assert_int_equal(holding(PAD(EAST)).buttons, BUTTON_DUCK);
    assert_int_equal(holding(PAD(WEST)).buttons, BUTTON_GRAB);
    assert_int_equal(holding(PAD(NORTH)).buttons, BUTTON_AIM);
    assert_int_equal(holding(PAD(L1)).look_right, -INPUT_AXIS_MAX);
    assert_int_equal(holding(PAD(L1) | PAD(R1)).buttons, BUTTON_RECENTER);
    assert_int_equal(holding(PAD(R1)).look_right, 0);
    (void)holding(0);
    assert_int_equal(holding(PAD(R1)).look_right, INPUT_AXIS_MAX);
}

static void test_a_stick_starts_gently_at_the_dead_zone(void **state)
{
    (void)state;
    handhold_input_t third = {.left_stick = {0, -INT16_MAX / 3}};
    assert_in_range(with(third, false).move_forward, 20, 35);
    assert_int_equal(with((handhold_input_t){.left_stick = {0, INT16_MIN}}, false).move_forward,
                     INPUT_AXIS_MAX);
    settings.dead_zone = 40;
    assert_int_equal(with(third, false).move_forward, 0);
}

static void test_inverting_turns_every_way_of_looking_but_not_running(void **state)
{
    (void)state;
    handhold_input_t up = {.buttons = PAD(UP), .right_stick = {0, INT16_MIN}, .mouse = {5, -5}};
    settings.invert_y = true;
    input_t input = with(up, false);
    assert_true(input.move_forward > 0 && input.look_up < 0 && input.turn_up < 0);
    assert_true(input.turn_right > 0);
    assert_true(with(up, true).move_forward < 0);
    settings.invert_x = true;
    assert_true(with(up, false).turn_right < 0 && holding(PAD(R1)).look_right < 0);
}

static void test_a_toggled_aim_lasts_until_a_press_or_the_shot(void **state)
{
    (void)state;
    handhold_input_t press = {.buttons = PAD(NORTH)};
    handhold_input_t none = {0};
    settings.toggle_aim = true;
    assert_int_equal(with(press, false).buttons, BUTTON_AIM);
    assert_int_equal(with(none, true).buttons, BUTTON_AIM);
    assert_int_equal(with(press, true).buttons, 0);
    assert_int_equal(with(none, false).buttons, 0);
    assert_int_equal(with(press, false).buttons, BUTTON_AIM);
    assert_int_equal(with(none, false).buttons, 0);
}

static void test_a_slowed_game_loses_no_tap_and_no_mouse_motion(void **state)
{
    (void)state;
    int16_t turn = with((handhold_input_t){.mouse = {10, 0}}, false).turn_right;
    controls_update(&controls, &settings,
                    &(handhold_input_t){.buttons = PAD(SOUTH), .mouse = {6, 0}});
    input_t input = with((handhold_input_t){.mouse = {4, 0}}, false);
    assert_int_equal(input.buttons, BUTTON_JUMP);
    assert_int_equal(input.turn_right, turn);
    assert_int_equal(holding(0).buttons, 0);
}

static input_t typing(source_t key)
{
    return with(
        (handhold_input_t){.keys = {(uint16_t)key}, .is_keyboard = true, .gives_keys = true},
        false);
}

static source_t named(const char *name)
{
    source_t source = SOURCE_NONE;
    assert_true(source_names.parse(name, &source));
    return source;
}

static void assert_prompt(bool is_keyboard, const char *hint, const char *expected)
{
    handhold_input_t device = {.is_keyboard = is_keyboard, .gives_keys = true};
    glyphs_t glyphs = glyphs_of_hint(&device, &settings.bindings, hint);
    assert_string_equal(glyphs_in_words(&glyphs), expected);
}

static void test_a_trigger_can_be_rebound_and_prompts_follow(void **state)
{
    (void)state;
    assert_int_equal(holding(PAD(L2)).buttons, BUTTON_AIM);
    assert_true(bindings_bind(&settings.bindings, ACTION_DUCK, named("l2")));
    assert_int_equal(holding(PAD(L2)).buttons, BUTTON_DUCK);
    assert_prompt(false, "duck", "L2");
    assert_prompt(true, "duck", "C");
    assert_int_equal(typing(named("C")).buttons, BUTTON_DUCK);
    assert_int_equal(typing(named("Mouse right")).buttons, BUTTON_AIM);
}

static void test_any_key_can_be_bound_and_loses_its_usual_work(void **state)
{
    (void)state;
    static const action_t moves[] = {ACTION_FORWARD, ACTION_LEFT, ACTION_BACK, ACTION_RIGHT};
    assert_prompt(true, "move", "WASD");
    assert_int_equal(typing(named("I")).look_up, INPUT_AXIS_MAX);
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        assert_true(bindings_bind(&settings.bindings, moves[i], SOURCE_LETTER("ESDF"[i])));
    assert_prompt(true, "move", "ESDF");
    assert_prompt(false, "move", "D-pad");
    input_t input = typing(named("E"));
    assert_true(input.move_forward == INPUT_AXIS_MAX && input.buttons == 0);
    assert_int_equal(typing(named("F")).move_right, INPUT_AXIS_MAX);

    /* Grab had only E, so it gets what forward had. */
    assert_prompt(true, "grab", "W");
    assert_int_equal(typing(named("W")).buttons, BUTTON_GRAB);
    settings_reset_bindings(&settings);
    assert_int_equal(typing(named("E")).buttons, BUTTON_GRAB);
}

static void test_whatever_is_bound_does_that_alone_and_pause_is_never_lost(void **state)
{
    (void)state;
    static const char *const names[] = {
        "south", "east",  "up",  "l2",  "start", "select",     "Button 317",  "F",      "W",
        "Space", "Enter", "Esc", "Tab", "I",     "Mouse left", "Mouse right", "Key 104"};
    uint32_t seed = 1;
    for (int round = 0; round < 3000; round++) {
        bindings_t *bindings = &settings.bindings;
        action_t action =
            settings_bound_action(random_between(&seed, 0, SETTINGS_BOUND_ACTIONS - 1));
        source_t source = named(names[random_between(&seed, 0, COUNT_OF(names) - 1)]);
        bool was_bound = bindings_bind(bindings, action, source);
        if (source_is_place(source))
            (void)holding(HANDHOLD_BIT(source - SOURCE_FIRST_PLACE));
        else
            (void)typing(source);
        assert_int_equal(controls.acting, ACTION_BIT(was_bound ? action : ACTION_PAUSE));
        assert_int_not_equal(bindings_button(bindings, ACTION_PAUSE), SOURCE_NONE);
        (void)typing(bindings_key(bindings, ACTION_PAUSE));
        assert_int_equal(controls.acting, ACTION_BIT(ACTION_PAUSE));
        if (round % 20 == 0)
            settings_reset_bindings(&settings);
    }
}

/* There, each key stood for a button, and followed it. */
static void test_the_buttons_of_a_0_1_settings_file_move_the_keys_too(void **state)
{
    (void)state;
    assert_true(config_load_text(&settings_table, &settings, "settings.ini",
                                 "[buttons]\njump = west\ngrab = South\nsprint = l2",
                                 &(report_t){0}));
    assert_int_equal(holding(PAD(WEST)).buttons, BUTTON_JUMP);
    assert_int_equal(typing(named("E")).buttons, BUTTON_JUMP);
    assert_int_equal(typing(named("Enter")).buttons, BUTTON_GRAB);
    assert_int_equal(typing(named("Mouse right")).buttons, BUTTON_SPRINT);
    assert_int_equal(typing(named("Shift")).buttons, 0);
    assert_prompt(true, "jump", "E");
}

static void test_every_name_reads_back_and_a_wrong_one_is_refused(void **state)
{
    (void)state;
    char name[CONFIG_TEXT_SIZE];
    for (source_t source = 0; source < SOURCE_PLACE(HANDHOLD_BUTTON_COUNT); source++) {
        source_names.format(source, name);
        if (source <= HANDHOLD_KEY_SPARE + 9 || source_is_place(source))
            assert_int_equal(named(name), source);
    }
    assert_int_equal(named("page_up"), named("PageUp"));
    report_t report = {.quiet = true};
    assert_false(config_load_text(&settings_table, &settings, "settings.ini",
                                  "[keys]\njump = Spcae", &report));
    assert_non_null(strstr(report.first_error, "settings.ini:2: `Spcae` is not a known name"));
}

static void test_a_and_b_swap_on_a_labelled_pad_but_not_on_a_keyboard(void **state)
{
    (void)state;
    static const char *const LABELS[HANDHOLD_BUTTON_COUNT] = {[HANDHOLD_SOUTH] = "B"};
    settings.swap_a_b = true;
    (void)with((handhold_input_t){.labels = LABELS}, false);
    assert_int_equal(controls_confirm_button(&controls, &settings), HANDHOLD_EAST);
    (void)with((handhold_input_t){.labels = LABELS, .is_keyboard = true}, false);
    assert_int_equal(controls_confirm_button(&controls, &settings), HANDHOLD_SOUTH);
}

static void test_options_of_comfort_leave_the_tuning_standard(void **state)
{
    (void)state;
    tuning_t shipped = tuning_default();
    tuning_t tuning = shipped;
    settings_apply(&settings, &tuning);
    assert_memory_equal(&tuning, &shipped, sizeof tuning);

    settings.auto_sprint = settings.auto_turns = settings.field_of_view_effects = false;
    settings.first_person = true;
    settings.look_speed = 200;
    settings_apply(&settings, &tuning);
    assert_int_equal(tuning.camera.yaw_speed, 2 * shipped.camera.yaw_speed);
    assert_true(tuning.camera.first_person && !tuning.sprint.automatic && !tuning.fov.enabled);
    assert_int_equal(tuning_league(&tuning), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(test_a_bare_handheld_has_every_action, start),
        cmocka_unit_test_setup(test_a_stick_starts_gently_at_the_dead_zone, start),
        cmocka_unit_test_setup(test_inverting_turns_every_way_of_looking_but_not_running, start),
        cmocka_unit_test_setup(test_a_toggled_aim_lasts_until_a_press_or_the_shot, start),
        cmocka_unit_test_setup(test_a_slowed_game_loses_no_tap_and_no_mouse_motion, start),
        cmocka_unit_test_setup(test_a_trigger_can_be_rebound_and_prompts_follow, start),
        cmocka_unit_test_setup(test_any_key_can_be_bound_and_loses_its_usual_work, start),
        cmocka_unit_test_setup(test_whatever_is_bound_does_that_alone_and_pause_is_never_lost,
                               start),
        cmocka_unit_test_setup(test_the_buttons_of_a_0_1_settings_file_move_the_keys_too, start),
        cmocka_unit_test_setup(test_every_name_reads_back_and_a_wrong_one_is_refused, start),
        cmocka_unit_test_setup(test_a_and_b_swap_on_a_labelled_pad_but_not_on_a_keyboard, start),
        cmocka_unit_test_setup(test_options_of_comfort_leave_the_tuning_standard, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
