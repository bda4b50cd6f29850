/* Entering a course's code, on a board of letters and digits. */
#include "screens/list.h"
#include "screens/menus.h"
#include "screens/preview.h"
#include "ui/print.h"

#include <string.h>

#define KEYS "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum {
    COLUMNS = 9,
    KEY_ROWS = (sizeof KEYS - 1) / COLUMNS, /* and then a row of the three deeds */
    KEY_WIDTH = 24,
    KEY_HEIGHT = 19,
    SLOT_WIDTH = 22,
    SLOTS_HEIGHT = 36,
    MARGIN = 6,
};

typedef enum {
    DEED_RACE,
    DEED_TOWER,
    DEED_ERASE,
    DEED_COUNT,
} deed_t;

#define DEED_COLUMNS (COLUMNS / DEED_COUNT)

typedef struct {
    preview_t *preview;
    char code[SEED_CODE_LENGTH + 1];
    int row, column;
} entering_t;

SCREEN_STATE(entering_t)

static bool is_on(const entering_t *entering, deed_t deed)
{
    return entering->row == KEY_ROWS && entering->column / DEED_COLUMNS == (int)deed;
}

static void open_code(screens_t *screens)
{
    state_of(screens)->preview = preview_create();
}

static void close_code(void *state)
{
    preview_destroy(((entering_t *)state)->preview);
}

static void show(screens_t *screens)
{
    const entering_t *entering = state_of(screens);
    seed_t seed = {.kind = is_on(entering, DEED_TOWER) ? SEED_TOWER : SEED_RACE};
    memcpy(seed.code, entering->code, sizeof entering->code);
    preview_show(entering->preview, screens, seed.code[0] ? seed : (seed_t){0});
}

static void move_cursor(screens_t *screens)
{
    entering_t *entering = state_of(screens);
    const int along = controls_step(&screens->controls, HANDHOLD_LEFT, HANDHOLD_RIGHT);
    const int down = controls_step(&screens->controls, HANDHOLD_UP, HANDHOLD_DOWN);
    entering->column = menu_step(entering->column,
                                 along * (entering->row == KEY_ROWS ? DEED_COLUMNS : 1), COLUMNS);
    entering->row = menu_step(entering->row, down, KEY_ROWS + 1);
    if (along || down) {
        sound_play(&screens->session->sound, SOUND_menu_move);
        show(screens);
    }
}

static void erase(screens_t *screens)
{
    char *code = state_of(screens)->code;
    code[int_max((int)strlen(code) - 1, 0)] = 0;
    show(screens);
}

static void press_key(screens_t *screens)
{
    entering_t *entering = state_of(screens);
    const size_t length = strlen(entering->code);
    if (is_on(entering, DEED_ERASE)) {
        erase(screens);
    } else if (entering->row == KEY_ROWS && length > 0) {
        preview_open_page(entering->preview, screens);
    } else if (entering->row < KEY_ROWS && length < SEED_CODE_LENGTH) {
        entering->code[length] = KEYS[entering->row * COLUMNS + entering->column];
        show(screens);
    } else {
        notice_tell(&screens->notice, length ? "A code has at most 8 letters and digits"
                                             : "Enter a letter or a digit first");
    }
}

static void tick_code(screens_t *screens)
{
    const entering_t *entering = state_of(screens);
    const bool is_cancelled = screen_cancelled(screens);
    if (!entering->preview || (is_cancelled && !entering->code[0])) {
        screens_pop(screens);
    } else if (is_cancelled) {
        erase(screens);
    } else {
        move_cursor(screens);
        if (screen_confirmed(screens))
            press_key(screens);
    }
}

static void draw_key(const pen_t *pen, rect_t key, const char *label, bool is_chosen)
{
    pen_fill(pen, (rect_t){key.x + 1, key.y + 1, key.width - 2, key.height - 2},
             is_chosen ? COLOUR_GOLD : COLOUR_TRACK);
    print_flat(pen, key.x + (key.width - print_width(pen, label) + 1) / 2,
               key.y + (key.height - FONT_CAPITAL_HEIGHT) / 2, label,
               is_chosen ? COLOUR_INK : COLOUR_PAPER);
}

static void draw_slots(const entering_t *entering, const pen_t *pen, int y)
{
    const pen_t large = pen_enlarged(pen, 2);
    int x = (pen->width - SEED_CODE_LENGTH * SLOT_WIDTH) / 2;
    for (size_t i = 0; i < SEED_CODE_LENGTH; i++, x += SLOT_WIDTH) {
        print_centred(&large, (x + SLOT_WIDTH / 2) / 2, y / 2, (char[]){entering->code[i], 0},
                      COLOUR_PAPER);
        pen_fill(pen, (rect_t){x + 2, y + 2 * FONT_CAPITAL_HEIGHT + 4, SLOT_WIDTH - 4, 2},
                 i == strlen(entering->code) ? COLOUR_GOLD : COLOUR_TRACK);
    }
}

static void draw_code(screens_t *screens, const pen_t *pen)
{
    static const char *const deeds[DEED_COUNT] = {"Race", "Tower", "Erase"};
    const entering_t *entering = state_of(screens);
    const int top = preview_draw(entering->preview, screens, pen,
                                 "Enter a code, and then choose Race or Tower. A day's code is its "
                                 "date, such as 20270131.");
    const rect_t panel =
        preview_draw_lower_panel(pen, top, SLOTS_HEIGHT + (KEY_ROWS + 1) * KEY_HEIGHT + MARGIN);
    const int left = (pen->width - COLUMNS * KEY_WIDTH) / 2, y = panel.y + SLOTS_HEIGHT;
    draw_slots(entering, pen, panel.y + MARGIN);
    for (int i = 0; i < KEY_ROWS * COLUMNS; i++)
        draw_key(pen,
                 (rect_t){left + i % COLUMNS * KEY_WIDTH, y + i / COLUMNS * KEY_HEIGHT, KEY_WIDTH,
                          KEY_HEIGHT},
                 (char[]){KEYS[i], 0}, i == entering->row * COLUMNS + entering->column);
    for (deed_t deed = 0; deed < DEED_COUNT; deed++)
        draw_key(pen,
                 (rect_t){left + (int)deed * DEED_COLUMNS * KEY_WIDTH,
                          y + KEY_ROWS * KEY_HEIGHT + 1, DEED_COLUMNS * KEY_WIDTH, KEY_HEIGHT},
                 deeds[deed], is_on(entering, deed));
    screen_draw_prompts(screens, pen, "Choose", entering->code[0] ? "Erase" : "Back");
}

const screen_t code_screen = {.tick = tick_code,
                              .draw = draw_code,
                              .open = open_code,
                              .close = close_code,
                              .hides_level = true};
