/* Learns the pad's layout from the player, and counts on no button to do it. One press tells the
 * two common layouts apart. Any other pad is asked for every button. */
#include "screens/list.h"
#include "screens/silence.h"
#include "show/pad_picture.h"
#include "ui/menu.h"
#include "ui/print.h"

enum {
    ANSWER_TICKS = 5 * TICKS_PER_SECOND,
    BLINK_TICKS = 40,
    DARK_TICKS = 10,
    MARGIN = 8,
    TITLE_HEIGHT = 26,
    RULE_Y = 21,
    NOTE_LINES = 2,
};

static const struct {
    handhold_button_t place;
    const char *request;
} STEPS[HANDHOLD_BUTTON_COUNT] = {
    {HANDHOLD_SOUTH, "Press the bottom button"},
    {HANDHOLD_EAST, "Press the right button"},
    {HANDHOLD_WEST, "Press the left button"},
    {HANDHOLD_NORTH, "Press the top button"},
    {HANDHOLD_UP, "Press up on the d-pad"},
    {HANDHOLD_DOWN, "Press down on the d-pad"},
    {HANDHOLD_LEFT, "Press left on the d-pad"},
    {HANDHOLD_RIGHT, "Press right on the d-pad"},
    {HANDHOLD_START, "Press Start"},
    {HANDHOLD_SELECT, "Press Select"},
    {HANDHOLD_L1, "Press L1"},
    {HANDHOLD_R1, "Press R1"},
    {HANDHOLD_L2, "Press L2"},
    {HANDHOLD_R2, "Press R2"},
};

typedef struct {
    int step;
    int32_t asked_ticks; /* when the step began */
    source_t doubted;    /* an odd answer to the first question, which must be given twice */
    int16_t answers[HANDHOLD_BUTTON_COUNT];
} setup_t;

SCREEN_STATE(setup_t)

static void finish(screens_t *screens)
{
    screens->home->settings.bindings.layout_is_known = true;
    home_save_settings(screens->home);
    controls_follow_settings(&screens->controls, &screens->home->settings);
    sound_play(&screens->session->sound, SOUND_menu_confirm);
    screens_pop(screens);
}

static void draw_question(const screens_t *screens, const pen_t *pen, const char *note)
{
    int step = state_of(screens)->step;
    int note_height = NOTE_LINES * PEN_LINE_HEIGHT;
    rect_t panel = {.width = MENU_MAX_WIDTH,
                    .height = TITLE_HEIGHT + PAD_PICTURE_HEIGHT + note_height + MARGIN};
    panel.x = (pen->width - panel.width) / 2;
    panel.y = (pen->height - panel.height) / 2;
    rect_t inside = {panel.x + MARGIN, panel.y + RULE_Y, panel.width - 2 * MARGIN, 1};
    pen_panel(pen, panel);
    print_centred(pen, pen->width / 2, panel.y + MARGIN, STEPS[step].request, COLOUR_GOLD);
    pen_fill(pen, inside, COLOUR_TRACK);
    int32_t shown_ticks = screens_ticks(screens) - state_of(screens)->asked_ticks;
    bool is_lit = shown_ticks % BLINK_TICKS < BLINK_TICKS - DARK_TICKS;
    pad_picture_draw(pen, is_lit ? HANDHOLD_BIT(STEPS[step].place) : 0, pen->width / 2, inside.y);
    print_wrapped(
        pen,
        (rect_t){inside.x, panel.y + TITLE_HEIGHT + PAD_PICTURE_HEIGHT, inside.width, note_height},
        note, COLOUR_FAINT);
}

/* The layout changes only at the end, so that it is never left half made. */
static void take_answer(screens_t *screens, source_t answer)
{
    setup_t *setup = state_of(screens);
    setup->answers[setup->step] = (int16_t)answer;
    setup->asked_ticks = screens_ticks(screens);
    sound_play(&screens->session->sound, SOUND_menu_move);
    if (++setup->step < HANDHOLD_BUTTON_COUNT)
        return;
    for (int step = 0; step < HANDHOLD_BUTTON_COUNT; step++)
        if (setup->answers[step] != SOURCE_NONE)
            bindings_set_place(&screens->home->settings.bindings, STEPS[step].place,
                               setup->answers[step]);
    finish(screens);
}

static bool is_new_answer(const setup_t *setup, source_t answer)
{
    for (int step = 0; step < setup->step; step++)
        if (setup->answers[step] == answer)
            return false;
    return answer != SOURCE_NONE;
}

static void tick_setup(screens_t *screens)
{
    const setup_t *setup = state_of(screens);
    source_t answer = screens->controls.newest;
    bool is_over = screens_ticks(screens) >= setup->asked_ticks + ANSWER_TICKS;
    screens->changed = true;
    if (source_is_key(answer) || (is_over && setup->step == 0))
        screens_pop(screens);
    else if (is_new_answer(setup, answer))
        take_answer(screens, answer);
    else if (is_over)
        take_answer(screens, SOURCE_NONE);
}

static void draw_setup(screens_t *screens, const pen_t *pen)
{
    char note[MENU_TEXT_SIZE];
    (void)snprintf(note, sizeof note,
                   state_of(screens)->step == 0 ? "To leave the pad as it is, wait %d s."
                                                : "If your pad has none, wait %d s.",
                   screens_seconds_left(screens, state_of(screens)->asked_ticks + ANSWER_TICKS));
    draw_question(screens, pen, note);
}

const screen_t pad_setup_screen = {.tick = tick_setup, .draw = draw_setup};

/* A firmware that names the buttons by Nintendo's letters has both pairs the other way round. A
 * player who has put that right already, in the options, must not have it undone. */
static void take_face_buttons(screens_t *screens, bool go_by_letter)
{
    settings_t *settings = &screens->home->settings;
    bindings_t before = settings->bindings;
    for (int place = HANDHOLD_SOUTH; place <= HANDHOLD_NORTH; place++)
        bindings_set_place(&settings->bindings, (handhold_button_t)place,
                           SOURCE_PLACE(go_by_letter ? place ^ 1 : place));
    if (!before.layout_is_known) {
        bindings_keep_choices(&settings->bindings, &before);
        settings->swap_a_b = false;
    }
    finish(screens);
}

static void tick_first_press(screens_t *screens)
{
    const bindings_t *bindings = &screens->home->settings.bindings;
    source_t answer = screens->controls.newest;
    screens->changed = true;
    if (silence_check(screens) || answer == SOURCE_NONE)
        return;
    if (source_is_key(answer)) {
        screens_pop(screens);
    } else if (bindings_locate(bindings, answer) == SOURCE_PLACE(HANDHOLD_SOUTH)) {
        finish(screens);
    } else if (answer == SOURCE_PLACE(HANDHOLD_SOUTH) || answer == SOURCE_PLACE(HANDHOLD_EAST)) {
        take_face_buttons(screens, answer == SOURCE_PLACE(HANDHOLD_EAST));
    } else if (answer == state_of(screens)->doubted) {
        screens_pop(screens);
        screens_push(screens, &pad_setup_screen);
        take_answer(screens, answer);
    } else if (!source_is_place(answer) || answer >= SOURCE_PLACE(HANDHOLD_SOUTH)) {
        state_of(screens)->doubted = answer;
    }
}

static void draw_first_press(screens_t *screens, const pen_t *pen)
{
    draw_question(screens, pen,
                  state_of(screens)->doubted
                      ? "If that was the bottom one of the four, press it again."
                      : "It is the bottom one of the four on the right, whatever its letter.");
}

const screen_t first_press_screen = {.tick = tick_first_press, .draw = draw_first_press};
